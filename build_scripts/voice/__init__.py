"""Renders assets/voice. docs/voice.md has the method."""
