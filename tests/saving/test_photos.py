import shutil
from pathlib import Path

import pytest

from lcr_game.base import assets
from lcr_game.base.chore import finished
from lcr_game.party import keeping
from lcr_game.party.people.photos import Photo
from lcr_game.saving import upgrades
from tests.party.hosts import id_of, restarted, started
from tests.photos.faces import photo

SAMPLES = Path(__file__).parent / "photos"


@pytest.fixture
def host(tmp_path):
    host = started(tmp_path)
    host.party.likenesses.keep_photo(id_of(host, "Ann"), photo())
    host.party.store.wait()
    yield host
    host.party.store.close()


@pytest.fixture
def file(host, tmp_path):
    return tmp_path / "photos" / f"{id_of(host, 'Ann')}.json"


def ann_after_restart(host):
    again = restarted(host)
    found = again.party.likenesses.photo_of(id_of(again, "Ann")), again.party.store.notices
    again.party.store.close()
    return found


def test_it_outlasts_a_restart(host):
    assert ann_after_restart(host) == (photo(), [])


@pytest.mark.parametrize("version", range(2, upgrades.FORMAT + 1))  # format 1 had none
def test_every_format_opens(host, file, version):
    shutil.copy(SAMPLES / f"format-{version}.json", file)
    assert ann_after_restart(host) == (Photo(assets.read("samples/sideways.jpg")), [])


@pytest.mark.parametrize(
    "damage", [lambda text: "", lambda text: "[]", lambda text: text[:900] + "BBBB" + text[904:]]
)
def test_a_damaged_one_is_passed_over_and_can_be_removed(host, file, damage):
    file.write_text(damage(file.read_text()))
    again = restarted(host)
    assert (again.party.likenesses.photo_of(id_of(host, "Ann")), again.party.store.notices) == (
        None,
        [],
    )
    again.party.likenesses.keep_photo(id_of(host, "Ann"), None)
    again.party.store.close()
    assert not file.exists()


def test_a_newer_one_is_left_alone(host, file):
    file.write_text('{"format": 99}')
    again = restarted(host)
    again.party.likenesses.keep_photo(id_of(host, "Ann"), photo(1))
    again.party.store.close()
    assert (file.read_text(), len(again.party.store.notices)) == ('{"format": 99}', 1)


def test_it_follows_a_merge_and_is_forgotten_with_its_guest(host, file):
    ann = id_of(host, "Ann")
    host.party.end_evening()
    annie = host.guests.add("Annie").id
    finished(keeping.merge(host.party, ann, annie))
    assert (host.party.likenesses.photo_of(annie), file.exists()) == (photo(), False)
    finished(keeping.forget(host.party, annie))
    assert (host.party.likenesses.photo_of(annie), list(file.parent.iterdir())) == (None, [])
