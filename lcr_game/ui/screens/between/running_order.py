"""When each beat of the scene after a game comes, and what is said and heard in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lcr_game.base.language import _, counted
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.screens.between.line_up import LineUp
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.world.places import TOP_LINE
from lcr_game.ui.theatre.timeline import Flourish, Line, Music, Sound, Speech, Timeline
from lcr_game.words import moments
from lcr_game.words.announcer.facts import Facts, of_thrones

STEPPING_ASIDE, STAR_FLIGHT, CHANGING_PLACES, REACTING = 0.6, 0.55, 1.1, 1.3
_MOMENT, _RECORDS, _SETTLING, _PICKS = 2.0, 2.2, 0.4, 1.9
_BETWEEN_STARS, _AFTER_STARS = 0.2, 0.25


class Star(NamedTuple):
    start: float
    to: str

    @property
    def end(self) -> float:
        return self.start + STAR_FLIGHT


@dataclass
class RunningOrder:
    timeline: Timeline = field(default_factory=Timeline)
    moments: list[float] = field(default_factory=list)
    records: float = 0  # with none, the same as `throne_room`
    throne_room: float = 0
    stars: list[Star] = field(default_factory=list)
    limelight: list[tuple[float, float, str]] = field(default_factory=list)  # from, until, on whom
    picks: float = 0  # with none, the same as `moving`
    moving: float = 0

    def beat(self, seconds: float, words: str) -> float:
        """Adds one, and returns its start."""
        start = self.timeline.seconds
        self.timeline.seconds += seconds
        self.timeline.flourishes.append(Flourish(start, self.timeline.seconds))
        self.timeline.lines.append(Line(start, words))
        return start


def running_order(
    title: str, moment_count: int, has_records: bool, line_up: LineUp, guests: Mapping[str, Guest]
) -> RunningOrder:
    order = RunningOrder()
    timeline = order.timeline
    timeline.music.append(Music(0, Piece.FANFARE))
    for index in range(moment_count):
        wait = 0 if index else STEPPING_ASIDE
        order.moments.append(order.beat(wait + _MOMENT, title) + wait)
        timeline.sounds.append(Sound(order.moments[-1], "card", 1300))
    if not moment_count:
        order.beat(STEPPING_ASIDE, title)
    order.records = timeline.seconds
    if has_records:
        timeline.sounds.append(Sound(order.beat(_RECORDS, _("A new family record!")), "ta-da"))
    order.throne_room = timeline.seconds
    timeline.sounds.append(Sound(order.throne_room, "whoosh"))
    _add_places(order, line_up, guests)
    order.picks = timeline.seconds
    if line_up.for_picks:
        _add_picks(order, line_up, guests)
    _add_thrones(order, line_up, guests)
    return order


def _add_places(order: RunningOrder, line_up: LineUp, guests: Mapping[str, Guest]) -> None:
    """From third to first, in one beat."""
    timeline, first = order.timeline, len(order.timeline.flourishes)
    for index, (who, count) in enumerate(reversed(line_up.for_places.items())):
        wait = 0 if index else _SETTLING
        seconds = wait + _BETWEEN_STARS * (count - 1) + STAR_FLIGHT + _AFTER_STARS
        start = order.beat(seconds, moments.stars_for(guests[who].name, count))
        order.limelight.append((start, timeline.seconds, who))
        for number in range(count):
            order.stars.append(star := Star(start + wait + _BETWEEN_STARS * number, who))
            x = line_up.before[who].foot.x
            timeline.sounds.append(Sound(star.end, "star", x, (len(order.stars) - 1) / 5))
    if line_up.for_places:
        timeline.flourishes[first:] = [Flourish(order.throne_room, timeline.seconds)]
        timeline.speeches.append(Speech(order.throne_room, {"stars": {}}, timeline.seconds))


def _add_picks(order: RunningOrder, line_up: LineUp, guests: Mapping[str, Guest]) -> None:
    backers = line_up.for_picks
    words = moments.right_picks([guests[who].name for who in backers])
    if not lettering.fit(words, 64, *TOP_LINE.size).whole:
        words = counted(
            "{count} guest picked the winner!", "{count} guests picked the winner!", len(backers)
        )
    timeline, start = order.timeline, order.beat(_PICKS, words)
    fact = "picked_right" if backers[1:] else "one_picked_right"
    about: Facts = {"standings": {}, fact: {"name": backers[0], "count": len(backers)}}
    timeline.speeches.append(Speech(start, about, timeline.seconds + CHANGING_PLACES))
    for index, who in enumerate(present := [who for who in backers if who in line_up.before]):
        share = index / len(present)
        order.stars.append(star := Star(start + 0.2 + 0.7 * share, who))
        order.limelight.append((start, timeline.seconds, who))
        timeline.sounds.append(Sound(star.end, "star", line_up.before[who].foot.x, share))


def _add_thrones(order: RunningOrder, line_up: LineUp, guests: Mapping[str, Guest]) -> None:
    timeline, before, after = order.timeline, line_up.thrones_before, line_up.thrones
    order.moving = order.beat(CHANGING_PLACES + REACTING, moments.of_thrones(before, after, guests))
    seated = order.moving + CHANGING_PLACES
    if before == after:
        timeline.sounds.append(Sound(order.moving, "applause"))
    else:
        timeline.sounds += [Sound(order.moving, "whoosh"), Sound(seated, "throne")]
    timeline.speeches.append(Speech(seated, of_thrones(before, after)))
