"""The guests in one frame: their lights, figures and plates."""

from functools import partial

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.ui.render import text
from lcr_game.ui.render.art.poses import Pose
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, slow_down, smooth
from lcr_game.ui.render.painter import JOINTED_FROM
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.drawing import seats, things
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.show import acting
from lcr_game.ui.table.show.ceremony import RUNNING_IN, sets_out_at
from lcr_game.ui.table.world.felt import arrow_twist
from lcr_game.ui.table.world.seating import NAMED_SEATS
from lcr_game.ui.table.world.seats import Seat
from lcr_game.ui.theatre.actor import Spot, draw_seat
from lcr_game.ui.theatre.performance import Cue

_WILD_LIGHT = "#d9b3ff"
_POP_SECONDS = 0.85
_TOO_SMALL_TO_SEE = 8
_UNDER_THE_TOP_LINE, _HIGHEST_LEAP = 110, 42
_A_STEP = 120  # Whoever changes places by more than this hops there.


def draw_lights(frame: Frame, *, behind_the_table: bool) -> None:
    """Each goes behind a figure. One that is passing is shared between its two seats."""
    painter, placed = frame.painter, frame.seating.seats

    def light(
        seat: Seat, size: float, colour: str, opacity: float = 1, at: Vector2 | None = None
    ) -> None:
        if _is_behind(seat) == behind_the_table and opacity:
            seats.draw_light(painter, at or seat.figure.center, size, colour, opacity)

    if frame.aimed or frame.moment.backer:
        for player in frame.candidates:
            seat = frame.seat_of(player)
            if player == frame.aimed:
                light(seat, 1.25 * seat.height, painter.colours.go)
            elif not painter.theme.is_plain:
                light(seat, 0.8 * seat.height, _WILD_LIGHT)
    surprise = frame.script.surprise
    if surprise and surprise.begins <= frame.now < frame.script.handover:
        for seat in map(frame.seat_of, surprise.in_the_light):
            light(seat, max(96, seat.height), painter.colours.accent)
    elif frame.focus is not None and (frame.has_erupted or not frame.away):
        index, part = divmod(frame.focus, 1)
        leaves, nears = int(index) % len(placed), int(index + 1) % len(placed)
        height = max(seat.height for seat in frame.script.seated_after.seats)
        middle = frame.feet[leaves].lerp(frame.feet[nears], part) - (0, 0.48 * height)
        shares = {leaves: 1 - part, nears: part}
        if _is_behind(placed[leaves]) == _is_behind(placed[nears]):
            shares = {leaves: 1}
        for number, share in shares.items():
            opacity = share * (1 - 0.8 * hump(part))
            light(placed[number], height, painter.colours.accent, opacity, middle)


def _is_behind(seat: Seat) -> bool:
    """The table's far half is drawn over them. A token has no legs to hide."""
    return seat.is_far and seat.height >= JOINTED_FROM


def _interest(frame: Frame) -> Vector2 | None:
    """What the figures watch."""
    script, camera = frame.script, frame.shot.camera
    if frame.moment.held:
        return Vector2(frame.seating.middle.tray.center)
    if flying := things.chips_in_the_air(frame):
        return camera.project(flying[-1][0].at(flying[-1][1]))
    if script.throw and frame.now < script.handover:
        return Vector2(frame.seating.middle.tray.center)
    if frame.focus is None:
        return None
    return frame.seating.seats[round(frame.focus) % len(frame.players)].eyes


def _pose(frame: Frame, player: str, gaze: tuple[int, int]) -> Pose:
    """It is the script's, unless a wild or a backer is being pointed from guest to guest."""
    cues = acting.cues_for(frame.script, player, frame.moment.picks)
    (pose, _whole), *later = (
        (frame.pose(player, [Cue(0, mood)] if mood else cues, gaze), share)
        for mood, share in frame.moment.pointed_at.get(player, [(None, 1)])
    )
    for goal, share in later:
        stance = pose.stance and goal.stance and pose.stance.towards(goal.stance, smooth(share))
        pose = goal._replace(stance=stance)
    return pose


def figures(frame: Frame) -> tuple[list[Drawing], list[Drawing]]:
    """Those who sit behind the table, and the rest."""
    interest, behind, rest = _interest(frame), list[Drawing](), list[Drawing]()
    for index, (player, seat) in enumerate(zip(frame.players, frame.seating.seats, strict=True)):
        if player in frame.extras:
            continue
        pose = _pose(frame, player, acting.gaze(seat.eyes, interest))
        drawing = frame.feet[index].y, partial(_draw_moved, frame, index, pose)
        (behind if _is_behind(seat) else rest).append(drawing)
    return behind, rest


def _draw_moved(frame: Frame, index: int, pose: Pose) -> None:
    """One who only gives way is drawn at their seat and then moved, which needs no new pose."""
    before, after = frame.script.seated_before.seats[index], frame.script.seated_after.seats[index]
    foot, home = frame.feet[index], frame.seating.seats[index].foot
    if foot == home or before.height != after.height:
        _draw_guest(frame, index, pose, foot)
        return
    with frame.painter.moved(*(foot - home)):
        _draw_guest(frame, index, pose, home)


