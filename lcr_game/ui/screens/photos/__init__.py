"""Turning photos into guests' faces."""
