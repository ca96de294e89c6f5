"""Merges our copy of an evening with a backup's, so that each contest is in it once."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lcr_game.base.chore import Steps
from lcr_game.party.games import records as rec
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.saving import codec, contests, files, journal
from lcr_game.saving.contests import Contest


@dataclass
class MergedEvening:
    text: str | None  # None if the other copy adds nothing
    disputed: int  # contests that each copy finished in its own way
    ends_with_theirs: bool  # its last contest is the other copy's


@dataclass
class BothSides:
    """The contests of one evening here, and those of the backup that are to join them."""

    own: list[Contest]
    theirs: list[Contest] = field(default_factory=list)


def assign_to_evenings(
    theirs: list[Contest], journals: list[journal.Journal]
) -> tuple[list[BothSides], list[Contest]]:
    """Gives each of the backup's contests to an evening here, unless their currencies differ.

    Returns both sides of each evening, and the contests that fit none.
    """
    owned = [contests.split(ours.sound_text) for ours in journals]
    places = {contests.outline(c): (index, c) for index, own in enumerate(owned) for c in own}
    currencies = [
        _currencies([*filter(contests.is_won, own), *([] if ours.evening.ended else own[-1:])])
        for ours, own in zip(journals, owned, strict=True)
    ]
    assigned = [BothSides(own) for own in owned]
    unmatched, unassigned = list(places), []
    for contest in theirs:
        paid, is_won = _currencies([contest]), contests.is_won(contest)
        choices: Iterable[int] = range(len(journals))
        if match := contests.take_match(contests.outline(contest), unmatched):
            index, mine = places[match]
            choices, paid = [index], paid if is_won and _prefers_theirs(contest, mine) else set()
        for index in choices:
            if not currencies[index] or paid <= currencies[index]:
                assigned[index].theirs.append(contest)
                if is_won or contest is theirs[-1]:  # the last may yet be won
                    currencies[index] |= paid
                break
        else:
            unassigned.append(contest)
            if match:  # it must not be in two evenings
                assigned[index].own.remove(mine)
    return assigned, unassigned


def merge_evening(
    ours: journal.Journal, sides: BothSides, ended: int | None
) -> Steps[MergedEvening]:
    """`ended` is the time at which the backup's copy was ended, if it was."""
    own, theirs = sides.own, sides.theirs
    unmatched = [contests.outline(contest) for contest in own]
    places = {outline: place for place, outline in enumerate(unmatched)}
    kept, new, disputed = dict(enumerate(own)), [], 0
    ahead = set()  # the places of our contests that hold play which the other copy lacks
    for contest in theirs:
        if (match := contests.take_match(contests.outline(contest), unmatched)) is None:
            new.append(contest)
            continue
        place = places[match]
        mine = own[place]
        if not _is_start_of(mine, contest):
            ahead.add(place)
        if _prefers_theirs(contest, mine):
            kept[place] = contest
            if contests.is_won(contest) and not contests.is_won(mine):
                new.append(kept.pop(place))  # while unfinished, it may have been put out of order
            ahead.discard(place)
        elif place in ahead and not _is_start_of(contest, mine) and contests.is_won(contest):
            disputed += _outcome(contest) != _outcome(mine)
        yield
    ahead.update(places[outline] for outline in unmatched)

    merged = list(heapq.merge(kept.values(), new, key=lambda contest: contest[0]["at"]))
    is_ended = ours.evening.ended or (ended is not None and not ahead)
    if merged == contests.split(ours.sound_text) and is_ended == ours.evening.ended:
        return MergedEvening(None, disputed, False)

    # Only the last contest can be played on, and the one on this table comes first.
    going_on = [*(new[-1:] if ended is None else []), *(own[-1:] if len(own) - 1 in ahead else [])]
    for contest in going_on:
        if not (is_ended or contests.is_won(contest)):
            merged.sort(key=lambda each: each is contest)
    # Unfinished play after the end would reopen the evening, and void its grand final.
    our_end = kept.get(_place_of_end(own))
    their_final = next((c for c in new[-1:] if c is theirs[-1] and _is_won_grand_final(c)), None)
    for end in filter(None, (our_end, their_final)):
        if not any(map(contests.is_won, merged[merged.index(end) + 1 :])):
            merged.sort(key=lambda each: each is end)
    text = text_of(merged, None)
    evening = (yield from journal.parsing(text)).evening
    for guest in ours.evening.guests.values():  # the names here stand
        if evening.guests.get(guest.id, guest) != guest:
            text += journal.line(rec.Changed(guest), evening.last_active)
    if is_ended:
        at = ours.evening.last_active if ours.evening.ended else ended or 0
        text += journal.line(rec.Ended(), max(at, evening.last_active))
    return MergedEvening(text, disputed, all(merged[-1] is not contest for contest in own))


def text_of(played: list[Contest], ended: int | None) -> str:
    lines = "".join(files.one_line(record) + "\n" for record in _renumbered(played))
    return journal.header() + lines + ("" if ended is None else journal.line(rec.Ended(), ended))


def _place_of_end(played: list[Contest]) -> int:
    """The index of the contest that finished the evening, or -1 if none did."""
    for place, contest in reversed(list(enumerate(played))):
        kinds = {record["type"] for record in contest}
        if "finish" in kinds or _is_won_grand_final(contest):
            return place
        if "game" in kinds:
            break
    return -1


def _is_won_grand_final(contest: Contest) -> bool:
    return bool(contest[0].get("is_grand_final")) and contests.is_won(contest)


def _is_start_of(earlier: Contest, later: Contest) -> bool:
    start = contests.play(earlier)
    return contests.play(later)[: len(start)] == start


def _prefers_theirs(theirs: Contest, ours: Contest) -> bool:
    """True if theirs has gone further. A win here is never withdrawn, and a tie keeps ours."""
    if _is_start_of(theirs, ours) or (contests.is_won(ours) and not contests.is_won(theirs)):
        return False
    return _is_start_of(ours, theirs) or _progress(theirs) > _progress(ours)


def _progress(contest: Contest) -> tuple[bool, int]:
    games = sum(record["type"] == "game" for record in contest)
    return (True, 0) if contests.is_won(contest) else (False, games)


def _outcome(contest: Contest) -> object:
    result = next((record for record in reversed(contest) if record["type"] == "result"), {})
    return [result.get(key) for key in ("winner", "put_up", "payouts")]


def _currencies(played: Iterable[Contest]) -> set[tuple[StakeKind, str]]:
    stakes = (codec.decode(Stakes, contest[0]["stakes"]) for contest in played)
    return {(s.kind, s.sign if s.kind == StakeKind.MONEY else "") for s in stakes if s}


def _renumbered(played: list[Contest]) -> Iterator[codec.Json]:
    number = 0
    for record in (record for contest in played for record in contest):
        number += record["type"] == "game"
        yield {**record, "number": number} if record["type"] in ("game", "result") else record
