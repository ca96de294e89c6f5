"""What the announcer says: the facts of a moment, and the line that best fits them."""
