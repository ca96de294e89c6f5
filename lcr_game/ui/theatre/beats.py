"""What a scene's script is written in: beats, and ways to put them together.

A beat lays its cues on a timeline and says when it ends, so a script reads from top to bottom as
what happens, while all that is on show stays a function of time.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre.timeline import Flourish, Line, MusicCue, Sound, Speech, Timeline

if TYPE_CHECKING:
    from lcr_game.words.announcer.facts import Facts

Beat: TypeAlias = Callable[[Timeline, float], float]  # It is given its start, and returns its end.


def timeline_of(beats: Iterable[Beat], *, moves: bool = True) -> Timeline:
    """A click skips to the next `skip_mark`, or else to the end of the beats."""
    timeline = Timeline()
    end = in_turn(*beats, skip_mark())(timeline, 0)
    timeline.seconds = max(end, timeline.moving_until if moves else 0)
    return timeline


def in_turn(*beats: Beat) -> Beat:
    def lay(timeline: Timeline, start: float) -> float:
        for beat in beats:
            start = beat(timeline, start)
        return start

    return lay


def together(*beats: Beat, apart: float = 0) -> Beat:
    """Each starts so many seconds after the one before, and it ends when they all have."""
    return lambda timeline, start: max(
        (beat(timeline, start + apart * index) for index, beat in enumerate(beats)), default=start
    )


def wait(seconds: float) -> Beat:
    return lambda _timeline, start: start + seconds


def after(seconds: float, *beats: Beat) -> Beat:
    """They are played in turn from so many seconds on, and the script doesn't wait for them."""
    return at_once(lambda timeline, start: in_turn(*beats)(timeline, start + seconds))


def meanwhile(*beats: Beat) -> Beat:
    return after(0, *beats)


def lingering(motion: Beat) -> Beat:
    """The script doesn't wait for it, and it may go on behind the scene's buttons."""

    def lay(timeline: Timeline, start: float) -> None:
        timeline.moving_until = max(timeline.moving_until, motion(timeline, start))

    return at_once(lay)


def skip_mark() -> Beat:
    """A click skips no further than here."""

    def lay(timeline: Timeline, start: float) -> None:
        since = timeline.flourishes[-1].end if timeline.flourishes else 0
        if since < start:
            timeline.flourishes.append(Flourish(since, start))

    return at_once(lay)


def at_once(lay: Callable[[Timeline, float], object]) -> Beat:
    """Makes a beat that takes no time."""

    def beat(timeline: Timeline, start: float) -> float:
        lay(timeline, start)
        return start

    return beat


def sound(name: str, x: float = MIDDLE_X, pitch: float = 0) -> Beat:
    return at_once(lambda timeline, start: timeline.sounds.append(Sound(start, name, x, pitch)))


def say(about: Facts | str, within: float = math.inf) -> Beat:
    """The scene doesn't wait for the announcer, who must be done `within` so many seconds."""
    return at_once(lambda line, start: line.speeches.append(Speech(start, about, start + within)))


def say_during(about: Facts, *beats: Beat) -> Beat:
    """The announcer must be done when these beats are."""

    def lay(timeline: Timeline, start: float) -> float:
        timeline.speeches.append(Speech(start, about, end := in_turn(*beats)(timeline, start)))
        return end

    return lay


def hush() -> Beat:
    return at_once(lambda timeline, start: timeline.hushes.append(start))


def caption(words: str) -> Beat:
    return at_once(lambda timeline, start: timeline.lines.append(Line(start, words)))


def music(piece: Piece) -> Beat:
    return at_once(lambda timeline, start: timeline.music.append(MusicCue(start, piece)))
