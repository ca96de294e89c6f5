"""The chips, the pot and the dice in one frame."""

from functools import partial

from lcr_game.engine import Face
from lcr_game.ui.render import dice
from lcr_game.ui.render.easing import hump, progress, smooth
from lcr_game.ui.table.drawing import felt, seats
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.show.cues import Flight
from lcr_game.ui.table.world import throws, tumbling
from lcr_game.ui.theatre.shot import Shot


def draw_paths(frame: Frame) -> list[tuple[felt.Route, float]]:
    """Returns the chips in the air, and how far each has got."""
    script, now, flying = frame.script, frame.now, []
    flights = [f for f in script.flights if f.start < now < (script.handover if f.face else f.end)]
    if frame.aimed:
        flights = [Flight(-1, frame.aimed, frame.state.roller, Face.WILD)]
    if flights:
        placed = zip(frame.players, script.seated_before.seats, strict=True)
        grounds = {player: frame.shot.resting.pick(seat.chips_at) for player, seat in placed}
    for flight in flights:
        route, share = felt.Route(flight, grounds), flight.progress(now)
        route.draw_path(frame.shot, 1 if frame.is_calm else smooth(share))
        if share < 1:
            flying.append((route, share))
            if frame.effects > 0.5:
                route.draw_shadow(frame.shot, share, frame.seating.chip_width)
    return flying


def stacks(frame: Frame) -> list[Drawing]:
    hops, drawings = _stack_hops(frame), list[Drawing]()
    for player, seat in zip(frame.players, frame.seating.seats, strict=True):
        if seat.stack and frame.chips[player]:
            at = frame.shot.at(seat.stack)
            looks = (frame.seating, player, at - (0, hops.get(player, 0)), frame.chips[player])
            drawings.append((at.y, partial(seats.draw_stack, frame.shot, *looks)))
    return drawings


def _stack_hops(frame: Frame) -> dict[str | None, float]:
    """A stack hops when it keeps a chip, and dips when one lands on it."""
    if frame.is_calm:
        return {}
    now, script = frame.now, frame.script
    hops = {f.target: -5 * hump(progress(now, f.end, 0.16)) for f in script.flights if f.end < now}
    if kept := [at for at in script.keeps if at < now]:
        hops[script.move.before.roller] = 18 * hump(progress(now, kept[-1], 0.2))
    return hops


def draw_pot(frame: Frame) -> None:
    landings = (flight.end for flight in frame.script.flights if flight.target is None)
    swell = max((hump(progress(frame.now, at, 0.22)) for at in landings), default=0)
    felt.draw_pot(frame.shot, frame.pot, frame.state.total_chips, 0 if frame.is_calm else swell)


def thrown(frame: Frame, shot: Shot) -> list[Drawing]:
    shaken, script = frame.moment.shaken_for, frame.script
    die = dice.Die.for_rules(frame.state.rules, script.guests.has_arrows)
    if shaken is not None:
        hand = throws.hand_of(frame.seating, frame.players.index(frame.state.roller or ""))
        poses = tumbling.rattling(frame.state.dice_due, hand, 0.1 if frame.is_calm else shaken)
        return [(2000, partial(felt.draw_moving_die, shot, die, p, shadow=False)) for p in poses]
    if script.throw is None:
        return []
    cleared_at = min([script.handover, *(banner.start - 0.1 for banner in script.banners)])
    opacity = 1 if script.move.after.wilds_due else 1 - progress(frame.now, cleared_at, 0.25)
    time, drawings = script.throw_time(frame.now), list[Drawing]()
    for index, tumble in enumerate(script.throw.tumbles):
        if time >= tumble.seconds or frame.is_calm:
            start, end = script.told.get(index, (0, 0))
            lit = hump(progress(frame.now, start, end - start)) * (frame.now < script.seconds)
            shown = min(opacity, progress(time, tumble.seconds - 0.3, 0.3))
            at, draw = (
                tumble.spot,
                partial(felt.draw_resting_die, shot, die, tumble, shown, lit),
            )
        else:
            pose = tumble.pose(time)
            at, draw = (
                pose.at,
                partial(felt.draw_moving_die, shot, die, pose, shadow=frame.effects > 0.5),
            )
        drawings.append((shot.camera.project(at).y, draw))
    return drawings
