"""The evening so far: the stars land, and the leaders take the thrones."""

from collections import Counter
from collections.abc import Iterator

from pygame import FRect, Vector2

from lcr_game.base.language import _, counted
from lcr_game.party.scene_order import is_the_only_game
from lcr_game.party.shown import Shown
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import hump, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import NAME, TextStyle
from lcr_game.ui.screens.between import race_board
from lcr_game.ui.screens.between.line_up import LineUpSeat, line_up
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
from lcr_game.ui.theatre.parts import OFF_STAGE, GuestPart
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.tweens import Instant, Track, Tween
from lcr_game.ui.widgets import depth
from lcr_game.words import moments, outlook
from lcr_game.words.announcer.facts import Facts, of_thrones

_PICKS_SECONDS, _CHANGING_PLACES, _REACTING = 1.9, 1.1, 1.3
_DAIS, _DAIS_TOP, _DAIS_HEIGHT = "#a3203c", 736, 160
_STARS_COME_FROM, _BIGGEST_STAR = Vector2(MIDDLE_X, 300), 155
_PLATE_ROOM, _STAR, _MOST_IN_A_ROW = 76, 46, 4
_SMALL_NAME, _TALLY = TextStyle(36, 64), TextStyle(46, 52)


class ThroneRoom:
    def __init__(self, shown: Shown) -> None:
        self.line_up = cast = line_up(shown)
        self._guests, self._wins_needed = shown.guests, shown.progress.wins_needed or 0
        self._signs = race_board.signs_of(shown, has_stars=cast.has_stars)
        self._outlook = outlook.of_the_evening(shown) if shown.evening.won_games else None
        self._tie_break = outlook.tie_break(shown) if cast.thrones else ""
        self._is_the_only_game = is_the_only_game(shown)
        self._everyone = tuple(shown.guests.values())
        self._counted = cast.scores - Counter(cast.for_places) - Counter(cast.for_picks)
        self.parts = {  # Each comes on with their first star.
            who: GuestPart(
                shown.guests[who],
                seat.spot if self._counted[who] or len(shown.seats) == 2 else OFF_STAGE,
                plate=_plate(seat),
            )
            for who, seat in cast.before.items()
        }
        for who, part in self.parts.items():
            part.sits_at |= {seats[who].spot for seats in (cast.before, cast.after) if who in seats}
        self._seats = Track(cast.before)
        self._board = Tween()
        self._tallies = {who: Track(self._counted[who]) for who in cast.before}
        self._flights: list[tuple[Tween, Vector2]] = []

    def script(self) -> Iterator[Beat]:
        yield sound("whoosh")
        if self.line_up.for_places:
            about: Facts = {"stars": {}} if self.line_up.has_stars else {}
            yield say_during(about, *self._stars_for_places())
        yield skip_mark()
        if self.line_up.for_picks:
            yield from self._stars_for_picks()
        yield skip_mark()
        yield from self._change_places()

    def _stars_for_places(self) -> Iterator[Beat]:
        """They go from third to first, each a note higher than the last."""
        for index, (who, count) in enumerate(reversed(self.line_up.for_places.items())):
            name, has_stars = self._guests[who].name, self.line_up.has_stars
            yield caption(
                moments.stars_for(name, count) if has_stars else _("{name} wins!").format(name=name)
            )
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
        is_level = bool(throned) and self._is_level(throned[0])
        in_the_news = risen if risen and was[:1] == throned[:1] and not is_level else throned[:1]
        words = moments.of_thrones(was, throned, self._guests)
        if self._is_the_only_game:
            words = _("Finish now, or play another?")
        elif is_level and self.line_up.has_stars:
            words = self._tie_break
        elif is_level:
            words = _("It's all square!")
        yield caption(words)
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
        yield together(wait(_CHANGING_PLACES), self._board.to(1, 0.3, slow_down))
        if was != throned:
            yield sound("throne")
        if self.line_up.has_stars or not is_level:
            yield say(of_thrones(was, throned))
        yield wait(_REACTING)

    def _is_level(self, leader: str) -> bool:
        scores = self.line_up.scores
        return [*scores.values()].count(scores[leader]) > 1

    def _limelight(self, who: str, *, is_lit: bool) -> Beat:
        part, plate = self.parts[who], _plate(self.line_up.before[who], is_lit=is_lit)
        comes_on = meanwhile(part.leaps_to(self.line_up.before[who].spot))
        mood = Mood.CHEERING if is_lit else Mood.IDLE
        return together(comes_on, part.looks(mood), part.plate.to(plate))

    def _star(self, who: str, pitch: float) -> Beat:
        spot, flown = self.line_up.before[who].spot, Tween()
        self._flights.append((flown, _tally_at(spot)))
        self._counted[who] += 1
        counts = self._tallies[who].to(self._counted[who])
        return in_turn(flown.to(1, 0.55), sound("star", spot.x, pitch), counts)

    def draw_set(self, painter: Painter, now: Instant) -> None:
        draw_bare_room(painter, 0.5)
        seats = self.line_up.after.values()
        if thrones := [seat for seat in seats if seat.furniture == Furniture.THRONE]:
            self._draw_dais(painter, thrones)
        for seat in seats:
            draw_seat(painter, Chair(seat.furniture, seat.spot))
        painter.reuse(race_board.draw_signs, self._signs)
        if self._outlook and (unrolled := self._board.at(now)):
            with painter.scaled((1, unrolled), race_board.BOARD.midtop):
                painter.reuse(race_board.draw_board, self._outlook, self._everyone)

    def _draw_dais(self, painter: Painter, thrones: list[LineUpSeat]) -> None:
        first, colours = thrones[0], painter.colours
        left, width = first.spot.x - first.width / 2, first.width * len(thrones)
        front = FRect(left, _DAIS_TOP, width, _DAIS_HEIGHT)
        depth.plinth(painter, front, colours.raised if painter.theme.is_plain else _DAIS)
        depth.spotlight(painter, (first.spot.x, front.y), 1.7 * first.spot.height, front.y, 1)
        words = _("Thrones for the most stars") if thrones[1:] else _("The leader's throne")
        if not self.line_up.has_stars and self._is_level(self.line_up.thrones[0]):
            words = _("The last winner's throne")
        painter.words(words, FRect(left + 10, front.bottom - 56, width - 20, 44), 32, colours.text)

    def draw_scores(self, painter: Painter, now: Instant) -> None:
        """They go over the guests, as the stars in flight do."""
        for who, seat in self._seats.at(now).items():
            if self.parts[who].has_landed(now):
                self._draw_tally(painter, self._tallies[who].at(now), seat)
        for flown, goal in self._flights:
            if 0 < (share := flown.at(now)) < 1:
                at = _STARS_COME_FROM.lerp(goal, smooth(share)) - (0, 70 * hump(share))
                zoom = (1 + 2 * hump(share**0.6)) / 3
                painter.picture(self._token, at, _BIGGEST_STAR, zoom=zoom)

    @property
    def _token(self) -> str:
        return "art/star" if self.line_up.has_stars else "art/trophy"

    def _draw_tally(self, painter: Painter, count: int, seat: LineUpSeat) -> None:
        """A match shows the wins that are still to get."""
        at = _tally_at(seat.spot)
        if 0 < (slots := self._wins_needed) <= _MOST_IN_A_ROW:
            for index in range(slots):
                place = at + ((_STAR + 8) * (index - (slots - 1) / 2), 0)
                painter.disc(place, _STAR + 4, painter.colours.panel, painter.colours.edge, 2)
                painter.picture(self._token, place, _STAR - 4, opacity=index < count)
        elif count:
            painter.picture(self._token, at - (28, 0), _STAR)
            painter.headline(str(count), box_at(at + (28, 0), 90, 60), _TALLY)


def _plate(seat: LineUpSeat, *, is_lit: bool = False) -> Plate:
    style = NAME if seat.spot.height > 200 else _SMALL_NAME
    return Plate(seat.width, style, is_lit, room=_PLATE_ROOM)


def _tally_at(spot: Spot) -> Vector2:
    return spot.foot + (0, 108)
