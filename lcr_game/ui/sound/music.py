"""Which music plays, in which layers, and the fades between them."""

import random
from concurrent.futures import Future
from enum import Enum
from functools import cache

from pygame.mixer import Channel, Sound

from lcr_game.base import assets
from lcr_game.ui.sound.loader import Loader


class Piece(Enum):
    WELCOME = "welcome"
    TABLE = "table"
    SUSPENSE = "suspense"
    FANFARE = "fanfare"
    GRAND_FINAL = "grand-final"


STEMS = {
    Piece.WELCOME: ["welcome"],
    Piece.TABLE: ["table-bed", "table-tune", "table-drive"],
    Piece.SUSPENSE: ["suspense"],
    Piece.FANFARE: ["fanfare"],
    Piece.GRAND_FINAL: ["grand-final"],
}
SECTIONS = 4  # of equal length, in a table piece
# For each tension, the mixes of bed, tune and drive from which each section takes one.
MIXES: tuple[tuple[tuple[float, float, float], ...], ...] = (
    ((1, 0.8, 0), (1, 0, 0), (0.9, 0.6, 0), (1, 0, 0.35), (0.55, 0.8, 0)),
    ((1, 1, 0.4), (1, 0, 0.75), (1, 0.8, 0.6)),
    ((1, 1, 1), (1, 0.7, 1)),
)
_KEPT_READY: dict[Piece | None, tuple[Piece, ...]] = {
    None: (),
    Piece.WELCOME: (Piece.WELCOME,),
    Piece.TABLE: (Piece.TABLE, Piece.SUSPENSE, Piece.FANFARE),
    Piece.SUSPENSE: (Piece.SUSPENSE, Piece.TABLE, Piece.FANFARE),
    Piece.FANFARE: (Piece.FANFARE, Piece.WELCOME),
    Piece.GRAND_FINAL: (Piece.GRAND_FINAL, Piece.SUSPENSE, Piece.FANFARE),
}
_FADE_SECONDS = 0.5
_LAYER_SECONDS = 1.0
_FALLBACK_THEME = "classic"


@cache
def file_for(theme: str, stem: str) -> str:
    own = f"music/{theme}/{stem}.opus"
    return own if assets.matching(own) else f"music/{_FALLBACK_THEME}/{stem}.opus"


def towards(value: float, target: float, step: float) -> float:
    return min(target, value + step) if value < target else max(target, value - step)


def _runs_on(piece: Piece, behind: Piece | None) -> bool:
    """In silence, so that it doesn't begin again after every tense roll or pause."""
    return piece == Piece.TABLE or (piece == Piece.GRAND_FINAL and behind in (Piece.SUSPENSE, None))


class _Track:
    """A piece's stems. A silent one runs on, which keeps it in step; SDL skips its samples."""

    def __init__(self, files: list[str], channels: list[Channel], loader: Loader) -> None:
        self.files = files
        self.level = 0.0
        self.layers = [1.0] * len(files)
        self.played = 0.0
        self.stems: list[Sound] = []  # once they are playing
        self._channels = channels
        self._loading: Future[list[Sound]] = loader.start(
            lambda: [loader.long_sound(file) for file in files]
        )

    @property
    def has_ended(self) -> bool:
        return bool(self.stems) and not self._channels[0].get_busy()

    @property
    def is_loaded(self) -> bool:
        return self._loading.done()

    def start_if_loaded(self, loops: int) -> None:
        if self.stems or not self.is_loaded:
            return
        self.stems, self.played = self._loading.result(), 0.0
        for stem, channel in zip(self.stems, self._channels, strict=True):
            stem.set_volume(0)
            channel.play(stem, loops)

    def stop(self) -> None:
        for stem in self.stems:
            stem.stop()
        self.stems = []

    def discard(self) -> None:
        self.stop()
        self._loading.cancel()


class Music:
    def __init__(self, channels: list[Channel], loader: Loader) -> None:
        free = iter(channels)
        self._channels = {piece: [next(free) for _ in stems] for piece, stems in STEMS.items()}
        self._loader = loader
        self._tracks: dict[Piece, _Track] = {}
        self._has_fanfared = False
        self._section, self._mix = (-1, -1), MIXES[0][0]
        self._random = random.Random()

    def update(
        self, seconds: float, theme: str, piece: Piece | None, tension: int, gain: float
    ) -> None:
        """With no piece, it rests."""
        fanfare = self._tracks.get(Piece.FANFARE)
        is_over = self._has_fanfared or (fanfare is not None and fanfare.has_ended)
        self._has_fanfared = piece in (Piece.FANFARE, None) and is_over
        if self._has_fanfared and piece:
            piece = Piece.WELCOME
        # What has been loaded stays: loading it for each game would leave the heap in pieces.
        kept = dict.fromkeys([*_KEPT_READY[piece], *self._tracks] if gain else ())
        wanted = {each: [file_for(theme, stem) for stem in STEMS[each]] for each in kept}
        for each, files in wanted.items():
            if each not in self._tracks:
                self._tracks[each] = _Track(files, self._channels[each], self._loader)
        # What is playing goes on until the next piece is ready.
        is_waiting = piece is not None and piece in wanted and not self._tracks[piece].is_loaded
        fading = 0 if is_waiting else seconds
        for each, track in list(self._tracks.items()):
            is_kept = track.files == wanted.get(each)
            is_heard = is_kept and each == piece
            track.played += seconds
            if is_heard:
                track.start_if_loaded(loops=0 if each == Piece.FANFARE else -1)
            if each == Piece.TABLE and track.stems:
                self._arrange(track, tension, seconds)
            self._fade(track, is_heard, fading, gain, is_sudden=each == Piece.FANFARE)
            if not is_kept and not track.level:
                self._tracks.pop(each).discard()
            elif not is_heard and not track.level and not _runs_on(each, behind=piece):
                track.stop()

    def _fade(
        self, track: _Track, is_heard: bool, seconds: float, gain: float, *, is_sudden: bool
    ) -> None:
        others = sum(other.level for other in self._tracks.values() if other is not track)
        target = max(0, 1 - others) if is_heard and track.stems else 0
        step = 1 if is_sudden and is_heard else seconds / _FADE_SECONDS
        track.level = towards(track.level, target, step)
        for stem, layer in zip(track.stems, track.layers, strict=False):
            stem.set_volume(gain * track.level * layer)

    def _arrange(self, track: _Track, tension: int, seconds: float) -> None:
        """Each section is mixed unlike the last, so that no time round is like another."""
        ahead = track.played + _LAYER_SECONDS  # the fade ends as the section begins
        section = (int(ahead * SECTIONS / track.stems[0].get_length()), tension)
        if section != self._section:
            mixes = MIXES[tension]
            others = [mix for mix in mixes if mix != self._mix]
            self._mix = self._random.choice(others) if section[0] else mixes[0]
            self._section = section
        step = seconds / _LAYER_SECONDS if track.level else 1
        track.layers = [towards(*pair, step) for pair in zip(track.layers, self._mix, strict=True)]
