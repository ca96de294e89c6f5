"""`python -m tests.saving.sample` remakes the shape and the samples of the current format."""

import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import patch

from lcr_game.base import assets
from lcr_game.base.chore import finished
from lcr_game.engine import Rules
from lcr_game.party import keeping
from lcr_game.party.games import records as rec
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.people import guests
from lcr_game.party.people.photos import Photo
from lcr_game.party.scores import tab
from lcr_game.saving import journal, upgrades
from lcr_game.saving.guest_files import PHOTO, RECORDING
from lcr_game.saving.store import Store
from tests.party.hosts import enter, finish, hosting, id_of, play_next
from tests.saving import shape
from tests.saving.test_recordings import RAMP

HERE = Path(__file__).parent
STAKE = parse_money("0.50")
NAME = f"format-{upgrades.FORMAT}"


def play(host):
    """One evening has a grand final. In the next, Di has won a game, and heats are under way."""
    party = host.party
    party.preferences.change(rules=Rules(starting_chips=1), stakes=STAKE)
    host.guests.add_all(["Zoe", "Bo", "Quill", "奶奶", "Ed"], instead=True)
    party.likenesses.say_as(id_of(host, "奶奶"), "Grandma")
    host.guests.set_picture(id_of(host, "Bo"), "fox")
    host.start_game(host.guests.seats[0])
    enter(host, "C")
    party.record(rec.Taught("C"))
    party.record(rec.Heard("5d1c0f3a"))
    host.back(id_of(host, "Ed"))
    enter(host, "C C C")
    play_with_every_move(host)
    settle_in_part(host)
    host.start(host.programme.grand_final())
    finish(host)
    party.record(rec.Finished())
    party.clear_table()
    party.continue_evening()
    party.end_evening()
    party.record_in(party.last_evening, rec.Reminded())
    keeping.name_evening(party, party.last_evening, "Christmas at home")

    party.preferences.change(rules=Rules(starting_chips=1), stakes=STAKE)
    host.guests.add_all(["Zoë", "Flo", "奶奶", "Ed", "Di"], instead=True)
    party.recognition.decide_all()
    finished(keeping.forget(party, id_of(host, "Quill")))
    finished(keeping.merge(party, id_of(host, "Zoe"), id_of(host, "Zoë")))
    host.start_game(host.guests.seats[0])
    enter(host, "C C C C")
    party.preferences.change(rules=Rules(), heats=2)
    host.start_game()
    party.enter_heat(party.arrive("Gus", "").id, 2)
    party.unseat(id_of(host, "Gus"))
    play_next(host)
    host.play()


def play_with_every_move(host):
    """A twist that is played for cash, with a wild, a card, an undo, a latecomer and a leaver."""
    host.party.preferences.change(rules=Rules(wild=True), stakes=replace(STAKE, is_cash=True))
    usual = host.programme.as_set_up(host.guests.seats[0])
    host.start(usual.twisted("surprises", replace(usual.rules, surprises=True)))
    enter(host, "W.. Ed ...")
    host.undo()
    host.join(host.party.arrive("Cy", host.guests.seats[0]).id)
    host.leave(id_of(host, "Cy"))
    host.guests.rename(id_of(host, "Bo"), "Bob")
    finish(host)


def settle_in_part(host):
    accounts, evening = host.party.accounts, host.evening
    accounts.set_payer(evening, id_of(host, "Bob"), id_of(host, "奶奶"))
    first, second, *_ = tab.owed(evening)
    accounts.mark(evening, first, is_paid=True)
    accounts.mark(evening, second, is_paid=True)
    accounts.mark(evening, second, is_paid=False)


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
