"""Commands that compile or execute: run, pack, doctor and emulate. They import no torch."""
