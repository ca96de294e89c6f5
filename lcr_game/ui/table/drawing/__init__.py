"""What the table looks like at one moment of a script."""
