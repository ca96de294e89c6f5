import errno
import json
import os
import shutil
import tracemalloc
from pathlib import Path

import pytest

from lcr_game.engine import PipMapping, Status
from lcr_game.party.games.records import Drew
from lcr_game.party.scores import ledger
from lcr_game.party.settings import Speed
from lcr_game.saving import files, journal, upgrades
from lcr_game.saving.store import AlreadyOpenError, Store
from tests.party.hosts import (
    Clock,
    all_time_wins,
    continuing,
    enter,
    finish,
    hosting,
    id_of,
    play_next,
    put_off_the_final,
    restarted,
    seat_again,
    started,
)
from tests.sweeps import swept

SAMPLES = Path(__file__).parent / "saves"
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-25],
    "zero-filled": lambda data: bytes(len(data)),
    "zeros at the end": lambda data: data[:-25] + bytes(4096),
    "not ours": lambda data: b"[1, 2]\n\xff\xfe",
}


@pytest.fixture
def reopen(tmp_path):
    stores, clock = [], Clock()

    def open_host():
        stores.append(Store(tmp_path))
        host = continuing(stores[-1], clock=clock)
        host.party.store.wait()
        return host

    yield open_host
    for store in stores:
        store.close()


@pytest.fixture
def evening_file(tmp_path):
    """Cy has won one game, and a second is two turns old."""
    host = started(tmp_path, clock=Clock())
    host.party.preferences.change(speed=Speed.FAST)
    enter(host, "CCC CCC")
    play_next(host)
    enter(host, "L.. C..")
    host.party.store.close()
    return journal.evening_files(tmp_path)[0]


@pytest.mark.parametrize("version", range(1, upgrades.FORMAT + 1))
def test_the_sample_of_every_format_opens_and_plays_on(version, tmp_path, reopen):
    sample = SAMPLES / f"format-{version}"
    assert sample.is_dir(), "Run `python -m tests.saving.sample`."
    for name in ("settings.json", "guests.json"):
        assert json.loads((sample / name).read_bytes())["format"] == version
    for path in journal.evening_files(sample):
        found = journal.read(path)
        assert (found.written_in, found.damaged) == (version, False)
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True)
    host = reopen()
    assert (host.party.store.notices, host.evening.under_way) == ([], True)
    finish(host)
    host.party.store.close()
    again = reopen()
    assert (again.party.store.notices, again.game.state) == ([], host.game.state)


def test_every_later_format_has_its_steps():
    assert list(upgrades.STEPS) == list(range(2, upgrades.FORMAT + 1))


def test_format_1_opens_whole(tmp_path, reopen):
    shutil.copytree(SAMPLES / "format-1", tmp_path, dirs_exist_ok=True)
    host = reopen()
    assert host.party.store.notices == []
    settings, state = host.settings, host.game.state
    assert (settings.speed, settings.volume, settings.theme) == (Speed.FAST, 4, "christmas")
    assert (settings.rules.pips, settings.stakes.sign) == (PipMapping(left=2), "€")
    assert [guest.name for guest in host.guests.seated] == ["Zoë", "Di", "奶奶"]
    assert [(row.guest.name, row.wins, row.net) for row in ledger.standings(host.evening)] == [
        ("奶奶", 1, 300),
        ("Di", 0, 0),
        ("Zoë", 0, -150),
        ("Bo", 0, -150),
    ]
    assert all_time_wins(host)[id_of(host, "奶奶")] == 2
    assert (state.status, state.chips, state.pot) == (Status.CHOOSING, (4, 2, 3), 3)
    assert len(host.evening.games[-1].owed_dice) == 3


def test_format_2_opens_whole(tmp_path, reopen):
    shutil.copytree(SAMPLES / "format-2", tmp_path, dirs_exist_ok=True)
    host = reopen()
    assert (host.settings.heats, host.settings.stakes.shares) == (0, (70, 30))  # It stored 2.
    assert host.evening.bracket.numbers == [1, 2]
    assert (host.game.state.rules.quick, host.game.state.rules.triples) == (True, True)
    assert (host.played.start.heat, host.evening.bracket.heats_to_play) == (1, [2])
    assert [(row.guest.name, row.net) for row in ledger.standings(host.evening)[:3]] == [
        ("Di", 250),
        ("Zoë", 50),
        ("Bo", 0),
    ]
    assert host.guests[id_of(host, "奶奶")].said_as == "Grandma"
    earlier = journal.read(journal.evening_files(tmp_path)[0]).evening
    assert earlier.games[0].right_pickers == [id_of(host, "Zoë")]


