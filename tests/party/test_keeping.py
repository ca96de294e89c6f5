"""Forgetting, merging, backing up and restoring."""

import json
import shutil
import zipfile
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

from lcr_game.base.chore import finished
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Rules
from lcr_game.party import keeping
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.people.recordings import Recording
from lcr_game.party.scores import ledger
from lcr_game.party.storage import Restored
from lcr_game.saving import journal
from lcr_game.saving.store import Store
from tests.party.hosts import all_time_wins, enter, hosting, id_of, play_next

FIRST_RELEASE = Path(__file__).parent.parent / "saving" / "saves" / "format-1"
SOUND = Recording(bytes(range(200)))
IN_THE_SAMPLES = {  # Each backup has so many guests, and these wins.
    "format-2": (6, {"Ed": 1, "Di": 1}),
    "format-3": (6, {"Ed": 1, "Di": 1}),
    "format-4": (8, {"Ed": 1, "Di": 1, "奶奶": 1, "Bob": 1}),
}


@pytest.fixture
def computer(tmp_path):
    ticks = count(1_800_000_000, 7)
    with ExitStack() as closing:

        def switch_on(name="home", clock=ticks.__next__):
            flags = {"rules": Rules(starting_chips=1), "stakes": parse_money("1")}
            host = hosting(Store(tmp_path / name), flags=flags, clock=clock)
            closing.callback(host.party.store.close)
            return host

        yield switch_on


def evening_of(host, *names, ends=True):
    """The last of them wins."""
    host.guests.add_all(names, instead=True)
    host.start_game(host.guests.seats[0])
    enter(host, "C " * (len(names) - 1))
    if ends:
        host.party.end_evening()


def wins(host):
    """By name. A forgotten guest's are still in their evenings, but count toward nobody's total."""
    counted, evenings = all_time_wins(host), host.party.past.evenings
    rows = (row for recap in evenings for row in recap.standings if row.guest.ready_made)
    for row in rows:
        assert row.guest.id not in all_time_wins(host)
        counted[row.guest.id] += row.wins
    return {host.guests[who].name: won for who, won in counted.items() if won}


def contents(host):
    host.party.store.wait()
    return {path: path.read_bytes() for path in host.party.store.folder.rglob("*.*")}


def test_a_forgotten_guest_leaves_no_name_and_the_evenings_still_add_up(computer):
    host, name = computer(), 'Quill {"x"}'
    evening_of(host, "Ann", name)
    evening_of(host, name, "Ann")
    gone = id_of(host, name)
    host.party.likenesses.keep_recording(gone, SOUND)
    all_time_wins(host)
    finished(keeping.forget(host.party, gone))
    assert not [path for path, data in contents(host).items() if b"Quill" in data]
    assert (
        host.party.likenesses.recording_of(gone),
        [guest.name for guest in host.guests.absent],
        host.guests.seats,
    ) == (None, ["Ann"], ())
    assert (wins(host), host.party.store.notices) == ({"Ann": 1, "Guest": 1}, [])
    assert [row.net for row in ledger.standings(host.party.last_evening)] == [100, -100]


def test_so_does_one_from_the_first_release(computer, tmp_path):
    shutil.copytree(FIRST_RELEASE, tmp_path / "home")
    host = computer()
    host.party.continue_evening()
    with pytest.raises(Mistake, match="End the evening first"):
        finished(keeping.forget(host.party, id_of(host, "奶奶")))
    host.party.end_evening()
    finished(keeping.forget(host.party, id_of(host, "奶奶")))
    assert not [path for path, data in contents(host).items() if "奶奶".encode() in data]
    assert (wins(host), host.party.store.notices) == ({"Guest": 2}, [])


def test_a_duplicate_is_merged_even_in_mid_game(computer):
    host = computer()
    evening_of(host, "Ann", "Grandma")
    evening_of(host, "Ann", "Granma", ends=False)
    play_next(host)
    kept, duplicate = id_of(host, "Grandma"), id_of(host, "Granma")
    host.party.likenesses.keep_recording(duplicate, SOUND)
    finished(keeping.merge(host.party, duplicate, kept))
    assert (wins(host), host.party.likenesses.recording_of(kept)) == ({"Grandma": 2}, SOUND)
    assert [guest.name for guest in host.guests.everyone] == ["Ann", "Grandma"]
    assert host.guests.seats == host.game.state.players
    enter(host, "C")
    host.party.store.close()
    assert wins(computer()) == {"Grandma": 2, "Ann": 1}  # It was Grandma's turn to go first.


