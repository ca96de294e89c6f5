"""`lcr-game history`: one evening, or a list of all. It only reads, so it is safe in play."""

import io
import sys
from pathlib import Path

from lcr_game.base.chore import finished
from lcr_game.base.mistake import Mistake
from lcr_game.cli.arguments import Options
from lcr_game.cli.game_json import game_json, print_json
from lcr_game.cli.streams import harmless, tell
from lcr_game.party.games.evening import Evening
from lcr_game.party.scores import ledger, tab
from lcr_game.party.scores.recap import Recap
from lcr_game.saving import codec, journal, recaps
from lcr_game.saving.files import NewerFormatError
from lcr_game.saving.store import default_folder
from lcr_game.words import narration, phrases, prizes, score_sheet


def run(options: Options) -> int:
    folder = options.data_dir or default_folder()
    if options.list:
        _list_evenings(folder, options)
        return 0
    evening = _read_evening(folder, options.evening)
    if options.json:
        print_json(_evening_json(evening))
    elif options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.write("\r\n".join(map(harmless, score_sheet.as_csv(evening).split("\r\n"))))
    else:
        print("\n".join(map(harmless, _evening_text(evening))))
    return 0


def _list_evenings(folder: Path, options: Options) -> None:
    if options.csv:
        raise Mistake("--csv is for one evening's standings, so it can't go with --list.")
    paths, found = journal.evening_files(folder), list[Recap]()
    finished(recaps.read(folder, paths, lambda text: None, found.append))
    if len(found) < len(paths):
        tell(
            f"{len(paths) - len(found)} of the evenings can't be read, or are from a newer version."
        )
    rows = [
        {
            "evening": r.number,
            "date": str(r.day),
            "games": r.games,
            "champions": [g.name for g in r.champions],
        }
        for r in reversed(found)
    ]
    if options.json:
        print_json(rows)
        return
    for recap in reversed(found):
        champions = ", ".join(guest.name for guest in recap.champions) or "no winner"
        games = f"{recap.games} game{'s' * (recap.games != 1)}"
        print(harmless(f"{recap.number:4}. {recap.day}, {games}: {champions}"))
    if not paths:
        print("No games have been played yet.")


def _read_evening(folder: Path, number: int | None) -> Evening:
    paths = journal.evening_files(folder)
    if number is not None:
        paths = [path for path in paths if journal.number_of(path) == number]
        if not paths:
            raise Mistake(
                f"There is no evening {number}; `history --list` shows those that there are."
            )
    if not paths:
        return Evening()
    try:
        found = journal.read(paths[-1])
    except NewerFormatError:
        raise Mistake(f"{paths[-1].name} is from a newer version of the game.") from None
    except OSError as error:
        raise Mistake(f"Can't open {paths[-1].name}: {error.strerror}.") from None
    if found.damaged:
        tell(f"Part of {paths[-1].name} can't be read; here is the rest.")
    return found.evening


def _games_json(evening: Evening) -> list[codec.Json]:
    return [
        game_json(played, evening.guests, played is evening.games[-1] and not evening.ended)
        for played in evening.games
    ]


def _evening_json(evening: Evening) -> codec.Json:
    table, guests = ledger.standings(evening), evening.guests
    return {
        "games": _games_json(evening),
        "standings": [
            {
                "id": row.guest.id,
                "name": row.guest.name,
                "wins": row.wins,
                "net": row.net,
                "stars": row.stars,
                "rank": row.rank,
            }
            for row in table
        ],
        "payments": [
            {"from": guests[due.payer].name, "to": guests[due.payee].name, "amount": due.amount}
            for due in tab.owed(evening)
        ],
    }


def _evening_text(evening: Evening) -> list[str]:
    if not evening.games:
        return ["No games have been played yet."]
    lines = []
    for number, game in enumerate(_games_json(evening), 1):
        unfinished = "abandoned" if game["status"] == "abandoned" else "under way"
        outcome = f"{game['winner']} won" if game["winner"] else unfinished
        heat = (
            f", heat {game['heat']}"
            if "heat" in game
            else ", grand final" * ("grand_final" in game)
        )
        lines.append(f"Game {number}{heat}: {outcome} after {phrases.turns(game['turns'])}")
    currency, table = evening.currency, ledger.standings(evening)
    lines.append("")
    for row in ledger.closing_order(evening) if ledger.has_stars(evening) else table:
        stars = f", {phrases.stars(row.stars)}" if row.stars else ""
        balance = f", {currency.format(row.net, signed=True)}" if currency else ""
        won = f", {prizes.won(row.prizes)}" if row.prizes else ""
        lines.append(
            f"{row.rank:3}. {row.guest.name}: {phrases.wins(row.wins)}{balance}{won}{stars}"
        )
    if payments := tab.owed(evening):
        lines += ["", *(narration.payment(payment, evening) for payment in payments)]
    return lines
