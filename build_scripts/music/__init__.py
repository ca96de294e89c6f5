"""Writes assets/music from the scores in this folder. score.py explains their notation."""
