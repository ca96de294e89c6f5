"""`lcr-game play`: one game, told as text."""

import re

from lcr_game.base.mistake import Mistake
from lcr_game.cli.arguments import Options
from lcr_game.cli.game_json import game_json, print_json
from lcr_game.cli.table_options import game_flags, players_from
from lcr_game.engine import Face, GameError, Roll, Take, events, step
from lcr_game.engine.history import moments
from lcr_game.engine.rules import MAX_PLAYERS
from lcr_game.odds.ways import longest_game
from lcr_game.party.host import Host
from lcr_game.party.launch import Launch, begin, seat_named
from lcr_game.party.party import Party
from lcr_game.party.people.guests import READY_MADE_PLAYERS
from lcr_game.party.programme import next_of_the_heats
from lcr_game.saving.store import Store
from lcr_game.words import phrases
from lcr_game.words.narration import narration


def run(options: Options) -> int:
    players = players_from(options, MAX_PLAYERS) or READY_MADE_PLAYERS
    host = Host(Party(Store(None), flags=game_flags(options), max_seats=MAX_PLAYERS), options.seed)
    begin(host, Launch(players=players, first=options.first))
    if options.rolls is None:
        while host.evening.is_unfinished:
            _play_on(host)
    for number, word in enumerate(_words(options.rolls or "", host), 1):
        try:
            _play_word(word, host)
            if host.game.state.draw_due:
                host.play()
        except (Mistake, GameError) as mistake:
            reason = phrases.refusal(mistake, host.evening.guests)
            raise Mistake(f"Roll {number}, “{word[:40]}”: {reason}") from None
    games, guests = host.evening.games, host.evening.guests
    if options.json:
        *heats, last = (game_json(played, guests, is_current=True) for played in games)
        print_json(last | ({"heats": heats} if host.evening.bracket else {}))
    else:
        print("\n\n".join("\n".join(narration(played, guests)) for played in games))
    return 0


def _play_on(host: Host) -> None:
    if not host.evening.under_way:
        host.start(next_of_the_heats(host.evening))
        return
    state = host.play().after
    # With Wild and triples, a crowd takes the pot faster than it fills.
    if state.winner is None and state.turns > longest_game(state):
        raise Mistake(
            f"Nobody has won after {state.turns:,} turns: with these rules, use smaller tables."
        )


def _words(script: str, host: Host) -> list[str]:
    """Split at spaces, except those inside a target's name, as in "W..:Uncle Ray"."""
    spaced = sorted((g.name for g in host.guests.seated if " " in g.name), key=len, reverse=True)
    name = "".join(f"(?<=[:,]){re.escape(name)}(?![^\\s,])|" for name in spaced)
    return re.findall(f"(?:{name}\\S)+", script, re.IGNORECASE)


def _play_word(word: str, host: Host) -> None:
    faces, colon, named = word.partition(":")
    players = [guest.name for guest in host.guests.seated]
    seats = [seat_named(name, players) for name in named.split(",")] if colon else []
    targets = [host.guests.seats[seat] for seat in seats]
    roll = Roll.parse(faces, host.game.state.rules)
    move = host.enter_roll(roll)
    if targets and Face.WILD not in roll.faces:
        raise Mistake("There is no wild in it to take a chip with.")
    answered = 0
    while True:
        # With one candidate the engine doesn't ask, but the word must still name the right one.
        for state, event, _ in list(moments(move.before, move.events))[answered:]:
            if isinstance(event, events.ChipTaken) and targets:
                step(state, Take(targets.pop(0)))
        if not host.game.state.wilds_due:
            break
        move, answered = host.take(targets.pop(0)) if targets else host.play(), 1
    if targets:
        raise Mistake("It names more targets than there are chips to take.")
