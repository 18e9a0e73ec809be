"""Makes cases of what unmodified tests compute. Start reading at `session`, which runs pytest and stores the cases.

Inside pytest, `plugin` starts a `recorder`, which writes each ATen op on a `tape`. At an assertion or a watched call,
the `collector` cuts an excerpt from the tape and writes it to the `spool`. None of this changes a test's results.
"""
