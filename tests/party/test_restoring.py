"""Two computers, or one and its past, whose records have parted ways."""

import shutil

import pytest

from lcr_game.base.chore import finished
from lcr_game.base.mistake import Mistake
from lcr_game.party import keeping
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.people.photos import Photo
from lcr_game.party.scores import ledger
from lcr_game.party.storage import Restored
from lcr_game.saving import journal, removed_guests
from lcr_game.ui.screens.family.backups import what_came
from tests.party.hosts import enter, finish, id_of, play_next, seat_again
from tests.party.test_keeping import FIRST_RELEASE, SOUND, computer, contents, evening_of, wins
from tests.sweeps import swept

__all__ = ["computer"]

FACE = Photo(b"a face")


def backed_up(host):
    return finished(keeping.back_up(host.party))


def restore(host, backup):
    restored = finished(keeping.restore(host.party, backup))
    assert host.party.store.notices == []
    return restored


def send(source, target):
    return restore(target, backed_up(source))


def win(host, name, games=1):
    """At a table of two, for a dollar each."""
    for _game in range(games):
        host.start_game(next(seat for seat in host.guests.seats if seat != id_of(host, name)))
        enter(host, "C")


def balances(evening):
    return {row.guest.name: row.net for row in ledger.standings(evening)}


def people(host):
    return sorted(guest.name for guest in host.guests.everyone if not guest.ready_made)


@pytest.fixture
def pair(computer):
    """Both have an open evening, in which Bo has won a game."""
    a, b = computer("a"), computer("b")
    a.party.preferences.change(volume=3)
    evening_of(a, "Ann", "Bo", ends=False)
    send(a, b)
    return a, b


MEANWHILE = {
    "nothing": (lambda a: None, {"Ann": 400, "Bo": -400}),
    "ended": (lambda a: a.party.end_evening(), {"Ann": 400, "Bo": -400}),
    "renamed": (
        lambda a: a.party.likenesses.rename(id_of(a, "Bo"), "Bob"),
        {"Ann": 400, "Bob": -400},
    ),
    "played on": (lambda a: win(a, "Bo", 2), {"Ann": 200, "Bo": -200}),
}


@pytest.mark.parametrize("ends_there", swept([False, True], keep=(0,)))
@pytest.mark.parametrize("meanwhile", MEANWHILE)
def test_both_lines_of_play_are_kept_and_counted_once(pair, meanwhile, ends_there):
    (a, b), (happen, money) = pair, MEANWHILE[meanwhile]
    win(b, "Ann", 5)
    if ends_there:
        b.party.end_evening()
    happen(a)
    backup = backed_up(b)
    assert what_came(restore(a, backup)) == "Evenings brought up to date: 1. New games: 5."
    evening = a.party.last_evening or a.evening
    assert evening.ended == (meanwhile == "ended" or (ends_there and meanwhile != "played on"))
    assert balances(evening) == money
    assert [game.start.number for game in evening.games] == [*range(1, len(evening.games) + 1)]
    assert what_came(restore(a, backup)) == "That backup had nothing to add."
    send(a, b)
    send(b, a)
    assert list(wins(a).values()) == list(wins(b).values())
    assert sum(wins(a).values()) == (8 if meanwhile == "played on" else 6)


def test_a_game_finished_on_both_counts_once_with_the_result_here(pair):
    a, b = pair
    a.start_game(id_of(a, "Ann"))
    send(a, b)
    enter(a, "C")
    enter(b, ". C")
    win(b, "Ann")
    assert send(b, a) == Restored(carried_on=1, games=1, disputed=1)
    assert balances(a.evening) == {"Bo": 100, "Ann": -100}


def test_a_game_finished_only_there_is_finished_here(pair):
    a, b = pair
    a.start_game(id_of(a, "Ann"))
    send(a, b)
    enter(a, ". .")
    enter(b, ". C")
    assert send(b, a) == Restored(carried_on=1, games=1)
    assert (a.evening.under_way, wins(a)) == (False, {"Ann": 1, "Bo": 1})


def test_a_win_that_was_undone_stays_undone(pair):
    a, b = pair
    a.undo()
    assert (send(b, a), wins(a)) == (Restored(), {})


@pytest.mark.parametrize("side", [0, 1])
def test_the_game_under_way_goes_on_with_its_table(pair, side):
    playing, other = pair[side], pair[1 - side]
    playing.guests.add("Cy")
    playing.start_game(playing.guests.seats[0])
    enter(playing, ". .")
    state = playing.game.state
    win(other, "Ann")
    a, b = pair
    send(b, a)
    assert (a.game.state, a.guests.seats) == (state, state.players)
    finish(a)
    assert sum(wins(a).values()) == 3


