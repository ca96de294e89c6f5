"""Tonight and Our rules: each choice has one place, and what is shown is what is played."""

from dataclasses import asdict, replace
from itertools import combinations

import pygame
import pytest

from lcr_game.engine import PipMapping, Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.settings import Picking
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.words import tonight
from tests.party.hosts import finish, play_next
from tests.sweeps import swept
from tests.tables import NAMES, OFFICE
from tests.ui.fumbling.hands import Clicker
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import ALL_ON, faults_in

SMALL = (320, 180)
DOLLAR = parse_money("1")
PRIZES = Stakes(StakeKind.PRIZES, prizes=("The big box of chocolates", "", "Socks"))
EASY = "easy_to_see_and_hear large_print theme speed music_volume"
# What each control is for, by its label or key. The controls in a bubble count as its own.
OWNS = {
    "Everyone": f"for_little_ones heats {EASY}",
    "Little ones": "for_little_ones",
    "Easy to see": EASY,
    "Big party": "heats",
    **dict.fromkeys(["On the TV", "Our LCR dice", "Ordinary dice"], "real_dice pips"),
    "markings": "arrow_dice pips",
    **dict.fromkeys(["left", "center", "right", "wild"], "pips"),
    **dict.fromkeys(["Fun", "Treats", "Gifts"], "kind"),
    "Money": "kind is_cash",
    "Prizes": "kind prizes",
    "amount": "cents sign",
    **dict.fromkeys(["cash", "tab"], "is_cash"),
    "shares": "shares",
    "treat": "treat",
    **dict.fromkeys([f"{n} prizes" for n in "123"] + [f"prize {n}" for n in "123"], "prizes"),
    **dict.fromkeys(["1 game", "3 games", "5 games", "time"], "games finish_minutes"),
    "Heats and their final count as one game.": "",
    "Quick dice": "quick",
    "Triples": "triples",
    "Wild": "wild",
    "three_wilds": "three_wilds",
    "Final roll": "final_roll",
    "Surprises": "surprises",
    **dict.fromkeys(["minus", "plus"], "starting_chips"),
    "Twist cards": "offers_twists",
    "Cheering": "picks",
}
WAYS_OUT = ("main", "gear", "our rules", "close")
BUSY = {"for_little_ones": True, "real_dice": True, "finish_minutes": 20, "picks": Picking.ON}
EVENINGS = [
    {"rules": replace(ALL_ON, surprises=True), "stakes": DOLLAR, "games": 5},
    {},
    {"stakes": PRIZES, "heats": 0, **BUSY},
    {"stakes": Stakes(StakeKind.TREATS, treat="mints", shares=(70, 30)), "rules": ALL_ON, **BUSY},
]


def at_tonight(start, names=NAMES[:6], size=SMALL, **flags):
    game = start(size=size, **{"picks": Picking.AUTO, **flags})
    game.host.guests.add_all(names, instead=True)
    game.app.navigation.go(To.SET_UP)
    game.press("tonight")
    return game


def said(game):
    game.step()
    return " ".join(words_on_screen(game))


def ticked(game):
    ticks = [seen for seen in on_screen(game, Role.ICON) if seen.about == "check"]
    scale, controls = game.app.display.stage.scale, game.screen.controls
    keys = (controls.at(pygame.Vector2(tick.ink.center) / scale) for tick in ticks)
    return {controls.all[key].label for key in keys} - {"Done"}


def chosen(game):
    settings = asdict(game.host.settings)
    return settings.pop("rules") | settings.pop("stakes") | settings


def follows(game):
    """These have no setting of their own until the host chooses them."""
    settings = game.host.settings
    return {
        "on the dice": settings.has_arrows,
        "cheering": settings.has_picks(len(game.names)),
        "print": settings.large_print,
    }


def every_press(game):
    """The keys to press for each control, and for each control in any bubble that it opens."""
    for key in [key for key in game.screen.controls.all if key not in WAYS_OUT]:
        settings = game.host.settings
        game.press(key)
        inside = [*game.screen.controls.all] if game.screen.bubble else []
        game.screen.close_bubble()
        game.app.context.change(**vars(settings))
        game.move((0, 0))
        yield from ([key, inner] for inner in inside) if inside else [[key]]


@pytest.mark.sweep
@pytest.mark.parametrize("route", [To.TONIGHT, To.OUR_RULES])
@pytest.mark.parametrize("evening", EVENINGS)
def test_no_control_changes_another_choice_unseen(start, route, evening):
    game = at_tonight(start, **evening)
    game.app.navigation.go(route)
    game.step()
    settings, changed = game.host.settings, set()
    for keys in list(every_press(game)):
        name = next(n for n in (game.control(keys[0]).label, keys[0]) if n in OWNS)
        before, followed = chosen(game), follows(game)
        game.press(*keys)
        game.screen.close_bubble()
        changes = {field for field, value in chosen(game).items() if value != before[field]}
        assert changes <= {*OWNS[name].split()}, keys
        for what, value in follows(game).items():
            assert value == followed[what] or what in said(game).lower(), keys
        changed |= changes
        game.app.context.change(**vars(settings))
        game.move((0, 0))
    assert len(changed) >= 8


