"""What `run.py build` and `run.py build --windows` left in dist/, run as a family would."""

import re
import shutil
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from build_scripts import wine
from build_scripts.build import DIST, MAX_EXE_BYTES
from lcr_game import __version__
from lcr_game.cli.crash import LOG_NAME
from tests.cli.commands import as_json
from tests.desktop import PROGRAMS, SETTINGS_BUTTON, running, virtual_desktop
from tests.needs import need, need_programs

pytestmark = pytest.mark.executables

EXE = DIST / "LeftRightCenter.exe"
_WINDOWED_SUBSYSTEM = 2
_PER_MONITOR_AWARE = 2
# The title behind it stops wherever the click caught it.
_INSIDE_THE_SHEET = pygame.Rect(120, 100, 1680, 880)
_ASK_ABOUT_SCALING = """
from ctypes import windll
ask = windll.user32
window = ask.FindWindowW(None, "Left Right Center")
context = ask.GetWindowDpiAwarenessContext(window)
print(ask.GetDpiForWindow(window), ask.GetAwarenessFromDpiAwarenessContext(context))
"""
# Is a terminal: starts the game with no streams of its own, and reads what appears.
_BE_A_TERMINAL = """
import ctypes, msvcrt, subprocess, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
kernel.AllocConsole()
nothing = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
nothing.hStdInput = nothing.hStdOutput = nothing.hStdError = 0
for arguments in (["--version"], ["--chips", "21"]):
    print(subprocess.run([sys.argv[1], *arguments], startupinfo=nothing, timeout=100).returncode)
with open("CONOUT$", "w") as console:
    screen = ctypes.c_void_p(msvcrt.get_osfhandle(console.fileno()))
    text, length = ctypes.create_unicode_buffer(801), ctypes.c_ulong()
    kernel.ReadConsoleOutputCharacterW(screen, text, 800, 0, ctypes.byref(length))
print(*text.value.split())
"""


@pytest.fixture(autouse=True)
def built():
    need(EXE.exists() and (DIST / "LeftRightCenter").exists(), "both builds in dist/")
    need_programs("wine", *PROGRAMS)


