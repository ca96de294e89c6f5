"""Which music plays, in which layers, and the fades between them."""

import random
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import NamedTuple

from pygame.mixer import Channel

from lcr_game.base import assets
from lcr_game.ui.sound.device import RATE, frames_mixed
from lcr_game.ui.sound.loader import Loader
from lcr_game.ui.sound.stream import Stream


class Piece(Enum):
    WELCOME = "welcome"
    TABLE = "table"
    SECOND_TABLE = "second-table"
    THIRD_TABLE = "third-table"
    SUSPENSE = "suspense"
    FANFARE = "fanfare"
    GRAND_FINAL = "grand-final"


TABLES = (Piece.TABLE, Piece.SECOND_TABLE, Piece.THIRD_TABLE)  # They take turns, game by game.
STEMS = {piece: [piece.value] for piece in Piece} | {
    piece: [f"{piece.value}-{stem}" for stem in ("bed", "tune", "drive")] for piece in TABLES
}
FANFARE_SECONDS = 2.2  # Its last chord is then let go, and the winner can be named.
SECTIONS = 4  # of equal length, in a table piece
# For each tension, the mixes of bed, tune and drive from which each section takes one.
MIXES: tuple[tuple[tuple[float, float, float], ...], ...] = (
    ((1, 0.8, 0), (1, 0, 0), (0.9, 0.6, 0), (1, 0, 0.35), (0.55, 0.8, 0)),
    ((1, 1, 0.4), (1, 0, 0.75), (1, 0.8, 0.6)),
    ((1, 1, 1), (1, 0.7, 1)),
)
_REST, _REST_EVERY = (0, 0, 0), 2 * SECTIONS  # Every second time round begins with a rest.
_FADE_SECONDS = 0.5
_LAYER_SECONDS = 1.0
_FALLBACK_THEME = "classic"


@cache
def file_for(theme: str, stem: str) -> str:
    own = f"music/{theme}/{stem}.opus"
    return own if assets.matching(own) else f"music/{_FALLBACK_THEME}/{stem}.opus"


def towards(value: float, target: float, step: float) -> float:
    return min(target, value + step) if value < target else max(target, value - step)


def _keeps_its_place(piece: Piece, heard: Piece | None) -> bool:
    """Whether a silent piece's time runs on, so that a showdown or a pause doesn't restart it."""
    if piece in TABLES:
        return heard != Piece.FANFARE
    return piece == Piece.GRAND_FINAL and heard in (Piece.GRAND_FINAL, Piece.SUSPENSE, None)


class Gains(NamedTuple):
    music: float
    fanfare: float  # It tells the room of a win, so it is as loud as the effects.

    def of(self, piece: Piece) -> float:
        return self.fanfare if piece == Piece.FANFARE else self.music


@dataclass
class _Track:
    stream: Stream
    layers: list[float]  # the volume of each stem
    level: float = 0


class Music:
    def __init__(self, channels: list[Channel], loader: Loader) -> None:
        free = iter(channels)
        self._channels = {piece: [next(free) for _ in stems] for piece, stems in STEMS.items()}
        self._loader = loader
        self._tracks: dict[Piece, _Track] = {}  # the one that is wanted, and any fading out
        self._began: dict[tuple[Piece, str], int] = {}  # by piece and theme
        self._is_fanfare_over = False
        self._section, self._mix = (-1, -1), MIXES[0][0]
        self._random = random.Random()

    @property
    def has_a_fanfare(self) -> bool:
        return Piece.FANFARE in self._tracks

    @property
    def is_fading(self) -> bool:
        """One piece is giving way to another, or has yet to start."""
        return any(track.level < 1 for track in self._tracks.values()) or len(self._tracks) > 1

    def update(
        self, seconds: float, theme: str, piece: Piece | None, tension: int, gains: Gains
    ) -> None:
        """With no piece, the music fades to silence. The welcome follows the fanfare."""
        if (fanfare := self._tracks.get(Piece.FANFARE)) and fanfare.stream.is_playing:
            self._is_fanfare_over |= fanfare.stream.position >= fanfare.stream.length
        self._is_fanfare_over &= piece in (Piece.FANFARE, None)
        if self._is_fanfare_over and piece:
            piece = Piece.WELCOME
        self._began = {
            key: at for key, at in self._began.items() if _keeps_its_place(key[0], piece)
        }
        names = (
            [file_for(theme, stem) for stem in STEMS[piece]] if piece and gains.of(piece) else []
        )
        if piece and names:
            if piece not in self._tracks:
                now = frames_mixed()
                start = now - self._began.setdefault((piece, theme), now)
                stream = Stream(names, start, self._loader, loops=piece != Piece.FANFARE)
                self._tracks[piece] = _Track(stream, [1.0] * len(names))
            self._tracks[piece].stream.try_to_play(self._channels[piece])
            if not self._tracks[piece].stream.is_playing:
                seconds = 0  # What is playing goes on until the next piece is ready.
            elif piece == Piece.FANFARE:
                seconds = _FADE_SECONDS  # It cuts in at once, or its first notes would be lost.
        for each, track in list(self._tracks.items()):
            is_heard = track.stream.names == names
            if track.stream.is_playing:
                track.stream.refill()
                if each in TABLES:
                    self._arrange(track, tension, seconds)
                self._fade(track, is_heard, seconds, gains.of(each))
            if not is_heard and not track.level:
                del self._tracks[each]
                for channel in self._channels[each]:
                    channel.stop()

    def _fade(self, track: _Track, is_heard: bool, seconds: float, gain: float) -> None:
        others = sum(other.level for other in self._tracks.values() if other is not track)
        target = max(0, 1 - others) if is_heard else 0
        track.level = towards(track.level, target, seconds / _FADE_SECONDS)
        for buffer, layer in zip(track.stream.buffers, track.layers, strict=True):
            buffer.set_volume(gain * track.level * layer)

    def _arrange(self, track: _Track, tension: int, seconds: float) -> None:
        """Each section is mixed unlike the last, so that the loop doesn't sound the same twice."""
        ahead = track.stream.position + _LAYER_SECONDS * RATE  # The fade ends as a section begins.
        section = (int(ahead * SECTIONS / track.stream.length), tension)
        if section != self._section:
            mixes = MIXES[tension]
            others = [mix for mix in mixes if mix != self._mix]
            self._mix = self._random.choice(others) if section[0] else mixes[0]
            if section[0] % _REST_EVERY == SECTIONS and tension < len(MIXES) - 1:
                self._mix = _REST
            self._section = section
        step = seconds / _LAYER_SECONDS if track.level else 1
        track.layers = [towards(*pair, step) for pair in zip(track.layers, self._mix, strict=True)]
