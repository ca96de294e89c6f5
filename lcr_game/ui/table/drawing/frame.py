"""What holds for one frame of the table, worked out once. It also decides reduced motion."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pygame import Vector2

from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.celebration import ERUPTS
from lcr_game.ui.table.show.cues import Angle, Interest, Reaction
from lcr_game.ui.table.show.moment import TableMoment
from lcr_game.ui.table.show.script import Phase
from lcr_game.ui.table.world.seats import Seat
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.actor import Actor, Chair, Spot
from lcr_game.ui.theatre.on_twos import ONE_FRAME, OnTwos
from lcr_game.ui.theatre.performance import BLEND_SECONDS, Cue, pose_at
from lcr_game.ui.theatre.shot import Shot

Drawing = tuple[float, Callable[[], None]]  # how far down the stage it stands, and how to draw it
_CLEARING = 0.3  # As the pot erupts, the table and its corners fade in so many seconds.
_WAITING_FRAME = 0.15  # A room that waits for a roll is painted at least this often.


class Frame:
    def __init__(
        self, painter: Painter, moment: TableMoment, effects: float = 1, twos: OnTwos | None = None
    ) -> None:
        self._twos = twos
        self.painter = painter
        self.moment = moment
        self.aimed = moment.aimed
        self.effects = effects
        self.is_calm = is_calm = moment.is_calm
        self.particles = 0 if is_calm else effects  # This share of sparkles and confetti shows.
        self.script = script = moment.script
        self.guests = script.guests
        self.now = now = moment.now
        self.state = script.state(now)
        self.die = Die.for_rules(self.state.rules, script.guests.has_arrows)
        self.players = script.move.before.players
        self.chips, self.pot = script.counts(now)
        self.passing = (
            float(now >= script.handover) if is_calm else smooth(script.handing_over(now))
        )
        self.focus = (
            script.focus(script.seconds if self.passing else 0) if is_calm else script.focus(now)
        )
        self.seating = script.seated_after if self.passing >= 0.5 else script.seated_before
        self.shot = Shot(painter, self.seating.camera)
        camera = self.seating.camera if is_calm else script.camera(now, self.seating.camera)
        self.close_up = (
            None if camera == self.seating.camera else Shot(painter, self.seating.camera, camera)
        )
        self.is_waiting = now >= script.handed_over  # for the next roll
        self.banner = next((b for b in script.banners if b.start < now < b.end), None)
        self.is_pot_away = bool(script.surprise and script.surprise.has_the_pot(now))
        self.is_present_on_offer = script.offered <= now and not (
            script.surprise and now >= script.surprise.begins
        )
        self.has_erupted = script.celebration is not None and now > ERUPTS
        self.cleared = progress(now, ERUPTS, _CLEARING) * self.has_erupted
        if self.is_present_on_offer:
            self.focus = self.players.index(script.opener)
        self.lesson = script.lesson(now)
        self.away = set(self.banner.players if self.banner else ())
        if self.has_erupted and not is_calm:
            self.away = {*self.players}
        self.filming = filming = None if is_calm else script.filming
        self.interest = filming and self.shot_for(filming.interest)
        cuts = not moment.clock.has_gpu
        self.closeness = filming.closeness(now, cuts=cuts) if filming and self.interest else 0
        if self.closeness and (roller := script.move.before.roller):
            self.away |= {roller, self.state.left_of(roller), self.state.right_of(roller)}

    @cached_property
    def moved(self) -> list[float]:
        """How far each guest has got toward their place for the next turn."""
        passing, script = self.passing, self.script
        if self.moment.clock.has_gpu or passing in (0, 1):
            return [passing] * len(self.players)
        # Moving them all at once would redraw the whole room, so the left side gives way first.
        left, right = progress(passing, 0, 0.5), progress(passing, 0.5, 0.5)
        return [
            passing if old.height != new.height else left if old.foot.x < MIDDLE_X else right
            for old, new in zip(script.seated_before.seats, script.seated_after.seats, strict=True)
        ]

    @cached_property
    def feet(self) -> list[Vector2]:
        before, after = self.script.seated_before.seats, self.script.seated_after.seats
        ways = zip(before, after, self.moved, strict=True)
        return [old.foot.lerp(new.foot, share) if share else old.foot for old, new, share in ways]

    @cached_property
    def reactions(self) -> dict[str, Reaction]:
        return acting.reactions_at(self.script, self.now)

    @property
    def candidates(self) -> tuple[str, ...]:
        return self.script.move.after.holders if self.moment.backer else self.state.candidates

    def on_twos(self, name: str, draw: Callable[[], None]) -> None:
        """What `draw` paints may be a frame late, but never once the script has ended."""
        moment, script = self.moment, self.script
        if self._twos is None:
            draw()
            return
        is_rolled_now = script.throw is not None and not self.now
        is_busy = is_rolled_now or (self._twos.is_busy and self.now < script.seconds)
        is_busy &= moment.clock.is_seen
        within = _WAITING_FRAME if is_rolled_now else 2 * ONE_FRAME
        if is_busy and self._twos.repeat(self.painter, name, moment.clock.seconds, within):
            return
        shown = (id(script), script.seated_before, self.now >= script.seconds, self.chips, self.pot)
        pointed = (moment.aimed, moment.backer, moment.pointed_at)
        asked = (pointed, moment.picks, moment.held is None, moment.is_calm, moment.recalled)
        said = (moment.caption, moment.told, moment.is_top_line_taken, moment.shows_last_roll)
        placed = (self.seating, round(self.focus or 0), self.closeness > 0)
        key, times = (shown, asked, said, placed), (self.now, moment.clock.seconds)
        if moment.clock.is_seen:
            self._twos.paint(self.painter, name, key, times, draw)
        elif self.is_worth_painting(name, (key, self.passing)):  # A handover changes quickly.
            draw()

    def is_worth_painting(self, name: str, key: object = None) -> bool:
        """All that is seen is. The look-ahead passes over a layer that it has lately painted."""
        if self._twos is None or self.moment.clock.is_seen:
            return True
        return self._twos.is_worth_foreseeing(name, key, self.now)

    def glide(self, share: float) -> float:
        """How far something has got on its way. Under reduced motion, it is there at once."""
        return 1 if self.is_calm else share

    def stir(self, amount: float) -> float:
        """The size of a hop, a swell or a wobble. Under reduced motion, there is none."""
        return 0 if self.is_calm else amount

    def flick(self, count: float, pictures: int = 2) -> int:
        """Which of some pictures that take turns is on show. Under reduced motion, the first."""
        return int(self.stir(count)) % pictures

    def pose(self, player: str, cues: Sequence[Cue], gaze: tuple[int, int] = (0, 0)) -> Pose:
        """The roller shakes the dice as hard as the hand does."""
        clock, held = self.moment.clock, self.moment.held
        pose = pose_at(self.guests[player], cues, self.now, clock, gaze)
        if not held or player != self.state.roller:
            return pose
        shaking = repertoire.SHAKE.at(held.shaken)
        shaking = shaking if cues[-1].facing > 0 else shaking.mirrored()
        share = smooth(min(1, held.seconds / BLEND_SECONDS))
        return Pose(Mood.THROWING, gaze, False, pose.stance and pose.stance.towards(shaking, share))

    def actor(
        self,
        player: str,
        spot: Spot,
        pose: Pose,
        seat: Chair | None = None,
        art_height: float = 0,
        sitting: float | None = None,
    ) -> Actor:
        """A defending champion wears the crown wherever they are drawn."""
        crown = player in self.moment.crowned
        return Actor(
            self.guests[player],
            spot,
            pose,
            seat,
            crown=crown,
            art_height=art_height,
            sitting=sitting,
        )

    def shot_for(self, interest: Interest | None) -> Interest | None:
        is_easy_to_see = self.painter.is_large and self.painter.theme.is_plain
        return None if self.is_calm else Interest(Angle.EASY) if is_easy_to_see else interest

    def seat_of(self, player: str) -> Seat:
        return self.seating.seats[self.players.index(player)]

    @cached_property
    def neighbours(self) -> tuple[str, ...]:
        """The roller's left and right neighbours, while a roll is awaited or in the air."""
        state, throw = self.state, self.script.throw
        is_before_a_roll = self.passing >= 0.5 or (throw is not None and self.now < throw.seconds)
        if state.roller is None or state.wilds_due or not is_before_a_roll:
            return ()
        return state.left_of(state.roller), state.right_of(state.roller)

    @cached_property
    def extras(self) -> set[str]:
        """Those of a crowd who have no part in this moment, and so can be drawn all at once."""
        script, is_passing = self.script, 0 < self.passing < 1
        if is_passing or script.phase in (Phase.OPENING, Phase.CROWNING):
            return set()
        placed = zip(self.players, self.seating.seats, strict=True)
        small = {player for player, seat in placed if seat.is_small}
        return (
            small
            - self.reactions.keys()
            - self.away
            - {script.opener}
            - self.moment.crowned
            - self.moment.throned
            - {*self.moment.picks}
        )
