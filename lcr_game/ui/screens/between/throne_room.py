"""The evening so far: the stars land, and the leaders take the thrones."""

from collections import Counter
from collections.abc import Iterator

from pygame import FRect, Vector2

from lcr_game.base.language import counted
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.shown import Shown
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import hump, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import NAME, TextStyle
from lcr_game.ui.screens.between.line_up import WINGS, LineUpSeat, line_up
from lcr_game.ui.table.world.places import TOP_LINE
from lcr_game.ui.theatre.actor import Chair, Furniture, Plate, Spot, draw_seat
from lcr_game.ui.theatre.beats import (
    Beat,
    after,
    caption,
    in_turn,
    meanwhile,
    say,
    say_during,
    skip_mark,
    sound,
    together,
    wait,
)
from lcr_game.ui.theatre.parts import GuestPart
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.tweens import Instant, Track, Tween
from lcr_game.ui.widgets import depth
from lcr_game.words import moments
from lcr_game.words.announcer.facts import Facts, of_thrones

_PICKS_SECONDS, _CHANGING_PLACES, _REACTING = 1.9, 1.1, 1.3
_DAIS = "#a3203c"
_STARS_COME_FROM, _BIGGEST_STAR = Vector2(MIDDLE_X, 230), 155
_MOST_IN_A_ROW = 9  # Once anyone has more, everyone has a number.
_PLATE_ROOM, _LINE = 76, 44
_SMALL_NAME, _SMALL_TALLY = TextStyle(36, 64), TextStyle(42, 50)
_HUDDLED = 6


