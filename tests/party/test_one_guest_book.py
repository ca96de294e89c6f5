import json

from lcr_game.saving import journal
from tests.party.hosts import enter, id_of, restarted, started


def names_in(evening):
    return [guest.name for guest in evening.guests.values()]


def journalled(host):
    host.party.store.wait()
    return journal.read(journal.evening_files(host.party.store.folder)[-1]).evening


def test_the_evening_shows_the_books_own_guests_who_have_played(tmp_path):
    host = restarted(started(tmp_path))
    watcher = host.guests.add("Di")
    host.guests.move(id_of(host, "Cy"), 0)
    host.party.likenesses.rename(id_of(host, "Bo"), "Bob")
    assert names_in(host.evening) == ["Ann", "Bob", "Cy"]
    assert all(guest is host.guests[guest.id] for guest in host.evening.guests.values())
    assert watcher.id not in host.evening.guests
    assert journalled(host).guests == host.evening.guests
    host.party.store.close()


def test_only_a_change_to_someone_who_has_played_is_journalled(tmp_path):
    host = started(tmp_path)
    host.party.likenesses.rename(host.guests.add("Di").id, "Diana")
    host.guests.add_all(["ann", "Bo", "Cy"], instead=True)
    host.party.store.close()
    lines = map(json.loads, journal.evening_files(tmp_path)[0].read_bytes().splitlines())
    assert [line["guest"]["name"] for line in lines if "guest" in line] == ["ann"]


def test_a_journal_that_missed_a_new_name_catches_up(tmp_path):
    started_host = started(tmp_path)
    started_host.party.store.close()
    path = tmp_path / "guests.json"
    path.write_bytes(path.read_bytes().replace(b'"Bo"', b'"Bob"'))
    host = restarted(started_host)
    assert names_in(host.evening) == names_in(journalled(host)) == ["Ann", "Bob", "Cy"]
    host.party.store.close()


def test_an_ended_evening_keeps_the_names_it_had():
    host = started()
    enter(host, "CCC CCC")
    host.party.end_evening()
    host.party.likenesses.rename(id_of(host, "Bo"), "Bob")
    assert names_in(host.party.last_evening) == ["Ann", "Bo", "Cy"]