def test_heats_played_there_stay_together(pair):
    a, b = pair
    b.guests.add_all(["Cy", "Di"], instead=False)
    b.party.preferences.change(heats=2)
    b.start_game()
    while b.evening.is_between_heats:
        play_next(b)
        finish(b)
        win(a, "Bo")
    expected = {
        name: net + {"Bo": 300, "Ann": -300}.get(name, 0)
        for name, net in balances(b.evening).items()
    }
    assert send(b, a) == Restored(carried_on=1, games=1, guests=2)
    assert balances(a.evening) == expected


def test_treats_there_and_money_here_are_never_summed(computer):
    a, b = computer("a"), computer("b")
    a.party.preferences.change(stakes=Stakes())
    evening_of(a, "Ann", "Bo", ends=False)
    send(a, b)
    a.party.preferences.change(stakes=parse_money("1"))
    b.party.preferences.change(stakes=Stakes(StakeKind.TREATS))
    win(a, "Bo")
    win(b, "Ann", 2)
    assert [send(b, a), send(b, a)] == [Restored(evenings=1, games=2), Restored()]
    win(b, "Ann")
    assert send(b, a) == Restored(carried_on=1, games=1)
    assert (balances(a.evening), wins(a)) == ({"Bo": 100, "Ann": -100}, {"Ann": 3, "Bo": 2})


@pytest.mark.parametrize("side", [0, 1])
def test_nor_is_a_game_under_way_let_into_another_currency(computer, side):
    a, b = both = computer("a"), computer("b")
    a.party.preferences.change(stakes=Stakes())
    evening_of(a, "Ann", "Bo", ends=False)
    send(a, b)
    both[side].party.preferences.change(stakes=Stakes(StakeKind.TREATS))
    both[side].start_game()
    both[1 - side].party.preferences.change(stakes=parse_money("1"))
    win(both[1 - side], "Ann")
    assert [send(b, a).evenings, send(b, a).evenings] == [1, 0]
    assert len({game.start.stakes.kind for game in a.evening.games if game.start.stakes}) == 1


def test_a_game_won_there_in_another_currency_moves_out_and_counts_once(computer):
    a, b, c = computer("a"), computer("b"), computer("c")
    a.guests.add_all(["Ann", "Bo"], instead=True)
    a.start_game(id_of(a, "Ann"))
    send(a, b)
    enter(b, "C")
    send(b, c)
    a.party.preferences.change(stakes=Stakes(StakeKind.TREATS))
    win(a, "Ann")
    send(b, a)
    send(a, c)
    assert (len(a.evening.games), wins(a), wins(c)) == (1, *[{"Ann": 1, "Bo": 1}] * 2)


def test_a_game_with_no_moves_is_known_after_all_its_players_are_merged(computer):
    host = computer()
    evening_of(host, "Ann", "Bo")
    host.guests.add_all(["Annie", "Bob"], instead=True)
    host.start_game()
    backup = backed_up(host)
    for duplicate, kept in (("Annie", "Ann"), ("Bob", "Bo")):
        finished(keeping.merge(host.party, id_of(host, duplicate), id_of(host, kept)))
    assert restore(host, backup) == Restored()


def test_strangers_games_of_the_same_second_are_two_games(computer):
    a, b = computer("a", clock=lambda: 1_800_000_000), computer("b", clock=lambda: 1_800_000_000)
    evening_of(a, "Ann", "Bo")
    b.guests.add_all(["Cy", "Di"], instead=True)
    b.start_game(b.guests.seats[0])
    enter(b, ". C")
    send(b, a)
    assert wins(a) == {"Bo": 1, "Cy": 1}


def traces(host, *wanted):
    saved = {path: data for path, data in contents(host).items() if path.suffix != ".lcrbackup"}
    return [path for path, data in saved.items() if any(each in data for each in wanted)]


@pytest.mark.parametrize("listed", [True, False], ids=["format 3", "format 2"])
@pytest.mark.parametrize("direction", ["from the past", "to another computer"])
def test_forgetting_outlasts_a_restore(computer, direction, listed):
    a, b = computer("a"), computer("b")
    evening_of(a, "Ann", "Quill")
    gone = id_of(a, "Quill")
    a.party.likenesses.say_as(gone, "Quillan")
    a.party.likenesses.keep_photo(gone, FACE)
    a.party.likenesses.keep_recording(gone, SOUND)
    send(a, b)
    evening_of(b, "Ann", "Quill")
    finished(keeping.forget(a.party, gone))
    if not listed:
        (a.party.store.folder / removed_guests.FILE).unlink()
    source, host = (b, a) if direction == "from the past" else (a, b)
    expected = Restored(evenings=1, games=1) if host is a else Restored(forgotten=("Quill",))
    assert send(source, host) == expected
    assert traces(host, b"Quill", b"jpeg", b"samples") == []
    assert (wins(host), people(host)) == ({"Guest": 2}, ["Ann"])
    assert gone not in host.guests.seats


