"""Makes cases of what unmodified tests compute. It runs pytest, and adds to one suite of a corpus.

Inside pytest, `recording/` fills a `spool`. When pytest has ended, `session` has `replay` export each excerpt and
check it against what the test saw.
"""
