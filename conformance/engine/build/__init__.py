"""From a case to something to execute. It touches the compiler and the cache, and no device or golden."""
