"""The guests in one frame: their lights, figures and plates."""

from functools import partial

from pygame import Vector2

from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, overshoot, progress
from lcr_game.ui.render.painter import LAYERED_FROM
from lcr_game.ui.table.drawing import corners, felt, seats
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.ceremony import ARRIVING
from lcr_game.ui.table.show.script import Act
from lcr_game.ui.table.world.backing import backing_places
from lcr_game.ui.table.world.seating import COUNTABLE_SEATS
from lcr_game.words import phrases

_WILD_LIGHT = "#d9b3ff"
_BACKER_HEIGHT = 104


def draw_lights(frame: Frame) -> None:
    painter, shot, placed = frame.painter, frame.shot, frame.seating.seats
    if frame.aimed:
        for player in frame.state.candidates:
            seat = placed[frame.players.index(player)]
            if player == frame.aimed or not painter.theme.is_plain:
                colour = painter.colours.go if player == frame.aimed else _WILD_LIGHT
                seats.draw_light(
                    painter,
                    seat.figure.center,
                    seat.height * (1.25 if player == frame.aimed else 0.8),
                    colour,
                )
    if frame.focus is not None and not frame.away:
        count, (index, part) = len(placed), divmod(frame.focus, 1)
        foot = frame.feet[int(index) % count].lerp(frame.feet[int(index + 1) % count], part)
        height = max(seat.height for seat in frame.script.seated_after.seats)
        middle = shot.at(foot) - (0, 0.48 * height * shot.zoom)
        seats.draw_light(
            painter, middle, height, painter.colours.accent, shot.zoom, 1 - 0.8 * hump(part)
        )


def _interest(frame: Frame, flying: list[tuple[felt.Route, float]]) -> Vector2 | None:
    """What the figures watch."""
    script, resting = frame.script, frame.shot.resting
    if flying:
        return resting.project(flying[-1][0].at(flying[-1][1]))
    if script.throw and frame.now < script.handover:
        return resting.project(script.throw.tumbles[-1].pose(script.throw_time(frame.now)).at)
    if frame.focus is None:
        return None
    return frame.seating.seats[round(frame.focus) % len(frame.players)].eyes


def figures(frame: Frame, flying: list[tuple[felt.Route, float]]) -> list[Drawing]:
    interest = _interest(frame, flying)
    script, now, moment = frame.script, frame.now, frame.moment
    reactions, drawings = frame.reactions, list[Drawing]()
    for index, (player, seat) in enumerate(zip(frame.players, frame.seating.seats, strict=True)):
        if player not in frame.backers and (player in frame.away or player in frame.extras):
            continue
        mood = acting.resting_mood(frame.chips[player], frame.state.rules.starting_chips)
        clock = now + index * 0.07
        if script.act == Act.CROWNING:
            mood = Mood.APPLAUDING
        elif player == frame.state.roller and moment.shaken_for is not None:
            mood, clock = Mood.THROWING, 2 * moment.shaken_for
        is_alive = seat.height >= LAYERED_FROM  # a smaller figure's eyes can't be seen to move
        is_watching = is_alive and frame.close_up.is_at_rest and not 0 < frame.passing < 1
        looks = acting.gaze(seat.eyes, interest) if is_watching else (0, 0)
        is_blinking = is_watching and acting.blinks(index, moment.blink)
        reaction = reactions.get(player)
        pose, shift = acting.act(mood, reaction, now if reaction else clock, looks, is_blinking)
        if frame.is_calm:
            pose, shift = pose._replace(beat=0), (0, 0)
        elif not frame.chips[player] and frame.focus is not None and frame.focus % 1:
            shift = (
                0,
                round(-9 * hump((frame.focus - index + 1) % len(frame.players) / 2)),
            )  # stirs as the turn passes by
        foot = frame.shot.seat_at(frame.feet[index], seat.height)
        shifted = foot if shift == (0, 0) else foot + Vector2(shift) * seat.height / 100
        if player in frame.backers:
            # Behind everything, so that they hide no chips.
            drawings.append((0, partial(_draw_backers, frame, index, shifted, pose)))
        if player not in frame.away and player not in frame.extras:
            drawings.append((foot.y, partial(_draw_figure, frame, index, shifted, pose)))
    return drawings