def test_everything_is_remembered_and_readable(evening_file, reopen, tmp_path):
    host = reopen()
    assert (host.game.state.chips, host.game.state.pot, host.settings.speed) == (
        (2, 3, 3),
        1,
        Speed.FAST,
    )
    for name in ("settings.json", "guests.json"):
        assert json.loads((tmp_path / name).read_bytes())["format"] == upgrades.FORMAT
    assert json.loads(evening_file.read_bytes().splitlines()[0]) == {"format": upgrades.FORMAT}


def test_flags_are_not_remembered(tmp_path):
    host = hosting(Store(tmp_path), flags={"speed": Speed.INSTANT})
    host.party.preferences.change(volume=2)
    host = restarted(host)
    assert (host.settings.speed, host.settings.volume) == (Speed.NORMAL, 2)
    host.party.store.close()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["settings.json", "guests.json", "evening"])
def test_a_damaged_file_is_set_aside_and_the_host_told_once(
    name, damage, evening_file, reopen, tmp_path
):
    path = evening_file if name == "evening" else tmp_path / name
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    host = reopen()
    assert len(host.party.store.notices) == 1
    assert (tmp_path / "damaged" / path.name).read_bytes() == damaged
    assert [guest.name for guest in host.guests.seated] == ["Ann", "Bo", "Cy"]
    if damage in ("cut short", "zeros at the end"):
        assert host.settings.speed == Speed.FAST
        assert host.game.state.turns == (1 if name == "evening" else 2)
    host.start_game()
    finish(host)
    host.party.store.close()
    again = reopen()
    assert (again.party.store.notices, again.game.state) == ([], host.game.state)


@pytest.mark.parametrize("stride", swept([7, 1]))
def test_a_journal_cut_at_any_byte_keeps_every_whole_line(evening_file, stride):
    whole = evening_file.read_bytes()
    near_an_end = {at for at in range(len(whole)) if b"\n" in whole[max(0, at - 2) : at + 3]}
    for length in sorted({*range(0, len(whole), stride), *near_an_end}):
        evening_file.write_bytes(whole[:length])
        lines = whole[: length + 1].split(b"\n")[:-1]
        games = journal.read(evening_file).evening.games
        assert sum(len(game.moves) for game in games) == sum(b'"roll"' in line for line in lines)


@pytest.mark.parametrize("garbled", [b'{"type": "ro', b"[1, 2]", b'{"type": "roll"}'])
def test_rolls_after_a_garbled_line_are_not_given_to_the_wrong_player(evening_file, garbled):
    """Bo's roll would be legal for Ann too, so only the gap shows that it isn't hers."""
    lines = evening_file.read_bytes().splitlines()
    *_, anns, _bos = (index for index, line in enumerate(lines) if b'"roll"' in line)
    lines[anns] = garbled
    evening_file.write_bytes(b"\n".join(lines) + b"\n")
    found = journal.read(evening_file)
    assert [len(game.moves) for game in found.evening.games] == [2, 0]
    assert (found.damaged, found.sound_text.count('"roll"')) == (True, 2)


def test_a_hole_loses_only_its_own_games_moves(evening_file, reopen):
    lines = evening_file.read_bytes().split(b"\n")
    first_roll = next(index for index, line in enumerate(lines) if b'"roll"' in line)
    lines[first_roll] = bytes(len(lines[first_roll]))
    evening_file.write_bytes(b"\n".join(lines))
    host = reopen()
    assert (host.evening.wins[id_of(host, "Cy")], host.game.state.turns) == (1, 2)


