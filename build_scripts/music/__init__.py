"""Writes assets/music from the scores in this folder. docs/sound.md explains their notation."""
