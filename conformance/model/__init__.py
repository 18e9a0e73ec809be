"""The frozen records and the errors that every layer shares. They import no other layer, and touch no file."""
