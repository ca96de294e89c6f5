"""Adds what a backup has to a draft of the data folder."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest, GuestBook
from lcr_game.party.storage import Restored
from lcr_game.saving import codec, contests, files, guest_text, journal, rewriting, weaving
from lcr_game.saving.backup import Backup
from lcr_game.saving.contests import Outline
from lcr_game.saving.draft import Draft
from lcr_game.saving.former import Former


@dataclass
class _Evening:
    """One of the backup's."""

    name: str
    text: str
    outlines: list[Outline] = field(default_factory=list)
    twins: list[tuple[Outline, Outline]] = field(default_factory=list)  # its contests, and ours
    homes: list[str] = field(default_factory=list)  # the files here that hold any of them


def restore(draft: Draft, book: GuestBook, backup: Backup) -> Steps[Restored]:
    ours = {}
    for name in draft.names(journal.FILES):
        ours[name] = contests.outlines(draft.text(name))
        yield
    listed = rewriting.former_guests(draft, book)
    for duplicate, kept in backup.gone.merged.items():
        listed.merge(duplicate, kept)
    theirs = yield from _matched(backup.evenings, ours, listed)
    tables = [*ours.values(), *(evening.outlines for evening in theirs)]
    before = {guest.id: guest for guest in book.everyone}
    gone = _former_guests(draft, book, backup, theirs, [each for table in tables for each in table])

    keeps_seats = book.has_real_names or _is_going_on(draft)
    book.take_in(backup.guests)
    heirs = yield from rewriting.carry_out(draft, book, gone)
    now = {guest.id: guest for guest in book.everyone}
    named = [guest for guest in before.values() if not guest.ready_made]
    forgotten = [guest for guest in named if gone.heir(guest.id) in gone.forgotten]
    restored = Restored(
        guests=sum(not (guest.ready_made or guest.id in before) for guest in now.values()),
        forgotten=len(forgotten),
        merged=sum(guest.id not in now for guest in named),
        photos_and_recordings=rewriting.take_own_files(
            draft, backup.contents, (guest.id for guest in backup.guests), gone
        ),
    )
    if draft.read("settings.json") is None and "settings.json" in backup.contents:
        draft.put("settings.json", backup.contents["settings.json"])
        restored.settings = True

    new: list[tuple[str, str]] = []
    followed: set[str] = set()
    for evening in theirs:
        evening.text = guest_text.substituted(evening.text, heirs)
        if text := (yield from _weave_in(draft, evening, restored, followed)):
            new.append((evening.name, text))
            restored.games += _games_won(text)
        yield
    restored.evenings = len(new)
    latest = next(reversed(ours), "")
    stays_latest = _file_away(draft, new)
    _require_gone_home(draft, forgotten if stays_latest else [], ours.get(latest, []))
    if not keeps_seats or (_is_going_on(draft) and (latest in followed or not stays_latest)):
        seats = (gone.heir(seat) for seat in backup.seats)
        book.reseat(seat for seat in seats if seat not in gone.forgotten)
    return restored


def _matched(
    texts: Mapping[str, str], ours: Mapping[str, list[Outline]], listed: Former
) -> Steps[list[_Evening]]:
    """Contest by contest, since an earlier restore may have split an evening in two."""
    home_of = {outline: name for name, outlines in ours.items() for outline in outlines}
    unmatched = defaultdict(list)
    for outline in home_of:
        unmatched[outline.began].append(outline)
    evenings = [_Evening(name, text) for name, text in texts.items()]
    for evening in evenings:
        evening.outlines = contests.outlines(evening.text)
        for outline in evening.outlines:
            if twin := contests.take_match(outline, unmatched[outline.began], listed.heir):
                evening.twins.append((outline, twin))
        evening.homes = list(dict.fromkeys(home_of[twin] for _own, twin in evening.twins))
        yield
    return evenings


def _former_guests(
    draft: Draft, book: GuestBook, backup: Backup, theirs: list[_Evening], played: list[Outline]
) -> Former:
    """Those of both sides. Where they disagree, what was done here stands."""
    own = rewriting.former_guests(draft, book)
    here, there = {guest.id for guest in book.everyone}, {guest.id for guest in backup.guests}
    merges = [*backup.gone.merged.items(), *_unlisted_merges(theirs, here, there)]
    gone = Former(own.forgotten)
    for duplicate, kept in (*own.merged.items(), *merges):
        pair = {gone.heir(duplicate), gone.heir(kept)}
        is_overruled = gone.heir(duplicate) in own.forgotten or duplicate in gone.merged
        if len(pair) == 1 or is_overruled or gone.heir(kept) not in here | there:
            continue
        if not any(pair <= set(map(gone.heir, contest.players)) for contest in played):
            gone.merge(duplicate, kept)
    # A duplicate may have been forgotten there just to be rid of it, which must not erase the heir.
    gone.forgotten |= backup.gone.forgotten - gone.merged.keys()
    return gone


