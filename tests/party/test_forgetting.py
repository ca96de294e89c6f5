"""After Forget, none of the game's files holds the name, however it was torn."""

import random
import re

import pytest

from lcr_game.base.chore import finished
from lcr_game.cli.crash import LOG_NAME
from lcr_game.party import keeping
from lcr_game.party.people.photos import Photo
from lcr_game.saving import journal
from tests.party.hosts import all_time_wins, id_of
from tests.party.test_keeping import computer, contents, evening_of, wins
from tests.sweeps import swept

__all__ = ["computer"]

NAME = "Quillón 奶"
ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be")


def holding(host, word):
    spellings = [word.encode(encoding) for encoding in ENCODINGS]
    return [path.name for path, data in contents(host).items() if any(s in data for s in spellings)]


def forget(host, name):
    finished(keeping.forget(host.party, id_of(host, name)))


@pytest.fixture
def host(computer):
    host = computer()
    evening_of(host, "Ann", NAME, "Bo")
    evening_of(host, "Ann", "Bo")
    host.party.store.close()
    host = computer()
    all_time_wins(host)  # This fills the cache of recaps.
    host.party.store.wait()
    return host


def tears(data, places, chance):
    """Cut short, padded with NULs, with a hole of NULs, and with its start lost as well."""
    for at in places:
        hole = chance.randrange(1, 40)
        yield data[:at]
        yield data[:at] + bytes(hole)
        yield data[:at] + bytes(len(data[at : at + hole])) + data[at + hole :]
        yield bytes(at) + data[at:]


@pytest.mark.parametrize("encoding", swept(ENCODINGS, keep=(0,)))
@pytest.mark.parametrize("file", ["guests.json", "evenings/0001-*"])
def test_no_tear_keeps_the_name_or_costs_another_guest(host, file, encoding):
    folder, chance = host.party.store.folder, random.Random(f"{file} {encoding}")
    (path,) = folder.glob(file)
    text = path.read_text("utf-8")
    data = ("\ufeff" * (encoding != "utf-8") + text).encode(encoding)
    name_at = data.index(NAME.encode(encoding))
    places = [*range(name_at - 36, name_at + 24), *chance.sample(range(len(data)), 25)]
    torn = {
        folder / "damaged" / f"{number}{path.suffix}": each
        for number, each in enumerate(tears(data, places, chance))
    }
    (folder / "damaged").mkdir()
    for copy, each in torn.items():
        copy.write_bytes(each)
    others = [record.encode(encoding) for record in re.findall('{"id[^{]*"(?:Ann|Bo)".*?}', text)]
    assert len(others) == 2
    forget(host, NAME)
    assert holding(host, NAME) == []
    for copy, before in torn.items():
        after = copy.read_bytes()
        assert [after.count(each) for each in others] == [before.count(each) for each in others]
    assert (wins(host), host.party.store.notices) == ({"Bo": 2}, [])


@pytest.mark.parametrize("letters", [3, len(NAME), len(NAME) + 12])
def test_nor_does_a_guest_book_that_was_torn_before_they_were_typed_in_again(
    host, computer, letters
):
    host.party.store.close()
    path = host.party.store.folder / "guests.json"
    text = path.read_text("utf-8")
    path.write_text(text[: text.index(NAME) + letters], "utf-8")
    host = computer()
    evening_of(host, NAME, "Ann")
    forget(host, NAME)
    assert holding(host, NAME[:3]) == []
    assert (host.party.store.folder / "damaged" / "guests.json").exists()
    assert wins(host) == {"Bo": 2, "Ann": 1}


def test_a_torn_line_in_an_old_evening_takes_no_other_with_it(host):
    path = journal.evening_files(host.party.store.folder)[0]
    header, first, rest = path.read_text("utf-8").split("\n", 2)
    torn = [first[: first.index(NAME) + more] for more in range(len(NAME) + 20)]
    path.write_text("\n".join([header, *torn, first, rest]), "utf-8")
    forget(host, NAME)
    assert (holding(host, NAME[:2]), wins(host)) == ([], {"Bo": 2})
    assert len(path.read_text("utf-8").split("\n")) == 2 + len(torn) + len(rest.split("\n"))


def test_what_a_kill_or_a_crash_left_behind_goes_too(host):
    host.party.likenesses.keep_photo(id_of(host, NAME), Photo(b"a face"))
    folder = host.party.store.folder
    for path, data in contents(host).items():
        if path.suffix != ".lock" and (NAME.encode() in data or b"jpeg" in data):
            path.with_name(f"{path.name}.tmp").write_bytes(data[:-5])
    for log in (folder / LOG_NAME, (folder / LOG_NAME).with_suffix(".old.log")):
        log.write_text(f"OSError: cannot read {NAME}.jpg", "utf-8")
    (folder / "shopping.tmp").write_text("The host's own")
    assert {"recaps.jsonl", "recaps.jsonl.tmp", "guests.json.tmp"} <= set(holding(host, NAME))
    forget(host, NAME)
    assert (holding(host, NAME), holding(host, "jpeg")) == ([], [])
    assert holding(host, "The host's own") == ["shopping.tmp"]


@pytest.mark.parametrize("name", ["C", "roll", "name", "Ann Marie", "An"])
def test_a_name_that_is_also_something_else_spoils_nothing(computer, name):
    host = computer()
    evening_of(host, name, "Ann")
    forget(host, name)
    found = journal.read(journal.evening_files(host.party.store.folder)[0])
    assert (found.damaged, len(found.evening.games[0].moves), wins(host)) == (False, 1, {"Ann": 1})


def test_a_namesake_stays(computer):
    host = computer()
    evening_of(host, "Ann", "Sam")
    evening_of(host, "Ann", "Samuel")
    host.party.likenesses.rename(id_of(host, "Samuel"), "Sam")
    evening_of(host, "Ann", "Sam")
    forget(host, "Sam")
    assert wins(host) == {"Guest": 1, "Sam": 2}
