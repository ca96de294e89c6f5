import pygame
import pytest

from lcr_game.engine import PipMapping, Rules, ThreeWilds
from lcr_game.ui.render import text
from lcr_game.ui.widgets.controls import MAIN
from tests.guest_lists.test_guest_lists import ROSTERS
from tests.tables import FAMILY
from tests.ui.seen import words_on_screen

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


@pytest.fixture
def game(start):
    game = start()
    game.press("Play")
    game.wait(0.4)
    return game


def test_with_nobody_picked_a_spin_says_who_goes_first(game):
    game.press("Start")
    game.past_the_plan()
    assert game.screen.director.script.spin
    game.roll()
    assert (len(game.state.players), game.state.turns) == (4, 1)


def test_fourteen_names_by_type_enter_type(game):
    game.type("\n".join(FAMILY[:14]) + "\n")
    assert game.names == FAMILY[:14]
    assert any(words.endswith("minutes") for words in words_on_screen(game))
    game.type("\n")
    game.past_the_plan()
    assert game.showing == "Table"


def test_a_second_sam_gets_a_seat_and_typing_goes_on(game):
    game.type("Sam\nSam\n")
    assert "this one is Sam 2" in game.screen.complaint
    game.type("Lily\n")
    assert (game.names, game.screen.complaint) == (["Sam", "Sam 2", "Lily"], "")


def test_a_name_that_is_too_long_gets_a_message(game):
    game.type("Ann\n" + "x" * 40)
    assert (len(game.screen.field.value), game.screen.complaint) == (
        30,
        "That is the limit of 30 letters.",
    )
    assert game.names == ["Ann"]


def test_one_person_can_play(game):
    game.type("Ann")
    game.press("Start", "Fill and start")
    assert [guest.plays_itself for guest in game.host.guests.seated] == [False, True]
    game.play_to_winner()
    assert game.showing == "BetweenGames"


def test_the_name_field_edits_like_a_real_one(game):
    field = game.screen.field
    game.type("Uncle Roy")
    game.key(pygame.K_LEFT)
    game.key(pygame.K_LEFT, SHIFT)
    game.type("a")
    assert field.value == "Uncle Ray"
    game.key(pygame.K_HOME)
    game.key(pygame.K_RIGHT, CTRL | SHIFT)
    game.key(pygame.K_x, CTRL)
    game.key(pygame.K_END)
    game.key(pygame.K_v, CTRL)
    assert field.value == "RayUncle"
    game.click((field.box.x + 20 + text.width("Ray", 40), field.box.centery))
    game.key(pygame.K_BACKSPACE)
    assert field.value == "RaUncle"
    game.key(pygame.K_a, CTRL)
    game.post(pygame.TEXTEDITING, text="´", start=0, length=1)
    game.post(pygame.TEXTINPUT, text="É👍🏽")
    game.key(pygame.K_BACKSPACE)
    assert field.value == "É"


def test_dragging_a_seat(game):
    game.type("Ann\nBo\nCy\nDi\n")
    game.wait(1)
    ann, cy = (game.control(game.id_of(name)).box.center for name in ("Ann", "Cy"))
    game.down(ann)
    game.move(cy)
    game.up(cy)
    assert (game.names, game.showing) == (["Bo", "Cy", "Ann", "Di"], "SetUp")


def test_renaming_moving_leaving_and_going_first(game):
    game.type("Ann\nBo\nCy\nDi\n")
    bo = game.id_of("Bo")
    game.press("Bo", "Plays itself", "Bo", "Move", "forward", "Done", "Bo", "Name")
    game.type("Bob\n")
    assert (game.host.guests[bo].name, game.host.guests[bo].plays_itself) == ("Bob", True)
    game.press("Di", "Leaves")
    assert game.names == ["Ann", "Cy", "Bob"]
    game.press("Di", "Cy", "Goes first", "Start")
    assert (len(game.state.players), game.state.roller) == (4, game.id_of("Cy"))


def test_a_dropped_list_is_shown_before_anyone_is_seated(game):
    before = game.names
    game.post(pygame.DROPFILE, file=str(ROSTERS / "sign-up.xlsx"))
    game.press("José")
    assert game.names == before
    game.press(MAIN)
    assert game.names == ["Zoë", "Uncle Ray", "Mia"]
    pygame.scrap.put_text("Mia, Theo")
    game.key(pygame.K_v, CTRL)
    game.press("Add to the table")
    assert game.names[3:] == ["Mia 2", "Theo"]


def test_a_list_dropped_on_the_title_screen_is_read_too(start):
    game = start()
    game.post(pygame.DROPFILE, file=str(ROSTERS / "plain.txt"))
    game.press(MAIN)
    assert (game.showing, len(game.names)) == ("SetUp", 4)


def test_a_bad_or_too_long_list_gets_a_message(game):
    game.post(pygame.DROPFILE, file=str(ROSTERS / "expected.json"))
    game.step()
    assert "not a list" in game.screen.complaint
    pygame.scrap.put_text("\n".join(f"Guest {n}" for n in range(101)))
    game.press("paste", MAIN)
    assert "100 seats" in game.screen.complaint


def test_set_up_says_when_no_font_has_a_name(game):
    game.type("\U000e1000a\n")
    assert "no font" in " ".join(words_on_screen(game))


def test_house_rules_and_stakes_are_remembered(game, start):
    game.press("tonight", "Ordinary dice", "left", "1", "our rules", "Wild", "three_wilds")
    game.press("Three wilds: win at once", "Final roll", "plus", "Done", "Money")
    assert "pay in again" in " ".join(words_on_screen(game))
    game.press("amount")
    game.type("lots\n")
    assert "not an amount" in game.screen.complaint
    game.key(pygame.K_a, CTRL)
    game.type("€0,5\n")
    settings = start().app.context.settings
    assert settings.rules == Rules(
        starting_chips=4,
        pips=PipMapping(left=1, wild=2),
        wild=True,
        three_wilds=ThreeWilds.WIN,
        final_roll=True,
    )
    assert settings.stakes.format(settings.stakes.worth(1)) == "€0.50"
