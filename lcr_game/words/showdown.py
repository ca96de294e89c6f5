"""A roll that may well end the game: when it gets its own scene, and a card for each outcome."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from lcr_game.base.language import _, counted, entry
from lcr_game.engine import Face, Roll, Rules, State, events, outlook, step
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.outlook import Final
from lcr_game.words import drama, phrases

Faces = tuple[Face, ...]

_FACES = tuple(Face)
_MOST_DICE_SHOWN = 4
_WINS, _IS_BACK = entry("{name} wins!"), entry("{name} is back in")
_EITHER_IS_BACK, _GOES_ON = entry("{name} or {other} is back in"), entry("The game goes on")


class Outcome(IntEnum):
    GOES_ON = auto()
    COMES_BACK = auto()
    WINS = auto()


class Match(Enum):
    """How the dice on a card are meant."""

    EXACTLY = ""
    ONLY = entry("Only these")
    ANY = entry("At least one")
    ONLY_BUT_NO_TRIPLE = entry("Only these, no triple")
    ANY_BUT_NO_TRIPLE = entry("At least one, no triple")
    SUCH_AS = entry("For example")
    OTHERWISE = entry("Anything else")


class Clue(NamedTuple):
    """Sides run from 0 to 5. Each group is a whole roll, or one side that a die may show."""

    reading: Match
    groups: tuple[tuple[int, ...], ...] = ()

    @property
    def caption(self) -> str:
        return _(self.reading.value) if self.reading.value else ""


@dataclass(frozen=True)
class OutcomeCard:
    outcome: Outcome
    players: tuple[str, ...]  # whom it is about
    sentence: str  # untranslated
    clue: Clue
    rolls: frozenset[Faces]
    champion: str = ""

    @property
    def wins(self) -> bool:
        return self.outcome == Outcome.WINS

    def matches(self, faces: Iterable[Face]) -> bool:
        return _in_order(faces) in self.rolls

    def words(self, guests: Mapping[str, Guest]) -> str:
        names = (guests[player].name for player in self.players)
        return _(self.sentence).format_map(dict(zip(("name", "other"), names, strict=False)))


class _Result(NamedTuple):
    outcome: Outcome
    players: tuple[str, ...]
    sentence: str


def is_due(state: State) -> bool:
    return drama.is_decisive(state)


def heading(state: State, guests: Mapping[str, Guest]) -> str:
    if state.is_final_roll:
        words = _("{name}'s final roll")
    elif state.dice_due == 1:
        words = _("{name}'s last chip")
    else:
        words = _("{name} rolls")
    return words.format(name=guests[state.roller or ""].name)


def at_stake(state: State, stakes: Stakes) -> str:
    """With places that share the pot, this is all that they share."""
    chips = state.total_chips
    if worth := phrases.worth(chips, stakes):
        return _("{amount} on this roll").format(amount=worth)
    return counted("{count} chip on this roll", "{count} chips on this roll", chips)


def playing_for(prize: str) -> str:
    return _("For the winner: {prize}").format(prize=prize)


@lru_cache(maxsize=8)
def cards(state: State) -> tuple[OutcomeCard, ...]:
    """Every roll that can come up matches exactly one. A catch-all comes last."""
    results = {roll: _result_of(state, roll) for roll in outlook.outcomes(state)}
    if state.dice_due == 1:
        found = [
            OutcomeCard(*result, Clue(Match.EXACTLY, _sides(roll, state.rules)), frozenset([roll]))
            for roll, result in results.items()
        ]
        return tuple(sorted(found, key=lambda card: card.wins))
    groups: dict[tuple[Outcome, str], list[Faces]] = {}
    for roll, (outcome, players, _sentence) in results.items():
        groups.setdefault((outcome, players[0] if outcome == Outcome.WINS else ""), []).append(roll)
    order = sorted(groups, key=lambda key: -key[0])
    return tuple(_grouped(state, {roll: results[roll] for roll in groups[key]}) for key in order)


@lru_cache(maxsize=4)
def cards_in(final: Final | None, state: State) -> tuple[OutcomeCard, ...]:
    """As `cards`, but in the grand final each win says who then takes the crown."""
    return tuple(
        _with_the_crown(card, final, state) if final and card.wins else card
        for card in cards(state)
    )


def _with_the_crown(card: OutcomeCard, final: Final, state: State) -> OutcomeCard:
    champion, *others = {who for roll in card.rolls for who in final.champions(state, roll)}
    if others:  # It hangs on who comes second and third, which these rolls leave open.
        return card
    if champion in card.players:
        return replace(card, sentence=entry("{name} takes the crown!"), champion=champion)
    sentence = entry("{name} wins, but {other} takes the crown")
    return replace(card, players=(*card.players, champion), sentence=sentence, champion=champion)


def card_for(state: State, faces: Faces) -> OutcomeCard:
    return next(card for card in cards(state) if card.matches(faces))


def verdict(state: State, faces: Faces, guests: Mapping[str, Guest]) -> str:
    """What the card that came up says, now that it is known who is back."""
    card = card_for(state, faces)
    if card.outcome == Outcome.GOES_ON and card.players:
        return _(_GOES_ON)  # the top line has said the rest
    if card.outcome != Outcome.COMES_BACK:
        return card.words(guests)
    name, *others = (guests[p].name for p in _result_of(state, _in_order(faces)).players)
    if others:
        return _("{name} and {other} are back in").format(name=name, other=others[0])
    return _(_IS_BACK).format(name=name)


def order_of_going(state: State, came_up: OutcomeCard, source: random.Random) -> list[OutcomeCard]:
    """The other cards, as they are ruled out.

    The last stands against the true one: of the two, one wins and one doesn't. It is drawn as the
    dice would draw it, so the chance of a win stays what it was until they stop.
    """
    every = cards(state)
    rolls = product(state.rules.sides, repeat=state.dice_due)
    by_roll = (card_for(state, roll) for roll in rolls)
    decoy = source.choice([card for card in by_roll if card.wins != came_up.wins])
    others = [card for card in every if card not in (came_up, decoy)]
    return [*source.sample(others, len(others)), decoy]


def _in_order(faces: Iterable[Face]) -> Faces:
    return tuple(sorted(faces, key=_FACES.index))


def _result_of(state: State, roll: Faces) -> _Result:
    if winner := outlook.outcomes(state)[roll]:
        return _Result(Outcome.WINS, (winner,), _WINS)
    after, happened = step(state, Roll(roll))
    came = (event.player for event in happened if isinstance(event, events.CameBack))
    if back := tuple(filter(after.chips_of, came)):  # a wild may take the chip straight back
        return _Result(Outcome.COMES_BACK, back, _IS_BACK)
    for event in reversed(happened):
        match event:
            case events.PotCarriedOver():
                return _Result(Outcome.GOES_ON, (), entry("The pot stays!"))
            case events.ChipPassed(to=neighbour):
                return _Result(Outcome.GOES_ON, (neighbour,), entry("{name} gets it"))
            case events.ChipKept(player):
                return _Result(Outcome.GOES_ON, (player,), entry("{name} keeps it"))
            case events.ChipTaken(player) | events.ChoiceAsked(player):
                return _Result(Outcome.GOES_ON, (player,), entry("{name} takes a chip"))
    return _Result(Outcome.GOES_ON, (), _GOES_ON)


def _grouped(state: State, results: Mapping[Faces, _Result]) -> OutcomeCard:
    rolls, (outcome, players, sentence) = frozenset(results), next(iter(results.values()))
    if outcome == Outcome.GOES_ON:
        return OutcomeCard(outcome, (state.roller or "",), _GOES_ON, Clue(Match.OTHERWISE), rolls)
    players = tuple(dict.fromkeys(p for result in results.values() for p in result.players))
    sentence = _EITHER_IS_BACK if len(players) > 1 else sentence
    return OutcomeCard(outcome, players, sentence, _clue(state, list(results)), rolls)


def _sides(faces: Iterable[Face], rules: Rules) -> tuple[tuple[int], ...]:
    """One for each marking that looks different."""
    showing = [[n for n, shown in enumerate(rules.sides) if shown == face] for face in faces]
    return tuple((side,) for sides in showing for side in (sides if rules.pips else sides[-1:]))


def _clue(state: State, rolls: list[Faces]) -> Clue:
    """The simplest way to tell these rolls from all the others, or failing that some of them."""
    rules, every = state.rules, set(outlook.outcomes(state))
    used = _in_order({face for roll in rolls for face in roll})
    whole = tuple(tuple(_sides([face], rules)[-1][0] for face in roll) for roll in rolls)
    is_literal = len(_sides(used, rules)) == len(used)
    if is_literal and len(rolls) == 1:
        return Clue(Match.EXACTLY, whole)
    triples = {(face,) * MAX_DICE for face in (Face.LEFT, Face.CENTER, Face.RIGHT)}
    for excepted, only, any_of in (
        (set[Faces](), Match.ONLY, Match.ANY),
        (triples, Match.ONLY_BUT_NO_TRIPLE, Match.ANY_BUT_NO_TRIPLE),
    ):
        counting = every - excepted
        if {roll for roll in counting if set(roll) <= set(used)} == set(rolls):
            return Clue(only, _sides(used, rules))
        enough = [face for face in used if all(face not in roll for roll in counting - set(rolls))]
        if {roll for roll in counting if set(roll) & set(enough)} == set(rolls):
            return Clue(any_of, _sides(enough, rules))
    room = _MOST_DICE_SHOWN // state.dice_due
    is_complete = is_literal and len(rolls) <= room
    return Clue(Match.EXACTLY if is_complete else Match.SUCH_AS, whole[-room:])
