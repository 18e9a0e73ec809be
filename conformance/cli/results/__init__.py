"""Commands that read the JSON of runs: merge, report and diff. They start no compiler."""
