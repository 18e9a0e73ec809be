"""Options that several commands share. They turn arguments into records, and do none of a command's work."""
