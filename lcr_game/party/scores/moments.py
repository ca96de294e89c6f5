"""What is worth retelling of a won game, read from its events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from lcr_game.base.chore import Steps, finished
from lcr_game.engine import Face, Game, State, events, history
from lcr_game.engine.house_rules.surprises import ChipsMoved
from lcr_game.engine.rules import MAX_DICE

MOST_SHOWN = 3


class HighlightKind(StrEnum):
    """In threes, which take turns to be preferred, so that games running are told differently."""

    COMEBACK = auto()  # `count` turns with no chips; who, and who passed them one
    JOURNEY = auto()  # one chip was in `count` hands; whose, in order
    LAST_DIE = auto()  # who rolled it, and the winner

    TOWER = auto()  # `count` chips held at once
    LAST_CHIP = auto()  # rolled for and kept, `count` times running
    PRESENTS = auto()  # `count` chips passed; from whom, and to whom

    RETURNS = auto()  # `count` comebacks
    THREE_DOTS = auto()  # rolled `count` times
    DUEL = auto()  # `count` turns running, at the end, in which only these two had chips

    JACKPOT = auto()  # `count` chips taken from the pot


_LEAST = {
    HighlightKind.JOURNEY: 4,
    HighlightKind.THREE_DOTS: 1,
    HighlightKind.JACKPOT: 1,
    HighlightKind.LAST_DIE: 0,
    HighlightKind.RETURNS: 2,
}
_USUAL_LEAST = 3
_TAKING_TURNS = [kind for kind in HighlightKind if kind != HighlightKind.JACKPOT]
_LONG_WAIT = 10  # turns. A winner's comeback from one is always told

_History = Sequence[history.Moment]


@dataclass(frozen=True)
class Highlight:
    kind: HighlightKind
    who: tuple[str, ...]
    count: int = 0
    face: Face | None = None


class Retelling:
    """A crowd's game takes many frames to read, so its `steps` can be taken during the win."""

    def __init__(self, game: Game) -> None:
        self.end = game.state
        self._best: dict[HighlightKind, Highlight] = {}
        self.steps = self._read(game.start, tuple(game.events))

    @property
    def best(self) -> dict[HighlightKind, Highlight]:
        """The best of each kind that happened. The winner's comes first among equals."""
        finished(self.steps)
        return self._best

    def to_show(self, games_before: int) -> list[Highlight]:
        """The ending, if it is among them, comes last."""
        found, first = self.best, MOST_SHOWN * games_before % len(_TAKING_TURNS)
        order = [HighlightKind.JACKPOT, *_TAKING_TURNS[first:], *_TAKING_TURNS[:first]]
        liked = [found[kind] for kind in order if kind in found]
        liked.sort(key=lambda moment: not _is_the_story(moment, self.end.winner))
        return sorted(
            liked[:MOST_SHOWN],
            key=lambda moment: moment.kind in (HighlightKind.DUEL, HighlightKind.LAST_DIE),
        )

    def _read(self, start: State, happened: Sequence[events.Event]) -> Steps[None]:
        past, best, winner = list[history.Moment](), self._best, self.end.winner
        for moment in history.moments(start, happened):
            past.append(moment)
            yield

        def merit(moment: Highlight) -> tuple[bool, int, bool]:
            return _is_the_story(moment, winner), moment.count, moment.who[0] == winner

        for find in (_comebacks, _journeys, _last_die, _rolls, _chips, _duel):
            for found in find(past):
                if found.count >= _LEAST.get(found.kind, _USUAL_LEAST):
                    best[found.kind] = max(best.get(found.kind, found), found, key=merit)
                yield


def _is_the_story(moment: Highlight, winner: str | None) -> bool:
    return (
        moment.kind == HighlightKind.COMEBACK
        and moment.who[0] == winner
        and moment.count >= _LONG_WAIT
    )


