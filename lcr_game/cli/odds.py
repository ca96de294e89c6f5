"""`lcr-game odds`: who wins, and how long it takes."""

import sys

from lcr_game.base.mistake import Mistake
from lcr_game.cli.arguments import Options
from lcr_game.cli.game_json import print_json
from lcr_game.cli.table_options import players_from, rules_from
from lcr_game.engine import Game, State
from lcr_game.engine.rules import MAX_PLAYERS
from lcr_game.odds import Odds, OddsError, simulate, solve
from lcr_game.odds.result import plays_as_classic
from lcr_game.odds.simulation import games_to_simulate
from lcr_game.saving import codec

USUAL_TABLES = (3, 4, 5, 6, 8, 10)
SOLVABLE_TABLES = (3, 4, 5)
USUAL_GAMES = 2_000_000
USUAL_SECONDS = 10


def run(options: Options) -> int:
    rules, players = rules_from(options), players_from(options, MAX_PLAYERS)
    if players is None:
        sizes = list(SOLVABLE_TABLES if options.exact else USUAL_TABLES)
    else:
        sizes = [players if isinstance(players, int) else len(players)]
    states = [Game(map(str, range(size)), rules).state for size in sizes]
    try:
        # The largest first, so that one which is too big is refused before any waiting.
        solved = [_solve(state) for state in reversed(states)][::-1] if options.exact else None
    except OddsError as error:
        raise Mistake(str(error)) from None
    found = solved or _simulate_all(states, options)
    if options.json:
        tables = [_json(odds) for odds in found]
        print_json(tables if players is None else tables[0])
    else:
        print("\n".join(_summary(found) if players is None else _every_seat(found[0])))
    return 0


def _solve(state: State) -> Odds:
    from tqdm import tqdm

    with tqdm(
        desc=f"{len(state.players)} players",
        total=100,
        bar_format="{l_bar}{bar}| {elapsed}",
        leave=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        return solve(state, progress=lambda share: bar.update(round(100 * share) - bar.n))


def _simulate_all(states: list[State], options: Options) -> list[Odds]:
    from tqdm import tqdm

    found = []
    for state in states:
        games = options.games or _usual_games(state, USUAL_SECONDS / len(states))
        with tqdm(
            desc=f"{len(state.players)} players",
            total=games,
            unit=" games",
            unit_scale=True,
            leave=False,
            disable=not sys.stderr.isatty(),
        ) as bar:
            found.append(
                simulate(state, games, seed=options.seed, progress=lambda n: bar.update(n - bar.n))
            )
    return found


def _usual_games(state: State, seconds: float) -> int:
    is_usual = plays_as_classic(state.rules) and len(state.players) <= USUAL_TABLES[-1]
    return USUAL_GAMES if is_usual else games_to_simulate(seconds, state)


def _json(odds: Odds) -> codec.Json:
    return {
        "players": len(odds.win),
        "method": "exact" if odds.games is None else "simulation",
        "games": odds.games,
        "win": odds.win,
        "mean_turns": odds.mean_turns,
        "win_margins": odds.win_margins,
        "turns_margin": odds.turns_margin,
        **({"stopped": odds.stopped} if odds.stopped else {}),
    }


def _chance(odds: Odds, seat: int) -> str:
    if odds.games is None:
        return f"{odds.win[seat]:.4%}"
    return f"{odds.win[seat]:.2%} ± {100 * odds.win_margins[seat]:.2f}"


def _turns(odds: Odds) -> str:
    if odds.games is None:
        return f"{odds.mean_turns:.4f}"
    return f"{odds.mean_turns:.2f} ± {odds.turns_margin:.2f}"


def _method(odds: Odds) -> str:
    return "exact" if odds.games is None else f"{odds.games:,} games"


def _footnote(odds: Odds) -> str:
    return "Seat 1 rolls first." + ("" if odds.games is None else " Margins are 95% intervals.")


def _stopped(found: list[Odds]) -> list[str]:
    return [
        f"With {len(odds.win)} players, {odds.stopped:,} of the games ran too long to finish. "
        "They count for nobody, and the true mean is longer."
        for odds in found
        if odds.stopped
    ]


def _summary(found: list[Odds]) -> list[str]:
    row = "{:>7}  {:>15}  {:>15}  {:>15}  {}".format
    return [
        row("Players", "First seat wins", "Last seat wins", "Rolling turns", "From"),
        *(row(len(o.win), _chance(o, 0), _chance(o, -1), _turns(o), _method(o)) for o in found),
        _footnote(found[0]),
        *_stopped(found),
    ]


def _every_seat(odds: Odds) -> list[str]:
    return [
        f"{len(odds.win)} players ({_method(odds)})",
        "Seat  Wins",
        *(f"{seat + 1:4}  {_chance(odds, seat)}" for seat in range(len(odds.win))),
        f"Rolling turns: {_turns(odds)}",
        _footnote(odds),
        *_stopped([odds]),
    ]
