"""From something to execute to a result. It touches devices and goldens, and leaves compiling to a builder."""