def _unlisted_merges(
    evenings: list[_Evening], here: set[str], there: set[str]
) -> Iterator[tuple[str, str]]:
    """Format 2 kept no list, but its merges show as two ids for one seat of one game."""
    twins = (pair for evening in evenings for pair in evening.twins)
    seats = (seat for a, b in twins for seat in zip(a.seated, b.seated, strict=True))
    for their_id, our_id in dict.fromkeys(seats):
        if their_id not in here:
            yield their_id, our_id
        elif our_id not in there:
            yield our_id, their_id


def _weave_in(
    draft: Draft, evening: _Evening, restored: Restored, followed: set[str]
) -> Steps[str]:
    """Returns the text of whatever must be an evening of its own."""
    if not evening.outlines:  # it holds no game that can be read
        return ""
    if not evening.homes:
        return evening.text
    same = sum(own.fingerprint == twin.fingerprint for own, twin in evening.twins)
    ends_ours = _is_ended(evening.text) and not _is_ended(draft.text(evening.homes[0]))
    if same == len(evening.outlines) and not ends_ours:
        return ""
    found = yield from journal.parsing(evening.text)
    ended = int(found.evening.last_active) if found.evening.ended else None
    homes = []
    for name in evening.homes:
        homes.append((yield from journal.parsing(draft.text(name))))
    shares, rest = weaving.share_out(contests.split(found.sound_text), homes)
    for name, ours, share in zip(evening.homes, homes, shares, strict=True):
        woven = yield from weaving.weave(ours, share, ended)
        restored.disputed += woven.disputed
        if woven.text:
            if ours.damaged:
                copy = files.unused_path(draft.folder / "damaged" / Path(name).name)
                draft.put(f"damaged/{copy.name}", draft.read(name))
            restored.carried_on += 1
            restored.games += max(0, _games_won(woven.text) - _games_won(ours.sound_text))
            draft.put(name, woven.text)
            followed.update([name] if woven.follows_theirs else [])
    return weaving.text_of(rest, ended) if rest else ""


def _file_away(draft: Draft, new: list[tuple[str, str]]) -> bool:
    """The highest number is the latest evening. True if that is still the same one."""
    names = draft.names(journal.FILES)
    last = journal.number_of(Path(names[-1])) if names else 0
    if last + len(new) > journal.MAX_NUMBER:
        raise Mistake(_("There is no room for so many evenings."))
    if not (names and new):
        moves_up = False
    else:
        ours = draft.text(names[-1])
        moves_up = not _is_ended(ours) or _last_active(ours) > _last_active(new[-1][1])
    if moves_up:
        data = draft.read(names[-1])
        draft.put(names[-1], None)
        draft.put(_numbered(names[-1], last + len(new)), data)
    for number, (name, text) in enumerate(new, last if moves_up else last + 1):
        draft.put(_numbered(name, number), text)
    return moves_up or not new


def _require_gone_home(draft: Draft, forgotten: Iterable[Guest], tonight: list[Outline]) -> None:
    """They may still owe or be owed."""
    for guest in forgotten:
        if any(guest.id in contest.players for contest in tonight) and _is_going_on(draft):
            refusal = _(
                "{name} is forgotten in that backup, but has played tonight. End the evening first."
            )
            raise Mistake(refusal.format(name=guest.name))


def _numbered(name: str, number: int) -> str:
    return f"evenings/{number:04}{Path(name).name[4:]}"


def _games_won(text: str) -> int:
    return sum(map(contests.is_won, contests.split(text)))


def _is_going_on(draft: Draft) -> bool:
    return any(not _is_ended(draft.text(name)) for name in draft.names(journal.FILES)[-1:])


def _is_ended(evening: str) -> bool:
    return _last_record(evening).get("type") == "end"


def _last_active(evening: str) -> int:
    with suppress(*codec.UNREADABLE):
        return int(_last_record(evening)["at"])
    return 0


def _last_record(evening: str) -> codec.Json:
    with suppress(*codec.UNREADABLE):
        return dict(json.loads(evening.rstrip().rpartition("\n")[2]))
    return {}
