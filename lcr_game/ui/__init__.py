"""Everything pygame: the window, its scenes and its sound."""
