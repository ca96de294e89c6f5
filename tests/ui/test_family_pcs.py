"""Clipboards, pads, input methods and title bars, as real systems have them."""

import ctypes
import os
import struct
import sys
import time

import pygame
import pytest
from bidi import get_display
from pygame._sdl2 import controller

from lcr_game.party.games.amounts import parse_money
from lcr_game.ui.platform import system
from lcr_game.ui.platform.file_dialog import FileDialog
from lcr_game.ui.platform.sdl import library as sdl_library
from lcr_game.ui.platform.system import double_click_seconds
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.routes import Open, To
from tests.party.hosts import finish, started
from tests.ui.driver import Driver
from tests.ui.seen import words_on_screen

CTRL = pygame.KMOD_CTRL
_SDL_DROPFILE, _SDL_DROPTEXT = 0x1000, 0x1001


@pytest.fixture
def sdl():
    """pygame's own SDL, for what pygame gives no way to do."""
    library = sdl_library()
    library.SDL_strdup.restype = library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


@pytest.fixture
def set_up(start):
    game = start()
    game.press("Play")
    game.wait(0.4)
    return game


def listed(game):
    game.wait(0.4)
    return " ".join(words_on_screen(game)) if game.showing == "ListReview" else game.showing


def test_a_clipboard_in_another_encoding_is_read(set_up, sdl):
    sdl.SDL_SetClipboardText("Zoë Müller".encode("latin-1"))
    set_up.key(pygame.K_v, CTRL)
    assert set_up.screen.field.value == "Zoë Müller"
    sdl.SDL_SetClipboardText("Бабушка\nДедушка\nНаташа\nВладимир".encode("cp1251"))
    set_up.press("paste")
    assert "Наташа" in listed(set_up)


def test_a_picture_on_the_clipboard_is_refused(set_up, sdl):
    sdl.SDL_SetClipboardText(b"\x89PNG\r\n\x1a\n")
    set_up.key(pygame.K_v, CTRL)
    assert set_up.screen.complaint == "What was copied is not text."


@pytest.mark.parametrize("key", [pygame.K_c, pygame.K_x, pygame.K_v])
def test_a_busy_clipboard_is_said_and_loses_no_typing(set_up, monkeypatch, key):
    def busy(*text):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    set_up.type("Ann")
    set_up.key(pygame.K_a, CTRL)
    set_up.key(key, CTRL)
    assert "clipboard" in set_up.screen.complaint
    assert set_up.screen.field.value == "Ann"


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a file's name is always Unicode.")
@pytest.mark.parametrize("kind", [_SDL_DROPFILE, _SDL_DROPTEXT])
def test_a_drop_that_is_not_utf_8_is_read(start, sdl, tmp_path, kind):
    game, names = start(), "Zoë\nBo\nCy"
    file = tmp_path / os.fsdecode(b"invit\xe9s.txt")
    file.write_text(names, encoding="utf-8")
    dropped = bytes(file) if kind == _SDL_DROPFILE else names.encode("latin-1")
    sdl.SDL_PushEvent(struct.pack("IIP40x", kind, 0, sdl.SDL_strdup(dropped)))
    assert "Zoë" in listed(game)


def test_a_list_given_at_the_start_opens_in_set_up(start, tmp_path):
    file = tmp_path / "guests.txt"
    file.write_text("Nora\nOmar\nPia")
    assert "Omar" in listed(start(guest_list=file))
    file.write_bytes(b"%PDF-1.7")
    game = start(guest_list=file)
    assert (game.showing, "PDF" in game.screen.complaint) == ("SetUp", True)


def test_a_list_is_read_next_day_and_the_debts_wait_for_it(start, tmp_path):
    host = started(tmp_path, stakes=parse_money("1"), clock=lambda: time.time() - 12 * 3600)
    finish(host)
    host.party.store.close()
    file = tmp_path / "guests.txt"
    file.write_text("Nora\nOmar\nPia")
    game = start(guest_list=file)
    assert "Omar" in listed(game)
    game.key(pygame.K_ESCAPE)
    assert game.showing == "SettleUp"


