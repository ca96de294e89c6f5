"""Adds what a backup has to a draft of the data folder."""

import json
import re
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
from lcr_game.saving import codec, contests, files, guest_text, journal, merging, rewriting
from lcr_game.saving.backup import Backup
from lcr_game.saving.contests import Outline
from lcr_game.saving.draft import Draft
from lcr_game.saving.removed_guests import RemovedGuests


@dataclass
class _BackedUpEvening:
    """An evening in the backup, and where its contests are found on this computer."""

    name: str
    text: str
    outlines: list[Outline] = field(default_factory=list)
    matches: list[tuple[Outline, Outline]] = field(default_factory=list)  # the backup's, and ours
    local_files: list[str] = field(default_factory=list)  # those that hold any match


def restore(draft: Draft, book: GuestBook, backup: Backup) -> Steps[Restored]:
    ours = {}
    for name in draft.names(journal.FILES):
        ours[name] = contests.outlines(draft.text(name))
        yield
    listed = rewriting.load_removed_guests(draft, book)
    for duplicate, kept in backup.removed.merged.items():
        listed.merge(duplicate, kept)
    theirs = yield from _matched(backup.evenings, ours, listed)
    tables = [*ours.values(), *(evening.outlines for evening in theirs)]
    before = {guest.id: guest for guest in book.everyone}
    removed = _removed_on_either_side(
        draft, book, backup, theirs, [each for table in tables for each in table]
    )

    keeps_seats = book.has_real_names or _is_going_on(draft)
    book.take_in(backup.guests)
    replacements = yield from rewriting.apply_removals(draft, book, removed)
    now = {guest.id: guest for guest in book.everyone}
    named = [guest for guest in before.values() if not guest.ready_made]
    forgotten = [guest for guest in named if removed.current_id(guest.id) in removed.forgotten]
    restored = Restored(
        guests=sum(not (guest.ready_made or guest.id in before) for guest in now.values()),
        forgotten=tuple(guest.name for guest in forgotten),
        merged=tuple(guest.name for guest in named if guest.id not in now),
        photos_and_recordings=rewriting.take_photos_and_recordings(
            draft, backup.contents, (guest.id for guest in backup.guests), removed
        ),
    )
    if draft.read("settings.json") is None and "settings.json" in backup.contents:
        draft.put("settings.json", backup.contents["settings.json"])
        restored.settings = True

    new: list[tuple[str, str]] = []
    ending_with_theirs: set[str] = set()
    for evening in theirs:
        evening.text = guest_text.substituted(evening.text, replacements)
        if text := (yield from _merge_in(draft, evening, restored, ending_with_theirs)):
            new.append((evening.name, text))
            restored.games += _games_won(text)
        yield
    restored.evenings = len(new)
    latest = next(reversed(ours), "")
    stays_latest = _add_evenings(draft, new)
    _require_not_playing_tonight(draft, forgotten if stays_latest else [], ours.get(latest, []))
    if not keeps_seats or (
        _is_going_on(draft) and (latest in ending_with_theirs or not stays_latest)
    ):
        seats = (removed.current_id(seat) for seat in backup.seats)
        book.reseat(seat for seat in seats if seat not in removed.forgotten)
    return restored


def _matched(
    texts: Mapping[str, str], ours: Mapping[str, list[Outline]], listed: RemovedGuests
) -> Steps[list[_BackedUpEvening]]:
    """Finds each contest separately, since an earlier restore may have split an evening in two."""
    file_of = {outline: name for name, outlines in ours.items() for outline in outlines}
    unmatched = defaultdict(list)
    for outline in file_of:
        unmatched[outline.began].append(outline)
    evenings = [_BackedUpEvening(name, text) for name, text in texts.items()]
    for evening in evenings:
        evening.outlines = contests.outlines(evening.text)
        for outline in evening.outlines:
            if match := contests.take_match(outline, unmatched[outline.began], listed.current_id):
                evening.matches.append((outline, match))
        evening.local_files = list(dict.fromkeys(file_of[match] for _own, match in evening.matches))
        yield
    return evenings


