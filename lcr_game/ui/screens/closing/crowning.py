"""The evening's podium fills from the bottom, and the crown goes to the champion."""

import math
from collections.abc import Collection, Iterator, Mapping

from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import awards, ledger
from lcr_game.party.scores.ledger import Standing
from lcr_game.ui.render.art import svg
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.closing.onlookers import BETWEEN_THE_WINGS, draw_reason
from lcr_game.ui.screens.results.podium import Podium, PodiumStep
from lcr_game.ui.sound.music import FANFARE_SECONDS, Piece
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.actor import Spot, draw_crown
from lcr_game.ui.theatre.beats import (
    Beat,
    after,
    caption,
    hush,
    meanwhile,
    music,
    say,
    skip_mark,
    sound,
    together,
    wait,
)
from lcr_game.ui.theatre.parts import LEAP_SECONDS, OFF_STAGE, GuestPart, Leaps
from lcr_game.ui.theatre.tweens import Fade, Instant, Tween
from lcr_game.words import honours, phrases, prizes
from lcr_game.words.announcer import facts

_PER_PLACE, _PER_NAME, _DRUMROLL = 2.3, 1.8, 2.4
_MOST_NAMED = 3  # The podium itself names them all.
_BEARER_HEIGHT = 220


class Crowning:
    """`holders` had the crown until tonight. One of them brings it, unless it is kept."""

    def __init__(self, evening: Evening, holders: Collection[Guest], *, is_large: bool) -> None:
        self._evening, self._rows = evening, _by_place(evening)
        steps = {place: _step(rows) for place, rows in self._rows.items()}
        self.podium = Podium(steps, is_large=is_large)
        self._champions = steps[1].guests
        self._is_kept = any(guest in holders for guest in self._champions)
        self._bearer = None if self._is_kept else next(iter(holders), None)
        self._leaves_no_wings = self.podium.width > BETWEEN_THE_WINGS
        self.glory, self.confetti_age = Fade(), Tween()
        self._why = honours.why_champion(evening)
        self._crowns: dict[Guest, Leaps] = {}
        self._crowns_shown, self._reason = Fade(), Fade()

    def script(self, parts: Mapping[Guest, GuestPart]) -> Iterator[Beat]:
        evening = self._evening
        yield together(caption(_("The podium")), music(Piece.SUSPENSE))
        if self._leaves_no_wings:
            yield from (part.vanishes() for part in parts.values())
        yield wait(0.8)
        # The prizes of a single game have just been read out, so they are not read again.
        is_known = awards.is_one_game(evening) and evening.won_games[0][1].start.stakes.places > 1
        for place in sorted(self._rows, reverse=True)[:-1]:
            yield skip_mark()
            yield from self._call_up(place, parts, is_silent=is_known)
            yield wait(0.6 if is_known else _PER_PLACE)

        yield skip_mark()
        yield together(self.podium.lights(1), meanwhile(self._crowns_shown.to(1, 0.3)))
        if self._bearer:
            yield from self._bring_the_crown(parts[self._bearer])
        else:
            self._hang_the_crown()
            if not awards.is_one_game(evening):  # Everyone saw who won that.
                yield together(caption(_("And the crown goes to...")), sound("drumroll"))
                yield together(say({"drumroll": {}}, within=_DRUMROLL), wait(_DRUMROLL))

        yield skip_mark()  # No click can pass over the crowning unseen.
        yield caption(honours.proclamation(evening, is_kept=self._is_kept))
        yield together(music(Piece.FANFARE), sound("cheer"), meanwhile(self._reason.to(1, 0.3)))
        yield from self._call_up(1, parts)
        yield after(1.4, self.glory.to(1, 0.2))
        yield wait(0.7)
        spots, rise = self.podium.spots, 110 if self._bearer else 20
        yield together(*(crown.to(spots[who], 0.8, rise) for who, crown in self._crowns.items()))
        yield self._crowns_shown.to(0)
        yield from (parts[guest].crown.to(1) for guest in self._champions)
        yield together(sound("crown"), sound("applause"), confetti.falls(self.confetti_age))
        yield from (self.podium.lights(place, 0) for place in self._rows)
        yield from (part.looks(Mood.CHEERING) for part in parts.values())
        is_named = len(self._champions) == 1  # Several would still be being named.
        # These have ends, so that a skip says the champion's name and not them.
        if is_named and _has_most_stars(evening):
            yield after(1 + FANFARE_SECONDS, say({"most_stars": {}}, within=3))
        yield wait(3.4 + FANFARE_SECONDS)
        if is_named:
            yield say({"farewell": {}}, within=8)

    def _call_up(
        self, place: int, parts: Mapping[Guest, GuestPart], *, is_silent: bool = False
    ) -> Iterator[Beat]:
        rows = self._rows[place]
        yield together(hush(), self.podium.lights(place), self.podium.names(place))
        yield after(LEAP_SECONDS, sound("throne"))
        is_read_out = not is_silent and len(rows) <= (_MOST_NAMED if place == 1 else 1)
        for index, row in enumerate(rows):
            part = parts[row.guest]
            yield meanwhile(part.looks(Mood.CHEERING), part.leaps_to(self.podium.spots[row.guest]))
            if is_read_out:
                first, within = (FANFARE_SECONDS, math.inf) if place == 1 else (0, _PER_PLACE)
                yield after(first + _PER_NAME * index, say(facts.of_podium(rows, index), within))

    def _hang_the_crown(self) -> None:
        for guest in self._champions:
            height = self.podium.spots[guest].height
            self._crowns[guest] = Leaps(Spot(self.podium.fronts[1].centerx, 250 + height, height))

    def _bring_the_crown(self, bearer: GuestPart) -> Iterator[Beat]:
        """They hold it up on the top step, make way for the champion, and go back."""
        yield caption(_("{name} hands on the crown to...").format(name=bearer.guest.name))
        yield sound("drumroll")
        yield say({"opening": {}, "defending": {"name": bearer.guest.id}}, _DRUMROLL + 0.3)
        top, seat = self.podium.fronts[1], OFF_STAGE if self._leaves_no_wings else bearer.home
        home = self.podium.spots.get(bearer.guest, seat)
        post = Spot(top.centerx, top.y + 8, _BEARER_HEIGHT)
        aside = post._replace(x=top.right - 45)
        yield meanwhile(bearer.looks(Mood.CHEERING), bearer.leaps_to(post))
        yield after(_DRUMROLL, bearer.leaps_to(aside, 0.3, 0), wait(2.7), bearer.leaps_to(home))
        for guest in self._champions:
            height = self.podium.spots[guest].height
            crown = self._crowns[guest] = Leaps(_held_over(home, height))
            yield meanwhile(crown.to(_held_over(post, height)))
            yield after(_DRUMROLL, crown.to(_held_over(aside, height), 0.3, 0))
        yield wait(_DRUMROLL)

    def draw_behind(self, painter: Painter, now: Instant) -> None:
        top = self.podium.fronts[1]
        if not painter.theme.is_plain:
            rays = svg.picture("art/rays", painter.pixels(820))
            painter.put(rays, (top.centerx, top.y - 190), self.glory.at(now))
        self.podium.draw(painter, now)

    def draw_in_front(self, painter: Painter, now: Instant) -> None:
        draw_reason(painter, self._why, self._reason.at(now))
        for crown in self._crowns.values():  # Nobody wears these yet.
            spot, art_height, opacity, *_ = crown.at(now)
            draw_crown(painter, spot, art_height, opacity * self._crowns_shown.at(now))


def _held_over(bearer: Spot, height: float) -> Spot:
    """Where a champion of that height would stand, to wear the crown that the bearer holds up."""
    return Spot(bearer.x, bearer.y - bearer.height - 60 + height, height)


def _has_most_stars(evening: Evening) -> bool:
    """A single game, or a play-off, is its own reason."""
    return ledger.has_stars(evening) and not (evening.play_off or awards.is_one_game(evening))


def _by_place(evening: Evening) -> dict[int, list[Standing]]:
    """Only an evening with no stars has several guests at one place."""
    table = ledger.closing_order(evening)
    places: dict[int, list[Standing]] = {}
    for row in [*ledger.podium(evening), *(row for row in table[3:] if row.rank <= 3)]:
        places.setdefault(row.rank, []).append(row)
    return places


def _step(rows: list[Standing]) -> PodiumStep:
    row = rows[0]
    note = prizes.won(row.prizes[:1]) if len(rows) == 1 else ""
    if note and row.prizes[1:]:  # Each game of a plan gives prizes, and a step has room for one.
        note = f"{note} + {len(row.prizes) - 1}"
    note = note or (phrases.wins(row.wins) if row.wins and not row.stars else "")
    return PodiumStep([row.guest for row in rows], note, row.stars)
