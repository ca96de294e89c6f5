"""From each kind of file to text, rows or lines."""
