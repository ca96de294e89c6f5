"""The table: its geometry, its timing and how it is drawn."""