def _comebacks(past: _History) -> Iterator[Highlight]:
    """A wait is counted as the family's record is: the turns that ended with no chips."""
    waiting: dict[str, int] = {}
    returns: Counter[str] = Counter()
    givers: dict[str, str] = {}
    for _before, event, state in past:
        match event:
            case events.ChipPassed(player, to) | ChipsMoved(player, to):
                givers[to] = player
            case events.CameBack(player):
                returns[player] += 1
                yield Highlight(HighlightKind.RETURNS, (player,), returns[player])
                if player in givers:
                    yield Highlight(
                        HighlightKind.COMEBACK, (player, givers[player]), waiting.get(player, 0)
                    )
            case events.TurnEnded():
                seats = zip(state.players, state.chips, strict=True)
                waiting = {who: waiting.get(who, 0) + 1 for who, chips in seats if not chips}
                givers.clear()


def _journeys(past: _History) -> Iterator[Highlight]:
    """As on the table, a chip leaves from the top of its stack, and lands on top of the next."""
    stacks: dict[str, list[tuple[str, ...]]] = {}  # each chip as the hands that it has been in
    for before, event, after in past:
        match event:
            case events.ChipPassed(giver, taker) | events.ChipTaken(taker, giver):
                hands = stacks[giver].pop() if stacks.get(giver) else (giver,)
                hands = hands if taker in hands else (*hands, taker)
                stacks.setdefault(taker, []).append(hands)
                yield Highlight(HighlightKind.JOURNEY, hands, len(hands))
            case events.ChipPotted(player):
                del stacks.get(player, [])[-1:]
            case _ if before.chips != after.chips:  # there is no telling which chips moved
                stacks.clear()


def _last_die(past: _History) -> Iterator[Highlight]:
    """Only if a die that moved a chip is what ended the game."""
    winner = past[-1].after.winner if past else None
    for _before, event, _after in reversed(past if winner else ()):
        match event:
            case events.ChipPassed(player, _, face):
                yield Highlight(HighlightKind.LAST_DIE, (player, winner or ""), face=face)
            case events.ChipPotted(player):
                yield Highlight(HighlightKind.LAST_DIE, (player, winner or ""), face=Face.CENTER)
            case events.ChipTaken(player):
                yield Highlight(HighlightKind.LAST_DIE, (player, winner or ""), face=Face.WILD)
            case events.GameWon() | events.TurnEnded() | events.ChipKept() | events.CameBack():
                continue
        return


def _rolls(past: _History) -> Iterator[Highlight]:
    kept: Counter[str] = Counter()
    perfect: Counter[str] = Counter()
    for before, event, _after in past:
        if isinstance(event, events.DiceRolled):
            player = event.player
            is_kept = event.faces == (Face.DOT,) and before.chips_of(player) == 1
            kept[player] = kept[player] + 1 if is_kept else 0
            perfect[player] += event.faces.count(Face.DOT) == MAX_DICE
            yield Highlight(HighlightKind.LAST_CHIP, (player,), kept[player])
            yield Highlight(HighlightKind.THREE_DOTS, (player,), perfect[player])


def _chips(past: _History) -> Iterator[Highlight]:
    passed: Counter[tuple[str, str]] = Counter()
    for _before, event, state in past:
        match event:
            case events.ChipPassed(player, to):
                passed[player, to] += 1
                yield Highlight(HighlightKind.PRESENTS, (player, to), passed[player, to])
            case events.PotTaken(player, chips):
                yield Highlight(HighlightKind.JACKPOT, (player,), chips)
            case events.TurnEnded() | events.TurnBegan() if (
                most := max(state.chips)
            ) > state.rules.starting_chips + 1:
                yield Highlight(
                    HighlightKind.TOWER, (state.players[state.chips.index(most)],), most
                )


def _duel(past: _History) -> Iterator[Highlight]:
    rolls = [at.before for at in reversed(past) if isinstance(at.event, events.DiceRolled)]
    if rolls and len(pair := rolls[0].holders) == 2 < len(rolls[0].players):
        others = (turns for turns, state in enumerate(rolls) if state.holders != pair)
        yield Highlight(HighlightKind.DUEL, pair, next(others, len(rolls)))