class ThroneRoom:
    def __init__(self, shown: Shown) -> None:
        self.line_up = cast = line_up(shown)
        self._guests, self._currency = shown.guests, shown.evening.currency
        self.parts = {
            who: GuestPart(shown.guests[who], seat.spot, plate=_plate(seat))
            for who, seat in cast.before.items()
        }
        for who, part in self.parts.items():
            part.sits_at |= {seats[who].spot for seats in (cast.before, cast.after) if who in seats}
        self._seats = Track(cast.before)
        self._new_chairs = Tween()
        self._counted = cast.scores - Counter(cast.for_places) - Counter(cast.for_picks)
        self._tallies = {who: Track(self._counted[who]) for who in cast.before}
        self._flights: list[tuple[Tween, Vector2]] = []

    def script(self) -> Iterator[Beat]:
        yield sound("whoosh")
        if self.line_up.for_places:
            yield say_during({"stars": {}}, *self._stars_for_places())
        yield skip_mark()
        if self.line_up.for_picks:
            yield from self._stars_for_picks()
        yield skip_mark()
        yield from self._change_places()

    def _stars_for_places(self) -> Iterator[Beat]:
        """They go from third to first, each a note higher than the last."""
        for index, (who, count) in enumerate(reversed(self.line_up.for_places.items())):
            yield caption(moments.stars_for(self._guests[who].name, count))
            yield self._limelight(who, is_lit=True)
            yield wait(0 if index else 0.4)
            stars = [self._star(who, pitch=len(self._flights) / 5) for _star in range(count)]
            yield together(*stars, apart=0.2)
            yield wait(0.25)
            yield self._limelight(who, is_lit=False)

    def _stars_for_picks(self) -> Iterator[Beat]:
        backers = self.line_up.for_picks
        words = moments.right_picks([self._guests[who].name for who in backers])
        if not lettering.fit(words, 64, *TOP_LINE.size).whole:
            words = counted(
                "{count} guest picked the winner!",
                "{count} guests picked the winner!",
                len(backers),
            )
        fact = "picked_right" if backers[1:] else "one_picked_right"
        about: Facts = {"standings": {}, fact: {"name": backers[0], "count": len(backers)}}
        yield together(caption(words), say(about, within=_PICKS_SECONDS + _CHANGING_PLACES))
        for index, who in enumerate(present := [who for who in backers if who in self.parts]):
            share = index / len(present)
            yield self._limelight(who, is_lit=True)
            yield after(0.2 + 0.7 * share, self._star(who, pitch=share))
        yield wait(_PICKS_SECONDS)
        yield from (self._limelight(who, is_lit=False) for who in present)

    def _change_places(self) -> Iterator[Beat]:
        was, throned = self.line_up.thrones_before, self.line_up.thrones
        risen = [who for who in throned if who not in was]
        in_the_news = risen if risen and was[:1] == throned[:1] else throned[:1]
        yield caption(moments.of_thrones(was, throned, self._guests))
        yield sound("applause" if was == throned else "whoosh")
        yield self._seats.to(self.line_up.after)
        for who, seat in self.line_up.after.items():
            part = self.parts[who]
            yield part.plate.to(_plate(seat, is_lit=who in in_the_news))
            yield meanwhile(part.leaps_to(seat.spot, _CHANGING_PLACES, 90 if who in risen else 30))
            if who in throned:
                yield part.looks(Mood.CHEERING if who in in_the_news else Mood.PLEASED)
                continue
            if who in was:  # They gasp, and then take it well.
                yield part.looks(Mood.DISMAYED)
            gasping = 0.7 * _REACTING if who in was else 0
            yield after(_CHANGING_PLACES + gasping, part.looks(Mood.APPLAUDING))
            yield after(_CHANGING_PLACES + _REACTING, part.looks(Mood.IDLE))
        yield self._new_chairs.to(1, _CHANGING_PLACES, smooth)
        if was != throned:
            yield sound("throne")
        yield say(of_thrones(was, throned))
        yield wait(_REACTING)

    def _limelight(self, who: str, *, is_lit: bool) -> Beat:
        part, plate = self.parts[who], _plate(self.line_up.before[who], is_lit=is_lit)
        return together(part.looks(Mood.CHEERING if is_lit else Mood.IDLE), part.plate.to(plate))

    def _star(self, who: str, pitch: float) -> Beat:
        spot, flown = self.line_up.before[who].spot, Tween()
        self._flights.append((flown, _tally_at(spot)))
        self._counted[who] += 1
        counts = self._tallies[who].to(self._counted[who])
        return in_turn(flown.to(1, 0.55), sound("star", spot.x, pitch), counts)

    def draw_set(self, painter: Painter, now: Instant) -> None:
        draw_bare_room(painter, 0.5)
        self._draw_dais(painter)
        self._draw_others(painter)
        self._draw_chairs(painter, self._new_chairs.at(now))

    def _draw_dais(self, painter: Painter) -> None:
        cast = self.line_up
        if not cast.thrones:
            return
        seat = cast.after[cast.thrones[0]]
        first, last = seat.spot, cast.after[cast.thrones[-1]].spot
        width = last.x - first.x + seat.width + 30
        everywhere = (*cast.before.values(), *cast.after.values())
        if any(each.spot.foot == Vector2(WINGS[0], first.y) for each in everywhere):
            width = WINGS[1] - WINGS[0] + seat.width
        top = first.y + 0.17 * first.height
        front = FRect(0, top, width, 140 if cast.balances or first == last else 116)
        front.centerx = (first.x + last.x) / 2
        depth.plinth(painter, front, painter.colours.raised if painter.theme.is_plain else _DAIS)
        depth.spotlight(painter, (first.x, top), 1.7 * first.height, top, 1)

    def _draw_chairs(self, painter: Painter, changed: float) -> None:
        """Old ones fade as new ones come. A throne with no chair in its way is there at once."""
        old, new = (
            [Chair(seat.furniture, seat.spot) for seat in seats.values()]
            for seats in (self.line_up.before, self.line_up.after)
        )
        taken = {chair.spot for chair in old}
        old += [c for c in new if c.furniture == Furniture.THRONE and c.spot not in taken]
        for chair in dict.fromkeys(old + new):
            opacity = changed if chair not in old else 1 if chair in new else 1 - changed
            draw_seat(painter, chair._replace(opacity=opacity))

    def draw_scores(self, painter: Painter, now: Instant) -> None:
        """They go over the guests, as the stars in flight do."""
        for who, seat in self._seats.at(now).items():
            if self.parts[who].has_landed(now):
                at = _tally_at(seat.spot)
                self._draw_tally(painter, self._tallies[who].at(now), at, seat)
                if (net := self.line_up.balances.get(who)) is not None:
                    self._draw_balance(painter, net, at + (0, _LINE), seat.width)
        for flown, goal in self._flights:
            if 0 < (share := flown.at(now)) < 1:
                at = _STARS_COME_FROM.lerp(goal, smooth(share)) - (0, 70 * hump(share))
                zoom = (1 + 2 * hump(share**0.6)) / 3
                painter.picture("art/star", at, _BIGGEST_STAR, zoom=zoom)

    def _draw_tally(self, painter: Painter, count: int, at: Vector2, seat: LineUpSeat) -> None:
        art = "art/star" if self.line_up.has_stars else "art/trophy"
        size = 50 if seat.spot.height > 200 else painter.size_of(_SMALL_TALLY)
        if count and max(self.line_up.scores.values()) > _MOST_IN_A_ROW:
            painter.picture(art, at - (30, 0), size)
            painter.headline(str(count), box_at(at + (30, 0), 90, _LINE), 42)
            return
        pitch = min(size, (seat.width - size - 30) / max(1, count - 1))
        for index in range(count):
            painter.picture(art, at + (pitch * (index - (count - 1) / 2), 0), size)

    def _draw_balance(self, painter: Painter, net: int, at: Vector2, width: float) -> None:
        """A treat's name would not fit, so a sweet stands for it."""
        colours, is_money = painter.colours, self._currency.kind == StakeKind.MONEY
        words = self._currency.format(net, signed=True) if is_money else f"{net:+}" if net else "0"
        figure = painter.fit(words.replace("-", "−"), 32, width - 6, _LINE)
        sweet = 0 if is_money else 38
        box = box_at(at, min(width - 2, figure.width + sweet + 28), max(40, figure.size))
        painter.card(box, colours.panel, 20)
        painter.block(figure, box.move(-sweet / 2, 0), colours.accent if net > 0 else colours.text)
        if sweet:
            painter.icon("candy", (box.right - 28, box.centery), 32, colours.text)

    def _draw_others(self, painter: Painter) -> None:
        """The rest of a crowd, as a huddle on either side."""
        others, colours = self.line_up.others, painter.colours
        for x, huddle in zip(WINGS, (others[::2], others[1::2]), strict=True):
            if huddle:
                depth.board(painter, box_at((x, 410), 256, 240))
                for index, who in enumerate(huddle[:_HUDDLED]):
                    at = (x + 78 * (index % 3 - 1), 342 + 78 * (index // 3))
                    painter.avatar(self._guests[who], at, 74, Mood.PLEASED)
            if more := len(huddle[_HUDDLED:]):
                words = counted("and {count} more", "and {count} more", more)
                painter.words(words, box_at((x, 492), 236, 50), 34, colours.text)


def _plate(seat: LineUpSeat, *, is_lit: bool = False) -> Plate:
    style = NAME if seat.spot.height > 200 else _SMALL_NAME
    return Plate(seat.width, style, is_lit, room=_PLATE_ROOM)


def _tally_at(spot: Spot) -> Vector2:
    return spot.foot + (0, 104 + 0.12 * max(0, spot.height - 240))