def _draw_guest(frame: Frame, index: int, pose: Pose, foot: Vector2) -> None:
    script, player, seat = frame.script, frame.players[index], frame.seating.seats[index]
    before, after = script.seated_before.seats[index], script.seated_after.seats[index]
    (x, y), is_throned = foot, player in frame.moment.throned
    spot, chair = Spot(x, y, mix(before.height, after.height, frame.passing)), None
    sitting = 1 if is_throned else mix(before.is_far, after.is_far, frame.passing)
    if sitting:
        is_far = before.is_far or after.is_far
        chair = seats.chair_at(spot, is_far=is_far, is_throne=is_throned, art_height=seat.height)
        chair = chair._replace(opacity=sitting)
    if before.foot.distance_to(after.foot) > _A_STEP:
        spot = spot._replace(y=y - 0.3 * spot.height * hump(frame.moved[index]))
    if script.has_arrivals:
        spot = _arriving(frame, spot, sets_out_at(index, len(frame.players)))
    if player in frame.away or spot.height < _TOO_SMALL_TO_SEE:
        if chair:
            draw_seat(frame.painter, chair)
        return
    if pose.stance and pose.stance.y < 0:  # A face never jumps up behind the top line.
        headroom = 100 * (spot.y - spot.height - _UNDER_THE_TOP_LINE) / spot.height
        lower = pose.stance.y * min(1, max(0.2, headroom / _HIGHEST_LEAP))
        pose = pose._replace(stance=pose.stance._replace(y=lower))
    frame.actor(player, spot, pose, chair, seat.height, sitting).draw(frame.painter)
    if not frame.chips[player] and (pick := frame.moment.picks.get(player)):
        inward = 1 if spot.x < frame.shot.camera.x else -1
        frame.painter.reuse(
            seats.draw_pennant, frame.guests[pick], (round(x), round(y)), seat.height, inward
        )


def _arriving(frame: Frame, home: Spot, sets_out: float) -> Spot:
    """They come bounding in from their own side of the room. Those of a crowd spring up."""
    share = frame.glide(progress(frame.now, sets_out, RUNNING_IN))
    bounds = frame.painter.stage.bounds
    if share == 1:
        return home
    if len(frame.players) > NAMED_SEATS:
        return home._replace(height=home.height * overshoot(min(1, 3 * share)))
    door = bounds.left - home.height if home.x < bounds.centerx else bounds.right + home.height
    bound = 0.3 * home.height * hump(3 * share % 1)
    return home._replace(x=mix(home.x, door, (1 - share) ** 1.5), y=home.y - bound)


def draw_labels(frame: Frame) -> None:
    painter, state = frame.painter, frame.state
    lit = None if frame.focus is None else frame.players[round(frame.focus) % len(frame.players)]
    for player, seat, foot in zip(frame.players, frame.seating.seats, frame.feet, strict=True):
        if player in frame.extras:
            continue
        shift = foot - seat.foot
        swell = things.swell(frame, player) if player in frame.reactions else 0
        looks = (
            state.chips_of(player) if frame.script.celebration else frame.chips[player],
            player in (lit, frame.aimed),
        )
        if shift.length() > _A_STEP:  # They hop there without their plate.
            continue
        with painter.moved(round(shift.x), round(shift.y)):
            if swell:
                seats.draw_plate(painter, frame.guests[player], seat, *looks, swell)
            else:
                painter.reuse(seats.draw_plate, frame.guests[player], seat, *looks)


def draw_neighbours(frame: Frame) -> None:
    """They wear the face that would send them a chip, on the shoulder toward the roller."""
    if not frame.neighbours:
        return
    seated = dict(zip(frame.players, frame.seating.seats, strict=True))
    roller, throw = frame.players.index(frame.state.roller or ""), frame.script.throw
    is_going = throw is not None and frame.now < throw.seconds
    size = (
        min(1, (throw.seconds - frame.now) / 0.15) if throw and is_going else 2 * frame.passing - 1
    )
    for player, face, usual in zip(frame.neighbours, (Face.LEFT, Face.RIGHT), (-1, 1), strict=True):
        seat, side = seated[player], frame.die.sides_showing(face)[0]
        is_both = len(set(frame.neighbours)) == 1
        across = usual if is_both else 1 if seat.foot.x < frame.shot.camera.x else -1
        edge = min(64, max(36 if seat.is_small else 44, 4 * round(seat.height / 16)))
        aside = 0.3 * seat.height + (seat.height < 140) * edge / 2  # clear of a small face
        at = seat.foot + (across * aside, -0.26 * seat.height - 10)
        twist = arrow_twist(frame.seating, roller, face) * frame.die.shows_arrow(side)
        frame.painter.die(frame.die, side, at, edge, twist, zoom=frame.glide(size), role=Role.BADGE)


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
