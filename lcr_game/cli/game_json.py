"""The *game* object that `play --json` and `history --json` print."""

import json
import re
from collections.abc import Mapping
from typing import Any

from lcr_game.engine import Event, events
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.people.guests import Guest
from lcr_game.saving import codec


def print_json(data: Any) -> None:
    print(json.dumps(data))


def game_json(played: PlayedGame, guests: Mapping[str, Guest], is_current: bool) -> codec.Json:
    game = played.replayed()
    state = game.state
    winner = played.result.winner if played.result else state.winner
    status = (
        "won"
        if winner
        else state.status.value
        if is_current and not played.is_closed
        else "abandoned"
    )
    is_on = state.roller is not None and status in ("playing", "choosing", "drawing")
    data: codec.Json = {
        "players": [guests[player].name for player in state.players],
        "chips": list(state.chips),
        "pot": state.pot,
        "turns": state.turns,
        "status": status,
        "to_roll": guests[state.roller].name if state.roller and is_on else None,
        "winner": guests[winner].name if winner else None,
        "rules": codec.encode(state.rules),
        "rolls": [
            {"player": guests[event.player].name, "faces": "".join(event.faces)}
            for event in game.events
            if isinstance(event, events.DiceRolled)
        ],
        "events": [
            _event_json(event, guests)
            for event in game.events
            if not isinstance(event, events.DrawAsked | events.Drawn)
        ],
    }
    if played.result:
        data["places"] = [guests[player].name for player in played.places]
        data["payouts"] = [
            {"player": guests[player].name, "amount": amount}
            for player, amount in played.payouts.items()
        ]
    data |= {"grand_final": True} if played.start.is_grand_final else {}
    return data | ({"heat": played.start.heat} if played.start.heat else {})


def _event_json(event: Event, guests: Mapping[str, Guest]) -> codec.Json:
    data = {"type": re.sub(r"\B([A-Z])", r"_\1", type(event).__name__).lower()}
    fields = codec.encode(event)
    del fields["cause"]
    for key, value in fields.items():
        if key in events.ABOUT_PLAYERS:
            is_one = isinstance(value, str)
            value = guests[value].name if is_one else [guests[player].name for player in value]
        data[key] = "".join(value) if key == "faces" else value
    return data
