"""Draws the table at the director's moment, back to front."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.party.host import Host
from lcr_game.ui.render import dice
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing import corners, felt, seats, spectacle
from lcr_game.ui.table.drawing.confetti import draw_confetti
from lcr_game.ui.table.drawing.shot import Shot
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.ceremony import ARRIVING
from lcr_game.ui.table.show.cues import Flight, Motion
from lcr_game.ui.table.show.director import Director
from lcr_game.ui.table.show.script import Act
from lcr_game.ui.table.world import throws, tumbling
from lcr_game.ui.table.world.seating import COUNTABLE_SEATS
from lcr_game.words import phrases

_WILD_LIGHT = "#d9b3ff"
_ALIVE_FROM = 60  # a smaller figure's eyes can't be seen to move

Drawing = tuple[float, Callable[[], None]]  # how far down the stage it stands, and how to draw it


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
        self._is_calm = is_calm = host.settings.reduced_motion
        self._script = script = director.script
        self._now = now = director.shown_time
        self._state = script.state(now)
        self._players = script.move.before.players
        self._chips, self._pot = script.counts(now)
        self._passing = (
            float(now >= script.handover) if is_calm else smooth(script.handing_over(now))
        )
        self._focus = (
            script.focus(script.seconds if self._passing else 0) if is_calm else script.focus(now)
        )
        self._seating = script.seated_after if self._passing >= 0.5 else script.seated_before
        camera = None if is_calm else script.camera(now)
        self._shot = Shot(
            painter, self._seating.camera, camera, not is_calm and script.is_camera_moving(now)
        )
        self._feet = [
            before.foot.lerp(after.foot, self._passing)
            for before, after in zip(
                script.seated_before.seats, script.seated_after.seats, strict=True
            )
        ]
        self._banner = next((b for b in script.banners if b.start < now < b.end), None)
        self._hero_age = now - script.landed if script.act == Act.CROWNING else -1
        self._away = set(self._banner.players if self._banner else ())
        if self._hero_age > 0:
            self._away.add(self._state.winner or "")

    def draw(self) -> None:
        painter, shot = self._painter, self._shot
        usual, painter.magnify = painter.magnify, shot.magnify
        spotlight = self._director.spotlight
        shot.draw_room(round(spotlight) if self._effects < 0.5 else spotlight)
        self._draw_lights()
        flying = self._draw_paths()
        things = [*self._figures(self._interest(flying)), *self._stacks(), *self._dice()]
        things.append((shot.camera.y, self._draw_pot))
        for _, draw in sorted(things, key=lambda thing: thing[0]):
            draw()
        painter.magnify = usual
        if self._hero_age > 0:
            self._draw_crowning()
            return
        if self._banner is None:
            self._draw_labels()
        for route, share in flying:
            route.draw_chip(shot, share, self._seating.chip_width)
        self._draw_moments()

    def _draw_lights(self) -> None:
        painter, shot, placed = self._painter, self._shot, self._seating.seats
        if self._aimed:
            for player in self._state.candidates:
                seat = placed[self._players.index(player)]
                if player == self._aimed or not painter.theme.is_plain:
                    colour = painter.colours.go if player == self._aimed else _WILD_LIGHT
                    seats.draw_light(painter, seat.figure.center, seat.height * 0.9, colour)
        if self._focus is not None and not self._away:
            count, (index, part) = len(placed), divmod(self._focus, 1)
            foot = self._feet[int(index) % count].lerp(self._feet[int(index + 1) % count], part)
            height = max(seat.height for seat in self._script.seated_after.seats)
            middle = shot.at(foot) - (0, 0.48 * height * shot.zoom)
            seats.draw_light(
                painter, middle, height, painter.colours.accent, shot.zoom, 1 - 0.8 * hump(part)
            )

    def _draw_paths(self) -> list[tuple[felt.Route, float]]:
        """Returns the chips in the air, and how far each has got."""
        script, now, flying = self._script, self._now, []
        flights = [
            f for f in script.flights if f.start < now < (script.handover if f.face else f.end)
        ]
        if self._aimed:
            flights = [Flight(-1, self._aimed, self._state.roller, Face.WILD)]
        if flights:
            placed = zip(self._players, script.seated_before.seats, strict=True)
            grounds = {player: self._shot.resting.pick(seat.chips_at) for player, seat in placed}
        for flight in flights:
            route, share = felt.Route(flight, grounds), flight.progress(now)
            route.draw_path(self._shot, 1 if self._is_calm else smooth(share))
            if share < 1:
                flying.append((route, share))
                if self._effects > 0.5:
                    route.draw_shadow(self._shot, share, self._seating.chip_width)
        return flying

    def _interest(self, flying: list[tuple[felt.Route, float]]) -> Vector2 | None:
        """What the figures watch."""
        script, resting = self._script, self._shot.resting
        if flying:
            return resting.project(flying[-1][0].at(flying[-1][1]))
        if script.throw and self._now < script.handover:
            return resting.project(script.throw.tumbles[-1].pose(script.throw_time(self._now)).at)
        if self._focus is None:
            return None
        return Vector2(self._seating.seats[round(self._focus) % len(self._players)].figure.center)

    def _figures(self, interest: Vector2 | None) -> list[Drawing]:
        script, now, director = self._script, self._now, self._director
        reactions, drawings = acting.reactions_at(script, now), list[Drawing]()
        for index, (player, seat) in enumerate(
            zip(self._players, self._seating.seats, strict=True)
        ):
            if player in self._away:
                continue
            mood = acting.resting_mood(self._chips[player], self._state.rules.starting_chips)
            clock = now + index * 0.07
            if script.act == Act.CROWNING:
                mood = Mood.APPLAUDING
            elif player == self._state.roller and director.held_for is not None:
                mood, clock = Mood.THROWING, 2 * director.held_for
            is_alive = seat.height >= _ALIVE_FROM
            looks = acting.gaze(Vector2(seat.figure.center), interest) if is_alive else (0, 0)
            is_blinking = is_alive and acting.blinks(index, director.blink)
            reaction = reactions.get(player)
            pose, shift = acting.act(mood, reaction, now if reaction else clock, looks, is_blinking)
            if self._is_calm:
                pose, shift = pose._replace(beat=0), (0, 0)
            elif not self._chips[player] and self._focus is not None and self._focus % 1:
                shift = (
                    0,
                    round(-9 * hump((self._focus - index + 1) % len(self._players) / 2)),
                )  # stirs as the turn passes by
            foot = self._shot.seat_at(self._feet[index], seat.height)
            shifted = foot + Vector2(shift) * seat.height / 100
            drawings.append((foot.y, partial(self._draw_figure, index, shifted, pose)))
        return drawings

    def _draw_figure(self, index: int, foot: Vector2, pose: Pose) -> None:
        script, guest = self._script, self._host.guests[self._players[index]]
        height, zoom = self._seating.seats[index].height, self._shot.zoom
        if 0 < self._passing < 1:
            before, after = script.seated_before.seats[index], script.seated_after.seats[index]
            zoom *= mix(before.height, after.height, self._passing) / height
        if script.act == Act.OPENING and script.first_camera and not self._is_calm:
            arrival = progress(
                self._now, 0.7 * ARRIVING * index / len(self._players), 0.3 * ARRIVING
            )
            zoom *= overshoot(arrival) if arrival < 1 else 1
        if zoom == 1:
            self._painter.reuse(
                seats.draw_figure, guest, (round(foot.x), round(foot.y)), height, pose
            )
        elif zoom * height > 8:
            self._painter.figure(guest, foot, height, pose, zoom=zoom)

    def _stacks(self) -> list[Drawing]:
        hops, drawings = self._stack_hops(), list[Drawing]()
        for player, seat in zip(self._players, self._seating.seats, strict=True):
            if seat.stack and self._chips[player]:
                at = self._shot.at(seat.stack)
                looks = (self._seating, player, at - (0, hops.get(player, 0)), self._chips[player])
                drawings.append((at.y, partial(seats.draw_stack, self._shot, *looks)))
        return drawings

    def _stack_hops(self) -> dict[str | None, float]:
        """A stack hops when it keeps a chip, and dips when one lands on it."""
        if self._is_calm:
            return {}
        now, script = self._now, self._script
        hops = {
            f.target: -5 * hump(progress(now, f.end, 0.16)) for f in script.flights if f.end < now
        }
        if kept := [at for at in script.keeps if at < now]:
            hops[script.move.before.roller] = 18 * hump(progress(now, kept[-1], 0.2))
        return hops

    def _draw_pot(self) -> None:
        landings = (flight.end for flight in self._script.flights if flight.target is None)
        swell = max((hump(progress(self._now, at, 0.22)) for at in landings), default=0)
        felt.draw_pot(self._shot, self._pot, self._state.total_chips, 0 if self._is_calm else swell)

    def _dice(self) -> list[Drawing]:
        director, script, shot = self._director, self._script, self._shot
        die = dice.Die.for_rules(self._state.rules)
        if director.held_for is not None or director.is_saving:
            hand = throws.hand_of(self._seating, self._players.index(self._state.roller or ""))
            shaken = 0.1 if self._is_calm else director.held_for or director.guard.ready_for
            poses = tumbling.rattling(self._state.dice_due, hand, shaken)
            return [
                (2000, partial(felt.draw_moving_die, shot, die, p, shadow=False)) for p in poses
            ]
        if script.throw is None:
            return []
        cleared_at = min([script.handover, *(banner.start - 0.1 for banner in script.banners)])
        opacity = 1 if script.move.after.wilds_due else 1 - progress(self._now, cleared_at, 0.25)
        time, drawings = script.throw_time(self._now), list[Drawing]()
        for index, tumble in enumerate(script.throw.tumbles):
            if time >= tumble.seconds or self._is_calm:
                start, end = script.told.get(index, (0, 0))
                lit = hump(progress(self._now, start, end - start))
                shown = min(opacity, progress(time, tumble.seconds - 0.3, 0.3))
                at, draw = (
                    tumble.spot,
                    partial(felt.draw_resting_die, shot, die, tumble, shown, lit),
                )
            else:
                pose = tumble.pose(time)
                at, draw = (
                    pose.at,
                    partial(felt.draw_moving_die, shot, die, pose, shadow=self._effects > 0.5),
                )
            drawings.append((shot.camera.project(at).y, draw))
        return drawings

    def _draw_labels(self) -> None:
        """They fade as the camera leaves its rest, and so are never cut by the screen's edge."""
        painter, shot, state = self._painter, self._shot, self._state
        opacity = 1 - progress(abs(shot.zoom - 1), 0, 0.06)
        if not opacity:
            return
        lit = (
            None if self._focus is None else self._players[round(self._focus) % len(self._players)]
        )
        chances = self._director.chances
        for player, seat, foot in zip(self._players, self._seating.seats, self._feet, strict=True):
            shift = shot.at(foot) - seat.foot
            looks = (self._chips[player], player == lit, (round(shift.x), round(shift.y)), opacity)
            painter.reuse(seats.draw_plate, self._host.guests[player], seat, *looks)
            if player in chances and not shift:
                painter.reuse(seats.draw_chance, seat, chances[player])
        if self._pot:
            felt.draw_pot_label(
                shot, phrases.worth(self._pot, self._host.stakes) or str(self._pot), opacity
            )
        if shot.is_at_rest and len(self._players) > COUNTABLE_SEATS and state.winner is None:
            painter.reuse(corners.draw_count, len(state.holders))

    def _draw_moments(self) -> None:
        painter, placed = self._painter, dict(zip(self._players, self._seating.seats, strict=True))
        if banner := self._banner:
            spectacle.dim(painter, spectacle.forward_share(banner, self._now))
            cast = [(self._host.guests[player], placed[player]) for player in banner.players]
            spectacle.draw_banner(painter, banner, cast, self._now, is_calm=self._is_calm)
        elif not self._is_calm:
            for start, _, player, _, motion in self._script.reactions:
                if motion == Motion.LEAP:
                    seat = placed[player]
                    at, age = Vector2(seat.figure.center), self._now - start
                    spectacle.draw_sparkles(painter, at, seat.height, age, self._effects)

    def _draw_crowning(self) -> None:
        painter, winner = self._painter, self._state.winner or ""
        seat = self._seating.seats[self._players.index(winner)]
        age = 9 if self._is_calm else self._hero_age
        way = slow_down(progress(age, 0, 0.5))
        foot = seat.foot.lerp(spectacle.HERO_FOOT, way) - (0, 120 * hump(way))
        zoom = mix(seat.height / spectacle.HERO_HEIGHT, 1, way)
        spectacle.draw_rays(painter, spectacle.HERO_FOOT - (0, 250), way)
        spectacle.draw_hero(painter, self._host.guests[winner], foot, zoom, age)
        if not self._is_calm:
            draw_confetti(painter, age, self._effects)
        prize = phrases.prize(self._state.total_chips, self._host.stakes)
        spectacle.draw_prize(painter, prize, spectacle.HERO_FOOT + (0, 36), progress(age, 0.4, 0.2))
