"""Finds the recorded clips that say a name or a line. docs/voice.md tells how they are made."""

from lcr_game.words.speech.bank import (
    GAP_SECONDS,
    Clips,
    clips_of_line,
    needs_raising,
    read,
    seconds,
    thrilled,
)
from lcr_game.words.speech.names import can_say, clips_of_name, names_for, sound_alikes

__all__ = [
    "GAP_SECONDS",
    "Clips",
    "can_say",
    "clips_of_line",
    "clips_of_name",
    "names_for",
    "needs_raising",
    "read",
    "seconds",
    "sound_alikes",
    "thrilled",
]
