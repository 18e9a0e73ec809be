"""Cases on disk: a corpus's layout, its file formats, selection and safe writing. It needs no torch and no compiler."""