@contextmanager
def double_clicked(desktop, dots_per_inch=96, dropped=None):
    """Starts the .exe in a fresh Windows, and gives that Windows's environment."""
    with wine.fresh_prefix(desktop.display) as windows:
        windows["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        # Without DpiScalingVer, Wine treats every program as aware of scaling.
        for name, number in {"LogPixels": dots_per_inch, "DpiScalingVer": 0x1000}.items():
            setting = ["HKCU\\Control Panel\\Desktop", "/v", name, "/t", "REG_DWORD", "/f"]
            wine.run_quietly(
                wine.command("reg", "add", *setting, "/d", str(number)), windows, seconds=120
            )
        wine.end_programs(windows)
        drive = Path(windows["WINEPREFIX"], "drive_c")
        folder = drive / "Zoë's Spiele 游戏"
        folder.mkdir()
        # Wine's errors and the game's log go to pytest, which shows them if the test fails.
        # They pass through a pipe, because Wine's Python dies if its output is a file.
        with running(["cat"], stdin=subprocess.PIPE) as relay:
            output = {"stdout": relay.stdin, "stderr": relay.stdin}
            talkative = windows | {"WINEDEBUG": "-all,err+all"}
            arguments = [wine.windows_path(dropped)] if dropped else []
            command = wine.command(shutil.copy(EXE, folder), *arguments)
            with running(command, cwd=drive, env=talkative, **output):
                try:
                    yield windows
                finally:
                    for log in drive.glob(f"users/*/AppData/Local/LeftRightCenter/{LOG_NAME}"):
                        print(log.read_text(encoding="utf-8"))


def dpi_and_awareness(windows):
    command = wine.command(wine.windows_python() / "python.exe", "-")
    answer = subprocess.run(
        command, env=windows, input=_ASK_ABOUT_SCALING, capture_output=True, text=True, timeout=120
    )
    return [int(number) for number in answer.stdout.split()]


def test_wine_keeps_its_heap_off_the_address_that_windows_needs():
    def heap(windows):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with running(wine.command("cmd"), env=windows, **pipes) as prompt:
            prompt.stdout.read(1)
            regions = Path(f"/proc/{prompt.pid}/maps").read_text().splitlines()
        return next(int(region.split("-")[0], 16) for region in regions if "[heap]" in region)

    with wine.fresh_prefix() as windows:
        assert heap(windows) == heap(windows) < 0x7FFE0000 - 16_000_000


def test_the_exe_plays_a_game_from_a_double_click():
    with virtual_desktop() as desktop, double_clicked(desktop) as windows:
        (local,) = Path(windows["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")
        saves = local / "LeftRightCenter"

        def game():
            return as_json("history", "--data-dir", saves)["games"][0]

        desktop.play_from_the_title("exe", "Ann\nUncle Ray\nCy\n", lambda: game()["turns"])
        assert game()["winner"] in game()["players"] == ["Ann", "Uncle Ray", "Cy"]
        assert not (saves / LOG_NAME).exists()


def test_the_exe_does_its_own_scaling_and_looks_the_same_at_144_dpi():
    pictures = []
    for dots_per_inch in (96, 144):
        with virtual_desktop() as desktop, double_clicked(desktop, dots_per_inch) as windows:
            desktop.wait_for_title("^Left Right Center")
            assert dpi_and_awareness(windows) == [dots_per_inch, _PER_MONITOR_AWARE]
            desktop.click(SETTINGS_BUTTON)
            desktop.wait_for_title("Settings")
            screen = desktop.screenshot(f"exe-{dots_per_inch}-dpi")
            pictures.append(screen.subsurface(_INSIDE_THE_SHEET).copy())
    alike = pygame.mask.from_threshold(pictures[0], 0, (8, 8, 8, 255), pictures[1])
    assert alike.count() > 0.999 * _INSIDE_THE_SHEET.w * _INSIDE_THE_SHEET.h


def test_the_exe_and_the_folder_build_print_in_a_terminal(tmp_path):
    shutil.unpack_archive(DIST / "LeftRightCenter-windows.zip", tmp_path)
    python = wine.windows_python() / "python.exe"
    with virtual_desktop() as desktop, wine.fresh_prefix(desktop.display) as windows:
        for program in (EXE, tmp_path / "LeftRightCenter" / EXE.name):
            command = wine.command(python, "-", wine.windows_path(program))
            seen = subprocess.run(
                command, env=windows, input=_BE_A_TERMINAL, capture_output=True, text=True
            )
            assert seen.stdout.splitlines() == [
                *("0", "2"),
                f"lcr-game {__version__} lcr-game: Starting chips must be from 1 to 20, not 21.",
            ], seen.stderr


def test_with_no_terminal_a_mistake_is_shown_in_a_box():
    with virtual_desktop() as desktop, wine.fresh_prefix(desktop.display) as windows:
        command = wine.command("start", wine.windows_path(EXE), "--colour")
        with running(command, env=windows, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            desktop.wait_for_title("can't start")
            desktop.screenshot("exe-mistake")


def test_a_list_dropped_on_the_exe_opens_in_set_up(tmp_path):
    guests = tmp_path / "Zoë's guests 名单.txt"
    guests.write_text("Nora\nOmar\nPia\nסבתא", encoding="utf-8")
    with virtual_desktop() as desktop, double_clicked(desktop, dropped=guests):
        desktop.wait_for_title("4 players")
        desktop.screenshot("exe-dropped-list")


def test_the_lone_exe_shows_its_licences():
    with virtual_desktop() as desktop, double_clicked(desktop):
        desktop.wait_for_title("^Left Right Center")
        for button, title in (
            (SETTINGS_BUTTON, "Settings"),
            ((1260, 984), "About"),
            ((250, 984), "Left Right Center - "),
        ):
            desktop.click(button)
            desktop.wait_for_title(f"^{title}")
        desktop.screenshot("exe-licence")


def test_the_exe_is_small_windowed_and_has_its_details():
    program = EXE.read_bytes()
    header = int.from_bytes(program[0x3C:0x40], "little")
    assert len(program) <= MAX_EXE_BYTES
    assert program[header + 0x5C] == _WINDOWED_SUBSYSTEM
    assert b"UPX0" not in program[:4096]
    assert b"pygame_icon" in program, "the names of its files can be seen"
    assert b"freesansbold.ttf" not in program
    for detail in ("Left Right Center", __version__):
        assert detail.encode("utf-16-le") in program


@pytest.mark.parametrize("system", ["windows", "linux"])
def test_the_zip_has_a_note_and_the_licences(system):
    with zipfile.ZipFile(DIST / f"LeftRightCenter-{system}.zip") as archive:
        note = archive.read("LeftRightCenter/Read me.txt")
        assert note.index(b"Plug") < note.index(b"Double-click")
        assert not [name for name in archive.namelist() if "freesansbold" in name]
        licences = archive.read("LeftRightCenter/Licences.txt").decode().upper()
    for licence in ("LESSER GENERAL PUBLIC", "OPEN FONT LICENSE", "PYTHON SOFTWARE FOUNDATION"):
        assert licence in licences
    for library in ("CHARDET", "REGEX", "PYTHON-BIDI", "BABEL", "OPUS", "HARFBUZZ", "PYINSTALLER"):
        assert f"==== {library} " in licences


def test_the_windows_build_has_heic_and_a_notice_for_each_part_of_the_c_runtime():
    with zipfile.ZipFile(DIST / "LeftRightCenter-windows.zip") as archive:
        files = " ".join(archive.namelist()).lower()
        licences = archive.read("LeftRightCenter/Licences.txt").decode().lower()
    assert "libheif" in files
    assert "==== pi-heif ====" in licences
    runtime = set(re.findall(r"/(vcruntime|msvcp|ucrtbase|api-ms-win)", files))
    assert runtime
    assert [part for part in runtime if part not in licences] == []


def test_the_linux_program_opens_a_window(tmp_path):
    command = [DIST / "LeftRightCenter", "--data-dir", tmp_path, "--players", "5"]
    with virtual_desktop() as desktop, running(command, env=desktop.environment, cwd=tmp_path):
        desktop.wait_for_title("turn")
        assert len(set(desktop.screenshot("linux").get_buffer().raw)) > 200
