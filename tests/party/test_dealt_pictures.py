import pytest

from lcr_game.base import assets
from lcr_game.party.people.guests import MAX_SEATS, GuestBook
from lcr_game.saving.store import Store
from tests.party.hosts import hosting

UNFLATTERING = {"piglet", "calf", "monkey", "elephant"}
# Those that every theme has, with the unflattering ones first in line.
PICTURES = sorted(
    (file.stem for file in assets.matching("avatars/*.svg") if "themes" not in file.parts),
    key=lambda picture: picture not in UNFLATTERING,
)


@pytest.mark.parametrize("ready_made", [False, True])
def test_a_full_table_looks_all_different_without_an_unflattering_picture(ready_made):
    assert set(PICTURES[:4]) == UNFLATTERING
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
