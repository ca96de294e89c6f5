"""What each card brings to the table, and the way that it carries the chips."""

import math
from bisect import bisect
from collections.abc import Callable, Iterator

from pygame import Surface, Vector2

from lcr_game.ui.render.art import props, shapes, svg
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.easing import hump, overshoot, progress, slow_down, smooth
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.table.drawing import felt, seats
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.show.cues import Flight, Surprise
from lcr_game.ui.table.show.surprises import WIND_UP
from lcr_game.ui.table.world.seating import NAMED_SEATS

_ART = "art/surprises/"
_TWISTER, _TWISTS, _HATS = 330, 4, ("hat-top", "hat-party", "hat-robin")
_MOST_IN_THE_AIR = 24
_HIGHEST = 230  # no chip goes behind the top line


def draw_act(frame: Frame, surprise: Surprise) -> None:
    if surprise.begins <= frame.now < min(frame.script.handover, frame.script.seconds):
        _ACTS[surprise.card.name](frame, surprise)


def _whirlwind(frame: Frame, surprise: Surprise) -> None:
    painter, now = frame.painter, frame.now
    if size := _presence(frame, surprise):
        foot = _on_tour(frame, surprise, 0.92 if len(frame.players) <= NAMED_SEATS else 0.7)
        twist = frame.flick(now * 14, _TWISTS)
        felt.draw_shadow(frame.shot, frame.shot.camera.pick(foot), 200)
        name = f"{_ART}twister-{twist}"
        picture = svg.picture(name, painter.pixels(_TWISTER))
        painter.stand(picture, foot + (0, 24), size, Role.PICTURE, name)
    for index, (time, player) in enumerate(surprise.stops[1:-2] if frame.particles else ()):
        if 0 < (share := progress(now, time, 1.0)) < 1:
            seat, hat = frame.seat_of(player or ""), _ART + _HATS[index % len(_HATS)]
            aside = 300 * share * (1 if seat.foot.x > frame.shot.camera.x else -1)
            at = Vector2(seat.figure.midtop) + (aside, -150 * hump(0.8 * share))
            painter.picture(hat, at, 110, min(1, 5 * (1 - share)), angle=-480 * share)
    for flight, share in _in_the_air(frame, surprise):
        whirl = Vector2(frame.stir(80 * hump(share)), 0).rotate(720 * share)
        _draw_stack(frame, flight, _arc(frame, flight, smooth(share), 230) + (whirl.x, whirl.y / 3))


def _hungry_pot(frame: Frame, surprise: Surprise) -> None:
    """The bowl is its lower jaw."""
    if not surprise.has_the_pot(frame.now):
        return
    painter, now, radius = frame.painter, frame.now, frame.seating.middle.bowl_radius
    ground = _on_tour(frame, surprise, 0.66)
    size, chomp = _presence(frame, surprise), hump((now - surprise.begins) * 3.2 % 1)
    at = ground - (0, frame.stir(34 * chomp * size))
    felt.draw_shadow(frame.shot, frame.shot.camera.pick(ground), 2.3 * radius)
    width, squash = painter.pixels(2 * radius), frame.shot.squash
    foot = at + (0, radius * props.BOWL_BASE * squash)
    painter.pot(foot, 2 * radius, squash, 0)
    gape = 3 + round(frame.stir(4 * chomp - 3))
    rim = at - (0, 2 * radius * props.BOWL_DEPTH * frame.shot.camera.rise)
    jaws = _jaws(painter.theme, width, squash, gape)
    painter.stand(jaws, rim + (0, radius * squash * size), size, Role.PICTURE, "jaws")
    for flight, share in _in_the_air(frame, surprise):
        start = frame.seat_of(flight.source or "").chips_at - (0, 30)
        chip = start.lerp(rim - (0, 20), share) - (0, 110 * hump(share))
        painter.chip(chip, frame.seating.chip_width + 8)
    label = box_at(foot - (0, 26), 2 * radius, 56)
    painter.headline(str(frame.pot), label, 52, painter.colours.text)


