"""Cases from the command lines of MIOpen's, BOO's and Fusilli's drivers. It writes nothing.

`lines` splits a file into commands, `options` parses one, `reading` turns that into the records of `sources/kernels/`,
and `cases` names and generates them.
"""