@pytest.mark.pads
def test_a_pad_works_without_the_focus_but_not_while_minimised(start, sdl, caplog):
    game = start(3)
    if "Unable to create Helper Window" in caplog.text:
        pytest.skip("Wine with no display sometimes refuses the window that SDL's pads need.")
    pygame.Window("Takes the focus").destroy()
    assert not pygame.key.get_focused()
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a game controller
    stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def press(button):
        for is_down in (0, 1, 0):
            sdl.SDL_JoystickSetVirtualButton(stick, button, is_down)
            game.wait(0.1)

    game.until_ready()
    press(pygame.CONTROLLER_BUTTON_A)
    assert game.state.turns == 1
    game.post(pygame.WINDOWMINIMIZED)
    press(pygame.CONTROLLER_BUTTON_START)
    assert game.showing == "Table"


def test_the_pads_are_closed_before_sdl_goes(start):
    """One that was left open would crash Python whenever it was collected."""
    were_open = []
    pygame.register_quit(lambda: were_open.append(controller.get_init()))  # It is called last.
    start()
    start()
    assert were_open == [False]


@pytest.mark.parametrize(
    "key",
    [
        *(pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT),
        *(pygame.K_RETURN, pygame.K_PAGEDOWN, pygame.K_PAGEUP, pygame.K_BACKSPACE),
    ],
)
def test_keys_belong_to_the_input_method_while_it_composes(set_up, key):
    screen = set_up.screen
    set_up.type("A")
    set_up.post(pygame.TEXTEDITING, text="はな", start=0, length=2)
    # In macOS's order: the key, then what the input method made of it.
    set_up.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    set_up.post(pygame.TEXTEDITING, text="", start=0, length=0)
    set_up.post(pygame.TEXTINPUT, text="花")
    set_up.post(pygame.KEYUP, key=key, mod=0)
    set_up.step()
    assert (set_up.screen, screen.field.value, screen.controls.focus) == (screen, "A花", "field")
    set_up.key(pygame.K_RETURN)
    assert set_up.names == ["A花"]


def test_keys_come_back_when_a_click_cuts_composing_short(set_up):
    set_up.post(pygame.TEXTEDITING, text="はな", start=0, length=2)
    set_up.press("tonight", "Done")
    set_up.key(pygame.K_ESCAPE)
    assert set_up.showing == "Title"


@pytest.mark.parametrize("name", ["סבתא", "جدتي", "שרה 2", "Ann"])
def test_the_title_bar_reads_in_order_whatever_the_name(start, name):
    drawn = get_display(start([name, "Bo", "Cy"]).app.display.title)
    assert drawn.lstrip("\u200e") == f"{get_display(name)}'s turn - Left Right Center"


@pytest.mark.parametrize("event", [pygame.WINDOWCLOSE, pygame.QUIT])
def test_the_window_closes(start, event):
    game = start(3)
    game.post(event)
    game.step()
    assert not game.app.is_running


def test_the_system_gives_its_double_click_time():
    assert 0.1 <= double_click_seconds() <= 5


def test_the_pointer_is_confined_only_to_a_game_in_full_screen(start, monkeypatch):
    game = start(3)

    def is_confined():
        game.step()
        return game.app.display._window.grab_mouse

    assert not is_confined()
    game.key(pygame.K_F11)
    assert is_confined()
    game.key(pygame.K_ESCAPE)
    assert not is_confined()
    game.key(pygame.K_ESCAPE)
    assert is_confined()
    monkeypatch.setattr(FileDialog, "is_any_showing", lambda: True)
    assert not is_confined()


@pytest.mark.parametrize("is_a_mac", [False, True])
def test_a_mac_is_offered_neither_f11_nor_the_camera(start, monkeypatch, is_a_mac):
    monkeypatch.setattr(system, "IS_A_MAC", is_a_mac)
    game = start(3)
    for route, word in (
        (To.GEAR, "F11"),
        (Open(Looks), "Camera"),
    ):
        game.app.navigation.go(route)
        game.press("Screen") if route == To.GEAR else game.step()
        assert (word in " ".join(words_on_screen(game))) != is_a_mac


@pytest.mark.pads
def test_a_click_counts_that_came_while_the_start_was_finding_pads(start, monkeypatch):
    monkeypatch.setattr(Driver, "wait", lambda *_: None)
    game = start()
    game.step(0)
    game.step()
    play = game.pixel(game.control("Play").box.center)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.post(kind, pos=play, button=1)
    game.step(1)
    assert game.showing == "SetUp"
