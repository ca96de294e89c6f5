"""How a game went for its winner: chances where they were worked out, and otherwise chips."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.engine import Game, State, events
from lcr_game.engine.history import moments
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art.figures import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import rows
from lcr_game.ui.table.chances import Chances
from lcr_game.words import phrases

_ENOUGH_KNOWN = 0.7
_SHORTEST_ENDING = 8  # positions
_RIVAL_COLOURS = ("#6fd0ff", "#ff9ac4", "#9be88f")
_KEY_WIDTH = 270
_MARKER = 44

# A turn's number, and a value after it.
Line = list[tuple[int, float]]


@dataclass(frozen=True)
class Story:
    heading: str
    top: float
    top_label: str
    winner: Line
    rivals: list[Line]
    players: list[str]  # whose the lines are: the winner, then the rivals
    first_turn: int = 0


def story_of(game: Game, chances: Chances) -> Story:
    end, positions = game.state, _positions(game)
    winner = end.winner or ""
    charted = _known_ending(positions, chances)
    known = [(state, odds) for state in charted if (odds := chances.of(state))]
    lines: dict[str, Line] = {player: [] for player in end.players}
    has_chances = bool(known)
    series = (
        [(s, odds.win) for s, odds in known] if has_chances else [(s, s.chips) for s in positions]
    )
    for state, values in series:
        for player, value in zip(state.players, values, strict=True):
            lines.get(player, []).append((state.turns, value))
    for player, line in lines.items():
        line.append((end.turns, float(player == winner) if has_chances else end.chips_of(player)))
    own = lines.pop(winner)
    closest = sorted(lines, key=lambda player: -max(value for _turn, value in lines[player]))
    players = [winner, *closest[: len(_RIVAL_COLOURS)]]
    rivals = [lines[player] for player in players[1:]]
    if has_chances:
        heading, certain = _("Chance of winning"), formats.percent(100)
        return Story(heading, 1, certain, own, rivals, players, charted[0].turns)
    top = max(value for line in (own, *rivals) for _turn, value in line)
    return Story(_("Chips held"), top, str(int(top)), own, rivals, players)


def _known_ending(positions: list[State], chances: Chances) -> list[State]:
    """The whole game if enough of its chances are known, or else the longest such end of it."""
    is_known = [chances.of(state) is not None for state in positions]
    known = sum(is_known)
    for first, starts_known in enumerate(is_known):
        can_start = first == 0 or (starts_known and known >= _SHORTEST_ENDING)
        if can_start and known >= _ENOUGH_KNOWN * (len(positions) - first):
            return positions[first:]
        known -= starts_known
    return []


def _positions(game: Game) -> list[State]:
    history = moments(game.start, game.events)
    return [game.start, *(at.after for at in history if isinstance(at.event, events.TurnBegan))]


def draw_story(painter: Painter, story: Story, box: FRect, guests: Mapping[str, Guest]) -> None:
    colours = painter.colours
    painter.text(story.heading, (box.x, box.y + 24), 36, colours.soft_text, "left")
    plot = FRect(box.x + 104, box.y + 88, box.w - 140 - _KEY_WIDTH, box.h - 148)
    turns = max(1, story.winner[-1][0] - story.first_turn)

    def place(turn: int, value: float) -> Vector2:
        along = (turn - story.first_turn) / turns
        return Vector2(plot.x + plot.w * along, plot.bottom - plot.h * value / story.top)

    for words, y in ((story.top_label, plot.top), ("0", plot.bottom)):
        painter.card(FRect(plot.x, y - 1, plot.w, 2), colours.raised, 1)
        painter.text(words, (plot.x - 16, y), 32, colours.soft_text, "right")
    span = phrases.turns(turns)
    if story.first_turn:
        span = counted("The last {count} turn", "The last {count} turns", turns)
    painter.text(span, (plot.right, box.bottom - 18), 32, colours.soft_text, "right")
    lines = [[place(*point) for point in line] for line in (story.winner, *story.rivals)]
    inks = (colours.accent, *_RIVAL_COLOURS)
    for index, line in reversed(list(enumerate(lines))):
        painter.polyline([*line], inks[index], 4 if index else 9)
    key = FRect(box.right - _KEY_WIDTH, box.y + 62, _KEY_WIDTH, box.h - 62)
    taken: list[Vector2] = []
    for player, line, ink, row in zip(story.players, lines, inks, rows(key, 4, 0), strict=False):
        mood = Mood.CHEERING if player == story.players[0] else Mood.IDLE
        if (spot := _clear_spot(line, taken, plot.x + _MARKER / 2)) is not None:
            taken.append(spot)
            painter.disc(spot, _MARKER + 8, ink)
            painter.avatar(guests[player], spot, _MARKER, mood)
        painter.disc((row.x + 32, row.centery), 64, ink)
        painter.avatar(guests[player], (row.x + 32, row.centery), 54, mood)
        name = FRect(row.x + 74, row.y, row.w - 74, row.h)
        painter.words(guests[player].name, name, 34, ink, "left")


def _clear_spot(line: list[Vector2], taken: list[Vector2], left: float) -> Vector2 | None:
    """The highest point on a line where a portrait touches no other, if there is one."""
    along = (one.lerp(other, step / 8) for one, other in pairwise(line) for step in range(1, 9))
    clear = (
        spot
        for spot in along
        if spot.x >= left and all(spot.distance_to(other) > _MARKER + 10 for other in taken)
    )
    return min(clear, key=lambda spot: (spot.y, -spot.x), default=None)
