"""Two ways to draw a frame's sprites: as textures on a GPU, and as surfaces where there is none."""