def _draw_figure(frame: Frame, index: int, foot: Vector2, pose: Pose) -> None:
    script, guest = frame.script, frame.guests[frame.players[index]]
    height, zoom = frame.seating.seats[index].height, frame.shot.zoom
    if 0 < frame.passing < 1 and height >= LAYERED_FROM:
        before, after = script.seated_before.seats[index], script.seated_after.seats[index]
        zoom *= mix(before.height, after.height, frame.passing) / height
    if script.act == Act.OPENING and script.first_camera and not frame.is_calm:
        arrival = progress(frame.now, 0.7 * ARRIVING * index / len(frame.players), 0.3 * ARRIVING)
        zoom *= overshoot(arrival) if arrival < 1 else 1
    if zoom == 1 and height >= LAYERED_FROM:
        frame.painter.reuse(seats.draw_figure, guest, (round(foot.x), round(foot.y)), height, pose)
    elif zoom * height > 8:
        frame.painter.figure(guest, foot, height, pose, zoom=zoom)
    if guest.id in frame.moment.crowned and zoom * height > 8:
        seats.draw_crown(frame.painter, foot, height, zoom)


def _draw_backers(frame: Frame, index: int, foot: Vector2, pick: Pose) -> None:
    """Over their pick's shoulders, feeling all that the pick feels."""
    backers = frame.backers[frame.players[index]]
    tall = max(_BACKER_HEIGHT, frame.seating.seats[index].height)
    mood = {Mood.THROWING: Mood.CHEERING, Mood.WAITING: Mood.DISMAYED}.get(pick.mood, pick.mood)
    if frame.script.act == Act.CROWNING and frame.players[index] == frame.state.winner:
        mood = Mood.CHEERING
    places = backing_places(foot, tall, _BACKER_HEIGHT, len(backers), frame.seating.headroom)
    for backer, at in sorted(zip(backers, places, strict=True), key=lambda pair: pair[1].y):
        frame.painter.figure(frame.guests[backer], at, _BACKER_HEIGHT, Pose(mood, beat=pick.beat))


def draw_labels(frame: Frame) -> None:
    """They fade as the camera leaves its rest, and so are never cut by the screen's edge."""
    painter, shot, state = frame.painter, frame.close_up, frame.state
    opacity = 1 - progress(abs(shot.zoom - 1), 0, 0.03)
    if not opacity:
        return
    lit = None if frame.focus is None else frame.players[round(frame.focus) % len(frame.players)]
    chances = frame.moment.chances
    for player, seat, foot in zip(frame.players, frame.seating.seats, frame.feet, strict=True):
        if player in frame.extras:
            continue
        shift = shot.at(foot) - seat.foot
        looks = (
            frame.chips[player],
            player in (lit, frame.aimed),
            (round(shift.x), round(shift.y)),
            opacity,
        )
        if shift:
            seats.draw_plate(painter, frame.guests[player], seat, *looks)
        else:
            painter.reuse(seats.draw_plate, frame.guests[player], seat, *looks)
        if player in chances and not shift:
            painter.reuse(
                seats.draw_chance, seat, chances[player], frame.script.guests.has_large_print
            )
    if frame.pot:
        felt.draw_pot_label(
            shot,
            phrases.worth(frame.pot, frame.moment.stakes) or str(frame.pot),
            opacity,
            frame.script.guests.has_large_print,
        )
    if shot.is_at_rest and len(frame.players) > COUNTABLE_SEATS and state.winner is None:
        painter.reuse(corners.draw_count, len(state.holders))


def draw_extras(frame: Frame) -> None:
    if frame.extras:
        counts = tuple(frame.chips[p] if p in frame.extras else None for p in frame.players)
        guests = tuple(map(frame.guests.__getitem__, frame.players))
        frame.painter.reuse(
            seats.draw_extras, frame.seating, guests, counts, frame.state.rules.starting_chips
        )
