import errno
from pathlib import Path

from tests.cli.commands import as_json
from tests.party.hosts import finish, started


def test_an_evening_that_is_held_for_a_moment_is_still_read(tmp_path, monkeypatch):
    host = started(tmp_path)
    finish(host)
    host.party.store.close()
    refusals, real = [PermissionError(errno.EACCES, "Permission denied")], Path.open

    def held(path, *arguments, **options):
        if path.suffix == ".jsonl" and refusals:
            raise refusals.pop()
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", held)
    (game,) = as_json("history", "--data-dir", tmp_path)["games"]
    assert (game["status"], refusals) == ("won", [])
