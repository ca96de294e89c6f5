"""Letter shortcuts on other layouts. A key has its layout's letter, and a place: its scan code."""

import pygame
import pytest

from lcr_game.ui.platform.intents import Input

CTRL = pygame.KMOD_CTRL
# What each has where QWERTY has these.
PLACES = "acxvzm"
LAYOUTS = {"russian": "фсчмяь", "greek": "αψχωζμ", "hebrew": "שבסהזצ", "thai": "ฟแปอผท"}


def strike(game, letter, place, mod=0):
    key = {"key": ord(letter), "scancode": getattr(pygame, f"KSCAN_{place.upper()}"), "mod": mod}
    game.post(pygame.KEYDOWN, unicode=letter, **key)
    if game.screen.field and not mod:
        game.post(pygame.TEXTINPUT, text=letter)
    game.post(pygame.KEYUP, **key)
    game.step()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_name_is_typed_copied_cut_and_pasted_in_another_alphabet(start, layout):
    game, letters = start(), dict(zip(PLACES, LAYOUTS[layout], strict=True))
    game.press("Play")
    for keys, mod in (("m", 0), ("acvv", CTRL), ("z", 0), ("axvv", CTRL)):
        for place in keys:
            strike(game, letters[place], place, mod)
    assert game.screen.field.value == (letters["m"] * 2 + letters["z"]) * 2
    assert not game.app.context.settings.muted


def test_real_dice_undo_and_mute_work_in_russian(start):
    game = start(["Ann", "Bo", "Cy"], real_dice=True)
    game.until_ready()
    before = game.state.chips
    for letter, place in zip("дск", "lcr", strict=True):
        strike(game, letter, place)
    game.until_ready()
    assert sorted(game.state.chips) == [0, 4, 4]
    strike(game, "я", "z", CTRL)
    strike(game, "ь", "m")
    assert (game.state.chips, game.app.context.settings.muted) == (before, True)


@pytest.mark.parametrize(
    ("letter", "place", "act"),
    [
        pytest.param("z", "w", Input.UNDO, id="azerty-z"),
        pytest.param("w", "z", Input.KEY, id="azerty-w"),
        pytest.param(",", "m", Input.KEY, id="azerty-comma"),
        pytest.param("m", "semicolon", Input.MUTE, id="azerty-m"),
        pytest.param("z", "y", Input.UNDO, id="qwertz-z"),
        pytest.param("y", "z", Input.KEY, id="qwertz-y"),
        pytest.param("v", "period", Input.PASTE, id="dvorak-v"),
        pytest.param("k", "v", Input.KEY, id="dvorak-k"),
        pytest.param(";", "z", Input.KEY, id="dvorak-semicolon"),
        pytest.param("à", "z", Input.KEY, id="bepo-a-grave"),
    ],
)
def test_a_latin_layout_goes_by_the_letter(start, letter, place, act):
    game, received = start(), []
    game.app._dispatch = received.append
    strike(game, letter, place, CTRL)
    assert [(intent.act, intent.key) for intent in received] == [(act, ord(letter))]
