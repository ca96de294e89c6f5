"""Random input for the whole window, and the checks that must hold under it."""
