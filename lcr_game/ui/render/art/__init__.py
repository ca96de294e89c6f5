"""Surfaces at the size in pixels that is needed, each made once and kept."""
