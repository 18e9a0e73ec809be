"""Each pass is a function from a `Problem` to edits of its best candidate. None of them tries an edit."""
