"""Cases on disk: ids, selection and the file formats."""
