"""`python -m tests.saving.sample` remakes the shape and the samples of the current format."""

import shutil
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from unittest.mock import patch

from lcr_game.base import assets
from lcr_game.base.chore import finished
from lcr_game.engine import Rules
from lcr_game.party import keeping
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.people import guests
from lcr_game.party.people.photos import Photo
from lcr_game.saving import journal, upgrades
from lcr_game.saving.guest_files import PHOTO, RECORDING
from lcr_game.saving.store import Store
from tests.party.hosts import enter, hosting, id_of, play_next
from tests.saving import shape
from tests.saving.test_recordings import RAMP

HERE = Path(__file__).parent
NAME = f"format-{upgrades.FORMAT}"


def play(host):
    """Ed wins one evening. In the next, Di has won a game, and heats are under way."""
    host.party.preferences.change(rules=Rules(starting_chips=1), stakes=parse_money("0.50"))
    host.guests.add_all(["Zoe", "Bo", "Quill", "奶奶", "Ed"], instead=True)
    host.party.likenesses.say_as(id_of(host, "奶奶"), "Grandma")
    host.start_game(host.guests.seats[0])
    enter(host, "C C C C")
    host.party.end_evening()

    host.guests.add_all(["Zoë", "Flo", "奶奶", "Ed", "Di"], instead=True)
    finished(keeping.forget(host.party, id_of(host, "Quill")))
    finished(keeping.merge(host.party, id_of(host, "Zoe"), id_of(host, "Zoë")))
    host.start_game(host.guests.seats[0])
    enter(host, "C C C C")
    host.party.preferences.change(rules=Rules(), heats=2)
    host.start_game()
    play_next(host)
    host.play()


def remake(folder):
    clock, ids = count(1_798_221_600, 5), (f"{number:08x}" for number in count(0xA0000001))
    with closing(Store(folder)) as store, patch.object(guests, "_new_id", ids.__next__):
        pictures = ["bear", "fox", "owl", "cat", "dog"]
        host = hosting(store, seed=1, pictures=pictures, clock=clock.__next__)
        play(host)
        finished(keeping.back_up(host.party)).replace(folder / "backup")
    shutil.copy(folder / "backup", HERE / "backups" / f"{NAME}{keeping.BACKUP_ENDING}")
    saves = HERE / "saves" / NAME
    shutil.rmtree(saves, ignore_errors=True)
    (saves / "evenings").mkdir(parents=True)
    for path in (*folder.glob("*.json"), *journal.evening_files(folder)):
        shutil.copy(path, saves / path.relative_to(folder))
    photo = Photo(assets.read("samples/sideways.jpg"))
    (HERE / "photos" / f"{NAME}.json").write_bytes(PHOTO.text(photo).encode())
    (HERE / "recordings" / f"{NAME}.json").write_bytes(RECORDING.text(RAMP).encode())
    shape.write_pin()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        remake(Path(scratch))
