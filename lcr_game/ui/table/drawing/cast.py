"""The guests in one frame: their lights, figures and plates."""

import math
from functools import partial

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.ui.render import text
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, slow_down
from lcr_game.ui.render.painter import LAYERED_FROM
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.drawing import corners, felt, seats, things
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.ceremony import ARRIVING
from lcr_game.ui.table.show.script import Phase
from lcr_game.ui.theatre.actor import Actor, Spot, draw_seat

_WILD_LIGHT = "#d9b3ff"
_MOST_IN_THE_CROWD, _CROWD_WIDTH, _CROWD_HEIGHT = 16, 860, 136
_POP_SECONDS = 0.85
_TOO_SMALL_TO_SEE = 8


def draw_lights(frame: Frame) -> None:
    painter, placed = frame.painter, frame.seating.seats
    if frame.aimed or frame.moment.backer:
        for player in frame.candidates:
            seat = frame.seat_of(player)
            if player == frame.aimed or not painter.theme.is_plain:
                colour = painter.colours.go if player == frame.aimed else _WILD_LIGHT
                seats.draw_light(
                    painter,
                    seat.figure.center,
                    seat.height * (1.25 if player == frame.aimed else 0.8),
                    colour,
                )
    surprise = frame.script.surprise
    if surprise and surprise.begins <= frame.now < frame.script.handover:
        for player in surprise.in_the_light:
            seat = frame.seat_of(player)
            seats.draw_light(
                painter, seat.figure.center, max(96, seat.height), painter.colours.accent
            )
    elif frame.focus is not None and not frame.away:
        count, (index, part) = len(placed), divmod(frame.focus, 1)
        foot = frame.feet[int(index) % count].lerp(frame.feet[int(index + 1) % count], part)
        height = max(seat.height for seat in frame.script.seated_after.seats)
        middle = foot - (0, 0.48 * height)
        seats.draw_light(painter, middle, height, painter.colours.accent, 1 - 0.8 * hump(part))


def _interest(frame: Frame, flying: list[tuple[felt.ChipPath, float]]) -> Vector2 | None:
    """What the figures watch."""
    script, camera = frame.script, frame.shot.camera
    if frame.moment.held:
        return Vector2(frame.seating.middle.tray.center)
    if flying:
        return camera.project(flying[-1][0].at(flying[-1][1]))
    if script.throw and frame.now < script.handover:
        return Vector2(frame.seating.middle.tray.center)
    if frame.focus is None:
        return None
    return frame.seating.seats[round(frame.focus) % len(frame.players)].eyes


def _mood(frame: Frame, player: str) -> Mood:
    """This is their mood when nothing has just happened to them."""
    if frame.script.phase == Phase.CROWNING:
        return Mood.APPLAUDING
    if player == frame.state.roller and frame.moment.held:
        return Mood.THROWING
    if frame.moment.backer and player in (frame.moment.backer, *frame.candidates):
        return Mood.CHEERING if player == frame.aimed else Mood.PLEASED
    if frame.is_present_on_offer and frame.chips[player]:
        return Mood.CHEERING if player == frame.state.roller else Mood.IDLE
    if frame.aimed and player in frame.candidates:
        return Mood.DISMAYED if player == frame.aimed else Mood.ANXIOUS
    if player in frame.neighbours and not frame.chips[player]:
        return Mood.PLEASED  # this roll could bring them back
    backed = frame.reactions.get(frame.moment.picks.get(player, ""))
    if backed and backed.mood in (Mood.PLEASED, Mood.CHEERING):
        return Mood.CHEERING
    return acting.resting_mood(frame.chips[player], frame.state.rules.starting_chips)


def _lean(frame: Frame, index: int) -> tuple[int, int]:
    """How far a figure leans, in hundredths of its height."""
    held, player = frame.moment.held, frame.players[index]
    if held and player == frame.state.roller:
        return round(3 * math.sin(held.shaken * 22)), -round(2 * abs(math.cos(held.shaken * 11)))
    if held and held.seconds > 0.1 + 0.015 * index:  # one by one, which spreads the drawing too
        inward = (frame.seating.middle.tray.center - frame.feet[index]).normalize()
        x, y = inward * 6
        return round(x), round(y / 2)
    if player == frame.aimed:
        return 0, -8
    if not frame.chips[player] and frame.focus is not None and frame.focus % 1:
        return 0, round(-9 * hump((frame.focus - index + 1) % len(frame.players) / 2))  # stirs
    return 0, 0


def figures(frame: Frame, flying: list[tuple[felt.ChipPath, float]]) -> list[Drawing]:
    interest, now, moment = _interest(frame, flying), frame.now, frame.moment
    drawings = list[Drawing]()
    for index, (player, seat) in enumerate(zip(frame.players, frame.seating.seats, strict=True)):
        if player in frame.extras:
            continue
        clock = moment.held.shaken * 1.5 if moment.held else now + index * 0.07
        is_alive = seat.height >= LAYERED_FROM  # a smaller figure's eyes can't be seen to move
        is_watching = is_alive and not frame.close_up and not 0 < frame.passing < 1
        looks = acting.gaze(seat.eyes, interest) if is_watching else (0, 0)
        is_blinking = is_watching and acting.blinks(index, moment.blink)
        reaction = frame.reactions.get(player)
        acted = acting.act(
            _mood(frame, player), reaction, now if reaction else clock, looks, is_blinking
        )
        acted = frame.calmed(acted if reaction else acting.Acting(acted.pose, _lean(frame, index)))
        drawings.append((frame.feet[index].y, partial(_draw_seated, frame, index, acted)))
    return drawings


