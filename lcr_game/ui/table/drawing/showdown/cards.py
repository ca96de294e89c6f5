"""The showdown's cards: which dice, whose face, and what would happen."""

from itertools import accumulate

from pygame import FRect, Surface, Vector2, Vector3

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import dice, lettering
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.art.recipes import art
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import Point, box_at
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.showdown.roll import RollOnShow
from lcr_game.ui.table.world import duel
from lcr_game.words import showdown
from lcr_game.words.showdown import Clue, OutcomeCard

_RADIUS, _LIP, _PADDING, _GAP = 24, 10, 14, 18
_LIFT, _DARK = 18, 0.8
_DEALT_APART = 0.1  # of their entrance
_DIE_WIDTH = 1.1  # of its edge, with a gap
_SLASH = 0.4
_WIN, _OUTCOME = TextStyle(54, 64), TextStyle(46, 64)
_WORDY = (showdown.Match.ONLY_BUT_NO_TRIPLE, showdown.Match.ANY_BUT_NO_TRIPLE)
_TIPPED = 21  # degrees toward the viewer, so that a side fills its picture


def draw_cards(frame: Frame, roll: RollOnShow, entrance: float) -> None:
    painter, cards = frame.painter, showdown.cards(roll.state)
    told = showdown.cards_in(frame.guests.final, roll.state)
    boxes = boxes_for(told, is_large=painter.is_large)
    below = painter.stage.bounds.bottom - boxes[0].top + 60
    for index, (card, box) in enumerate(zip(cards, boxes, strict=True)):
        dealt = progress(entrance, index * _DEALT_APART, 1 - _DEALT_APART * (len(cards) - 1))
        if not dealt:
            continue
        is_lit, darkness = card == roll.came_up, roll.darkness.get(card, 0)
        lift = is_lit * _LIFT * overshoot(frame.glide(progress(roll.age, 0, 0.3)))
        with painter.moved(0, below * (1 - overshoot(dealt)) - lift):
            if is_lit or not frame.moment.clock.is_seen:
                draw_halo(painter, box)
            guests = tuple(frame.guests[player] for player in told[index].players)
            looks = (told[index].words(frame.guests), guests, frame.die, roll.state.dice_due)
            painter.reuse(_draw_card, tuple(box), told[index], *looks, darkness == 1)
            if 0 < darkness < 1 or (darkness and not frame.moment.clock.is_seen):
                painter.card(box, painter.colours.panel, _RADIUS, opacity=_DARK * darkness)


def boxes_for(cards: tuple[OutcomeCard, ...], *, is_large: bool = False) -> list[FRect]:
    """One with two names, a long caption, or many dice and a caption is wider, as is a crown's."""
    row = duel.LARGE_CARDS if is_large else duel.CARDS
    shares = [(1.3 if _is_crowded(card) else 1) + 0.3 * bool(card.champion) for card in cards]
    unit = (row.w - _GAP * (len(cards) - 1)) / sum(shares)
    lefts = accumulate((share * unit + _GAP for share in shares), initial=row.x)
    spans = zip(lefts, shares, strict=False)
    return [FRect(left, row.y, share * unit, row.h) for left, share in spans]


def _is_crowded(card: OutcomeCard) -> bool:
    shown = sum(map(len, card.clue.groups))
    is_wordy = card.clue.reading in _WORDY
    return len(card.players) > 1 or is_wordy or (shown > 2 and bool(card.clue.caption))


def draw_halo(painter: Painter, box: FRect) -> None:
    painter.card(box.inflate(26, 26), painter.colours.go, _RADIUS + 13)
    painter.card(box.inflate(8, 8), painter.colours.panel, _RADIUS + 4)


def _draw_card(
    painter: Painter,
    place: tuple[float, ...],
    card: OutcomeCard,
    words: str,
    guests: tuple[Guest, ...],
    die: Die,
    dice_due: int,
    is_dark: bool,
) -> None:
    colours, box = painter.colours, FRect(place)
    if is_dark:
        painter.card(box, colours.panel, _RADIUS, colours.raised)
    else:
        painter.key_cap(box, colours.accent if card.wins else colours.text, _LIP)
    ink, opacity = (_dimmed(painter), 0.3) if is_dark else (colours.on_accent, 1)
    inside = FRect(box.topleft, (box.w, box.h - _LIP)).inflate(-2 * _PADDING, -_PADDING)
    if painter.is_large and dice_due == 1:  # the words have the faces' room
        well = FRect(inside.topleft, (120, inside.h))
        _draw_well(painter, well, is_dark)
        _draw_one_of(painter, die, [side for (side,) in card.clue.groups], well, opacity)
        said = FRect(well.right + 8, inside.y, inside.right - well.right - 4, inside.h)
    elif painter.is_large:
        well = FRect(inside.topleft, (inside.w, 80))
        _draw_well(painter, well, is_dark)
        _draw_clue(painter, die, card.clue, well.inflate(-20, 0), is_dark, opacity)
        said = FRect(inside.x, well.bottom, inside.w, inside.bottom - well.bottom + 4)
    elif dice_due == 1:
        well = FRect(inside.topleft, (min(150, 0.34 * inside.w), inside.h))
        _draw_well(painter, well, is_dark)
        _draw_one_of(painter, die, [side for (side,) in card.clue.groups], well, opacity)
        said = FRect(well.right + 12, box.y + 56, inside.right - well.right - 10, inside.h - 48)
        _draw_faces(painter, guests, Vector2(said.centerx, box.y + 10), 96, card, opacity)
    else:
        well = FRect(inside.topleft, (inside.w, 92))
        _draw_well(painter, well, is_dark)
        _draw_clue(painter, die, card.clue, well.inflate(-20, 0), is_dark, opacity)
        faces = 74 + 50 * (len(guests) - 1)
        said = FRect(inside.x + faces + 6, well.bottom + 2, inside.w - faces - 6, 76)
        _draw_faces(painter, guests, Vector2(inside.x + faces / 2, said.centery), 74, card, opacity)
    size = painter.size_of(_WIN if card.wins else _OUTCOME)
    painter.block(_fitted(words, guests, said, size), said, ink)


