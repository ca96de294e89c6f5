"""The showdown's rivals with their plates, and the gallery behind the table."""

from pygame import FRect, Vector2

from lcr_game.base.language import _
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import text
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.easing import hump, overshoot, progress, slow_down
from lcr_game.ui.render.painter import JOINTED_FROM, Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import HEADING, TextStyle
from lcr_game.ui.table.drawing import seats, spectacle
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown.roll import RollOnShow
from lcr_game.ui.table.world import duel
from lcr_game.ui.table.world.duel import Mark
from lcr_game.ui.theatre.actor import Spot, draw_name_plate, ink_on_plate
from lcr_game.ui.theatre.performance import Cue

RETURNED_HEIGHT = 212
_TAG, _COUNT = TextStyle(40, 52), TextStyle(70, 80)  # The second is the width of its disc.
_SCATTER, _RIPPLE = 0.618, 0.4  # the gallery reacts in no order, over so many seconds
_DUCKED = 230  # the gallery is then all behind the table


def _draw_actor(frame: Frame, player: str, foot: Vector2, height: int, pose: Pose) -> None:
    actor = frame.actor(player, Spot(foot.x, foot.y, height), pose)
    actor._replace(sitting=1).draw(frame.painter)


def toward_the_dice(mark: Mark) -> tuple[int, int]:
    aside = MIDDLE_X - mark.foot.x
    return (aside > 120) - (aside < -120), int(mark.plate is None)


def draw_rivals(frame: Frame, roll: RollOnShow, away: float) -> None:
    """Each is `away` from their mark, toward their own side."""
    painter = frame.painter
    for player, mark in duel.rivals(roll.state).items():
        is_roller, guest = player == roll.state.roller, frame.guests[player]
        facing = toward_the_dice(mark)[0] or 1
        cues = [Cue(0, _mood(roll, player), None, facing)]
        if reaction := roll.reactions.get(player):
            cues.append(Cue(reaction.start, reaction.mood, reaction.act, facing))
        if player == roll.winner:
            cues.append(Cue(frame.now - roll.age, Mood.CHEERING))
        pose = frame.pose(player, cues, toward_the_dice(mark))
        with painter.moved(-away if is_roller else away, 0):
            if painter.theme.is_plain and is_roller:
                seats.draw_light(painter, mark.foot - (0, 250), 410, painter.colours.accent)
            if player == roll.winner:
                middle = mark.foot - (0, mark.height / 2)
                spectacle.draw_sparkles(frame, middle, 0.8 * mark.height, roll.age)
            _draw_actor(frame, player, mark.foot, mark.height, pose)
            draw_plate(painter, guest, mark, roll.chips[player], is_roller=is_roller)
            if is_roller and not roll.came_up:
                draw_roller_tag(painter)


def _mood(roll: RollOnShow, player: str) -> Mood:
    if not roll.chips[player]:
        return Mood.SLUMPED
    if roll.came_up:
        is_poorer = roll.after.chips_of(player) < roll.state.chips_of(player)
        return Mood.DISMAYED if is_poorer or roll.winner else Mood.IDLE
    return Mood.ANXIOUS if roll.throw or player == roll.state.roller else Mood.IDLE


def draw_plate(painter: Painter, guest: Guest, mark: Mark, chips: int, *, is_roller: bool) -> None:
    box = mark.plate
    assert box
    draw_name_plate(painter, box, is_lit=is_roller)
    room = FRect(box.x + 14, box.y + 2, box.w - box.h - 14, box.h - 4)
    painter.words(guest.name, room, HEADING, ink_on_plate(painter, is_lit=is_roller))
    seats.draw_count(painter, chips, mark.chips_at, painter.size_of(_COUNT), is_roller)


def draw_roller_tag(painter: Painter) -> None:
    colours, words, plate = painter.colours, _("Rolling"), duel.ROLLER.plate
    assert plate
    size = painter.size_of(_TAG)
    box = box_at(
        (plate.centerx, plate.top - size / 2 - 2), text.width(words, size) + 104, size + 16
    )
    painter.card(box, colours.panel, 28, colours.accent, 4)
    painter.icon("dice", (box.x + 42, box.centery), 42, colours.accent)
    painter.text(words, (box.x + 74, box.centery), size, colours.accent, "left")


def draw_gallery(frame: Frame, roll: RollOnShow, entrance: float) -> None:
    """It rises from behind the table. Those too small for it to show keep still."""
    painter, marks = frame.painter, duel.gallery(roll.state)
    returned = _returned(frame, roll)
    making_way = frame.glide(progress(max(returned.values()), 0, 0.2)) if returned else 0
    for index, (player, mark) in enumerate(marks.items()):
        if player in returned:
            continue
        turn = index * _SCATTER % 1
        age, cues = roll.age - _RIPPLE * turn, [Cue(0, Mood.IDLE)]
        if mark.height >= JOINTED_FROM:
            mood = Mood.APPLAUDING if roll.winner else Mood.PLEASED
            cues = [Cue(0, Mood.ANXIOUS), Cue(frame.now - age, mood)]
        pose = frame.pose(player, cues, toward_the_dice(mark))
        hop = frame.stir(0.09 * mark.height * hump(progress(age, 0, 0.3)))
        risen = slow_down(progress(entrance, 0.3 * turn, 0.7))
        foot = mark.foot + (0, _DUCKED * (1 - risen) - hop + 0.25 * mark.height * making_way)
        _draw_actor(frame, player, foot, mark.height, pose)
    for player, age in returned.items():
        mark, risen = marks[player], overshoot(frame.glide(progress(age, 0, 0.3)))
        sunk = (1 - risen) * RETURNED_HEIGHT / 2 + _DUCKED * (1 - entrance)
        foot = mark.foot + (0, sunk + frame.stir(22 - 22 * hump(age / 0.4 % 1)))
        middle = mark.foot - (0, RETURNED_HEIGHT / 2)
        seats.draw_light(painter, middle, RETURNED_HEIGHT, painter.colours.accent)
        pose = frame.pose(player, [Cue(0, Mood.CHEERING)])
        _draw_actor(frame, player, foot, RETURNED_HEIGHT, pose)
        spectacle.draw_sparkles(frame, middle, RETURNED_HEIGHT, age)


def draw_returned_counts(frame: Frame, roll: RollOnShow) -> None:
    for player in _returned(frame, roll):
        at, size = duel.gallery(roll.state)[player].chips_at, frame.painter.size_of(_COUNT)
        seats.draw_count(frame.painter, roll.chips[player], at, size, True)


def _returned(frame: Frame, roll: RollOnShow) -> dict[str, float]:
    """Those of the gallery who have been passed a chip, and how long ago."""
    marks, now = duel.gallery(roll.state), frame.now
    passes = (f for f in reversed(frame.script.flights) if roll.throw and f.face and f.end <= now)
    return {f.target: now - f.end for f in passes if f.target in marks and roll.chips[f.target]}
