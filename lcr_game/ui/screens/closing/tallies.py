"""A few guests side by side, as what they have won flies to them: the last stars, or a match."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping

from pygame import FRect, Vector2

from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import ledger, stars
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import hump, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens.closing.onlookers import draw_reason
from lcr_game.ui.sound.music import FANFARE_SECONDS, Piece
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.actor import Spot
from lcr_game.ui.theatre.beats import (
    Beat,
    after,
    caption,
    hush,
    in_turn,
    meanwhile,
    music,
    say,
    skip_mark,
    sound,
    together,
    wait,
)
from lcr_game.ui.theatre.parts import GuestPart
from lcr_game.ui.theatre.tweens import Fade, Instant, Track, Tween
from lcr_game.ui.widgets import depth
from lcr_game.words import honours, moments

_VELVET, _ON_VELVET = "#a3203c", "#ffffff"
_TOP, _FLOOR, _SOURCE = 610, 890, Vector2(MIDDLE_X, 230)
_NAME, _TOKEN = TextStyle(52, 68), 240  # A token's art is this wide, and is shrunk as it lands.
_LONGEST_RECAP = 5  # This is in seconds, however many games a match had.


class _Tallies:
    def __init__(self, due: Mapping[Guest, int], art: str, pitch: float, rows: int) -> None:
        """So many tokens are `due` to each guest, and they will lie in so many `rows`."""
        self._due, self._art, self._rows = due, art, rows
        self._fronts = {
            guest: box_at(
                (MIDDLE_X + pitch * (index - (len(due) - 1) / 2), (_TOP + _FLOOR) / 2),
                pitch - 12,
                _FLOOR - _TOP,
            )
            for index, guest in enumerate(due)
        }
        self._sent: Counter[Guest] = Counter()
        self._flights: list[tuple[Tween, Vector2, float]] = []
        self._lights = {guest: Fade() for guest in due}
        self._detail = Track("")

    def _step_up(self, part: GuestPart) -> Beat:
        spot = Spot(self._fronts[part.guest].centerx, _TOP + 8, 350)
        return meanwhile(part.looks(Mood.HOPEFUL), part.leaps_to(spot))

    def _send(self, guest: Guest) -> Beat:
        front, flown = self._fronts[guest], Tween()
        across, most = (
            math.ceil(n / self._rows) for n in (self._due[guest], max(self._due.values()))
        )
        size = min(150 / self._rows, (front.w - 30) / most)
        column, row = divmod(self._sent[guest], self._rows)
        offset = Vector2(column - (across - 1) / 2, row - (self._rows - 1) / 2)
        self._flights.append((flown, size * offset + (front.centerx, front.bottom - 90), size))
        pitch = self._sent.total() / sum(self._due.values())
        self._sent[guest] += 1
        return in_turn(flown.to(1, 0.55), sound("star", front.centerx, pitch))

    def draw_behind(self, painter: Painter, now: Instant) -> None:
        for guest, front in self._fronts.items():
            depth.spotlight(painter, front.midtop, 410, front.y, self._lights[guest].at(now))
            painter.reuse(_draw_plinth, guest.name, (front.x, front.y, front.w, front.h))

    def draw_in_front(self, painter: Painter, now: Instant) -> None:
        for flown, goal, size in self._flights:
            if share := flown.at(now):
                at = _SOURCE.lerp(goal, smooth(share)) - (0, 70 * hump(share))
                painter.picture(self._art, at, _TOKEN, zoom=(size + 90 * hump(share**0.6)) / _TOKEN)
        draw_reason(painter, self._detail.at(now))


def _draw_plinth(painter: Painter, name: str, place: tuple[float, float, float, float]) -> None:
    front = FRect(place)
    depth.plinth(painter, front, _VELVET)
    painter.words(name, FRect(front.x + 12, front.y + 30, front.w - 24, 84), _NAME, _ON_VELVET)


class LastStars(_Tallies):
    """No total is shown, since the podium has yet to tell what they add up to."""

    def __init__(self, evening: Evening) -> None:
        earned = reversed(stars.for_places(evening.games[-1]).items())
        super().__init__({evening.guests[who]: n for who, n in earned}, "art/star", 340, rows=2)

    def script(self, parts: Mapping[Guest, GuestPart]) -> Iterator[Beat]:
        yield together(caption(_("The last stars")), music(Piece.SUSPENSE), sound("whoosh"))
        yield together(self._detail.to(_("The grand final counts double")), hush())
        yield from (self._step_up(parts[guest]) for guest in self._due)
        yield together(say({"double_stars": {}}, within=3), wait(1.7))
        for guest, count in self._due.items():
            yield together(caption(moments.stars_for(guest.name, count)))
            yield together(
                meanwhile(self._lights[guest].to(1, 0.2)), parts[guest].looks(Mood.CHEERING)
            )
            yield together(*(self._send(guest) for _star in range(count)), apart=0.16)
            yield wait(0.6)
        yield wait(0.6)
        for part in (parts[guest] for guest in self._due):
            yield meanwhile(part.leaps_to(part.home, 0.3), part.looks(Mood.APPLAUDING))
        yield wait(0.3)


class MatchEnding(_Tallies):
    """Two stand level, with no second place, while their games are counted out."""

    def __init__(self, evening: Evening) -> None:
        wins = {guest: evening.wins[who] for who, guest in evening.guests.items()}
        super().__init__(wins, "art/trophy", 500, rows=1 + (max(wins.values()) > 6))
        self._evening = evening
        self.glory, self.confetti_age = Fade(), Tween()

    def script(self, parts: Mapping[Guest, GuestPart]) -> Iterator[Beat]:
        evening = self._evening
        champion, rival = (parts[row.guest] for row in ledger.standings(evening))
        yield together(caption(_("Game by game")), music(Piece.SUSPENSE), sound("whoosh"))
        yield together(self._step_up(champion), self._step_up(rival), wait(0.9))
        each = min(1.2, _LONGEST_RECAP / len(evening.won_games))
        for number, (result, _played) in enumerate(evening.won_games, 1):
            winner = evening.guests[result.winner]
            told = _("{name} won game {number}").format(name=winner.name, number=number)
            yield together(
                self._detail.to(told if each > 0.5 else ""), meanwhile(self._send(winner))
            )
            yield from (
                part.looks(Mood.CHEERING if part.guest == winner else Mood.APPLAUDING)
                for part in (champion, rival)
            )
            yield wait(each)
        yield wait(0.5)

        yield skip_mark()
        yield together(caption(honours.proclamation(evening)), music(Piece.FANFARE), sound("cheer"))
        yield self._detail.to(honours.why_champion(evening))
        naming = say({"podium": {"name": champion.guest.id}, "first": {}, "match": {}})
        yield after(FANFARE_SECONDS, naming)
        yield together(champion.looks(Mood.CHEERING), rival.looks(Mood.APPLAUDING))
        yield together(self._lights[champion.guest].to(1, 0.2), self.glory.to(1, 0.2), wait(0.6))
        yield champion.crown.to(1, 0.7)
        yield together(sound("crown"), sound("applause"), confetti.falls(self.confetti_age))
        yield together(after(1.2, rival.looks(Mood.CHEERING)), wait(3))
