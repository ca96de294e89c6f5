"""The roll in one row, each die labelled with where its chip goes. It then stays, smaller."""

from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Vector2

from lcr_game.base.language import _
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import dice
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.easing import hump, mix, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.drawing.felt import BRIGHT_INKS
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.table.world import felt
from lcr_game.ui.table.world.places import CUE_HEIGHT, above_the_cue
from lcr_game.ui.table.world.throwing import Tumble
from lcr_game.ui.theatre.camera import DIE_EDGE, DIE_LIFT

_SMALL_EDGE, _SMALL_PITCH, _SMALL_HEIGHT = 44, 150, 70
_LARGEST_SMALL = 1.7  # In large print, the last roll grows to fill the room above the cue.


class DieLabel(NamedTuple):
    face: Guest | None  # with none, the pot
    words: str


class Lying(NamedTuple):
    number: int
    tumble: Tumble
    slot: Vector2
    twist: int


def lying(script: Script, die: dice.Die) -> list[Lying]:
    """The dice keep the order that they stopped in, from left to right."""
    assert script.throw
    seating, before, tumbles = script.seated_before, script.move.before, script.throw.tumbles
    roller = before.players.index(before.roller or "")
    order = sorted(range(len(tumbles)), key=lambda index: tumbles[index].spot.x)
    return [
        Lying(
            index,
            tumbles[index],
            felt.row_slot(seating.middle.tray, place, len(tumbles)),
            felt.arrow_twist(seating, roller, die.faces[tumbles[index].side])
            * die.shows_arrow(tumbles[index].side),
        )
        for place, index in enumerate(order)
    ]


def draw_row(frame: Frame) -> None:
    script, now = frame.script, frame.now
    is_put_away = frame.moment.held or frame.moment.backer or frame.banner or now >= script.offered
    if script.throw is None or now < script.throw.seconds or is_put_away:
        return
    hopped = progress(now, script.throw.seconds, script.in_the_row - script.throw.seconds)
    if frame.glide(hopped) < 1:
        for each in sorted(lying(script, frame.die), key=lambda each: -each.tumble.spot.y):
            _draw_hopping(frame, each, hopped)
    else:
        with frame.painter.faded(script.still_in_play(now)):
            frame.on_twos("row", lambda: _draw_landed(frame))


def _draw_landed(frame: Frame) -> None:
    script, now = frame.script, frame.now
    row, tray = lying(script, frame.die), frame.seating.middle.tray
    labels = [_label(frame, each) for each in row]
    shrunk = 0 if script.move.after.wilds_due or script.move.after.winner else frame.passing
    if shrunk < 1:
        shown = progress(now, script.in_the_row - 0.05, 0.12) - progress(shrunk, 0, 0.4)
        shown = 1 if script.move.after.wilds_due and frame.is_waiting else shown
        for label, alike in groupby(zip(labels, row, strict=True), lambda pair: pair[0]):
            xs = [each.slot.x for _same, each in alike]
            draw_label(frame.painter, label, tray, sum(xs) / len(xs), len(xs), shown)
    elif not frame.moment.shows_last_roll:
        return
    size = min(_LARGEST_SMALL, (tray.h - CUE_HEIGHT - 10) / _SMALL_HEIGHT)
    if shrunk and frame.moment.recalled:
        _draw_recalling(frame, row, round(min(size, 1.3) * _SMALL_EDGE), shrunk)
        return
    back = box_at(tray.midtop, size * (_SMALL_PITCH * len(row) + 16), size * _SMALL_HEIGHT)
    back.top = tray.top
    if shrunk:
        frame.painter.card(back, frame.painter.colours.panel + "c0", 35, opacity=shrunk)
    for place, (each, label) in enumerate(zip(row, labels, strict=True)):
        small = Vector2(size * (_SMALL_PITCH * (place - (len(row) - 1) / 2) - 30), 0) + back.center
        _draw_lying(frame, each, place, small, round(size * _SMALL_EDGE), shrunk)
        beside = small + (60 * size, 0)
        _draw_face(frame.painter, label.face, beside, round(52 * size), progress(shrunk, 0.6, 0.4))


def _draw_recalling(frame: Frame, row: list[Lying], edge: int, shrunk: float) -> None:
    """One die stays, and "=" keeps its words from reading as an order to the next roller."""
    assert frame.moment.recalled
    painter, colours, (taught, words) = frame.painter, frame.painter.colours, frame.moment.recalled
    back, shown = above_the_cue(frame.seating.middle.tray), progress(shrunk, 0.6, 0.4)
    painter.card(back, colours.panel, 28, colours.text, 3, shrunk)
    room, small = back.inflate(-40, -6), Vector2(back.x + 22 + edge / 2, back.centery)
    for place, each in enumerate(row):
        if each.number == taught:
            _draw_lying(frame, each, place, small, edge, shrunk)
            painter.words("=", box_at(small + (edge / 2 + 28, 0), 44, room.h), 48, opacity=shown)
            room = room.inflate(-edge - 48, 0).move(edge / 2 + 24, 0)
        elif shrunk < 1:
            with painter.faded(1 - shrunk):
                _draw_lying(frame, each, place, each.slot, edge, shrunk)
    painter.words(words, room, 48, opacity=shown)


