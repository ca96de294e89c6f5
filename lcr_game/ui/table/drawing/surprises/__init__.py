"""Surprises: the present, the card that comes out of it, and each card's props."""
