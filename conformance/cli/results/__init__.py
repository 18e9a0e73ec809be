"""Commands that read the JSON of runs: merge, report and diff. They touch no corpus and no compiler."""
