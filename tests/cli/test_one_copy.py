"""A second copy on the same folder, and what killed copies leave in Temp."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.cli import leftovers, one_copy
from lcr_game.saving.store import AlreadyOpenError, Store
from tests.desktop import running, wait_for

_RUN_FROM = """
import os, pathlib, sys
from lcr_game.cli import leftovers
leftovers.clear_beside(pathlib.Path(sys.argv[1]))
print(flush=True)
input()
os._exit(1)  # as a kill does, with no tidying
"""


@pytest.fixture
def first(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


def call(pool, folder, guest_list=None):
    second = pool.submit(one_copy.open_store, folder, guest_list)
    wait_for((folder / one_copy.CALL).exists, "the call")
    return second


def test_the_second_hands_over_its_list_and_gives_way(first, tmp_path):
    assert one_copy.take_call(tmp_path) is None
    with ThreadPoolExecutor() as pool:
        second = call(pool, tmp_path, tmp_path / "Zoë.txt")
        assert wait_for(lambda: one_copy.take_call(tmp_path), "it") == str(tmp_path / "Zoë.txt")
        assert isinstance(second.exception(), AlreadyOpenError)


def test_the_second_opens_if_the_first_was_closing(first, tmp_path):
    with ThreadPoolExecutor() as pool:
        second = call(pool, tmp_path)
        first.close()
        with closing(second.result()), pytest.raises(AlreadyOpenError):
            Store(tmp_path)
    assert one_copy.take_call(tmp_path) is None


def test_a_first_that_never_answers_is_reported(first, tmp_path, monkeypatch):
    monkeypatch.setattr(one_copy, "PATIENCE_SECONDS", 0)
    with pytest.raises(Mistake, match="isn't answering"):
        one_copy.open_store(tmp_path, None)
    assert one_copy.take_call(tmp_path) is None


def test_only_the_folder_of_a_killed_copy_is_cleared(tmp_path):
    killed, alive, own, another_program_s = folders = [tmp_path / f"_MEI{n}" for n in range(4)]
    for folder in folders:
        (folder / "library").mkdir(parents=True)
        (folder / "library" / "file").touch()
    command = [sys.executable, "-c", _RUN_FROM]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        running([*command, alive], **pipes) as living,
        running([*command, killed], **pipes) as dying,
    ):
        assert all([living.stdout.readline(), dying.stdout.readline()])
        dying.communicate(b"\n")
        leftovers.clear_beside(own)
    assert not killed.exists()
    assert all((kept / "library" / "file").exists() for kept in (alive, own, another_program_s))
