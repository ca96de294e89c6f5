"""Where things are: the camera, the seats, and dice that bounce. Plain geometry."""
