"""Forgetting and merging, in a draft of every file that names the guest."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lcr_game.base import names
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest, GuestBook
from lcr_game.saving import codec, contests, files, guest_text, journal, removed_guests
from lcr_game.saving.draft import Draft
from lcr_game.saving.guest_files import PHOTO, RECORDING
from lcr_game.saving.removed_guests import RemovedGuests

_OWN_FILES = ((PHOTO.path_of, PHOTO.parse), (RECORDING.path_of, RECORDING.parse))
_COPIES = ("backups/*/*.json*", "damaged/*.json*")
# The game never reads these, and they can hold a name in any form, or a photo.
_LEFTOVERS = (
    "left-right-center*.log",
    "guests.json.tmp",
    "recaps.jsonl.tmp",
    "Left Right Center*.tmp",
    *(f"{folder}/*.tmp" for folder in ("evenings", "photos", "recordings", "damaged", "backups/*")),
)


def forget(draft: Draft, book: GuestBook, guest_id: str) -> Steps[None]:
    removed = load_removed_guests(draft, book)
    removed.forgotten.add(guest_id)
    # A torn guest book loses people, who get a new id when they are typed in again.
    known = {guest.id for guest in book.everyone} | removed.merged.keys()
    for name in draft.names(journal.FILES, *_COPIES):
        namesakes = guest_text.guests_named(book[guest_id].name, draft.text(name))
        lost = [guest for guest in namesakes if guest.id not in known]
        book.take_in(lost)
        removed.forgotten.update(guest.id for guest in lost)
        yield
    yield from apply_removals(draft, book, removed)


def refuse_rivals(draft: Draft, book: GuestBook, duplicate: str, kept: str) -> Steps[None]:
    for name in draft.names(journal.FILES):
        text = draft.text(name)
        if json.dumps(duplicate) in text and any(
            {duplicate, kept} <= contest.players for contest in contests.outlines(text)
        ):
            rivals = _("{name} and {other} have played each other, so they are two people.")
            raise Mistake(rivals.format(name=book[duplicate].name, other=book[kept].name))
        yield


def merge(draft: Draft, book: GuestBook, duplicate: str, kept: str) -> Steps[None]:
    yield from refuse_rivals(draft, book, duplicate, kept)
    removed = load_removed_guests(draft, book)
    removed.merge(duplicate, kept)
    yield from apply_removals(draft, book, removed)


def load_removed_guests(draft: Draft, book: GuestBook) -> RemovedGuests:
    """As saved, except for any forgotten guest whom the host has since given a name."""
    removed = removed_guests.parse(draft.text(removed_guests.FILE), book.everyone)
    removed.forgotten -= {guest.id for guest in book.everyone if not guest.ready_made}
    return removed


def apply_removals(
    draft: Draft, book: GuestBook, removed: RemovedGuests
) -> Steps[dict[str, Guest]]:
    """Rewrites the book and the files. Returns the guest who replaces each removed id."""
    known = {guest.id for guest in book.everyone}
    erased_names: set[str] = set()
    for guest in book.everyone:
        if guest.id in removed.forgotten and not removed_guests.is_nameless(guest):
            erased_names.update(filter(None, (guest.name, guest.said_as)))
            name = names.numbered(_("Guest"), (other.name for other in book.everyone))
            nobody = Guest(guest.id, name, guest.picture, guest.ring, ready_made=True)
            book.substitute(guest.id, nobody)
    for duplicate, kept in removed.merged.items():
        if {duplicate, kept} <= known:
            heir = book[kept]
            other = heir if kept in removed.forgotten else book[duplicate]
            paid_by = heir.paid_by or ("" if other.paid_by == kept else other.paid_by)
            heir = replace(heir, said_as=heir.said_as or other.said_as, paid_by=paid_by)
            book.substitute(duplicate, heir)
    everyone = (*removed.forgotten, *removed.merged)
    replacements = {
        old: book[removed.current_id(old)] for old in everyone if removed.current_id(old) in known
    }

    _move_photos_and_recordings(draft, removed)
    for name in draft.names(*_LEFTOVERS) if erased_names else ():
        draft.put(name, None)
    for name in draft.names(journal.FILES):
        _rewrite(draft, name, replacements, erased_names)
        yield
    erased = {
        old: replace(new, id=old)
        for old, new in replacements.items()
        if new.id in removed.forgotten
    }
    for name in draft.names(*_COPIES):
        _rewrite(draft, name, erased, erased_names)
        yield
    if everyone or draft.read(removed_guests.FILE):
        draft.put(removed_guests.FILE, removed_guests.text(removed))
    return replacements


def take_photos_and_recordings(
    draft: Draft, contents: Mapping[str, bytes], guest_ids: Iterable[str], removed: RemovedGuests
) -> int:
    """Photos and recordings from elsewhere, for those who have none. Returns how many."""
    taken = 0
    for guest_id in sorted(guest_ids, key=removed.merged.__contains__):
        for path_of, parse in _OWN_FILES:
            data = contents.get(path_of(Path(), guest_id).as_posix())
            name = path_of(Path(), removed.current_id(guest_id)).as_posix()
            is_wanted = removed.current_id(guest_id) not in removed.forgotten
            if is_wanted and _is_sound(data, parse) and not _is_sound(draft.read(name), parse):
                draft.put(name, data)
                taken += 1
    return taken


def _move_photos_and_recordings(draft: Draft, removed: RemovedGuests) -> None:
    everyone = (*removed.forgotten, *removed.merged)
    own = [path_of(Path(), each).as_posix() for each in everyone for path_of, _parse in _OWN_FILES]
    take_photos_and_recordings(
        draft, {name: draft.read(name) or b"" for name in own}, removed.merged, removed
    )
    for name in own:
        draft.put(name, None)


def _is_sound(data: bytes | None, parse: Callable[[str], object]) -> bool:
    """One from a newer version is taken to be."""
    try:
        with suppress(files.NewerFormatError):
            parse(files.decoded(data or b""))
    except codec.UNREADABLE:
        return False
    return True


def _rewrite(
    draft: Draft, file: str, replacements: Mapping[str, Guest], erased_names: set[str]
) -> None:
    def edit(text: str) -> str:
        text = guest_text.substituted(text, replacements)
        for name in erased_names:
            text = guest_text.without_stray(name, text)
        return text

    if replacements and (before := draft.read(file)):
        draft.put(file, guest_text.edited(before, edit))
