"""The family's data is theirs: to forget, to merge, to back up and to restore.

A refusal changes nothing, so the host loads everything again only after a success.
"""

from datetime import date
from pathlib import Path

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.host import Host
from lcr_game.party.storage import Restored

BACKUP_ENDING = ".lcrbackup"


def forget(host: Host, guest_id: str) -> Steps[None]:
    """Their evenings still add up, with a nameless guest in their place."""
    if guest_id in host.evening.guests:
        refusal = _("{name} has played tonight. End the evening first.")
        raise Mistake(refusal.format(name=host.guests[guest_id].name))
    yield from host.store.forget_guest(host.guests, guest_id)
    host.reload()


def merge(host: Host, duplicate_id: str, kept_id: str) -> Steps[None]:
    yield from host.store.merge_guests(host.guests, duplicate_id, kept_id)
    host.reload()


def back_up(host: Host) -> Steps[Path]:
    packed = yield from host.store.pack_backup()
    return host.save_keepsake(f"Left Right Center {date.today()}{BACKUP_ENDING}", packed)


def restore(host: Host, backup: Path) -> Steps[Restored]:
    restored = yield from host.store.restore_backup(host.guests, backup)
    host.reload()
    return restored
