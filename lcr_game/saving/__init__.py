"""The data folder. Its files are described in docs/save-format.md."""
