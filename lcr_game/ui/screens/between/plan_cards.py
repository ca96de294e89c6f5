"""The plan as a picture: a card for each game, and one for the crown."""

from typing import NamedTuple

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party.scores import stars
from lcr_game.party.shown import Shown
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL
from lcr_game.ui.widgets import depth
from lcr_game.words.plan import is_a_match

_MOST_GAMES_SHOWN = 5
_TITLE = 84


class PlanCard(NamedTuple):
    title: str
    picture: str = ""  # It is of art or an icon. With none, the card shows what each place gets.
    stars: tuple[int, ...] = ()
    is_gold: bool = False


def of_the_final(players: int) -> PlanCard:
    return PlanCard(_("Grand final"), stars=stars.by_place(players, is_final=True), is_gold=True)


def of_the_plan(shown: Shown) -> list[PlanCard]:
    progress, players = shown.progress, len(shown.seats)
    winner = PlanCard(_("The winner"), "art/crown", is_gold=True)
    if heats := shown.evening.bracket:
        title = counted("{count} heat", "{count} heats", len(heats.numbers))
        return [PlanCard(title, "people"), PlanCard(_("The final"), "dice"), winner]
    if progress.games == 1:
        return [PlanCard(_("One game"), "dice"), winner]
    if needed := progress.wins_needed:
        wins = range(1, needed + 1) if needed < _MOST_GAMES_SHOWN else [needed]
        titles = (counted("{count} win", "{count} wins", count) for count in wins)
        return [*(PlanCard(title, "art/trophy") for title in titles), winner]
    if is_a_match(shown):
        return [PlanCard(_("Every game"), "clock"), winner._replace(title=_("Most wins"))]
    names = [_("Every game")]
    if progress.games and progress.games <= _MOST_GAMES_SHOWN:
        numbers = range(1, progress.games + (not progress.has_final))
        names = [_("Game {number}").format(number=number) for number in numbers]
    return [
        *(PlanCard(name, stars=stars.by_place(players)) for name in names),
        *[of_the_final(players)] * progress.has_final,
        winner._replace(title=_("Most stars")),
    ]


def draw_card(painter: Painter, card: PlanCard, place: tuple[float, ...]) -> None:
    box, colours = FRect(place), painter.colours
    depth.board(painter, box)
    if card.is_gold:
        painter.card(box, None, 32, colours.accent, 6)
    title = FRect(box.x + 14, box.y + 12, box.w - 28, _TITLE)
    painter.words(card.title, title, 52, colours.accent if card.is_gold else colours.text)
    body = FRect(box.x + 16, title.bottom, box.w - 32, box.h - _TITLE - 32)
    size = 0.86 * min(body.size)
    if card.stars:
        _draw_places(painter, card.stars, body)
    elif card.picture.startswith("art/"):
        painter.picture(card.picture, body.center, size)
    else:
        painter.icon(card.picture, body.center, 0.8 * size, colours.text)


def _draw_places(painter: Painter, won: tuple[int, ...], box: FRect) -> None:
    """Each place has a row: its medal, and its stars."""
    line = min(box.h / 3, 90)
    medal = min(line - 8, 0.24 * box.w)
    pitch = min(line - 14, (box.w - medal - 12) / (won[0] if won[0] <= 3 else 0.8 * won[0]))
    step = min(pitch, (box.w - medal - 12 - pitch) / (won[0] - 1))
    left = box.centerx - (medal + 12 + pitch + step * (won[0] - 1)) / 2
    for place, count in enumerate(won, 1):
        y = box.centery + line * (place - (len(won) + 1) / 2)
        painter.disc((left + medal / 2, y), medal, MEDALS[place])
        painter.text(str(place), (left + medal / 2, y), max(32, round(0.62 * medal)), ON_MEDAL)
        for index in range(count):
            painter.picture("art/star", (left + medal + 12 + pitch / 2 + step * index, y), pitch)


def boxes_for(cards: list[PlanCard], room: FRect) -> list[FRect]:
    """The grand final's is wider, to hold its stars. An arrow has room before the last."""
    shares = [1.4 if card.stars and card.is_gold else 1 for card in cards]
    gaps = [18] * (len(cards) - 2) + [76, 0]
    unit = min(350, (room.w - sum(gaps)) / sum(shares))
    x, boxes = room.centerx - (unit * sum(shares) + sum(gaps)) / 2, []
    for share, gap in zip(shares, gaps, strict=True):
        boxes.append(FRect(round(x), room.y, round(share * unit), room.h))
        x += share * unit + gap
    return boxes
