"""Plays notes on FluidR3's sampled instruments, and encodes the result.

Needs fluidsynth, sox and opusenc. SOUNDFONT names the soundfont, if it is not where Debian has it.
"""

import os
import struct
import subprocess
import tempfile
from array import array
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
TAIL_SECONDS = 3
_TICKS = 1000  # a second
_DRUMS = 9


class Note(NamedTuple):
    start: float
    end: float
    key: int
    force: int


class Player(NamedTuple):
    program: int
    notes: list[Note]
    pan: float = 0
    is_drummer: bool = False
    bends: Sequence[tuple[float, float]] = ()  # seconds, and semitones up to twelve either way


def perform(band: Sequence[Player], rate: int) -> "array[float]":
    """Left and right samples in turn, until the last note has died away."""
    if not SOUNDFONT.exists():
        raise SystemExit(f"{SOUNDFONT} is missing. Install fluid-soundfont-gm, or set SOUNDFONT.")
    room = {"room-size": 0.55, "damp": 0.4, "width": 0.8, "level": 0.6}
    options = [f"-osynth.reverb.{name}={value}" for name, value in room.items()]
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "in.mid"), Path(folder, "out.raw")
        midi.write_bytes(_midi(band))
        output = ["-r", str(rate), "-T", "raw", "-O", "float", "-F", str(raw)]
        _run(["fluidsynth", "-niq", "-C0", *options, *output, str(SOUNDFONT), str(midi)])
        return array("f", raw.read_bytes())


def perform_mono(band: Sequence[Player], rate: int) -> list[float]:
    both = perform(band, rate)
    return [left + right for left, right in zip(both[::2], both[1::2], strict=True)]


def sox(samples: "array[float]", rate: int, effects: str) -> "array[float]":
    raw = ["-t", "f32", "-r", str(rate), "-c", "2", "-"]
    return array("f", _run(["sox", *raw, *raw, *effects.split()], samples.tobytes()))


def write_opus(path: Path, samples: Sequence[float], rate: int, channels: int, kbits: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = f"--raw --raw-rate {rate} --raw-chan {channels}"
    options = f"--quiet {raw} --bitrate {kbits} --padding 0 --max-delay 300 --serial 1"
    whole = array("h", [round(value * 32767) for value in samples])
    _run(["opusenc", *options.split(), "-", str(path)], whole.tobytes())


def _run(command: list[str], given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def _messages(player: Player, channel: int) -> Iterator[tuple[float, tuple[int, ...]]]:
    yield 0, (0xC0 | channel, player.program)
    # Pan, reverb, and a range of twelve semitones for bends.
    for control in ((10, round(64 + 63 * player.pan)), (91, 60), (101, 0), (100, 0), (6, 12)):
        yield 0, (0xB0 | channel, *control)
    for time, semitones in player.bends:
        high, low = divmod(round(8192 + semitones / 12 * 8191), 128)
        yield time, (0xE0 | channel, low, high)
    for note in player.notes:
        yield note.start, (0x90 | channel, note.key, note.force)
        yield note.end, (0x80 | channel, note.key, 0)


def _midi(band: Sequence[Player]) -> bytes:
    channels = (channel for channel in range(16) if channel != _DRUMS)
    events = [
        event
        for player in band
        for event in _messages(player, _DRUMS if player.is_drummer else next(channels))
    ]
    events.sort(key=lambda event: event[0])
    events.append((events[-1][0] + TAIL_SECONDS, (0xFF, 0x2F, 0)))
    track, now = bytearray(), 0
    for time, message in events:
        wait = round(time * _TICKS) - now
        track += bytes((0x80 | wait >> 14, 0x80 | wait >> 7 & 0x7F, wait & 0x7F, *message))
        now += wait
    # MIDI's own tempo is two beats a second.
    return struct.pack(">4sI3H4sI", b"MThd", 6, 0, 1, _TICKS // 2, b"MTrk", len(track)) + track
