"""The real program in a real window, under Xvfb."""

import base64
import json
import subprocess
import sys
import time

import pygame
import pytest

from lcr_game.ui.platform.presence import POINTER_SECONDS
from tests.cli.commands import PROGRAM, as_json
from tests.desktop import (
    DUMMY_DRIVER,
    NEXT_BUTTON,
    PROGRAMS,
    SETTINGS_BUTTON,
    running,
    virtual_desktop,
    wait_for,
)
from tests.needs import need, need_programs
from tests.photos.faces import RED, colour_of, faces

pytestmark = pytest.mark.real_window

SCREEN_CARD, LOCK_CARD, OTHER_SCREEN_BUTTON = (1310, 737), (1660, 737), (1310, 460)


@pytest.fixture(autouse=True)
def x_programs():
    need_programs(*PROGRAMS)


def games(folder):
    return as_json("history", "--data-dir", folder)["games"]


def remembered(folder, name):
    path = folder / "settings.json"
    return json.loads(path.read_bytes())[name] if path.exists() else None


def test_a_whole_game_is_clicked_through(tmp_path):
    command = [*PROGRAM, "--data-dir", tmp_path, "--speed", "fast", "--seed", "4"]
    with virtual_desktop() as desktop, running(command, env=desktop.environment):
        desktop.play_from_the_title(
            "source", "Ann\nUncle Ray\nCy\n", lambda: games(tmp_path)[0]["turns"]
        )
        assert desktop.box.size == (1920, 1080)
        wait_for(
            lambda: desktop.window("picks") or desktop.click(NEXT_BUTTON), "the cards", pause=1.5
        )
        desktop.screenshot("source-5-cards")
        desktop.key("Return")
        desktop.wait_for_title("turn")
        first, second = games(tmp_path)
        assert first["players"] == ["Ann", "Uncle Ray", "Cy"]
        assert (
            second["to_roll"] == (first["players"] * 2)[first["players"].index(first["winner"]) + 1]
        )


def test_fullscreen_resizing_and_pasting(tmp_path):
    command = [*PROGRAM, "--data-dir", tmp_path]
    with virtual_desktop() as desktop:
        with running(command, env=desktop.environment):
            desktop.wait_for_title("Left Right Center")
            desktop.key("F11")
            wait_for(lambda: remembered(tmp_path, "fullscreen") is False, "the choice to be saved")
            wait_for(lambda: desktop.box.size == (1536, 864), "a window smaller than the screen")
        with running(command, env=desktop.environment) as game:
            desktop.wait_for_title("Left Right Center")
            assert desktop.box.w < 1920
            for size in ((400, 900), (1366, 768), (1024, 768)):
                desktop.run("xdotool", "windowsize", "--sync", desktop.window(), *size)
                time.sleep(0.5)
                assert desktop.box.size == size
            desktop.key("Return")
            desktop.wait_for_title("tonight")
            (tmp_path / "list.txt").write_text("Zoë\n奶奶\nסבתא\nTheo 🎄", encoding="utf-8")
            clipboard = ["xclip", "-quiet", "-selection", "clipboard", tmp_path / "list.txt"]
            with running(clipboard, env=desktop.environment, stderr=subprocess.DEVNULL):
                time.sleep(0.5)
                desktop.key("ctrl+v")
                desktop.wait_for_title("4 players")
            for title in ("^(?!.*4 players)", "turn"):  # Unsaid names take the heading's place.
                desktop.key("Return")
                desktop.wait_for_title(title)
            desktop.screenshot("source-1024x768")
            assert games(tmp_path)[0]["players"] == ["Zoë", "奶奶", "סבתא", "Theo 🎄"]
            assert game.poll() is None


def move_to_the_other_screen(desktop):
    for button in (SCREEN_CARD, OTHER_SCREEN_BUTTON):
        desktop.click(button)
        time.sleep(1)  # Any sooner, the next click would be taken for a double one.


def test_moving_to_the_tv_and_finding_it_gone(tmp_path):
    command = [*PROGRAM, "--data-dir", tmp_path]
    need(DUMMY_DRIVER.exists(), "xserver-xorg-video-dummy")
    with virtual_desktop(with_tv=True) as desktop:
        with running(command, env=desktop.environment):
            desktop.wait_for_title("Left Right Center")
            desktop.click(SETTINGS_BUTTON)
            desktop.wait_for_title("Settings")
            move_to_the_other_screen(desktop)
            wait_for(lambda: desktop.box == (1920, 0, 1280, 720), "the window to fill the TV", 15)
            wait_for(lambda: remembered(tmp_path, "display") == 1, "the screen to be saved")
            desktop.screenshot("source-second-screen")
        with running(command, env=desktop.environment):
            desktop.wait_for_title("Left Right Center")
            assert desktop.box == (1920, 0, 1280, 720)
    with virtual_desktop() as desktop, running(command, env=desktop.environment):
        desktop.wait_for_title("Left Right Center")
        assert desktop.box == (0, 0, 1920, 1080)