def test_two_who_have_played_each_other_are_not_merged(computer):
    host = computer()
    evening_of(host, "Ann", "Anne", ends=False)
    before = contents(host)
    with pytest.raises(Mistake, match="two people"):
        finished(keeping.merge(host.party, *host.guests.seats))
    assert contents(host) == before
    play_next(host)
    assert not host.party.store.would_lose_anything()


@pytest.fixture
def backup(computer):
    host = computer()
    host.party.preferences.change(volume=3)
    evening_of(host, "Ann", "Bo")
    host.party.likenesses.keep_recording(id_of(host, "Bo"), SOUND)
    evening_of(host, "Bo", "Ann", ends=False)
    return finished(keeping.back_up(host.party))


def test_a_backup_brings_everything_to_a_new_computer(computer, backup):
    host = computer("new")
    assert finished(keeping.restore(host.party, backup)) == Restored(
        evenings=2, games=2, guests=2, photos_and_recordings=1, settings=True
    )
    assert (wins(host), host.settings.volume) == ({"Ann": 1, "Bo": 1}, 3)
    assert [guest.name for guest in host.guests.seated] == ["Bo", "Ann"]
    assert (host.party.likenesses.recording_of(id_of(host, "Bo")), host.evening.wins.total()) == (
        SOUND,
        1,
    )
    assert finished(keeping.restore(host.party, backup)) == Restored()
    assert wins(host) == {"Ann": 1, "Bo": 1}


def test_restoring_keeps_what_is_there_and_the_game_under_way(computer, backup):
    host = computer("other")
    host.party.preferences.change(volume=9)
    evening_of(host, "Cy", "Di")
    evening_of(host, "Di", "Cy", ends=False)
    play_next(host)
    finished(keeping.restore(host.party, backup))
    assert (host.settings.volume, host.evening.under_way) == (9, True)
    enter(host, "C")
    host.party.store.close()
    again = computer("other")
    assert (wins(again), again.party.store.notices) == ({"Ann": 1, "Bo": 1, "Cy": 1, "Di": 2}, [])
    assert [
        journal.number_of(path) for path in journal.evening_files(again.party.store.folder)
    ] == [
        1,
        2,
        3,
        4,
    ]


def rezipped(data, path, **changes):
    path.write_bytes(data)
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            if content is not None:
                archive.writestr(name, content)
    return path.read_bytes()


MANIFEST = "left-right-center-backup.json"
SPOILT = {
    "empty": (lambda data, path: b"", "not a backup"),
    "text": (lambda data, path: b"Ann\nBo\n", "not a backup"),
    "another zip": (lambda data, path: rezipped(data, path, **{MANIFEST: None}), "not a backup"),
    "cut short": (lambda data, path: data[:-100], "damaged"),
    "a flipped byte": (
        lambda data, path: data[:400] + bytes([data[400] ^ 1]) + data[401:],
        "damaged",
    ),
    "newer": (
        lambda data, path: rezipped(data, path, **{MANIFEST: json.dumps({"format": 99})}),
        "newer",
    ),
}


@pytest.mark.parametrize("kind", SPOILT)
def test_a_damaged_or_foreign_file_changes_nothing(computer, backup, kind):
    spoil, cause = SPOILT[kind]
    backup.write_bytes(spoil(backup.read_bytes(), backup))
    host = computer("other")
    evening_of(host, "Cy", "Di")
    before = contents(host)
    with pytest.raises(Mistake, match=cause):
        finished(keeping.restore(host.party, backup))
    assert contents(host) == before


def test_only_the_games_own_files_are_restored(computer, backup, tmp_path):
    rezipped(
        backup.read_bytes(), backup, **{"../stray.json": "{}", "photos/../../stray.json": "{}"}
    )
    finished(keeping.restore(computer("new").party, backup))
    assert not list(tmp_path.rglob("stray.json"))


@pytest.mark.parametrize(
    "sample",
    sorted((FIRST_RELEASE.parent.parent / "backups").iterdir()),
    ids=lambda path: path.stem,
)
def test_the_sample_of_every_format_restores(computer, sample):
    host = computer()
    restored = finished(keeping.restore(host.party, sample))
    host.party.continue_evening()
    guests, won = IN_THE_SAMPLES[sample.stem]
    assert (restored.evenings, restored.guests) == (2, guests)
    assert (wins(host), host.evening.under_way) == (won, True)
