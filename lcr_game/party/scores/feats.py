"""What each player did in a game, counted once and kept with it."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from lcr_game.base.chore import Steps
from lcr_game.engine import Face, GameError, events, step
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.games.played import Feats, PlayedGame
from lcr_game.party.games.records import command_of

_STREAKS = ("one-chip", "wait", "tower")  # over several games the best counts, not the sum


def of_game(played: PlayedGame) -> Steps[Feats]:
    if played.feats is not None:
        return played.feats
    feats: Feats = defaultdict(Counter)
    on_one_chip: Counter[str] = Counter()
    waiting: Counter[str] = Counter()
    state, moves = played.opening().state, list(played.moves)
    for move in moves:
        try:
            state, happened = step(state, command_of(move))
        except GameError:
            break
        for event in happened:
            match event:
                case events.DiceRolled(player, faces):
                    feats["rolls"][player] += 1
                    feats["perfect"][player] += faces.count(Face.DOT) == MAX_DICE
                case events.ChipTaken(player):
                    feats["taken"][player] += 1
                case events.PotTaken(player):
                    feats["jackpots"][player] += 1
                case events.CameBack(player):
                    feats["comebacks"][player] += 1
                    feats["wait"][player] = max(feats["wait"][player], waiting[player])
                case events.PotCarriedOver():
                    feats["fresh-starts"].update(state.players)
                case events.ChipPassed(player, to):
                    feats["generous"][player] += 1
                    feats["received"][to] += 1
                case events.ChipPotted(player):
                    feats["pot"][player] += 1
                case events.TurnEnded():
                    seats = list(zip(state.players, state.chips, strict=True))
                    on_one_chip = Counter({who: on_one_chip[who] + 1 for who, n in seats if n == 1})
                    waiting = Counter({who: waiting[who] + 1 for who, n in seats if not n})
                    feats["one-chip"] |= on_one_chip
            if isinstance(event, events.TurnEnded | events.Drawn):  # a card builds towers too
                held = zip(state.players, state.chips, strict=True)
                feats["tower"] |= Counter(
                    {who: n for who, n in held if n > state.rules.starting_chips}
                )
        yield
    if played.counts:
        feats["runner-up"].update(played.places[:-1][1:2])
    feats["picks"].update(played.right_pickers)
    if moves == played.moves:  # play may have gone on meanwhile
        played.feats = feats
    return feats


def of_games(games: Iterable[PlayedGame]) -> Steps[Feats]:
    total: Feats = defaultdict(Counter)
    for played in games:
        for feat, scores in (yield from of_game(played)).items():
            total[feat] = total[feat] | scores if feat in _STREAKS else total[feat] + scores
        yield
    return total