@art
def _jaws(theme: Theme, width: int, squash: float, gape: int) -> Surface:
    """A mouth to lie on the bowl's rim, and a lid with eyes. `gape` runs from 0 to 4."""
    depth, colour = 100 * squash, theme.materials.bowl
    edge = theme.colours.edge if theme.is_plain else "#22101c"
    rim = 250 - depth
    lip = rim - 6 - 24 * gape
    upper = "".join(f"M{x} {lip + 10 - abs(x - 86) / 7}l14 27 14-27z" for x in range(22, 160, 32))
    lower = "".join(
        f"M{x} {rim + depth * 0.82 - abs(x - 88) / 5}l12-24 12 24z" for x in range(40, 140, 32)
    )
    eyes = "".join(
        f'<circle cx="{x}" cy="{lip - 56}" r="25" fill="#fff"/>'
        f'<circle cx="{x + look}" cy="{lip - 52}" r="10" fill="#22101c"/>'
        for x, look in ((68, 5), (132, -5))
    )
    return svg.sketch(
        f'<g transform="scale({width / 200}) translate(0 30)" stroke="{edge}" stroke-width="4"'
        ' stroke-linejoin="round">'
        f'<path d="M12 {lip}H188V{rim}A88 {depth * 0.84} 0 0 1 12 {rim}z" fill="#4a0a1e"/>'
        f'<ellipse cx="100" cy="{rim + 4}" rx="52" ry="{depth * 0.55}" fill="#ff6f8e"/>'
        f'<path d="{lower}{upper}" fill="#fff" stroke-width="3"/>'
        f'<path d="M3 {lip}C10 {lip - 70} 190 {lip - 70} 197 {lip}Q100 {lip + 28} 3 {lip}z"'
        f' fill="{colour}"/>{eyes}</g>',
        width,
        round(width * 1.4),
    )


def _swap(frame: Frame, surprise: Surprise) -> None:
    painter, card = frame.painter, surprise.card
    rich, poor = card.losers[0], card.gainers[0]
    pair = sorted((rich, poor), key=lambda player: frame.seat_of(player).foot.x)
    _draw_cast(frame, pair, {rich: Mood.DISMAYED, poor: Mood.CHEERING})
    painter.picture(f"{_ART}swap", frame.seating.middle.tray.center, 170)
    share = surprise.flights[0].progress(frame.now)
    way = share + 0.11 * math.sin(2 * math.pi * share)  # they hang as they cross
    ways = ((rich, poor, 270, painter.colours.accent), (poor, rich, 150, painter.colours.go))
    for source, target, height, ink in ways * (0 < share < 1):
        flight = Flight(0, source, target, chips=card.before.chips_of(source))
        for dot in range(int(way * 30)):
            at = _lob(frame, flight, dot / 30, height, 1)
            painter.put(shapes.dot(painter.pixels(18), ink), at)
        at = _lob(frame, flight, way, height, 1)
        if flight.chips:
            _draw_stack(frame, flight, at, 56 * hump(share))
        else:
            seats.draw_count(painter, 0, at, 88, True)


def _robin_hood(frame: Frame, surprise: Surprise) -> None:
    painter, seat = frame.painter, frame.seat_of(surprise.card.losers[0])
    fall = frame.glide(progress(frame.now, surprise.begins, WIND_UP - 0.1))
    head = seat.foot - (0, 0.9 * seat.height + 260 * (1 - fall**2))
    painter.picture(f"{_ART}hat-robin", head, max(90, 0.74 * seat.height), min(1, 4 * fall))
    _draw_giving(frame, surprise)
    aimed = next((f for f in surprise.flights if frame.now < f.start + 0.2), surprise.flights[-1])
    if fall == 1 and frame.now < surprise.ends:
        heading = _lob(frame, aimed, 0.1) - _lob(frame, aimed, 0)
        at = seat.foot - (0, 0.3 * seat.height) + heading.normalize() * 0.36 * seat.height
        _draw_pointing(frame, "bow", at, heading, max(90, 0.62 * seat.height))
    for flight, share in _in_the_air(frame, surprise):
        at = _lob(frame, flight, share)
        heading = (at - _lob(frame, flight, share - 0.02)).normalize()
        _draw_pointing(frame, "arrow", at - heading * 50, heading, 210)
        painter.chip(at, frame.seating.chip_width + 12, 0.8)


def _draw_giving(frame: Frame, surprise: Surprise) -> None:
    """Robin, and whoever is getting a chip."""
    robin, middle = surprise.card.losers[0], Vector2(frame.seating.middle.tray.center)
    shot = [flight for flight in surprise.flights if flight.start <= frame.now]
    poor = (shot or surprise.flights[:1])[-1].target or ""
    mood = Mood.CHEERING if frame.chips[poor] else Mood.IDLE
    _draw_cast(frame, [robin, poor], {robin: Mood.PLEASED, poor: mood})
    frame.painter.picture(f"{_ART}hat-robin", middle - (190, 84), 170)
    frame.painter.picture(f"{_ART}arrow", middle, 180)


