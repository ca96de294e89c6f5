"""No two people in an evening show the same name."""

import csv
import random
from contextlib import suppress

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.party.games.amounts import parse_money
from lcr_game.saving.store import Store
from lcr_game.words import score_sheet
from tests.party.hosts import finish, hosting, id_of, restarted, seat_again, started
from tests.sweeps import swept

NAMES = ["Snowman", "snowman", "Elf", "Fox", "Snowman 2", "Ann"]


def test_a_guest_is_not_taken_for_a_ready_made_player():
    host = hosting(Store(None), pictures=["snowman", "elf", "fox"])
    host.guests.add_ready_made(3)
    host.start_game()
    host.guests.dismiss_stand_ins()
    first = host.guests.add("Snowman")
    host.guests.add_all(["Ann", "Bo"], instead=False)
    host.start_game()
    host.guests.remove(first.id)
    assert (first.name, host.guests.add("Snowman")) == ("Snowman 2", first)


@pytest.mark.parametrize("seed", swept(range(40), keep=range(8)))
def test_however_they_come_and_go(seed):
    source, host = random.Random(seed), hosting(Store(None), pictures=["snowman", "elf", "fox"])
    book = host.guests
    actions = [
        lambda: book.add(source.choice(NAMES)),
        lambda: book.add_all(source.sample(NAMES, 3), instead=source.random() < 0.5),
        lambda: book.add_ready_made(2),
        lambda: book.remove(*book.seats[::2]),
        lambda: (
            book.seats
            and host.party.likenesses.rename(source.choice(book.seats), source.choice(NAMES))
        ),
        host.start_game,
        lambda: source.random() < 0.3 and host.party.end_evening(),
    ]
    for _ in range(60):
        with suppress(Mistake):
            source.choice(actions)()
        shown = [book[each].name.casefold() for each in {*book.seats, *host.evening.guests}]
        assert len(set(shown)) == len(shown)
        assert len(set(book.seats)) == len(book.seats)


def test_namesakes_saved_by_the_first_release_are_told_apart(tmp_path):
    started(tmp_path).party.store.close()
    for path in tmp_path.rglob("*.json*"):
        path.write_text(path.read_text().replace('"Bo"', '"Ann"'))
    host = hosting(Store(tmp_path))
    assert [guest.name for guest in host.evening.guests.values()] == ["Ann", "Ann 2", "Cy"]
    host.party.store.close()


def test_playing_itself_ends_with_the_evening(tmp_path):
    host = started(tmp_path)
    host.guests.set_plays_itself(id_of(host, "Bo"), True)
    host.guests.add_ready_made(1, plays_itself=True)
    host.party.end_evening()
    host = restarted(host)
    seat_again(host)
    assert [guest.plays_itself for guest in host.guests.seated] == [False] * 3
    host.party.store.close()


@pytest.mark.parametrize("separator", ",;|")
@pytest.mark.parametrize("name", ["x;=6+6;", "=1", 'a;"+1', "a, @b", "x|-1"])
def test_a_name_stays_text_however_the_csv_is_opened(name, separator):
    host = started(stakes=parse_money("1"))
    finish(host)
    host.party.likenesses.rename(host.game.state.winner, name)
    rows = csv.reader(score_sheet.as_csv(host.evening).splitlines(), delimiter=separator)
    cells = {cell.lstrip(' "') for row in rows for cell in row} - {"-3.00"}
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
