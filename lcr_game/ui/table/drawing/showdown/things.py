"""The showdown's dice, its pot, and the chips in the air."""

from pygame import Vector2

from lcr_game.ui.render import dice
from lcr_game.ui.render.art import props
from lcr_game.ui.render.easing import hump, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing.felt import FLIPS
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown.roll import RollOnShow
from lcr_game.ui.table.world import duel
from lcr_game.ui.theatre.camera import DIE_EDGE
from lcr_game.ui.widgets import depth

EDGE = DIE_EDGE * duel.CAMERA.zoom
CHIP_WIDTH = 92
_LIFT = 0.42 * EDGE  # from the ground under a die to its middle, as drawn
_SQUASH = 0.4
_GATHERING_FROM, _GATHERING = 0.12, 0.25
_HOP, _ARC = 46, 170


def draw_pot(painter: Painter, roll: RollOnShow) -> None:
    foot, width = roll.bowl
    heap = props.heaped(roll.pot, roll.state.total_chips)
    depth.shadow(painter, foot - (0, 0.08 * width), 1.2 * width, squash=0.4)
    painter.pot(foot, width, _SQUASH, heap)


def pot_dip(frame: Frame, roll: RollOnShow) -> float:
    """The pot dips as a chip lands in it."""
    landings = (f.end for f in frame.script.flights if roll.throw and f.target is None)
    dip = max((hump(progress(frame.now, at, 0.2)) for at in landings), default=0)
    return frame.stir(9 * dip)


def draw_dice(frame: Frame, roll: RollOnShow) -> None:
    """Once all have stopped they hop into a row, where nothing hides them."""
    if roll.throw is None:
        return
    painter, tumbles = frame.painter, roll.throw.tumbles
    die = dice.Die.for_rules(roll.state.rules, frame.guests.has_arrows)
    gathered = frame.glide(smooth(progress(roll.age, _GATHERING_FROM, _GATHERING)))
    row = sorted(range(len(tumbles)), key=lambda index: tumbles[index].spot.x)
    poses = [tumble.pose_on_twos(roll.time, number) for number, tumble in enumerate(tumbles)]
    for index in sorted(row, key=lambda index: -poses[index].at.y):
        tumble, pose = tumbles[index], poses[index]
        if frame.is_calm and roll.age < 0:
            continue
        place = duel.DICE_ROW + (duel.DICE_PITCH * (row.index(index) - (len(row) - 1) / 2), _LIFT)
        ground = duel.CAMERA.project(pose.at).lerp(place, gathered)
        draw_die_shadow(painter, ground, 0.6 if pose.height > 60 else 1)
        if roll.time < tumble.seconds:
            at = duel.CAMERA.project(pose.at, pose.height) - (0, _LIFT * pose.scale)
            painter.moving_die(die, pose.orientation, at, EDGE * pose.scale)
            continue
        at = ground - (0, _LIFT + _HOP * hump(gathered))
        draw_glow(painter, at, progress(roll.age, 0, 0.15))
        painter.die(die, tumble.side, at, EDGE, tumble.twist)


def draw_die_shadow(painter: Painter, ground: Vector2, opacity: float = 1) -> None:
    depth.shadow(painter, ground + (4, 14), 1.6 * EDGE, opacity, squash=0.4)


def draw_glow(painter: Painter, at: Vector2, opacity: float) -> None:
    if not painter.theme.is_plain:
        painter.glow(at, 2.3 * EDGE, painter.colours.accent + "a0", opacity)


def draw_chips(frame: Frame, roll: RollOnShow) -> None:
    if roll.throw is None:
        return
    marks = duel.gallery(roll.state) | roll.rivals
    for flight in frame.script.flights:
        if flight.start < frame.now < flight.end:
            end = marks[flight.target].chips_at if flight.target else roll.bowl.mouth
            start = marks[flight.source].chips_at if flight.source else roll.bowl.mouth
            if flight.source == "":
                start = Vector2(end.x, frame.painter.stage.bounds.top)
            share = flight.progress(frame.now)
            at = start.lerp(end, smooth(share)) + hump(share) * Vector2(flight.swerve, -_ARC)
            frame.painter.chip(at, CHIP_WIDTH, FLIPS[int(share * len(FLIPS))])
