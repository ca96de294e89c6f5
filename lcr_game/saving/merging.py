"""Merges our copy of an evening with a backup's, so that each contest is in it once."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lcr_game.base.chore import Steps
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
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
        _units(ours.evening.currency) | _currencies([] if ours.evening.ended else own[-1:])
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
    ours: journal.Journal, sides: BothSides, backed_up: Evening
) -> Steps[MergedEvening]:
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
    is_ended = ours.evening.ended or (backed_up.ended and not ahead)
    is_same = merged == contests.split(ours.sound_text) and is_ended == ours.evening.ended
    named = ours.evening.named or backed_up.named
    has_news = named != ours.evening.named or _new_payments(ours.evening, ours.evening, backed_up)
    if is_same and not has_news:
        return MergedEvening(None, disputed, False)

    # Only the last contest can be played on, and the one on this table comes first.
    going_on = [
        *([] if backed_up.ended else new[-1:]),
        *(own[-1:] if len(own) - 1 in ahead else []),
    ]
    for contest in [] if is_same else going_on:
        if not (is_ended or contests.is_won(contest)):
            merged.sort(key=lambda each: each is contest)
    # Unfinished play after the end would reopen the evening, and void its grand final.
    our_end = kept.get(_place_of_end(own))
    their_final = next((c for c in new[-1:] if c is theirs[-1] and _is_won_grand_final(c)), None)
    for end in filter(None, (our_end, their_final)):
        if not any(map(contests.is_won, merged[merged.index(end) + 1 :])):
            merged.sort(key=lambda each: each is end)
    merged.sort(key=_when_won_for_double_stars)
    ends_with_theirs = all(merged[-1] is not contest for contest in own)
    text = _text_of(merged)
    evening, here = (yield from journal.parsing(text)).evening, ours.evening
    records: list[rec.Record] = [
        *(rec.Changed(g) for g in here.guests.values() if evening.guests.get(g.id, g) != g),
        *here.taken_back,
        *map(rec.Unpaid, here.taken_back),
        *here.payments,
        *_new_payments(evening, here, backed_up),
        *filter(None, [named]),
    ]
    if payers := {**backed_up.payers, **here.payers}:
        records.append(rec.Households(payers))
    has_their_end = is_ended and not here.ended
    last_word = backed_up if ends_with_theirs or has_their_end else here
    if not last_word.plan:  # Version 1 stored none.
        records += filter(None, [here.plan or backed_up.plan])
    text += _closing_lines(records, last_word, evening.last_active)
    if is_ended:
        ender = here if here.ended else backed_up
        text += journal.line(
            rec.Ended(ender.is_settled), max(ender.last_active, evening.last_active)
        )
    return MergedEvening(text, disputed, ends_with_theirs)


def as_own_evening(played: list[Contest], backed_up: Evening) -> Steps[str]:
    """The text of an evening for those of the backup's contests that fit none here."""
    text, at = _text_of(played), backed_up.last_active
    evening = (yield from journal.parsing(text)).evening
    records: list[rec.Record] = [*_new_payments(evening, Evening(), backed_up)]
    records += filter(None, [backed_up.named])
    if backed_up.payers:
        records.append(rec.Households(dict(backed_up.payers)))
    end = journal.line(rec.Ended(backed_up.is_settled), at) if backed_up.ended else ""
    return text + _closing_lines(records, backed_up, at) + end


def _new_payments(merged: Evening, here: Evening, backed_up: Evening) -> list[rec.Paid]:
    """One that both sides marked counts once, and one that was taken back here stays so."""
    if _units(merged.currency or merged.latest_tab) != _units(backed_up.currency):
        return []
    standing, theirs = Counter(here.payments), Counter(backed_up.payments)
    ever_marked = standing + Counter(here.taken_back)
    new = (theirs - standing) & (theirs + Counter(backed_up.taken_back) - ever_marked)
    return [paid for paid in new.elements() if {paid.payer, paid.payee} <= merged.guests.keys()]


def _closing_lines(records: list[rec.Record], last_word: Evening, at: float) -> str:
    reminded = rec.Reminded() if last_word.was_reminded else None
    closing = filter(
        None, [*records, last_word.arranged, last_word.plan, last_word.cleared, reminded]
    )
    return "".join(journal.line(record, at) for record in closing)


def _text_of(played: list[Contest]) -> str:
    return journal.header() + "".join(f"{files.one_line(each)}\n" for each in _renumbered(played))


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


def _when_won_for_double_stars(contest: Contest) -> int:
    """It is 0 for all else. Nothing follows a grand final, so a game won elsewhere goes before."""
    is_one = _is_won_grand_final(contest) and contest[0].get("gives_stars")
    return int(contest[0]["at"]) if is_one else 0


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
    return _units(*(codec.decode(Stakes, contest[0]["stakes"]) for contest in played))


def _units(*stakes: Stakes) -> set[tuple[StakeKind, str]]:
    return {(s.kind, s.sign if s.kind == StakeKind.MONEY else "") for s in stakes if s}


def _renumbered(played: list[Contest]) -> Iterator[codec.Json]:
    number = 0
    for record in (record for contest in played for record in contest):
        number += record["type"] == "game"
        yield {**record, "number": number} if record["type"] in ("game", "result") else record
