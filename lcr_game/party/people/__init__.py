"""Who plays: guests, and their photos and recordings."""