@pytest.mark.parametrize(
    ("presses", "line", "games"),
    swept(
        [
            (["5 games"], "5 games, for fun: ", 5),
            (["Prizes"], "1 game, for prizes: ", 1),
            ([], "3 games, for fun: ", 3),
            (["1 game"], "1 game, for fun: ", 1),
            (["Gifts"], "1 game, for gifts: ", 1),
            (["Prizes", "Fun"], "3 games, for fun: ", 3),
            (["3 games", "Prizes"], "3 games, for prizes: ", 3),
            (["5 games", "time", "30 minutes"], "Against the clock, for fun: 30 minutes", None),
            (["time", "30 minutes", "5 games"], "5 games, for fun: ", 5),
            (["time", "30 minutes", "Prizes"], "1 game, for prizes: ", 1),
            (["5 games", "Big party"], "Heats, for fun: ", 1),
        ],
        keep=(0, 1),
    ),
)
def test_the_plan_that_is_shown_is_played_and_outlasts_a_restart(start, presses, line, games):
    game = at_tonight(start)
    game.press(*presses)
    has_limit = game.host.settings.finish_minutes
    assert ("30 minutes" if has_limit else tonight.games(games)) in ticked(game)
    assert tonight.in_a_line(game.app.context.forecast()).startswith(line)
    game.press("Done", "Start")
    assert start(size=SMALL).host.programme.progress.games == games


def test_prizes_say_that_they_make_it_one_game_or_that_they_repeat(start):
    game = at_tonight(start)
    game.press("Prizes")
    assert "That also means 1 game." in said(game)
    game.press("3 games")
    assert "handed out after every game" in said(game)


def test_the_plan_is_changed_in_mid_evening_and_ends_with_it(start):
    game = start(NAMES[:4], SMALL)
    finish(game.host)
    play_next(game.host)
    game.app.navigation.go(To.TONIGHT)
    game.press("7 games")
    assert "1 game" not in game.labels
    assert game.host.programme.progress.games_left == 6
    game.press("3 games")
    assert game.host.programme.progress.games_left == 2
    finish(game.host)
    play_next(game.host)
    game.move((0, 0))
    game.press("The grand final has begun.")
    assert game.host.programme.progress.games == 3
    game.host.party.end_evening()
    assert game.host.settings.games is None


def test_a_first_game_that_is_given_up_leaves_no_plan_behind(start):
    game = start(NAMES[:4], SMALL)
    game.host.guests.add_all(OFFICE[:15], instead=True)
    game.app.navigation.go(To.SET_UP)
    game.press("tonight")
    assert "1 game" in ticked(game)
    game.press("Done", "Start", "Start a new game")
    assert game.host.programme.progress.games == 1


def test_real_dice_come_at_once_in_mid_game_but_the_stakes_wait(start):
    game = start(NAMES[:3], SMALL)
    game.app.navigation.go(To.TONIGHT)
    game.press("Our LCR dice", "Money")
    assert "keeps its own rules and stakes" in said(game)
    game.press("Done")
    game.real_rolls("CCC CCC")
    assert (len(game.host.evening.won_games), game.host.played.start.stakes) == (1, Stakes())


def test_the_most_that_it_can_cost_is_said_only_where_it_is_known(start):
    game = at_tonight(start, stakes=DOLLAR)
    assert "$9.00 each at most" in said(game)
    game.press("time", "30 minutes")
    assert "$3.00 each, per game" in said(game)
    game.press("our rules", "Final roll")
    assert "$3.00 or more each, per game" in said(game)
    game.press("Done", "Big party")
    assert "$3.00 each at most" in said(game)


@pytest.mark.parametrize(("count", "is_said"), [(20, False), (21, True)])
def test_a_crowd_is_told_how_long_one_table_and_heats_would_take(start, count, is_said):
    game = at_tonight(start, OFFICE[:count])
    words, forecast = said(game), game.app.context.forecast
    assert (f"One table: {forecast().minutes} min" in words) == is_said
    assert (f"Heats: {forecast(heats=0).minutes} min" in words) == is_said


def test_typing_is_kept_when_its_bubble_closes_and_a_mistake_changes_nothing(start):
    game = at_tonight(start, stakes=DOLLAR)
    for typed, cents in (("2", 200), ("lots", 200)):
        game.press("amount")
        game.type(typed)
        game.key(pygame.K_ESCAPE)
        assert (game.screen.bubble, game.host.settings.stakes.cents) == (None, cents)
    assert "not an amount" in said(game)


def test_a_clicker_reaches_the_details(start):
    game = at_tonight(start)
    hand = Clicker(game, None)
    for name in ("Money", "amount", "€", "close", "Ordinary dice", "left", "1", "Done"):
        game.hesitate()
        hand.choose(game.control(name).key)
    settings = game.host.settings
    assert (settings.stakes.sign, settings.rules) == ("€", Rules(pips=PipMapping(left=1)))
    assert game.showing == "SetUp"


@pytest.mark.parametrize(
    ("spoken", "large_print"),
    swept([(spoken, large) for spoken in ("de", "en", "es", "fr") for large in (True, False)]),
)
def test_every_choice_is_legible(start, spoken, large_print):
    game = at_tonight(start, OFFICE, (960, 540), language=spoken, large_print=large_print)
    usual, faults = game.host.settings, set()

    def look():
        game.move((0, 0))
        smallest = 32 if spoken == "en" else 26
        faults.update(faults_in(on_screen(game, Role.TEXT), game.app.display.stage, smallest))
        boxes = [control.box for control in game.screen.controls.all.values()]
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))

    for evening in EVENINGS:
        game.app.context.change(**vars(replace(usual, **evening)))
        look()
        for key in {"amount", "shares", "time", "markings"} & game.screen.controls.all.keys():
            game.press(key)
            look()
            game.key(pygame.K_ESCAPE)
        game.press("our rules")
        look()
        game.key(pygame.K_ESCAPE)
    assert not faults
