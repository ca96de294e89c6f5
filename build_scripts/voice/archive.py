"""Reads and writes assets/voice."""

import json
from dataclasses import asdict, replace
from typing import NamedTuple

from build_scripts.run import ROOT
from lcr_game.base import voice_index
from lcr_game.words.speech import bank

_ASSETS = ROOT / "assets"


class Clip(NamedTuple):
    opus: bytes
    milliseconds: int


def load(code: str) -> dict[str, Clip]:
    if not (_ASSETS / voice_index.INDEX.format(code)).exists():
        return {}
    return {
        name: Clip(bank.read(name), at[2]) for name, at in voice_index.index(code).clips.items()
    }


def save(code: str, index: voice_index.Index, clips: dict[str, Clip]) -> None:
    """Old clips keep their order, so that git can store a change as a small difference."""
    archive = bytearray(f"LCR voice {voice_index.FORMAT}\n".encode())
    places = {}
    for name, clip in clips.items():
        places[name] = [len(archive), len(clip.opus), clip.milliseconds]
        archive += clip.opus
    listed = {"format": voice_index.FORMAT, **asdict(replace(index, clips=places))}
    text = json.dumps(listed, ensure_ascii=False, separators=(",", ":"))
    (_ASSETS / bank.ARCHIVE.format(code)).write_bytes(archive)
    (_ASSETS / voice_index.INDEX.format(code)).write_bytes(f"{text}\n".encode())
