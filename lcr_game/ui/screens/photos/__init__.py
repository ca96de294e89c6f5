"""Giving guests their looks: a character, or their own face from a photo."""
