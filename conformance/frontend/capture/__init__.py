"""Makes cases of what unmodified tests compute.

Inside pytest, `plugin` starts a `recorder`, which writes each ATen op on a `tape`. An assertion or a call cuts an
`excerpt` from the tape, which goes to the `spool` at once unless `novelty` finds it to be a duplicate. When pytest has
ended, `session` has `replay` export each excerpt and check it against what the test saw.
"""
