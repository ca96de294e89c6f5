"""From shapes, art and text to pixels."""