def _draw_seated(frame: Frame, index: int, acted: acting.Acting) -> None:
    script, player, seat = frame.script, frame.players[index], frame.seating.seats[index]
    (x, y), (right, down) = frame.feet[index], acted.shift
    is_passing, is_layered = 0 < frame.passing < 1, seat.height >= LAYERED_FROM
    height: float = seat.height
    if is_passing and is_layered:
        before, after = script.seated_before.seats[index], script.seated_after.seats[index]
        height = mix(before.height, after.height, frame.passing)
    chair = seats.chair_at(
        Spot(round(x), round(y), height),
        is_far=frame.seating.is_far(seat) and not frame.close_up,
        is_throne=player in frame.moment.throned,
        art_height=seat.height,
    )
    if script.phase == Phase.OPENING and script.first_camera:
        comes = ARRIVING * (0.3 + 0.5 * index / len(frame.players))
        arrival = frame.glide(progress(frame.now, comes, 0.3))
        height *= overshoot(arrival) if arrival < 1 else 1
    if player in frame.away or height < _TOO_SMALL_TO_SEE:
        draw_seat(frame.painter, chair)
        return
    spot = Spot(round(x + right * seat.height / 100), round(y + down * seat.height / 100), height)
    actor = frame.actor(player, spot, acted.pose, chair, seat.height)
    if is_layered and height == seat.height:
        actor.draw_at_rest(frame.painter)
    else:
        actor.draw(frame.painter)
    if not frame.chips[player] and (pick := frame.moment.picks.get(player)):
        inward = 1 if spot.x < frame.shot.camera.x else -1
        frame.painter.reuse(seats.draw_pennant, frame.guests[pick], spot[:2], seat.height, inward)


def draw_crowd(frame: Frame) -> None:
    """Those who watch a grand final stand along the open front of its table."""
    crowd = frame.moment.crowd[:_MOST_IN_THE_CROWD]
    is_roused = bool(frame.stir(len(frame.reactions)))
    for index, player in enumerate(crowd):
        across = min(110, _CROWD_WIDTH / len(crowd)) * (index - (len(crowd) - 1) / 2)
        beat = (int(frame.now * 4) + index) % 2 * is_roused
        pose = Pose(Mood.CHEERING if is_roused else Mood.APPLAUDING, beat=beat)
        spot = Spot(frame.shot.camera.x + across, 1074 + 10 * (index % 2), _CROWD_HEIGHT)
        Actor(frame.guests[player], spot, pose).draw_at_rest(frame.painter)


def draw_labels(frame: Frame) -> None:
    painter, state = frame.painter, frame.state
    lit = None if frame.focus is None else frame.players[round(frame.focus) % len(frame.players)]
    for player, seat, foot in zip(frame.players, frame.seating.seats, frame.feet, strict=True):
        if player in frame.extras:
            continue
        shift, swell = (
            foot - seat.foot,
            things.swell(frame, player) if player in frame.reactions else 0,
        )
        looks = (
            frame.chips[player],
            player in (lit, frame.aimed),
            (round(shift.x), round(shift.y)),
        )
        if shift or swell:
            seats.draw_plate(painter, frame.guests[player], seat, *looks, swell)
        else:
            painter.reuse(seats.draw_plate, frame.guests[player], seat, *looks)
    if frame.seating.middle.has_count and state.winner is None:
        painter.reuse(
            corners.draw_count,
            frame.seating.middle,
            len(frame.script.settled(frame.now).holders),
        )


def draw_neighbours(frame: Frame) -> None:
    """They wear the face that would send them a chip, on the shoulder toward the roller."""
    if not frame.neighbours:
        return
    seated = dict(zip(frame.players, frame.seating.seats, strict=True))
    roller = frame.shot.camera.pick(seated[frame.state.roller or ""].foot)
    facing = 90 * round(Vector2(0, -1).angle_to(roller) / 90)
    for player, face, usual in zip(frame.neighbours, (Face.LEFT, Face.RIGHT), (-1, 1), strict=True):
        seat, side = seated[player], frame.die.sides_showing(face)[0]
        is_both = len(set(frame.neighbours)) == 1
        across = usual if is_both else 1 if seat.foot.x < frame.shot.camera.x else -1
        edge = min(64, max(36 if seat.is_small else 44, 4 * round(seat.height / 16)))
        aside = 0.36 * seat.height + seat.is_small * edge / 4  # clear of a small face
        at = seat.foot + (across * aside, -0.26 * seat.height - 10)
        frame.painter.die(
            frame.die, side, at, edge, facing * frame.die.shows_arrow(side), role=Role.BADGE
        )


def draw_pops(frame: Frame) -> None:
    painter, colours = frame.painter, frame.painter.colours
    for start, player, words in frame.script.pops:
        if 0 < (age := frame.now - start) < _POP_SECONDS and frame.now < frame.script.seconds:
            seat = frame.script.seated_before.seats[frame.players.index(player)]
            inward = 1 if seat.foot.x < frame.shot.camera.x else -1
            width = text.width(words, 64) + 16
            rise = frame.stir(36 * slow_down(age / _POP_SECONDS))
            at = seat.eyes + (inward * (0.36 * seat.height + width / 2), -rise)
            zoom = overshoot(frame.glide(progress(age, 0, 0.2)))
            opacity = 1 - progress(age, _POP_SECONDS - 0.2, 0.2)
            ink = colours.go if words.startswith("+") else colours.accent
            painter.headline(words, box_at(at, width, 76), 64, ink, opacity, zoom, Role.POP)


def draw_extras(frame: Frame) -> None:
    if frame.extras:
        counts = tuple(frame.chips[p] if p in frame.extras else None for p in frame.players)
        guests = tuple(map(frame.guests.__getitem__, frame.players))
        frame.painter.reuse(
            seats.draw_extras, frame.seating, guests, counts, frame.state.rules.starting_chips
        )
