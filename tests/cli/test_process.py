"""The whole program, as a process of its own."""

import os
import random
import subprocess
import sys
import time

import pytest

from lcr_game.cli import crash, streams
from lcr_game.engine import Game, Rules, Take
from tests.cli.commands import PROGRAM, as_json, run

HURRIED = [sys.executable, "-m", "tests.cli.hurried"]
UNATTENDED = ["--autoplay", "--speed", "instant", "--windowed", "640x360"]


def history(folder):
    return as_json("history", "--data-dir", folder)["games"]


def test_one_seed_gives_the_same_game_in_the_window_and_in_play(tmp_path, sleepless, unseen):
    table = ["--players", "4", "--seed", "7", "--wild", "--final-roll"]
    assert run(*table, *UNATTENDED, "--games", "2", "--data-dir", tmp_path)[0] == 0
    first, second = history(tmp_path)
    assert first == as_json("play", *table)
    assert second["status"] == "won"
    assert not (tmp_path / "settings.json").exists()


@pytest.mark.sweep
@pytest.mark.parametrize(("kills", "players", "chips"), [(1, 12, 12), (2, 12, 12), (6, 30, 20)])
def test_a_kill_at_any_moment_loses_nothing(tmp_path, sleepless, unseen, kills, players, chips):
    source, rolls = random.Random(1), []
    command = [*HURRIED, *UNATTENDED, "--data-dir", tmp_path, "--resume"]
    table = ["--players", str(players), "--chips", str(chips)]
    for _ in range(kills):
        with subprocess.Popen([*command, *table]) as game:
            try:
                seen, deadline = rolls, time.monotonic() + 60
                while len(seen) <= len(rolls) and time.monotonic() < deadline:
                    time.sleep(0.05)
                    seen = [roll for played in history(tmp_path) for roll in played["rolls"]]
                time.sleep(source.uniform(0, 0.1))
            finally:
                game.kill()
        (played,) = history(tmp_path)
        assert len(seen) > len(rolls)
        assert played["rolls"][: len(seen)] == seen
        assert sum(played["chips"]) + played["pot"] == players * chips
        rolls = played["rolls"]
    assert run(*command[len(HURRIED) :], "--games", "1")[0] == 0
    (played,) = history(tmp_path)
    assert (played["status"], played["rolls"][: len(rolls)]) == ("won", rolls)


def test_with_no_audio_device_it_plays_in_silence(tmp_path, monkeypatch, sleepless, unseen):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert run("--players", "3", *UNATTENDED, "--games", "1", "--data-dir", tmp_path)[0] == 0
    assert history(tmp_path)[0]["status"] == "won"
    assert "silence" in (tmp_path / crash.LOG_NAME).read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in unset}
    done = subprocess.run(
        [*PROGRAM, "--data-dir", tmp_path],
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert "lcr-game play" in done.stderr


def test_an_unexpected_error_is_logged_and_the_log_named(tmp_path, capsys):
    assert crash.guarded(lambda: 1 // 0, tmp_path) == 1
    assert "ZeroDivisionError" in (tmp_path / crash.LOG_NAME).read_text()
    assert str(tmp_path / crash.LOG_NAME) in capsys.readouterr().err


def test_a_rule_broken_in_play_is_no_mistake_of_the_host_s(tmp_path):
    game = Game(["Ann", "Bo", "Cy"], Rules())
    assert crash.guarded(lambda: game.send(Take("Bo")), tmp_path) == 1


def test_missing_streams_are_supplied(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    streams.ensure_streams()
    assert sys.stdout.write("Zoë") == sys.stderr.write("Zoë") == 3
