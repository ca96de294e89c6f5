"""From a phone's photo to the small crop of a face. Only `pictures` needs Pillow."""