def test_a_setting_out_of_range_is_dropped_and_the_rest_kept(evening_file, reopen, tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes(path.read_bytes().replace(b'"volume": 9', b'"volume": -1'))
    host = reopen()
    assert (host.settings.volume, host.settings.speed, len(host.party.store.notices)) == (
        9,
        "fast",
        1,
    )


def test_an_impossible_move_is_dropped(evening_file, reopen):
    evening_file.write_bytes(evening_file.read_bytes().replace(b'"C.."', b'"C"'))
    host = reopen()
    assert (host.game.state.turns, len(host.party.store.notices)) == (1, 1)
    host.play()
    assert host.evening.games[-1].replayed().state == host.game.state


def test_a_win_whose_result_was_not_written_still_counts(evening_file, reopen):
    evening_file.write_bytes(evening_file.read_bytes().partition(b'{"type": "result"')[0])
    host = reopen()
    assert host.evening.wins == {id_of(host, "Cy"): 1}


def test_a_stored_result_outranks_the_moves(evening_file, reopen):
    evening_file.write_bytes(evening_file.read_bytes().replace(b'"CCC"', b'"..."'))
    host = reopen()
    assert host.evening.wins == {id_of(host, "Cy"): 1}


def test_files_from_a_newer_version_are_left_untouched(evening_file, reopen, tmp_path):
    paths = [evening_file, tmp_path / "settings.json", tmp_path / "guests.json"]
    for path in paths:
        path.write_bytes(path.read_bytes().replace(b'"format": ', b'"format": 9'))
    newer = [path.read_bytes() for path in paths]
    host = reopen()
    host.party.preferences.change(volume=1)
    host.guests.add_ready_made(3)
    host.start_game()
    host.party.store.close()
    assert [path.read_bytes() for path in paths] == newer
    assert ["newer version" in notice for notice in host.party.store.notices] == [True] * 3


def test_a_second_copy_is_refused(reopen):
    first = reopen()
    with pytest.raises(AlreadyOpenError):
        reopen()
    assert not first.party.store.would_lose_anything()


def test_a_full_disk_corrupts_nothing_and_saving_catches_up(evening_file, reopen, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    host, before = reopen(), evening_file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        enter(host, "... ..")
        host.party.preferences.change(volume=1)
        assert host.party.store.would_lose_anything()
    assert evening_file.read_bytes() == before
    assert ["disk is full" in notice for notice in host.party.store.notices] == [True]
    host.play()
    host.party.store.close()
    again = reopen()
    assert (again.game.state, again.settings.volume) == (host.game.state, 1)


def test_an_unwritable_folder_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    host = started(tmp_path / "file" / "data")
    finish(host)
    assert ["can't save" in notice for notice in host.party.store.notices] == [True]


def test_saving_a_roll_only_adds_a_line(evening_file, reopen):
    host = reopen()
    put_off_the_final(host)
    for _ in range(20):
        finish(host)
        play_next(host)
    host.party.store.wait()
    before, inode = evening_file.read_bytes(), evening_file.stat().st_ino
    host.play()
    host.party.store.wait()
    added = evening_file.read_bytes().removeprefix(before)
    assert (added.count(b"\n"), evening_file.stat().st_ino) == (1, inode)


def test_past_evenings_are_kept(evening_file, reopen, tmp_path):
    host = reopen()
    host.party.end_evening()
    seat_again(host)
    host.start_game()
    host.party.store.wait()
    assert [len(journal.read(path).evening.games) for path in journal.evening_files(tmp_path)] == [
        2,
        1,
    ]


def test_a_keepsake_never_overwrites_an_earlier_one(reopen):
    store = reopen().party.store
    paths = [store.save_keepsake("Results.csv", data) for data in (b"first", b"second")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("Results.csv", b"first"),
        ("Results (2).csv", b"second"),
    ]


def test_reading_a_small_file_sets_aside_little_memory(tmp_path):
    (tmp_path / "small.json").write_text("{}")
    tracemalloc.start()
    try:
        assert files.read_text(tmp_path / "small.json") == "{}"
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_the_latest_sample_uses_every_kind_of_record_and_of_game():
    paths = journal.evening_files(SAMPLES / f"format-{upgrades.FORMAT}")
    lines = [line for path in paths for line in path.read_bytes().splitlines()[1:]]
    assert {json.loads(line)["type"] for line in lines} == journal.RECORD_TYPES.keys()
    games = [game for path in paths for game in journal.read(path).evening.games]
    assert any(game.right_pickers for game in games)
    assert any(game.start.twist and game.start.usual_rules for game in games)
    assert any(isinstance(move, Drew) for game in games for move in game.moves)
    assert any(game.start.is_grand_final and game.result for game in games)
    assert {game.start.stakes.is_cash for game in games if game.start.stakes} == {False, True}
