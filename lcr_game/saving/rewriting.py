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
from lcr_game.saving import codec, contests, files, former, guest_text, journal
from lcr_game.saving.draft import Draft
from lcr_game.saving.former import Former
from lcr_game.saving.guest_files import PHOTO, RECORDING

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
    gone = former_guests(draft, book)
    gone.forgotten.add(guest_id)
    # A torn guest book loses people, who get a new id when they are typed in again.
    known = {guest.id for guest in book.everyone} | gone.merged.keys()
    for name in draft.names(journal.FILES, *_COPIES):
        namesakes = guest_text.guests_named(book[guest_id].name, draft.text(name))
        lost = [guest for guest in namesakes if guest.id not in known]
        book.take_in(lost)
        gone.forgotten.update(guest.id for guest in lost)
        yield
    yield from carry_out(draft, book, gone)


def merge(draft: Draft, book: GuestBook, duplicate: str, kept: str) -> Steps[None]:
    for name in draft.names(journal.FILES):
        text = draft.text(name)
        if json.dumps(duplicate) in text and any(
            {duplicate, kept} <= contest.players for contest in contests.outlines(text)
        ):
            rivals = _("{name} and {other} have played each other, so they are two people.")
            raise Mistake(rivals.format(name=book[duplicate].name, other=book[kept].name))
        yield
    gone = former_guests(draft, book)
    gone.merge(duplicate, kept)
    yield from carry_out(draft, book, gone)


def former_guests(draft: Draft, book: GuestBook) -> Former:
    """The book has the last word: a nameless guest who is at the table can be named again."""
    gone = former.parse(draft.text(former.FILE), book.everyone)
    gone.forgotten -= {guest.id for guest in book.everyone if not guest.ready_made}
    return gone


def carry_out(draft: Draft, book: GuestBook, gone: Former) -> Steps[dict[str, Guest]]:
    """Returns who stands in the place of each former guest."""
    known = {guest.id for guest in book.everyone}
    erased_names: set[str] = set()
    for guest in book.everyone:
        if guest.id in gone.forgotten and not former.is_nameless(guest):
            erased_names.update(filter(None, (guest.name, guest.said_as)))
            name = names.numbered(_("Guest"), (other.name for other in book.everyone))
            nobody = Guest(guest.id, name, guest.picture, guest.ring, ready_made=True)
            book.substitute(guest.id, nobody)
    for duplicate, kept in gone.merged.items():
        if {duplicate, kept} <= known:
            said_as = "" if kept in gone.forgotten else book[duplicate].said_as
            book.substitute(duplicate, replace(book[kept], said_as=book[kept].said_as or said_as))
    everyone = (*gone.forgotten, *gone.merged)
    heirs = {old: book[gone.heir(old)] for old in everyone if gone.heir(old) in known}

    _hand_down_own_files(draft, gone)
    for name in draft.names(*_LEFTOVERS) if erased_names else ():
        draft.put(name, None)
    for name in draft.names(journal.FILES):
        _rewrite(draft, name, heirs, erased_names)
        yield
    erased = {old: replace(new, id=old) for old, new in heirs.items() if new.id in gone.forgotten}
    for name in draft.names(*_COPIES):
        _rewrite(draft, name, erased, erased_names)
        yield
    if everyone or draft.read(former.FILE):
        draft.put(former.FILE, former.text(gone))
    return heirs


def take_own_files(
    draft: Draft, contents: Mapping[str, bytes], guest_ids: Iterable[str], gone: Former
) -> int:
    """Photos and recordings from elsewhere, for those who have none. Returns how many."""
    taken = 0
    for guest_id in sorted(guest_ids, key=gone.merged.__contains__):
        for path_of, parse in _OWN_FILES:
            data = contents.get(path_of(Path(), guest_id).as_posix())
            name = path_of(Path(), gone.heir(guest_id)).as_posix()
            is_wanted = gone.heir(guest_id) not in gone.forgotten
            if is_wanted and _is_sound(data, parse) and not _is_sound(draft.read(name), parse):
                draft.put(name, data)
                taken += 1
    return taken


def _hand_down_own_files(draft: Draft, gone: Former) -> None:
    everyone = (*gone.forgotten, *gone.merged)
    own = [path_of(Path(), each).as_posix() for each in everyone for path_of, _parse in _OWN_FILES]
    take_own_files(draft, {name: draft.read(name) or b"" for name in own}, gone.merged, gone)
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


def _rewrite(draft: Draft, file: str, heirs: Mapping[str, Guest], erased_names: set[str]) -> None:
    def edit(text: str) -> str:
        text = guest_text.substituted(text, heirs)
        for name in erased_names:
            text = guest_text.without_stray(name, text)
        return text

    if heirs and (before := draft.read(file)):
        draft.put(file, guest_text.edited(before, edit))
