"""How a game went for its winner: chances where they were worked out, and otherwise chips."""

from dataclasses import dataclass

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.engine import Game, State, events
from lcr_game.engine.history import moments
from lcr_game.ui.render.art.shapes import blend
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Point
from lcr_game.ui.table.chances import Chances
from lcr_game.words import phrases
from lcr_game.words.results import chance as label

_ENOUGH_KNOWN = 0.7
_MOST_RIVALS = 3

# A turn's number, and a value after it.
Line = list[tuple[int, float]]


@dataclass(frozen=True)
class Story:
    heading: str
    top: float
    top_label: str
    winner: Line
    rivals: list[Line]
    low_point: tuple[int, float]
    low_words: str


def story_of(game: Game, chances: Chances) -> Story:
    end, positions = game.state, _positions(game)
    winner = end.winner or ""
    known = [(state, odds) for state in positions if (odds := chances.of(state))]
    lines: dict[str, Line] = {player: [] for player in end.players}
    has_chances = len(known) >= max(1, _ENOUGH_KNOWN * len(positions))
    series = (
        [(s, odds.win) for s, odds in known] if has_chances else [(s, s.chips) for s in positions]
    )
    for state, values in series:
        for player, value in zip(state.players, values, strict=True):
            lines.get(player, []).append((state.turns, value))
    for player, line in lines.items():
        line.append((end.turns, float(player == winner) if has_chances else end.chips_of(player)))
    own = lines.pop(winner)
    rivals = sorted(lines.values(), key=lambda line: -max(value for _turn, value in line))[
        :_MOST_RIVALS
    ]
    low = min(reversed(own), key=lambda point: point[1])
    has_dipped = low[1] < own[0][1]
    if has_chances:
        games = min(odds.games or 1 for state, odds in known if state.turns == low[0])
        words = _("Back from {chance}!") if has_dipped else _("Up from {chance}!")
        words = words.format(chance=label(low[1], games))
        return Story(_("Chance of winning"), 1, formats.percent(100), own, rivals, low, words)
    top = max(value for line in (own, *rivals) for _turn, value in line)
    fewest = int(low[1])
    if not has_dipped:
        words = counted("Never below {count} chip!", "Never below {count} chips!", fewest)
    elif fewest:
        words = counted("Back from {count} chip!", "Back from {count} chips!", fewest)
    else:
        words = _("Back from no chips!")
    return Story(_("Chips held"), top, str(int(top)), own, rivals, low, words)


def _positions(game: Game) -> list[State]:
    history = moments(game.start, game.events)
    return [game.start, *(at.after for at in history if isinstance(at.event, events.TurnBegan))]


def draw_story(painter: Painter, story: Story, box: FRect) -> None:
    colours = painter.colours
    painter.text(story.heading, (box.x, box.y + 24), 36, colours.soft_text, "left")
    painter.text(story.low_words, (box.right, box.y + 24), 44, colours.accent, "right")
    plot = FRect(box.x + 104, box.y + 84, box.w - 116, box.h - 140)
    turns = max(1, story.winner[-1][0])

    def place(turn: int, value: float) -> Point:
        return plot.x + plot.w * turn / turns, plot.bottom - plot.h * value / story.top

    for words, y in ((story.top_label, plot.top), ("0", plot.bottom)):
        painter.card(FRect(plot.x, y - 1, plot.w, 2), colours.raised, 1)
        painter.text(words, (plot.x - 16, y), 32, colours.soft_text, "right")
    painter.text(
        phrases.turns(turns), (plot.right, box.bottom - 18), 32, colours.soft_text, "right"
    )
    painter.text(
        _("Thin: the closest rivals"),
        (plot.x, box.bottom - 18),
        32,
        colours.soft_text,
        "left",
    )
    for line in story.rivals:
        painter.polyline(
            [place(*point) for point in line], blend(colours.soft_text, colours.panel, 0.4), 3
        )
    painter.polyline([place(*point) for point in story.winner], colours.accent, 8)
    painter.disc(place(*story.low_point), 26, colours.text, colours.panel, 4)