def _label(frame: Frame, each: Lying) -> DieLabel:
    if fate := frame.script.fates.get(each.number):
        return DieLabel(frame.guests[fate.face] if fate.face else None, fate.words)
    if frame.aimed:
        aimed = frame.guests[frame.aimed]
        return DieLabel(aimed, _("From {name}").format(name=aimed.name))
    return DieLabel(frame.guests[frame.script.move.before.roller or ""], _("Wild!"))


def _draw_hopping(frame: Frame, each: Lying, share: float) -> None:
    painter, tumble, way = frame.painter, each.tumble, smooth(share)
    camera = frame.shot.camera
    start = camera.project(tumble.spot) - (0, DIE_LIFT * camera.zoom)
    look = round(5 * way) / 5  # It keeps each picture for a few frames, and glides between them.
    edge = mix(DIE_EDGE * camera.zoom, felt.row_edge(frame.seating.middle.tray), look)
    turned = dice.resting(tumble.side, mix(tumble.twist, each.twist, look))
    at = start.lerp(each.slot, way) - (0, 36 * hump(share))
    painter.moving_die(frame.die, turned, at, edge)


def _draw_lying(
    frame: Frame, each: Lying, place: int, small: Vector2, least: int, shrunk: float
) -> None:
    painter, script, side = frame.painter, frame.script, each.tumble.side
    if shrunk == 1:
        painter.die(frame.die, side, small, least, each.twist)
        return
    edge, fate = felt.row_edge(frame.seating.middle.tray), script.fates.get(each.number)
    lit = hump(progress(frame.now, fate.start, fate.end - fate.start)) if fate else 0
    if (lesson := frame.lesson) and lesson.die == each.number:
        lit = progress(min(frame.now - lesson.start, lesson.end - frame.now), 0, 0.3)
    swell = 0.06 * lit  # It never rises, since the pot's amount is just above.
    if (
        script.throw
        and [frame.die.faces[t.side] for t in script.throw.tumbles] == [frame.die.faces[side]] * 3
    ):
        swell += 0.1 * hump(progress(frame.now, script.in_the_row + 0.08 * place, 0.3))  # a wave
    at = each.slot.lerp(small, shrunk)
    if lit:
        ink = BRIGHT_INKS[frame.die.faces[side]]
        if painter.theme.is_plain:
            painter.card(box_at(at, 1.4 * edge, 1.36 * edge), None, 24, ink, 8)
        else:
            painter.put(shapes.glow(painter.pixels(edge * 2.5), ink, 0.52), at, min(1, 2 * lit))
    zoom = mix(1 + frame.stir(swell), least / edge, shrunk)
    painter.die(frame.die, side, at, edge, each.twist, zoom=zoom)


def draw_label(
    painter: Painter, label: DieLabel, tray: FRect, x: float, dice: int, opacity: float
) -> None:
    """Under so many dice that are alike. One at the end of the row may reach a little past it."""
    colours, height = painter.colours, felt.label_height(tray)
    is_outer = abs(x - tray.centerx) > felt.ROW_PITCH - 1
    widest = dice * felt.ROW_PITCH - 8 + 40 * is_outer
    block = painter.fit(label.words, 36, widest - height - 22, height - 4)
    filled = block.width + height + 22
    width = max(4 * round(filled / 4), (dice - 1) * felt.ROW_PITCH + 130)
    box = box_at((x, tray.bottom - height / 2), width, height)
    if is_outer:
        box.x += max(0, box.w + 8 - felt.ROW_PITCH) / 2 * (1 if x > tray.centerx else -1)
    left = box.centerx - filled / 2
    painter.card(box, colours.text, height / 2, colours.panel, 2, opacity)
    _draw_face(painter, label.face, Vector2(left + height / 2, box.centery), height + 4, opacity)
    room = FRect(left + height + 6, box.y, block.width, height)
    painter.block(block, room, colours.panel, opacity=opacity)


def _draw_face(
    painter: Painter, guest: Guest | None, at: Vector2, size: float, opacity: float
) -> None:
    if guest:
        painter.avatar(guest, at, size, opacity=opacity)
    elif opacity > 0.5:
        painter.small_pot(at, size)
