"""An evening's records, cut into contests: single games, or heats with their final."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from lcr_game.saving.codec import UNREADABLE, Json

Contest: TypeAlias = list[Json]

_NOT_PLAY = ("guest", "continue", "taught", "heard")
_OF_THE_WHOLE_EVENING = (
    "paid",
    "unpaid",
    "households",
    "name",
    "reminded",
    "set-up",
    "plan",
    "clear",
    "end",
)
_TELLING_MOVES = 5


@dataclass(eq=False)
class Outline:
    """Enough of a contest to know it again, whoever has since been renamed or merged."""

    began: tuple[int, int]  # the second, and how many were seated
    seated: list[str]
    players: set[str]  # latecomers too
    first_moves: list[str]
    fingerprint: int  # of all its play
    is_won: bool

    def is_same_as(self, other: "Outline", current_id: Callable[[str], str]) -> bool:
        """Of two that began alike. Two families' games can do that by chance."""
        moves = [a == b for a, b in zip(self.first_moves, other.first_moves, strict=False)]
        shared = set(map(current_id, self.players)) & set(map(current_id, other.players))
        return bool(shared) or (bool(moves) and all(moves))


def split(text: str) -> list[Contest]:
    """It leaves out the header, what is of the whole evening, and lines that make no sense."""
    contests: list[Contest] = []
    for line in text.split("\n"):
        with suppress(*UNREADABLE):
            record = json.loads(line.rpartition("\0")[2])
            kind, _at, _ids = record["type"], record["at"] + 0, set(_newcomers(record))
            in_heats = record.get("heat") or record.get("is_final")
            if kind == "heats" or (kind == "game" and not (in_heats and contests)):
                contests.append([record])
            elif kind not in _OF_THE_WHOLE_EVENING:
                contests[-1].append(record)
    return contests


def outline(contest: Contest) -> Outline:
    seated, moves = _newcomers(contest[0]), play(contest)
    return Outline(
        (contest[0]["at"], len(seated)),
        seated,
        {player for record in contest for player in _newcomers(record)},
        moves[1 : 1 + _TELLING_MOVES],
        hash(tuple(moves)),
        is_won(contest),
    )


def outlines(text: str) -> list[Outline]:
    return [outline(contest) for contest in split(text)]


def play(contest: Contest) -> list[str]:
    """What happened and when, but not to whom."""
    return [
        f"{record['type']} {record['at']} {record.get('faces')} {record.get('keep')}"
        for record in contest
        if record["type"] not in _NOT_PLAY
    ]


def is_won(contest: Contest) -> bool:
    won = counts = False
    for record in contest:
        if record["type"] == "game":
            counts = not record.get("heat")
        if record["type"] in ("game", "undo", "result"):
            won = counts and record["type"] == "result"
    return won


def take_match(
    wanted: Outline, among: list[Outline], current_id: Callable[[str], str] = str
) -> Outline | None:
    """Removes it, because several games can begin in one second."""
    same = [
        each for each in among if each.began == wanted.began and each.is_same_as(wanted, current_id)
    ]
    found = max(same, key=lambda each: each.fingerprint == wanted.fingerprint, default=None)
    if found:
        among.remove(found)
    return found


def _newcomers(record: Json) -> list[str]:
    match record["type"]:
        case "game":
            return [guest["id"] for guest in record["guests"]]
        case "heats":
            return [guest["id"] for table in record["tables"] for guest in table]
        case "join" | "enter":
            return [record["guest"]["id"]]
    return []
