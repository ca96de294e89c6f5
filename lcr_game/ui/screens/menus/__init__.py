"""Sheets that can lie over any other screen."""
