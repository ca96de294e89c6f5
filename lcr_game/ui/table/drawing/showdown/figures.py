"""The showdown's rivals with their plates, and the gallery behind the table."""

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.ui.render import text
from lcr_game.ui.render.art.poses import Pose
from lcr_game.ui.render.art.rig import SOLES
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, slow_down
from lcr_game.ui.render.painter import JOINTED_FROM, Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import HEADING, TextStyle
from lcr_game.ui.table.drawing import seats, spectacle
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown import parts
from lcr_game.ui.table.drawing.showdown.roll import RollOnShow
from lcr_game.ui.table.show.celebration import SCATTER
from lcr_game.ui.table.world import duel
from lcr_game.ui.table.world.duel import DuelMark
from lcr_game.ui.theatre.actor import Spot

_RETURNED_HEIGHT = 212
_TAG, _COUNT = TextStyle(40, 52), TextStyle(70, 80)  # The second is the width of its disc.
_DUCKED = 230  # the gallery is then all behind the table


def draw_rival(frame: Frame, roll: RollOnShow, player: str, entrance: float) -> None:
    painter, mark, is_roller = frame.painter, roll.rivals[player], player == roll.state.roller
    middle = mark.foot - (0, mark.height / 2)
    if painter.theme.is_plain and is_roller:
        seats.draw_light(painter, middle, 410, painter.colours.accent)
    if roll.came_up and player == frame.script.move.after.winner:
        spectacle.draw_sparkles(frame, middle, 0.8 * mark.height, roll.age)
    pose = frame.pose(player, parts.of_rival(frame.script, player, mark.facing), (mark.facing, 0))
    frame.actor(player, mark.spot, pose).draw(painter)
    assert mark.plate
    guest, chips = frame.guests[player], roll.chips[player]
    seats.draw_wide_plate(painter, guest, mark.plate, chips, HEADING, is_roller)
    if is_roller:
        shown = frame.glide(entrance) * (1 - progress(roll.age, 0, 0.15))
        _draw_roller_tag(painter, mark.plate, shown)


def _draw_roller_tag(painter: Painter, plate: FRect, opacity: float) -> None:
    colours, words, size = painter.colours, _("Your roll"), painter.size_of(_TAG)
    box = box_at(
        (plate.centerx, plate.top - size / 2 - 2), text.width(words, size) + 104, size + 16
    )
    painter.card(box, colours.panel, 28, colours.accent, 4, opacity)
    painter.icon("dice", (box.x + 42, box.centery), 42, colours.accent, opacity)
    painter.text(words, (box.x + 74, box.centery), size, colours.accent, "left", opacity)


def draw_gallery(frame: Frame, roll: RollOnShow, entrance: float) -> None:
    """It rises from behind the table. Whoever is passed a chip grows, and the rest make way."""
    marks, returned = duel.gallery(roll.state), _returned(frame, roll)
    making_way = frame.glide(progress(max(returned.values()), 0, 0.2)) if returned else 0
    turns = {player: index * SCATTER % 1 for index, player in enumerate(marks)}
    for player in sorted(marks, key=returned.__contains__):
        mark, turn, age = marks[player], turns[player], returned.get(player)
        sunk = _DUCKED * (1 - slow_down(progress(entrance, 0.3 * turn, 0.7)))
        if age is None:
            with frame.painter.moved(0, sunk + 0.25 * mark.height * making_way):
                _draw_onlooker(frame, roll, player, mark, turn)
            continue
        grown = frame.glide(progress(age, 0, 0.3))
        height = mix(mark.height, _RETURNED_HEIGHT, overshoot(grown))
        middle, accent = mark.foot - (0, _RETURNED_HEIGHT / 2), frame.painter.colours.accent
        with frame.painter.moved(0, sunk):
            seats.draw_light(frame.painter, middle, _RETURNED_HEIGHT, accent, grown * entrance)
            pose = frame.pose(player, parts.of_onlooker(frame.script, player, mark.facing, turn))
            hips = mark.spot._replace(height=height)
            _draw_behind_the_table(frame, player, hips, pose, _RETURNED_HEIGHT)
            spectacle.draw_sparkles(frame, middle, _RETURNED_HEIGHT, age)


def _draw_onlooker(
    frame: Frame, roll: RollOnShow, player: str, mark: DuelMark, turn: float
) -> None:
    """One who is too small to have joints only hops."""
    if mark.height < JOINTED_FROM:
        hop = frame.stir(0.09 * mark.height * hump(progress(roll.age, 0.4 * turn, 0.3)))
        hips = mark.spot._replace(y=mark.foot.y - hop)
        frame.actor(player, hips, Pose(), sitting=1).draw(frame.painter)
        return
    cues, aside = parts.of_onlooker(frame.script, player, mark.facing, turn), MIDDLE_X - mark.foot.x
    pose = frame.pose(player, cues, ((aside > 120) - (aside < -120), 1))
    _draw_behind_the_table(frame, player, mark.spot, pose, mark.height)


def _draw_behind_the_table(
    frame: Frame, player: str, hips: Spot, pose: Pose, art_height: float
) -> None:
    """Both heights are from the hips up. Their floor is out of sight, so they cast no shadow."""
    legs = hips.height * SOLES / 100
    actor = frame.actor(player, Spot(hips.x, hips.y + legs, hips.height + legs), pose)
    actor._replace(art_height=art_height, is_flying=True).draw(frame.painter)


def draw_returned_counts(frame: Frame, roll: RollOnShow) -> None:
    for player in _returned(frame, roll):
        at, size = duel.gallery(roll.state)[player].chips_at, frame.painter.size_of(_COUNT)
        seats.draw_count(frame.painter, roll.chips[player], at, size, True)


def _returned(frame: Frame, roll: RollOnShow) -> dict[str, float]:
    """Those of the gallery who have been passed a chip, and how long ago."""
    marks, now = duel.gallery(roll.state), frame.now
    passes = (f for f in reversed(frame.script.flights) if roll.throw and f.face and f.end <= now)
    return {f.target: now - f.end for f in passes if f.target in marks and roll.chips[f.target]}
