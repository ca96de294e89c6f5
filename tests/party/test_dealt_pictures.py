import pytest

from lcr_game.base import assets
from lcr_game.party.people.guests import MAX_SEATS, Guest, GuestBook
from lcr_game.saving.store import Store
from tests.party.hosts import hosting

UNFLATTERING = {"piglet", "calf", "monkey", "elephant", "crab", "sheep", "dragon", "raccoon"}
# Those that every theme has, with the unflattering ones first in line.
PICTURES = sorted(
    (file.stem for file in assets.matching("avatars/*.svg") if "themes" not in file.parts),
    key=lambda picture: picture not in UNFLATTERING,
)


@pytest.mark.parametrize("ready_made", [False, True])
def test_a_full_table_looks_all_different_without_an_unflattering_picture(ready_made):
    assert set(PICTURES[:8]) == UNFLATTERING
    book = GuestBook(pictures=PICTURES)
    if ready_made:
        book.add_ready_made(MAX_SEATS)
    else:
        book.add_all([f"Guest {seat}" for seat in range(MAX_SEATS)], instead=True)
    assert len({(guest.picture, guest.ring) for guest in book.seated}) == MAX_SEATS
    assert not UNFLATTERING & {guest.picture for guest in book.seated}


def test_one_can_still_be_chosen_and_is_kept():
    host = hosting(Store(None), pictures=PICTURES)
    book = host.guests
    ann = book.add("Ann")
    book.set_picture(ann.id, "piglet")
    book.remove(ann.id)
    assert book[host.party.recognised(book.add("Ann").id)].picture == "piglet"


def test_a_picked_character_is_kept_at_a_table_where_another_has_it():
    book = GuestBook(pictures=["fox", "owl"])
    ann = book.add("Ann").id
    book.set_picture(ann, "fox")
    book.remove(ann)
    book.add("Bo")
    book.bring_back(ann)
    assert [(guest.picture, guest.ring) for guest in book.seated] == [("fox", 0), ("fox", 1)]


def test_stored_costumes_come_off_and_leave_no_two_alike():
    stored = [Guest(name, name, name) for name in ("elf", "reindeer", "santa", "snowman")]
    book = GuestBook([*stored, Guest("kid", "Kid", "axolotl")], pictures=PICTURES)
    book.take_off({guest.picture for guest in stored})
    pictures = {guest.picture for guest in book.everyone}
    assert len(pictures) == 5
    assert pictures <= set(PICTURES) - UNFLATTERING


def test_a_ready_made_player_s_name_comes_off_with_the_costume():
    book = GuestBook(pictures=["elf", "fox"])
    book.add_ready_made(1)
    book.pictures = ["fox"]
    book.take_off({"elf"})
    assert [(guest.name, guest.picture) for guest in book.seated] == [("Fox", "fox")]
