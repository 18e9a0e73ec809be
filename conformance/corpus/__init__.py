"""Cases on disk: ids, selection and the file formats. It touches a corpus's files, and needs no torch or IREE."""