def test_nobody_is_forgotten_in_the_middle_of_their_evening(computer):
    a, b = computer("a"), computer("b")
    evening_of(a, "Ann", "Bo")
    send(a, b)
    finished(keeping.forget(a.party, id_of(a, "Bo")))
    evening_of(b, "Ann", "Bo", ends=False)
    before = contents(b)
    with pytest.raises(Mistake, match="Bo is forgotten in that backup"):
        send(a, b)
    assert contents(b) == before


@pytest.fixture
def duplicates(computer):
    a, b = computer("a"), computer("b")
    evening_of(a, "Ann", "Grandma")
    evening_of(a, "Ann", "Granma")
    a.party.likenesses.keep_photo(id_of(a, "Granma"), FACE)
    send(a, b)
    finished(keeping.merge(a.party, id_of(a, "Granma"), id_of(a, "Grandma")))
    return a, b


@pytest.mark.parametrize("listed", [True, False], ids=["format 3", "format 2"])
@pytest.mark.parametrize("direction", ["from the past", "to another computer"])
def test_merging_outlasts_a_restore(duplicates, direction, listed):
    a, b = duplicates
    evening_of(b, "Ann", "Granma")
    if not listed:
        (a.party.store.folder / removed_guests.FILE).unlink()
    source, host = (b, a) if direction == "from the past" else (a, b)
    expected = Restored(evenings=1, games=1) if host is a else Restored(merged=("Granma",))
    assert send(source, host) == expected
    assert (wins(host), people(host)) == ({"Grandma": 3}, ["Ann", "Grandma"])
    seat_again(host)
    assert [guest.name for guest in host.guests.seated] == ["Ann", "Grandma"]
    assert (host.party.likenesses.photo_of(id_of(host, "Grandma")), len(traces(host, b"jpeg"))) == (
        FACE,
        1,
    )


def test_forgetting_someone_covers_their_duplicate(duplicates):
    a, b = duplicates
    finished(keeping.forget(a.party, id_of(a, "Grandma")))
    old = backed_up(b)
    send(a, b)
    for host in (a, b):
        assert restore(host, old) == Restored()
        assert (wins(host), traces(host, b"Gran", b"jpeg")) == ({"Guest": 2}, [])


def test_merges_made_in_opposite_directions_leave_one_person(duplicates):
    a, b = duplicates
    finished(keeping.merge(b.party, id_of(b, "Grandma"), id_of(b, "Granma")))
    assert (send(b, a), send(a, b)) == (Restored(), Restored())
    assert (wins(a), wins(b)) == ({"Grandma": 2}, {"Granma": 2})


def test_a_merge_gives_way_if_the_two_have_played_each_other_elsewhere(duplicates):
    a, b = duplicates
    evening_of(b, "Grandma", "Granma")
    send(a, b)
    assert wins(b) == {"Grandma": 1, "Granma": 2}
    send(b, a)
    assert send(b, a) == Restored()
    assert wins(a) == {"Grandma": 2, "Granma": 1}
    assert not any(
        journal.read(path).damaged for path in journal.evening_files(a.party.store.folder)
    )


def test_the_sample_of_format_3_knows_its_former_guests(computer, tmp_path):
    shutil.copytree(FIRST_RELEASE.with_name("format-3"), tmp_path / "home")
    host = computer()
    gone = removed_guests.parse((tmp_path / "home" / removed_guests.FILE).read_text("utf-8"), [])
    assert [host.guests[each].name for each in (*gone.forgotten, *gone.merged.values())] == [
        "Guest",
        "Zoë",
    ]


@pytest.mark.parametrize("there", ["a game", "a final"])
def test_a_grand_final_here_is_merged_with_play_there(computer, there):
    a, b = computer("a"), computer("b")
    evening_of(a, "Ann", "Bo", "Cy", "Di", "Ed", ends=False)
    play_next(a)
    finish(a)
    send(a, b)
    a.start(a.programme.grand_final())
    finish(a)
    b.programme.plan_for(3 if there == "a final" else 4)
    b.start_game()
    finish(b)
    send(b, a)
    send(a, b)
    for host in (a, b):
        assert sum(balances(host.evening).values()) == 0
        assert (len(host.evening.games), host.evening.is_finished) == (4, True)
    assert balances(a.evening) == balances(b.evening)
    first_here, first_there = (ledger.closing_order(host.evening)[0] for host in (a, b))
    assert first_here.guest.name == first_there.guest.name