def _second_wind(frame: Frame, surprise: Surprise) -> None:
    painter, age = frame.painter, frame.now - surprise.begins - WIND_UP
    mouth = Vector2(frame.seating.middle.pot) - (0, 44)
    if age < 0 and not painter.theme.is_plain:
        painter.glow(mouth, 340, "#ffb02e", 1 + age / WIND_UP)
    if 0 < age < 1.5:
        size = frame.glide(overshoot(min(1, age / 0.25)) * min(1, (1.5 - age) / 0.3))
        name = f"{_ART}spout-{frame.flick(age * 10)}"
        painter.stand(svg.picture(name, painter.pixels(330)), mouth, size, Role.PICTURE, name)
    for index in range(round(22 * frame.particles)):
        if 0 < (share := progress(age, 0.04 * index, 0.9)) < 1:
            at = mouth + (430 * math.sin(2.4 * index) * share, -300 * hump(0.85 * share))
            felt.draw_sparkle(painter, at, 40 + 16 * (index % 3))
    for flight, share in _in_the_air(frame, surprise):
        at = Vector2(_arc(frame, flight, share**1.6, 380).x, _arc(frame, flight, share, 380).y)
        flip = felt.FLIPS[int(share * 24) % len(felt.FLIPS)]
        width = frame.seating.chip_width
        painter.chip(at, 1.5 * width, flip, (width + 48 * hump(share)) / (1.5 * width))


_ACTS: dict[str, Callable[[Frame, Surprise], None]] = {
    "whirlwind": _whirlwind,
    "hungry_pot": _hungry_pot,
    "swap": _swap,
    "robin_hood": _robin_hood,
    "second_wind": _second_wind,
}


def _spot(frame: Frame, player: str | None) -> Vector2:
    return frame.seat_of(player).chips_at if player else Vector2(frame.seating.middle.pot)


def _presence(frame: Frame, surprise: Surprise) -> float:
    """A prop's size, as it springs up and as it goes."""
    coming = progress(frame.now, surprise.begins, 0.3)
    going = slow_down(progress(surprise.ends - frame.now, 0, 0.3))
    return frame.glide(max(0, overshoot(coming) if coming < 1 else going)) if going else 0


def _on_tour(frame: Frame, surprise: Surprise, reach: float) -> Vector2:
    """On a curve through its stops, `reach` of the way from the pot to each."""
    stops, pot = surprise.stops, _spot(frame, None)
    leg = bisect(stops, frame.now, key=lambda stop: stop.time)
    if not 0 < leg < len(stops):
        return pot
    share = progress(frame.now, stops[leg - 1].time, stops[leg].time - stops[leg - 1].time)
    near = (stops[min(max(index, 0), len(stops) - 1)] for index in range(leg - 2, leg + 2))
    last, start, end, following = (_spot(frame, stop.player) for stop in near)
    bend = (end - last) * (1 - share) - (following - start) * share
    at = start.lerp(end, smooth(share)) + bend * share * (1 - share) / 2
    return pot.lerp(at, frame.stir(reach))


def _in_the_air(frame: Frame, surprise: Surprise) -> Iterator[tuple[Flight, float]]:
    """In a crowd, some stand for the rest."""
    for flight in surprise.flights[:: 1 + len(surprise.flights) // (2 * _MOST_IN_THE_AIR)]:
        if flight.start <= frame.now < flight.end:
            yield flight, flight.progress(frame.now)


def _arc(frame: Frame, flight: Flight, share: float, height: float) -> Vector2:
    start, end = _spot(frame, flight.source), _spot(frame, flight.target)
    height = min(height, max(60, (start.y + end.y) / 2 - _HIGHEST))
    return start + (end - start) * share - (0, 16 + 4 * height * share * (1 - share))


def _lob(
    frame: Frame, flight: Flight, share: float, height: float = 170, inward: float = 0.7
) -> Vector2:
    """By way of the middle, so that even between neighbours there is a flight to watch."""
    start, end = _spot(frame, flight.source), _spot(frame, flight.target)
    bulge = (_spot(frame, None) - (start + end) / 2) * inward - (0, height)
    return start + (end - start) * share + 4 * share * (1 - share) * bulge - (0, 16)


def _draw_stack(frame: Frame, flight: Flight, at: Vector2, growth: float = 0) -> None:
    painter, piles = frame.painter, frame.seating.piles(flight.chips)
    width = frame.seating.chip_width
    stack = props.stack(painter.theme, painter.pixels(width), frame.shot.squash, piles)
    painter.put(stack, at, zoom=1 + growth / width, role=Role.CHIP)


def _draw_pointing(frame: Frame, name: str, at: Vector2, heading: Vector2, width: float) -> None:
    frame.painter.picture(_ART + name, at, width, angle=-heading.angle_to((1, 0)))


def _draw_cast(frame: Frame, pair: list[str], moods: dict[str, Mood]) -> None:
    """Large in the middle, since their seats may be tiny."""
    painter, middle = frame.painter, Vector2(frame.seating.middle.tray.center)
    for player, side in zip(pair, (-1, 1), strict=True):
        at = middle + (190 * side, 0)
        painter.avatar(frame.guests[player], at, 164, moods[player])
        seats.draw_count(painter, frame.chips[player], at + (100 * side, 44), 76, True)
