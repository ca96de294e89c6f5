"""Draws the round table at the director's moment."""

from lcr_game.base.language import _
from lcr_game.engine import Face
from lcr_game.party.host import Host
from lcr_game.ui.render import dice
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.easing import hump, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table import felt, layout, seating
from lcr_game.ui.table.director import Director
from lcr_game.ui.table.script import Flight
from lcr_game.words import drama

_CHEER_SECONDS = 1.1


class TableView:
    """Made for one frame. `aimed` is the player that a wild is pointing at."""

    def __init__(
        self, painter: Painter, host: Host, effects: float, director: Director, aimed: str | None
    ) -> None:
        self._painter = painter
        self._host = host
        self._director = director
        self._aimed = aimed
        self._effects = effects
        self._is_calm = host.settings.reduced_motion
        self._script = script = director.script
        self._now = now = 0 if director.is_saving else director.now
        self._state = script.state(now)
        self._players = script.move.before.players
        self._focus = script.focus(now)
        if self._is_calm:
            self._focus = script.focus(script.seconds if now >= script.handover else 0)
        is_spinning = script.is_spin and now < script.handover
        self._lit = None if is_spinning else self._players[round(self._focus) % len(self._players)]
        seats = layout.seats_around(len(self._players), self._focus)
        self._seats = dict(zip(self._players, seats, strict=True))
        self._chips, self._pot = script.counts(now)

    def draw(self, corners: int) -> None:
        spotlight = self._director.spotlight
        if self._effects < 0.5:
            spotlight = round(spotlight)
        self._painter.room(layout.CENTRE, layout.TABLE_RADIUS, spotlight)
        self._draw_lights()
        routes = [
            (felt.Route(flight, self._seats), flight.progress(self._now))
            for flight in self._script.flights
            if flight.start < self._now < (self._script.handover if flight.face else flight.end)
        ]
        for route, share in routes:
            route.draw_path(self._painter, 1 if self._is_calm else share)
        if self._aimed:
            snatch = Flight(0, self._aimed, self._state.roller, Face.WILD)
            felt.Route(snatch, self._seats).draw_path(self._painter, 1)
        self._draw_pot()
        self._draw_seats()
        self._draw_plates(corners)
        self._draw_middle([(route, share) for route, share in routes if share < 1])
        for banner in self._script.banners:
            if banner.start < self._now < banner.end:
                guests = [self._host.guests[player] for player in banner.players]
                felt.draw_banner(self._painter, banner, guests, self._now, is_calm=self._is_calm)
        if not self._is_calm:
            for at, player in self._script.cheers:
                seat = self._seats[player]
                felt.draw_sparkles(self._painter, seat.at, self._now - at, self._effects)

    def _draw_middle(self, flying: list[tuple[felt.Route, float]]) -> None:
        """The pot's count lies over the chips that land on it, but under dice that fly past."""
        shadow, elsewhere = self._effects > 0.5, []
        for route, share in flying:
            if route.is_at_pot(share):
                route.draw_chip(self._painter, share, shadow=shadow)
            else:
                elsewhere.append((route, share))
        self._draw_pot_label()
        self._draw_dice()
        for route, share in elsewhere:
            route.draw_chip(self._painter, share, shadow=shadow)

    def _draw_lights(self) -> None:
        painter, count = self._painter, len(self._players)
        size = layout.full_size(count)
        if self._director.is_ready and self._state.wilds_due:
            for player in self._state.candidates:
                seat = self._seats[player]
                painter.glow(
                    seat.at, seat.size * (2.3 if player == self._aimed else 1.6), "#e2c4ff"
                )
            if self._aimed:
                seat = self._seats[self._aimed]
                painter.disc(seat.at, seat.size + 34, painter.colours.go, painter.colours.panel)
        elif drama.is_showdown(self._state):
            for player in self._state.holders:
                painter.glow(self._seats[player].at, size * 1.7, painter.colours.text)
        at = layout.on_table(360 * self._focus / count, layout.ring_radius(count))
        painter.glow(at, size * 2.1, painter.colours.accent)

    def _draw_pot(self) -> None:
        landings = (flight.end for flight in self._script.flights if flight.target is None)
        swell = max((hump(progress(self._now, at, 0.22)) for at in landings), default=0)
        felt.draw_pot(self._painter, self._pot, 0 if self._is_calm else swell)

    def _draw_pot_label(self) -> None:
        stakes = self._host.stakes
        worth = stakes.format(stakes.worth(self._pot)) if stakes else ""
        felt.draw_pot_label(self._painter, worth or _("Pot {count}").format(count=self._pot))

    def _draw_seats(self) -> None:
        painter, now, script = self._painter, self._now, self._script
        cheering = {who: now - at for at, who in script.cheers if 0 <= now - at < _CHEER_SECONDS}
        if self._state.winner:
            cheering[self._state.winner] = now
        hops = self._stack_hops()
        for index, (player, seat) in enumerate(self._seats.items()):
            chips = self._chips[player]
            mood = Mood.IDLE if chips or player == self._state.roller else Mood.WAITING
            lift = 0.0
            if player in cheering and self._director.is_acting:
                mood, lift = Mood.CHEERING, 16 * hump(cheering[player] / 0.37 % 1)
            elif not chips and self._focus % 1:  # stirs as the turn passes by
                lift = 12 * hump((self._focus - index + 1) % len(self._players) / 2)
            looks = (chips, mood, 0 if self._is_calm else lift, hops.get(player, 0))
            painter.reuse(seating.draw_seat, self._host.guests[player], seat, *looks)

    def _stack_hops(self) -> dict[str | None, float]:
        """A stack hops when it keeps a chip, and dips when one lands on it."""
        if self._is_calm:
            return {}
        now, script = self._now, self._script
        hops = {
            f.target: -6 * hump(progress(now, f.end, 0.16)) for f in script.flights if f.end < now
        }
        if kept := [at for at in script.keeps if at < now]:
            hops[script.move.before.roller] = 14 * hump(progress(now, kept[-1], 0.2))
        return hops

    def _draw_plates(self, corners: int) -> None:
        count = len(self._players)
        if count > layout.NAMED_SEATS and self._focus % 1:
            return  # the seats are on the move
        guests = [self._host.guests[player] for player in self._players]
        with_chances = self._director.shows_chances
        chances = self._director.chances if with_chances else {}
        plates = seating.plates_for(
            guests, round(self._focus), chances=with_chances, corners=corners
        )
        for index, plate in plates.items():
            player = self._players[index]
            is_lit = player == self._lit and (self._focus % 1 == 0 or player == self._state.roller)
            is_waiting, chance = not self._chips[player], chances.get(player, "")
            self._painter.reuse(seating.draw_plate, plate, is_lit, is_waiting, chance)

    def _draw_dice(self) -> None:
        painter, director, script, now = self._painter, self._director, self._script, self._now
        die, shadow = dice.Die.for_rules(self._state.rules), self._effects > 0.5
        if director.held_for is not None or director.is_saving:
            hand = layout.on_table(360 * self._focus / len(self._players), layout.HAND_REACH)
            shaken = 0.1 if self._is_calm else director.held_for or director.guard.ready_for
            for pose in dice.rattling(self._state.dice_due, hand, shaken):
                felt.draw_moving_die(painter, die, pose, shadow=False)
            return
        if script.throw is None:
            return
        is_choosing = script.move.after.wilds_due > 0
        cleared_at = min([script.handover, *(banner.start - 0.1 for banner in script.banners)])
        opacity = 1 if is_choosing else 1 - progress(now, cleared_at, 0.25)
        tumbles = list(enumerate(script.throw.tumbles))
        for index, tumble in sorted(
            tumbles, key=lambda pair: (now < pair[1].seconds, pair[1].spot.y)
        ):
            if now >= tumble.seconds:
                told_at = script.rows[index].start
                lift = 0 if self._is_calm else hump(progress(now, told_at, 0.25))
                felt.draw_resting_die(painter, die, tumble, opacity, lift)
            elif self._is_calm:
                appearing = progress(now, tumble.seconds - 0.3, 0.3)
                felt.draw_resting_die(painter, die, tumble, appearing, 0)
            else:
                felt.draw_moving_die(painter, die, tumble.pose(now), shadow=shadow)
