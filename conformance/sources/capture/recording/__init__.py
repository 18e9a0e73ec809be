"""The half of `capture` that runs inside the user's tests. It writes only to the spool, and changes no result.

`plugin` starts a `recorder`, which writes each ATen op on a `tape`. An assertion or a call cuts an `excerpt` from the
tape, which the `collector` spools at once unless `novelty` finds it to be a duplicate.
"""
