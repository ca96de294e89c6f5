"""`lcr-game history`: the latest evening."""

import io
import sys

from lcr_game.base.mistake import Mistake
from lcr_game.cli.arguments import Options
from lcr_game.cli.game_json import game_json, print_json
from lcr_game.cli.streams import harmless, tell
from lcr_game.party import ledger
from lcr_game.party.evening import Evening
from lcr_game.saving import codec, journal
from lcr_game.saving.files import NewerFormatError
from lcr_game.saving.store import default_folder
from lcr_game.words import narration, phrases


def run(options: Options) -> int:
    evening = _latest_evening(options)
    if options.json:
        print_json(_evening_json(evening))
    elif options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.write("\r\n".join(map(harmless, ledger.as_csv(evening).split("\r\n"))))
    else:
        print("\n".join(map(harmless, _evening_text(evening))))
    return 0


def _latest_evening(options: Options) -> Evening:
    """Only reads, so it is safe beside a running game."""
    paths = journal.evening_files(options.data_dir or default_folder())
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
    table = ledger.standings(evening)
    return {
        "games": _games_json(evening),
        "standings": [
            {"id": row.guest.id, "name": row.guest.name, "wins": row.wins, "net": row.net}
            for row in table
        ],
        "payments": [
            {"from": payment.payer.name, "to": payment.payee.name, "amount": payment.amount}
            for payment in ledger.payments(table)
        ],
    }


def _evening_text(evening: Evening) -> list[str]:
    if not evening.games:
        return ["No games have been played yet."]
    lines = []
    for number, game in enumerate(_games_json(evening), 1):
        unfinished = "abandoned" if game["status"] == "abandoned" else "under way"
        outcome = f"{game['winner']} won" if game["winner"] else unfinished
        heat = f", heat {game['heat']}" if "heat" in game else ""
        lines.append(f"Game {number}{heat}: {outcome} after {phrases.turns(game['turns'])}")
    currency, table = evening.currency, ledger.standings(evening)
    lines.append("")
    for row in table:
        balance = f", {currency.format(row.net, signed=True)}" if currency else ""
        lines.append(f"{row.place:3}. {row.guest.name}: {phrases.wins(row.wins)}{balance}")
    if payments := ledger.payments(table):
        lines += ["", *(narration.payment(payment, currency) for payment in payments)]
    return lines
