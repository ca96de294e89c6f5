"""One evening out of two copies that went on separately. Each contest is in it once."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lcr_game.base.chore import Steps
from lcr_game.party.games import records as rec
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.saving import codec, contests, files, journal
from lcr_game.saving.contests import Contest


@dataclass
class Woven:
    text: str | None  # None if the other copy adds nothing
    disputed: int  # contests that each copy finished in its own way
    follows_theirs: bool  # its last contest is the other copy's


@dataclass
class Share:
    """What one evening here is to be woven from."""

    own: list[Contest]
    theirs: list[Contest] = field(default_factory=list)


def share_out(
    theirs: list[Contest], homes: list[journal.Journal]
) -> tuple[list[Share], list[Contest]]:
    """The contests for each evening here, and those whose currency can be summed with none."""
    owned = [contests.split(home.sound_text) for home in homes]
    places = {contests.outline(c): (home, c) for home, own in enumerate(owned) for c in own}
    currencies = [
        _currencies([*filter(contests.is_won, own), *([] if home.evening.ended else own[-1:])])
        for home, own in zip(homes, owned, strict=True)
    ]
    shares = [Share(own) for own in owned]
    unmatched, rest = list(places), []
    for contest in theirs:
        paid, is_won = _currencies([contest]), contests.is_won(contest)
        choices: Iterable[int] = range(len(homes))
        if twin := contests.take_match(contests.outline(contest), unmatched):
            home, mine = places[twin]
            choices, paid = [home], paid if is_won and _is_further(contest, mine) else set()
        for home in choices:
            if not currencies[home] or paid <= currencies[home]:
                shares[home].theirs.append(contest)
                if is_won or contest is theirs[-1]:  # the last may yet be won
                    currencies[home] |= paid
                break
        else:
            rest.append(contest)
            if twin:  # it must not be in two evenings
                shares[home].own.remove(mine)
    return shares, rest


def weave(ours: journal.Journal, share: Share, ended: int | None) -> Steps[Woven]:
    """`ended` is when the other copy was ended, if it was."""
    own, theirs = share.own, share.theirs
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
        if not _leads_to(mine, contest):
            ahead.add(place)
        if _is_further(contest, mine):
            kept[place] = contest
            if contests.is_won(contest) and not contests.is_won(mine):
                new.append(kept.pop(place))  # while unfinished, it may have been put out of order
            ahead.discard(place)
        elif place in ahead and not _leads_to(contest, mine) and contests.is_won(contest):
            disputed += _outcome(contest) != _outcome(mine)
        yield
    ahead.update(places[outline] for outline in unmatched)

    woven = list(heapq.merge(kept.values(), new, key=lambda contest: contest[0]["at"]))
    is_ended = ours.evening.ended or (ended is not None and not ahead)
    if woven == contests.split(ours.sound_text) and is_ended == ours.evening.ended:
        return Woven(None, disputed, False)

    # Only the last contest can be played on, and the one on this table comes first.
    going_on = [*(new[-1:] if ended is None else []), *(own[-1:] if len(own) - 1 in ahead else [])]
    for contest in going_on:
        if not (is_ended or contests.is_won(contest)):
            woven.sort(key=lambda each: each is contest)
    # Unfinished play after the end would reopen the evening, and void its grand final.
    our_end = kept.get(_place_of_end(own))
    their_final = next((c for c in new[-1:] if c is theirs[-1] and _is_won_grand_final(c)), None)
    for end in filter(None, (our_end, their_final)):
        if not any(map(contests.is_won, woven[woven.index(end) + 1 :])):
            woven.sort(key=lambda each: each is end)
    text = text_of(woven, None)
    evening = (yield from journal.parsing(text)).evening
    for guest in ours.evening.guests.values():  # the names here stand
        if evening.guests.get(guest.id, guest) != guest:
            text += journal.line(rec.Changed(guest), evening.last_active)
    if is_ended:
        at = ours.evening.last_active if ours.evening.ended else ended or 0
        text += journal.line(rec.Ended(), max(at, evening.last_active))
    return Woven(text, disputed, all(woven[-1] is not contest for contest in own))


def text_of(played: list[Contest], ended: int | None) -> str:
    lines = "".join(files.one_line(record) + "\n" for record in _renumbered(played))
    return journal.header() + lines + ("" if ended is None else journal.line(rec.Ended(), ended))


def _place_of_end(played: list[Contest]) -> int:
    """Of the contest that finished the evening, or -1 if that is not finished."""
    for place, contest in reversed(list(enumerate(played))):
        kinds = {record["type"] for record in contest}
        if "finish" in kinds or _is_won_grand_final(contest):
            return place
        if "game" in kinds:
            break
    return -1


def _is_won_grand_final(contest: Contest) -> bool:
    return bool(contest[0].get("is_grand_final")) and contests.is_won(contest)


def _leads_to(earlier: Contest, later: Contest) -> bool:
    start = contests.play(earlier)
    return contests.play(later)[: len(start)] == start


def _is_further(theirs: Contest, ours: Contest) -> bool:
    """A win here is never withdrawn. Where they parted ways, the finished game stands, or ours."""
    if _leads_to(theirs, ours) or (contests.is_won(ours) and not contests.is_won(theirs)):
        return False
    return _leads_to(ours, theirs) or _progress(theirs) > _progress(ours)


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
