"""The user's choices for a run: a configuration and settings. It reads target files, and opens no device."""