def test_the_pointer_stays_on_the_tv_and_the_window_returns_to_it(tmp_path):
    command = [*PROGRAM, "--data-dir", tmp_path, "--players", "3", "--display", "1"]
    tv, laptop = (1920, 0, 1280, 720), (0, 0, 1920, 1080)
    need(DUMMY_DRIVER.exists(), "xserver-xorg-video-dummy")
    with virtual_desktop(with_tv=True) as desktop, running(command, env=desktop.environment):
        desktop.wait_for_title("turn")
        assert desktop.box == tv
        time.sleep(POINTER_SECONDS)  # it is hidden by now
        assert (desktop.fling_pointer(-3000), desktop.fling_pointer(500)) == (1920, 2420)
        desktop.key("Escape")
        desktop.wait_for_title("Paused")
        assert desktop.fling_pointer(-3000) == 0
        desktop.key("Escape")
        desktop.wait_for_title("turn")
        assert desktop.fling_pointer(-3000) == 1920
        desktop.run("xrandr", "--output", "DUMMY1", "--off")
        wait_for(lambda: desktop.box == laptop, "the window to leave the TV", 15)
        time.sleep(3)  # long enough for a move that was made on purpose to stand
        desktop.run("xrandr", "--output", "DUMMY1", "--mode", "screen-1", "--pos", "1920x0")
        wait_for(lambda: desktop.window() and desktop.box == tv, "the window to return", 15)
        wait_for(lambda: desktop.fling_pointer(-3000) == 1920, "the pointer to follow", 15)
        desktop.screenshot("source-back-on-the-tv")


def test_a_second_copy_brings_up_the_first_with_its_list(tmp_path):
    (tmp_path / "guests.txt").write_text("Nora\nOmar\nPia")
    command = [*PROGRAM, "--data-dir", tmp_path]
    with virtual_desktop() as desktop, running(command, env=desktop.environment):
        desktop.wait_for_title("^Left Right Center")
        first = desktop.window()
        for more, title in (([], "^Left Right Center"), ([tmp_path / "guests.txt"], "3 players")):
            desktop.run("xdotool", "windowminimize", "--sync", first)
            wait_for(lambda: not desktop.window(), "the window to go")
            subprocess.run([*command, *more], env=desktop.environment, check=True, timeout=60)
            assert wait_for(lambda t=title: desktop.window(t), "the first copy", 15) == first
        assert games(tmp_path) == []


def test_a_window_takes_the_size_of_the_screen_that_it_is_moved_to(tmp_path):
    command = [*PROGRAM, "--data-dir", tmp_path, "--windowed", "1600x900"]
    need(DUMMY_DRIVER.exists(), "xserver-xorg-video-dummy")
    with virtual_desktop(with_tv=True) as desktop, running(command, env=desktop.environment):
        desktop.wait_for_title("Left Right Center")
        desktop.click(SETTINGS_BUTTON)
        desktop.wait_for_title("Settings")
        for screen in (pygame.Rect(1920, 0, 1280, 720), pygame.Rect(0, 0, 1920, 1080)):
            move_to_the_other_screen(desktop)
            wait_for(lambda s=screen: s.contains(desktop.box), "the window to fit its screen", 15)
            time.sleep(0.5)
            assert desktop.box.size == screen.scale_by(0.8).size


def test_a_list_is_opened_and_the_child_lock_keeps_the_window_open(tmp_path):
    (tmp_path / "guests.txt").write_text("Nora\nOmar\nPia")
    command = [*PROGRAM, tmp_path / "guests.txt", "--data-dir", tmp_path]
    with virtual_desktop() as desktop, running(command, env=desktop.environment) as game:
        desktop.wait_for_title("3 players")
        for key, title in (("Return", "tonight"), ("Return", "turn"), ("Escape", "Paused")):
            desktop.key(key)
            desktop.wait_for_title(title)
        desktop.click(SETTINGS_BUTTON)
        desktop.wait_for_title("Settings")
        desktop.click(LOCK_CARD)
        desktop.wait_for_title("turn")
        desktop.key("alt+F4")
        desktop.run("xdotool", "keydown", "Escape")
        desktop.wait_for_title("To unlock")
        desktop.run("xdotool", "keyup", "Escape")
        assert game.poll() is None
        game.terminate()  # which is the system, and no child
        assert game.wait(30) == 0


def test_the_window_s_own_button_closes_it(tmp_path):
    command = [*PROGRAM, "--data-dir", tmp_path]
    with virtual_desktop() as desktop, running(command, env=desktop.environment) as game:
        desktop.wait_for_title("Left Right Center")
        desktop.key("alt+F4")
        assert game.wait(30) == 0


def test_an_unexpected_error_shows_a_message_box(tmp_path):
    broken = (
        "import lcr_game.cli, lcr_game.ui.app as a; a.App.run = None; exit(lcr_game.cli.main())"
    )
    command = [sys.executable, "-c", broken, "--data-dir", tmp_path]
    with virtual_desktop() as desktop, running(command, env=desktop.environment) as game:
        desktop.wait_for_title("has stopped")
        desktop.screenshot("source-error")
        desktop.key("Return")
        assert game.wait(30) == 1
    assert "TypeError" in (tmp_path / "left-right-center.log").read_text()


def test_a_picture_is_pasted_from_another_program(tmp_path):
    faces(RED).save(tmp_path / "copied.png")
    clipboard = ["xclip", "-quiet", "-selection", "clipboard", "-t", "image/png"]
    with (
        virtual_desktop() as desktop,
        running([*PROGRAM, "--data-dir", tmp_path], env=desktop.environment),
        running([*clipboard, tmp_path / "copied.png"], env=desktop.environment),
    ):
        desktop.wait_for_title("^Left Right Center")
        desktop.key("Return")
        time.sleep(2)
        desktop.key("ctrl+v")
        desktop.wait_for_title("Click a face")
        desktop.type("Ann\n")
        [kept] = wait_for(lambda: list(tmp_path.glob("photos/*.json")), "the photo")
        desktop.screenshot("source-pasted")
    assert colour_of(base64.b64decode(json.loads(kept.read_text())["jpeg"])) == RED