def _removed_on_either_side(
    draft: Draft,
    book: GuestBook,
    backup: Backup,
    theirs: list[_BackedUpEvening],
    played: list[Outline],
) -> RemovedGuests:
    """Those removed here or in the backup. Where the two disagree, what was done here stands."""
    own = rewriting.load_removed_guests(draft, book)
    here, there = {guest.id for guest in book.everyone}, {guest.id for guest in backup.guests}
    merges = [*backup.removed.merged.items(), *_unlisted_merges(theirs, here, there)]
    removed = RemovedGuests(own.forgotten)
    for duplicate, kept in (*own.merged.items(), *merges):
        pair = {removed.current_id(duplicate), removed.current_id(kept)}
        is_overruled = removed.current_id(duplicate) in own.forgotten or duplicate in removed.merged
        if len(pair) == 1 or is_overruled or removed.current_id(kept) not in here | there:
            continue
        if not any(pair <= set(map(removed.current_id, contest.players)) for contest in played):
            removed.merge(duplicate, kept)
    # Forgetting a duplicate there, just to be rid of it, must not erase the guest who was kept.
    removed.forgotten |= backup.removed.forgotten - removed.merged.keys()
    return removed


def _unlisted_merges(
    evenings: list[_BackedUpEvening], here: set[str], there: set[str]
) -> Iterator[tuple[str, str]]:
    """Format 2 kept no list, but its merges show as two ids for one seat of one game."""
    matches = (pair for evening in evenings for pair in evening.matches)
    seats = (seat for a, b in matches for seat in zip(a.seated, b.seated, strict=True))
    for their_id, our_id in dict.fromkeys(seats):
        if their_id not in here:
            yield their_id, our_id
        elif our_id not in there:
            yield our_id, their_id


def _merge_in(
    draft: Draft, evening: _BackedUpEvening, restored: Restored, ending_with_theirs: set[str]
) -> Steps[str]:
    """Merges it into the evenings here. Returns the text of what must be a new evening."""
    if not evening.outlines:  # it holds no game that can be read
        return ""
    if not evening.local_files:
        return evening.text
    same = sum(own.fingerprint == match.fingerprint for own, match in evening.matches)
    ends_ours = _is_ended(evening.text) and not _is_ended(draft.text(evening.local_files[0]))
    has_notes = re.search('"type": "(paid|name)"', evening.text)
    if same == len(evening.outlines) and not (ends_ours or has_notes):
        return ""
    found = yield from journal.parsing(evening.text)
    journals = []
    for name in evening.local_files:
        journals.append((yield from journal.parsing(draft.text(name))))
    assigned, rest = merging.assign_to_evenings(contests.split(found.sound_text), journals)
    for name, ours, sides in zip(evening.local_files, journals, assigned, strict=True):
        merged = yield from merging.merge_evening(ours, sides, found.evening)
        restored.disputed += merged.disputed
        if merged.text:
            if ours.damaged:
                copy = files.unused_path(draft.folder / "damaged" / Path(name).name)
                draft.put(f"damaged/{copy.name}", draft.read(name))
            restored.carried_on += 1
            restored.games += max(0, _games_won(merged.text) - _games_won(ours.sound_text))
            draft.put(name, merged.text)
            ending_with_theirs.update([name] if merged.ends_with_theirs else [])
    return (yield from merging.as_own_evening(rest, found.evening)) if rest else ""


def _add_evenings(draft: Draft, new: list[tuple[str, str]]) -> bool:
    """Numbers and adds them. True if the latest evening is still the same one."""
    names = draft.names(journal.FILES)
    last = journal.number_of(Path(names[-1])) if names else 0
    if last + len(new) > journal.MAX_NUMBER:
        raise Mistake(_("There is no room for so many evenings."))
    if not (names and new):
        moves_up = False
    else:
        ours = draft.text(names[-1])
        moves_up = not _is_ended(ours) or _last_played(ours) > _last_played(new[-1][1])
    if moves_up:
        data = draft.read(names[-1])
        draft.put(names[-1], None)
        draft.put(_numbered(names[-1], last + len(new)), data)
    for number, (name, text) in enumerate(new, last if moves_up else last + 1):
        draft.put(_numbered(name, number), text)
    return moves_up or not new


def _require_not_playing_tonight(
    draft: Draft, forgotten: Iterable[Guest], tonight: list[Outline]
) -> None:
    """Refuses to forget anyone who has played tonight, since they may still owe or be owed."""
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
    """Whether the latest evening has the table. One that is only waiting for Continue hasn't."""
    for name in draft.names(journal.FILES)[-1:]:
        turns = re.findall(r'"type": "(clear|continue|end)"', draft.text(name))
        return turns[-1:] in ([], ["continue"])
    return False


def _is_ended(evening: str) -> bool:
    with suppress(*codec.UNREADABLE):
        return bool(json.loads(evening.rstrip().rpartition("\n")[2])["type"] == "end")
    return False


def _last_played(evening: str) -> int:
    """When its last contest began. Its `end` may be written weeks later, at the next start."""
    return max((contest[0]["at"] for contest in contests.split(evening)), default=0)
