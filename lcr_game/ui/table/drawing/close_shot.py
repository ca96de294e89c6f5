"""Draws a roll from near by: the roller, the two who might get a chip, and the dice."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from lcr_game.base.language import _, counted
from lcr_game.engine import Face
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import dice, text
from lcr_game.ui.render.art import props, shapes, staging
from lcr_game.ui.render.easing import hump, mix, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import FOOT, Role
from lcr_game.ui.render.stage import MIDDLE_X, Point, box_at
from lcr_game.ui.render.text_styles import HEADING, NAME
from lcr_game.ui.table.drawing import close_set, felt, seats, spectacle, things
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.cues import Angle, Interest
from lcr_game.ui.table.world.hand import SIZE_IN_THE_FIST
from lcr_game.ui.theatre.actor import Spot, draw_seat
from lcr_game.ui.theatre.camera import DIE_EDGE, DIE_LIFT
from lcr_game.ui.theatre.performance import pose_at
from lcr_game.ui.widgets import depth
from lcr_game.words import phrases

_EDGE, _DICE_PITCH, _BADGE = 164, 330, 72
_ROLLED = Vector2(0.6, 0.1)  # A die's path across the whole table shrinks by these shares.
_CHIP, _CHIP_SQUASH, _MOST_STACKED, _ARC = 116, 0.4, 4, 230
_SUNK = 10
_PLATES = ((320, 68), (400, 84), (520, 84))  # A few sizes need little art.
_DIMMED, _POSES_A_SECOND = 0.5, 20


class CloseShot:
    def __init__(self, frame: Frame, interest: Interest, wide: FRect, share: float) -> None:
        """Below a `share` of 1, the guests are on their way from that part of the `wide` shot."""
        self._wide, self._share = wide, share
        self._frame, self._painter, self._interest = frame, frame.painter, interest
        state = frame.script.move.before
        self._roller = roller = state.roller or ""
        self._takers = {Face.LEFT: state.left_of(roller), Face.RIGHT: state.right_of(roller)}
        # They keep the sides that they have in the wide shot, so that a cut confuses nobody.
        first, last = sorted(self._takers.values(), key=frame.script.x_of)
        self._is_left_on_the_left = first == self._takers[Face.LEFT]
        self._staging = plan = close_set.STAGINGS[interest.angle]
        self._way = -1 if interest.hopeful == first != last else 1
        self._cast = (first, roller, last)[:: self._way]
        self._marks = {
            who: Spot(self._at((x, 0)).x, close_set.far_edge(x) + plan.lowered + _SUNK, height)
            for who, (x, height) in zip(self._cast, plan.guests, strict=True)
        }

    def draw(self) -> None:
        frame = self._frame
        if self._share == 1:
            frame.on_twos("close shot", self._draw_the_company)
        else:
            self._draw_the_company()
        arrival = progress(self._share, 0.3, 0.7)
        with self._painter.faded(1 if frame.now < frame.script.in_the_row else arrival**2):
            self._draw_dice()
            self._draw_flying_chips()

    def _draw_the_company(self) -> None:
        painter, plan, share = self._painter, self._staging, self._share
        with painter.faded(progress(share, 0, 0.8)):
            close_set.draw_room(painter)
            self._draw_light()
        for player in sorted(self._marks, key=lambda who: self._marks[who].height):
            self._draw_guest(player)
        arrival = progress(share, 0.3, 0.7)
        with painter.faded(progress(share, 0.1, 0.6)), painter.moved(0, plan.lowered):
            close_set.draw_table(painter)
        with painter.faded(arrival**2), painter.moved(0, 120 * (1 - share)):
            for player in self._marks:
                self._draw_place(player)
            self._draw_badges()
            self._draw_pot()

    def _at(self, point: Point) -> Vector2:
        return Vector2(MIDDLE_X + self._way * (point[0] - MIDDLE_X), point[1])

    def _from_the_wide(self, there: Vector2, size: float, here: Point, own: float) -> Spot:
        bounds, wide = self._painter.stage.bounds, self._wide
        zoom = bounds.w / wide.w
        x, y = ((there - wide.topleft) * zoom + bounds.topleft).lerp(here, self._share)
        return Spot(x, y, mix(size * zoom, own, self._share))

    def _chips_at(self, player: str | None) -> Vector2:
        if player not in self._marks:
            return self._at(self._staging.pot) - (0, 0.35 * self._staging.pot_width)
        mark = self._marks[player]
        if self._interest.angle == Angle.EASY:
            return mark.foot + (0, 40)
        return mark.foot + (0, 170)

    def _draw_light(self) -> None:
        painter, lit = self._painter, self._staging.lit
        if painter.theme.is_plain:
            return
        mark = self._marks[self._roller if lit is None else self._cast[lit]]
        if lit is None:
            painter.glow(mark.foot - (0, mark.height / 2), 680, painter.colours.accent + "70")
        else:
            painter.darken(_DIMMED * (self._interest.angle == Angle.LEADER))
            beam = staging.beam(painter.pixels(760), painter.pixels(840))
            painter.put(beam, mark.foot + (0, 60), anchor=FOOT)

    def _draw_guest(self, player: str) -> None:
        frame, mark, script = self._frame, self._marks[player], self._frame.script
        seat, foot = frame.seat_of(player), frame.feet[frame.players.index(player)]
        spot = self._from_the_wide(foot, seat.height, mark.foot, mark.height)
        dice_at = self._at(self._staging.dice)

        def facing(start: float) -> int:
            towards = (self._chips_at(f.target) for f in script.flights if f.start > start > 0)
            other = next(towards, dice_at) if player == self._roller else self._marks[self._roller]
            return 1 if other.x > mark.x else -1

        cues = acting.cues_for(script, player, frame.moment.picks)
        cues = [cue._replace(facing=facing(cue.start)) for cue in cues]
        watched = next((at for at, _share in self._flying()), dice_at)
        gaze, clock = acting.gaze(mark.foot - (0, 0.6 * mark.height), watched), frame.moment.clock
        now, turn = frame.now, self._cast.index(player) / 3
        if not clock.has_gpu:  # Large figures are slow to turn, so they take turns to move.
            now = (int(now * _POSES_A_SECOND + turn) - turn) / _POSES_A_SECOND
            clock = clock._replace(seconds=now)
        pose = pose_at(frame.guests[player], cues, now, clock, gaze)
        is_throne = player in frame.moment.throned
        chair = seats.chair_at(spot, is_far=True, is_throne=is_throne, art_height=mark.height)
        sitting = 1 if seat.is_far else self._share
        draw_seat(self._painter, chair._replace(opacity=sitting))
        actor = frame.actor(player, spot, pose, None, mark.height, sitting)
        # Until the table is there, legs would hang over the wide shot's plates.
        actor._replace(has_legs=self._share == 1 or sitting < 1).draw(self._painter)
        for flight in script.flights:
            if flight.target == player and not script.move.before.chips_of(player):
                middle = spot.foot - (0, spot.height / 2)
                spectacle.draw_sparkles(frame, middle, 0.8 * spot.height, frame.now - flight.end)

    def _draw_place(self, player: str) -> None:
        frame, painter, mark = self._frame, self._painter, self._marks[player]
        chips, at, swell = frame.chips[player], self._chips_at(player), things.swell(frame, player)
        is_roller, (angle, hopeful, missed) = player == self._roller, self._interest
        if angle != Angle.EASY:
            kept = sum(hump(progress(frame.now, keep, 0.3)) for keep in frame.script.keeps)
            painter.reuse(_draw_stack, (at.x, at.y - 50 * kept * is_roller), chips, is_roller)
        with painter.scaled((1 + 0.14 * swell,) * 2, mark.foot):
            painter.reuse(
                _draw_plate, frame.guests[player], (mark.x, mark.y + 16), chips, is_roller
            )
        tag = ""
        if player == hopeful and not chips:
            tag = counted("{count} turn without a chip", "{count} turns without a chip", missed)
        elif is_roller and angle == Angle.LEADER:
            tag, at = _("Tonight's leader"), at + (0, 190)
        painter.headline(tag, box_at(at - (0, 70), 480, 60), NAME)

    def _draw_badges(self) -> None:
        """Each neighbour holds out the face that would send them a chip, until the dice stop."""
        frame, throw = self._frame, self._frame.script.throw
        size = 1 - progress(frame.now, throw.seconds, 0.2) if throw else 1
        for number, (face, player) in enumerate(self._takers.items()):
            mark, side = self._marks[player], frame.die.sides_showing(face)[0]
            inward = 1 if mark.x < self._marks[self._roller].x else -1
            raised = 0.36 * mark.height + 100 * number * (len(self._marks) == 2)
            at = mark.foot + (inward * (0.5 * mark.height + 30), -raised - 30)
            twist = self._twist(side)
            self._painter.die(frame.die, side, at, _BADGE, twist, zoom=size, role=Role.BADGE)

    def _twist(self, side: int) -> int:
        """An arrow points the way that its chip goes."""
        return 180 * (self._frame.die.shows_arrow(side) and not self._is_left_on_the_left)

    def _draw_pot(self) -> None:
        frame, painter, plan = self._frame, self._painter, self._staging
        foot, swell = self._at(plan.pot), things.swell(frame, None)
        heap = props.heaped(frame.pot, frame.state.total_chips)
        with painter.scaled((1 + 0.07 * swell,) * 2, foot):
            depth.shadow(
                painter, foot - (0, 0.1 * plan.pot_width), 1.2 * plan.pot_width, squash=0.4
            )
            painter.pot(foot, plan.pot_width, _CHIP_SQUASH, heap)
            if frame.pot:
                label = phrases.worth(frame.pot, frame.moment.stakes) or str(frame.pot)
                box = box_at(foot - (0, 0.1 * plan.pot_width + 24), 1.3 * plan.pot_width, 92)
                painter.headline(label, box, plan.pot_width // 4, painter.colours.text)

    def _draw_dice(self) -> None:
        """Each keeps the bounces that it has in the wide shot, and stops on its own mark."""
        frame, painter, script, plan = self._frame, self._painter, self._frame.script, self._staging
        if not script.throw:
            return
        row = sorted(enumerate(script.throw.tumbles), key=lambda die: die[1].spot.x)
        turned = progress(frame.now, script.throw.seconds, script.in_the_row - script.throw.seconds)
        for place, (number, tumble) in enumerate(row):
            mark = self._at(plan.dice) + (_DICE_PITCH * (place - (len(row) - 1) / 2), 0)
            pose, twist = tumble.pose_on_twos(frame.now, number), self._twist(tumble.side)
            off = (pose.at - tumble.spot).elementwise() * _ROLLED
            ground = mark + (off.x, 0.42 * _EDGE - off.y)
            at = ground - (0, 0.42 * _EDGE + plan.bounce * (pose.height + 36 * hump(turned)))
            with painter.faded(self._share**2):
                depth.shadow(painter, ground + (4, 16), 1.7 * _EDGE, squash=0.4)
            if turned == 1:
                painter.die(frame.die, tumble.side, at, _EDGE, twist)
            elif turned:
                lying = dice.resting(tumble.side, mix(tumble.twist, twist, smooth(turned)))
                painter.moving_die(frame.die, lying, at, _EDGE)
            else:
                camera = frame.shot.camera
                scale = pose.scale * camera.zoom
                there = camera.project(pose.at, pose.height)
                held = smooth(1 - progress(pose.scale, SIZE_IN_THE_FIST, 1 - SIZE_IN_THE_FIST))
                there = there.lerp(things.fist_of(frame, self._roller) or there, held) - (
                    0,
                    DIE_LIFT * scale,
                )
                spot = self._from_the_wide(there, DIE_EDGE * scale, at, _EDGE)
                painter.moving_die(frame.die, pose.orientation, spot.foot, min(_EDGE, spot.height))
            if fate := script.fates.get(number):
                box = box_at((mark.x, mark.y + 130), _DICE_PITCH - 24, 80)
                painter.words(fate.words, box, 52, opacity=turned**2)

    def _flying(self) -> Iterator[tuple[Vector2, float]]:
        for flight in self._frame.script.flights:
            if 0 < (share := flight.progress(self._frame.now)) < 1:
                start, end = self._chips_at(flight.source), self._chips_at(flight.target)
                # This pot is below a neighbour's name, and the chip must not seem to land there.
                is_low = self._interest.angle == Angle.EASY and flight.target is None
                rise = (-0.25 if is_low else 1) * _ARC * hump(share)
                yield start.lerp(end, smooth(share)) - (0, rise), share

    def _draw_flying_chips(self) -> None:
        if self._frame.script.throw is None:  # It is foreseen, as a flip is too brief to be caught.
            for flip in set(felt.FLIPS):
                self._painter.chip((0, 0), _CHIP, flip)
        for at, share in self._flying():
            flip = felt.FLIPS[int(share * len(felt.FLIPS))]
            self._painter.chip(at, _CHIP, flip, 1 + 0.3 * hump(share))


def _draw_plate(painter: Painter, guest: Guest, at: Point, chips: int, is_lit: bool) -> None:
    is_long = text.width(guest.name, painter.size_of(NAME)) > _PLATES[0][0] - 90
    box = box_at(at, *_PLATES[is_lit + (is_long or (painter.is_large and not is_lit))])
    seats.draw_wide_plate(painter, guest, box, chips, HEADING if is_lit else NAME, is_lit)


def _draw_stack(painter: Painter, at: Point, chips: int, is_at_risk: bool) -> None:
    if chips and is_at_risk and not painter.theme.is_plain:
        painter.put(
            shapes.glow(painter.pixels(2.6 * _CHIP), painter.colours.accent + "a0", 0.2), at
        )
    elif chips:
        depth.shadow(painter, (at[0], at[1] + 14), 1.4 * _CHIP, squash=0.4)
    for level in range(min(chips, _MOST_STACKED)):
        painter.chip((at[0] + 5 * (level % 2), at[1] - 20 * level), _CHIP, _CHIP_SQUASH)
