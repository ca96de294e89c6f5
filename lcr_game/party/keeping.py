"""The family's data is theirs: to forget, to merge, to back up and to restore."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from lcr_game.base import names
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.host import Host
from lcr_game.party.people.guests import Guest

BACKUP_ENDING = ".lcrbackup"


def forget(host: Host, guest_id: str) -> Steps[None]:
    """Their evenings still add up, with a nameless guest in their place."""
    guest = host.guests[guest_id]
    if guest_id in host.evening.guests:
        raise Mistake(
            _("{name} has played tonight. End the evening first.").format(name=guest.name)
        )
    name = names.numbered(_("Guest"), (other.name for other in host.guests.everyone))
    nobody = Guest(guest_id, name, guest.picture, guest.ring, ready_made=True)
    with _reloading(host):
        host.keep_recording(guest_id, None)
        host.keep_photo(guest_id, None)
        yield from host.store.replace_guest(guest, nobody)
        host.guests.substitute(guest_id, nobody)


def merge(host: Host, duplicate_id: str, kept_id: str) -> Steps[None]:
    duplicate, kept = host.guests[duplicate_id], host.guests[kept_id]
    with _reloading(host):
        yield from host.store.replace_guest(duplicate, kept)
        host.keep_recording(kept_id, host.recording_of(kept_id) or host.recording_of(duplicate_id))
        host.keep_recording(duplicate_id, None)
        host.keep_photo(kept_id, host.photo_of(kept_id) or host.photo_of(duplicate_id))
        host.keep_photo(duplicate_id, None)
        host.guests.substitute(
            duplicate_id, replace(kept, said_as=kept.said_as or duplicate.said_as)
        )


def back_up(host: Host) -> Steps[Path]:
    packed = yield from host.store.pack_backup()
    return host.save_keepsake(f"Left Right Center {date.today()}{BACKUP_ENDING}", packed)


def restore(host: Host, backup: Path) -> Steps[tuple[int, int]]:
    """Returns how many evenings and guests were new."""
    with _reloading(host):
        restored = yield from host.store.restore_backup(backup)
        return restored.evenings, host.guests.take_in(restored.guests, restored.seats)


@contextmanager
def _reloading(host: Host) -> Iterator[None]:
    """Not if the work is dropped halfway, which only closing the game does."""
    try:
        yield
    except Mistake:
        host.reload()
        raise
    host.reload()