def _fitted(words: str, guests: tuple[Guest, ...], box: FRect, size: int) -> lettering.Block:
    """Each name is kept on one line, if that leaves it large enough."""
    tied = words
    for guest in guests:
        tied = tied.replace(guest.name, guest.name.replace(" ", "\N{NO-BREAK SPACE}"))
    block = lettering.fit(tied, size, box.w, box.h)
    is_legible = block.whole and block.size >= lettering.SMALLEST
    return block if is_legible else lettering.fit(words, size, box.w, box.h)


def _dimmed(painter: Painter) -> str:
    return shapes.blend(painter.colours.soft_text, painter.colours.panel, 0.3)


def _draw_well(painter: Painter, box: FRect, is_dark: bool) -> None:
    """White dice need a dark ground."""
    if not is_dark:
        painter.card(box, painter.colours.panel, _RADIUS - 8)


def _draw_faces(
    painter: Painter,
    guests: tuple[Guest, ...],
    at: Vector2,
    size: int,
    card: OutcomeCard,
    opacity: float,
) -> None:
    if not guests and opacity == 1:
        painter.disc(at, size, painter.colours.raised, painter.colours.text, opacity=opacity)
        painter.small_pot(at - (0, 6), 0.8 * size)
    is_glad = card.outcome != showdown.Outcome.GOES_ON
    mood = Mood.PLEASED if is_glad else Mood.IDLE
    for place, guest in enumerate(guests):
        aside = 0.68 * size * (place - (len(guests) - 1) / 2)
        painter.avatar(guest, at + (aside, 0), size, mood, opacity)
        if guest.id == card.champion:
            painter.picture("art/crown", at + (aside, -0.52 * size), 0.62 * size, opacity)


@art
def _side(die: Die, side: int, edge: int) -> Surface:
    tipped = dice.turned(dice.resting(side), _TIPPED, Vector3(1, 0, 0))
    return dice.draw_die(die, tipped, edge, fine=True)


def _draw_side(
    painter: Painter, die: Die, side: int, at: Point, edge: float, opacity: float
) -> None:
    painter.put(_side(die, side, painter.pixels(edge)), at, opacity, 1, Role.ICON, f"side {side}")


def _draw_one_of(painter: Painter, die: Die, sides: list[int], box: FRect, opacity: float) -> None:
    """With ordinary dice, up to three numbers mean the same."""
    edge = min(0.84 * box.w, 120) if len(sides) == 1 else min(box.w / (len(sides) - 0.8), 64)
    places = ([(0, 0)], [(0, -0.62), (0, 0.62)], [(-0.53, -0.62), (0.53, -0.62), (0, 0.62)])
    for side, place in zip(sides, places[len(sides) - 1], strict=True):
        _draw_side(painter, die, side, box.center + edge * Vector2(place), edge, opacity)


def _draw_clue(
    painter: Painter, die: Die, clue: Clue, box: FRect, is_dark: bool, opacity: float
) -> None:
    ink = _dimmed(painter) if is_dark else painter.colours.text
    edges = _DIE_WIDTH * sum(map(len, clue.groups)) + _SLASH * max(0, len(clue.groups) - 1)
    caption = painter.fit(clue.caption, 40, box.w - 42 * edges - 12, box.h - 8)
    lead = caption.width + 14 * bool(edges) if clue.caption else 0
    edge = min(72, (box.w - lead) // max(1, edges))
    x = box.centerx - (lead + edge * edges) / 2
    if clue.caption:
        painter.block(caption, FRect(x, box.y, caption.width, box.h), ink)
    x += lead
    for number, group in enumerate(clue.groups):
        if number:
            painter.words("/", box_at((x + edge * _SLASH / 2, box.centery), 30, 50), 40, ink)
            x += edge * _SLASH
        for side in group:
            _draw_side(painter, die, side, (x + edge * _DIE_WIDTH / 2, box.centery), edge, opacity)
            x += edge * _DIE_WIDTH
