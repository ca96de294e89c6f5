"""The family's data is theirs: to name, to forget, to merge, to back up and to restore.

A refusal changes nothing, so everything is loaded again only after a success.
"""

import re
from datetime import date
from pathlib import Path

from lcr_game.base import formats, names
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Named
from lcr_game.party.party import Party
from lcr_game.party.storage import Restored

BACKUP_ENDING = ".lcrbackup"


def name_evening(party: Party, evening: Evening, typed: str) -> None:
    if (name := names.tidy(typed)) != evening.name:
        party.record_in(evening, Named(name))


def file_name(day: date, name: str = "") -> str:
    """It has no ending. The game's name comes first, so Windows never takes it for a device."""
    parts = filter(None, ["Left Right Center", name, formats.long_date(day)])
    return re.sub(r'[\\/:*?"<>|]', "-", " - ".join(parts))


def forget(party: Party, guest_id: str) -> Steps[None]:
    """Their evenings still add up, with a nameless guest in their place."""
    if guest_id in party.evening.guests:
        refusal = _("{name} has played tonight. End the evening first.")
        raise Mistake(refusal.format(name=party.guests[guest_id].name))
    yield from party.store.forget_guest(party.guests, guest_id)
    party.reload()


def try_merging(party: Party, duplicate_id: str, kept_id: str) -> Steps[None]:
    return party.store.try_merging(party.guests, duplicate_id, kept_id)


def merge(party: Party, duplicate_id: str, kept_id: str) -> Steps[None]:
    yield from party.store.merge_guests(party.guests, duplicate_id, kept_id)
    party.reload()


def back_up(party: Party) -> Steps[Path]:
    packed = yield from party.store.pack_backup()
    return party.store.save_keepsake(file_name(date.today()) + BACKUP_ENDING, packed)


def try_restoring(party: Party, backup: Path) -> Steps[Restored]:
    return party.store.try_backup(party.guests, backup)


def restore(party: Party, backup: Path) -> Steps[Restored]:
    restored = yield from party.store.restore_backup(party.guests, backup)
    party.reload()
    return restored
