"""Earlier evenings are read once, and a little at a time."""

import pytest

from lcr_game.saving import journal, recaps
from tests.party.hosts import all_time_wins, finish, restarted, seat_again, started


@pytest.fixture
def host(tmp_path):
    host = started(tmp_path)
    for _ in range(3):
        finish(host)
        host.party.end_evening()
        seat_again(host)
        host.start_game()
    host = restarted(host)
    assert host.party.past.wins_with(host.evening) is None
    assert all_time_wins(host).total() == 3
    host.party.store.close()
    return host


def wins_after_a_restart(host):
    again = restarted(host)
    wins = all_time_wins(again)
    again.party.store.close()
    assert again.party.store.notices == []
    return wins


def test_an_evening_is_read_only_once(host, monkeypatch):
    read, reading = [], journal.reading
    monkeypatch.setattr(journal, "reading", lambda path: read.append(path) or reading(path))
    assert wins_after_a_restart(host) == all_time_wins(host)
    assert [journal.number_of(path) for path in read] == [4]  # tonight's


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: text.replace('"wins"', '"w"'),
    ],
)
def test_a_spoilt_cache_is_made_again(host, tmp_path, spoil):
    cache = tmp_path / recaps.FILE
    sound = cache.read_text()
    cache.write_text(spoil(sound))
    assert wins_after_a_restart(host) == all_time_wins(host)
    assert cache.read_text() == sound


def test_the_cache_follows_the_evenings(host, tmp_path):
    first, second, *_ = journal.evening_files(tmp_path)
    first.unlink()
    second.write_text(second.read_text().partition('{"type": "result"')[0])
    assert wins_after_a_restart(host).total() == 1
