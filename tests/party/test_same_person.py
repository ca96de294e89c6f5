"""Who a typed name is, and how parties are kept apart."""

from datetime import date

import pytest

from lcr_game.engine import Rules
from lcr_game.party.people.photos import Photo
from lcr_game.party.scores import news
from lcr_game.ui.screens.family import occasion
from tests.party.evenings import ONE_CHIP, home, sit, win
from tests.party.hosts import DAY, all_time_wins, enter, id_of, seated
from tests.party.test_keeping import SOUND

__all__ = ["home"]

FACE = Photo(b"a face")
FAMILY = "Sam Ann Bo Cy"
OFFICE = "Sam Kim Lee Max Ned Oli"


@pytest.fixture
def host(home):
    """The family's Sam has a face and a voice, and won their only evening."""
    host = sit(home.open(), FAMILY, for_little_ones=True)
    host.party.likenesses.keep_photo(id_of(host, "Sam"), FACE)
    host.party.likenesses.keep_recording(id_of(host, "Sam"), SOUND)
    win(host, "Sam")
    host.party.end_evening()
    return home.open(after=DAY)


def type_in(host, names):
    """One at a time, with set-up following the table as it fills."""
    party = host.party
    all_time_wins(host)
    host.guests.reseat([])
    for name in names.split():
        host.guests.add(name)
        party.recognition.guess()
        party.whose_table.follow(party.recognition)
    return host


def what_sam_has(host):
    (sam,) = (guest.id for guest in host.guests.seated if guest.name == "Sam")
    likenesses = host.party.likenesses
    return (likenesses.photo_of(sam), likenesses.recording_of(sam), all_time_wins(host)[sam])


def in_doubt(host):
    return [finding.seated.name for finding in host.party.recognition.doubts]


THE_FAMILYS, NOTHING = (FACE, SOUND, 1), (None, None, 0)


@pytest.mark.parametrize(
    ("friends", "strangers", "verdict"),
    [
        (1, 0, "returning"),
        (1, 3, "returning"),
        (1, 4, "asked"),
        (2, 6, "returning"),
        (2, 7, "asked"),
        (0, 1, "asked"),
        (0, 4, "asked"),
        (0, 5, "new"),
    ],
)
@pytest.mark.parametrize("order", [1, -1], ids=["typed first", "typed last"])
def test_the_whole_table_decides_who_a_name_is(host, friends, strangers, verdict, order):
    names = ["Sam", *["Ann", "Bo"][:friends], *(f"New{n}" for n in range(strangers))]
    type_in(host, " ".join(names[::order]))
    assert ("Sam" in in_doubt(host)) == (verdict == "asked")
    assert what_sam_has(host) == (THE_FAMILYS if verdict == "returning" else NOTHING)
    host.start_game()  # With nobody to ask, as on the command line, a doubt goes to the past guest.
    assert what_sam_has(host) == (NOTHING if verdict == "new" else THE_FAMILYS)
    assert [guest.name for guest in host.guests.everyone].count("Sam") == 1 + (verdict == "new")


@pytest.mark.parametrize("is_returning", [False, True])
def test_the_hosts_answer_stands(host, home, is_returning):
    (doubt,) = type_in(host, "Sam Kim").party.recognition.doubts
    host.party.recognition.decide(doubt, is_returning=is_returning)
    host = home.open()
    host.guests.add_all(["Lee", "Max", "Ned", "Oli"] if is_returning else ["Ann"], instead=False)
    host.start_game()
    assert what_sam_has(host) == (THE_FAMILYS if is_returning else NOTHING)


def test_a_figure_that_the_host_picks_is_that_guest_among_any_strangers(host):
    sam = id_of(host, "Sam")
    type_in(host, OFFICE).guests.bring_back(sam)
    host.start_game()
    assert (seated(host), what_sam_has(host)) == (OFFICE.split(), THE_FAMILYS)


def test_someone_who_is_playing_tonight_is_never_in_doubt(host):
    win(type_in(host, FAMILY), "Ann")
    type_in(host, OFFICE)
    assert (in_doubt(host), what_sam_has(host)) == ([], THE_FAMILYS)


def test_a_latecomer_is_decided_by_the_table_too(host):
    type_in(host, "Kim Lee Max Ned Oli").start_game()
    host.join(host.party.arrive("Sam", "").id)
    assert what_sam_has(host) == NOTHING
    assert set(host.game.state.players) == set(host.guests.seats)


@pytest.fixture
def both(host, home):
    """Since then, Kim has won a longer game at the office, which plays with Wild."""
    type_in(host, OFFICE).party.preferences.change(rules=Rules(starting_chips=1, wild=True))
    host.start_game()
    enter(host, ". " * 20)
    win(host, "Kim")
    host.party.end_evening()
    return home.open(after=DAY)


def test_each_sam_is_found_by_the_people_round_them(both):
    for names, has in [(FAMILY, THE_FAMILYS), ("Sam Kim", NOTHING), ("Ann Sam", THE_FAMILYS)]:
        type_in(both, names)
        assert (in_doubt(both), what_sam_has(both)) == ([], has)
    assert [guest.name for guest in both.guests.everyone].count("Sam") == 2


def on_show(host):
    """The names of whoever wears the crown, and of whoever won the longest game."""
    all_time_wins(host)
    history = host.party.whose_table.history
    crowned = occasion.defending_champions(history, date.fromtimestamp(host.party.now()))
    holders = [best.holder for best, _recap in history.records.values() if best.kind == "length"]
    return [host.guests[who].name for who in (*crowned, *holders)]


def test_the_crown_and_the_records_are_those_of_the_people_at_the_table(both):
    assert on_show(both) == ["Kim", "Kim"]
    assert on_show(type_in(both, "Ann Bo Zed")) == ["Sam", "Sam"]
    assert on_show(type_in(both, "Xi Yu Zed")) == []


def test_another_party_is_one_click_away(both):
    all_time_wins(both)
    table = both.party.whose_table
    for shown in ("Sam", "Kim"):
        (other,) = table.other_parties
        table.look_at(other)
        assert on_show(both) == [shown, shown]


def test_a_record_falls_against_the_partys_own_best(both):
    type_in(both, FAMILY).start_game()
    enter(both, ". " * 8)
    win(both, "Ann")
    fallen = news.fallen_records(both.evening, both.party.past)
    assert [record.best.kind for record in fallen] == ["length"]


def test_customs_are_remembered_for_the_party_that_chose_them(both):
    def customs(host):
        return (host.settings.rules, host.settings.for_little_ones)

    assert customs(both) == (office := (Rules(starting_chips=1, wild=True), False))
    assert customs(type_in(both, FAMILY)) == (ONE_CHIP, True)
    assert customs(type_in(both, "Xi Yu Zed")) == (Rules(), False)
    assert customs(type_in(both, OFFICE)) == office


def test_what_the_host_has_just_chosen_stands_whoever_sits_down(both):
    both.party.preferences.change(rules=Rules(final_roll=True))
    assert type_in(both, FAMILY).settings.rules == Rules(final_roll=True)


def test_a_name_on_a_ready_made_seat_inherits_no_wins(home):
    host = home.open(pictures=["fox", "owl"])
    host.guests.add_ready_made(2)
    win(host, seated(host)[0])
    host.party.end_evening()
    host.guests.add_ready_made(2)
    host.start_game()
    host.party.likenesses.rename(host.guests.seats[0], "Lucy")
    assert all_time_wins(host).total() == 0
