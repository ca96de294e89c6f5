"""The window, and the devices that people use."""
