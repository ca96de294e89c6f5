"""Anyone presses anything. Nothing may crash, stick, be charged unseen or be lost unasked.

LCR_RANDOM_INPUT_SEEDS=100:200 runs those seeds instead, with `-m ""`.
"""

import os
import random
from contextlib import closing

import pygame
import pytest

from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores import ledger
from lcr_game.saving import journal
from lcr_game.saving.store import Store
from lcr_game.ui.screens.routes import To
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES, OFFICE
from tests.ui.fumbling import draws
from tests.ui.fumbling.charges import Charges
from tests.ui.fumbling.fumbler import Fumbler
from tests.ui.fumbling.hands import HANDS, Clicker, Mouse
from tests.ui.fumbling.losses import Losses
from tests.ui.fumbling.visit import Clock, Visit, shut_out_the_system
from tests.ui.fumbling.way_on import find_the_way_on

pytestmark = [pytest.mark.speakers, pytest.mark.every_frame]  # A visit chooses its own frames.

SEEDS = range(*map(int, os.environ.get("LCR_RANDOM_INPUT_SEEDS", "14").split(":")))
NEW_YEAR_2026 = 1_767_225_600
ROUNDS, FUMBLES, MOST_TABLES, CLICKS = 3, 12, 4, 100


@pytest.mark.parametrize("seed", swept(SEEDS, keep=()))
@pytest.mark.beginners
def test_random_input(start, tmp_path, tmp_path_factory, monkeypatch, seed):
    shut_out_the_system(monkeypatch)
    source = random.Random(seed)
    clock = Clock(monkeypatch, NEW_YEAR_2026 + source.randrange(draws.JUMPS[-1]))
    draws.store_a_past(source, tmp_path, clock)
    settings = draws.settings(source, seed, clock.now)
    game = Visit(start, clock, seed)

    game.checks = [Charges(game, monkeypatch), Losses(game, tmp_path, monkeypatch)]
    if seed % 3 == 2:
        with closing(Store(tmp_path)) as store:
            store.save_settings(settings)
        game.open(theme=settings.theme, picks=settings.picks, fullscreen=settings.fullscreen)
    else:
        clock.jump(7 * draws.HOUR)  # An evening that is still on could refuse these stakes.
        fewest = max(settings.stakes.places, 2 if settings.heats is None else 6)
        game.open(
            [*NAMES, *FAMILY][: max(fewest, source.choice([2, 3, 5, 6, 20]))], **vars(settings)
        )
    pygame.scrap.put_text("Ann, Bo")
    fumbler = Fumbler(game, source, HANDS[seed % len(HANDS)], tmp_path_factory.mktemp("dropped"))
    for turn in range(ROUNDS):
        hand = (Mouse, Clicker)[(seed + turn) % 2](game, source)
        find_the_way_on(game, hand)
        if game.showing == "Table" and turn % 2 == 0:
            play_to_the_interval(game, fumbler, hand)
            fumbler.run_an_errand()
            find_the_way_on(game, hand)
        fumbler.run_an_errand()
        for _ in range(FUMBLES):
            fumbler.fumble()
    for hand in source.sample([Mouse, Clicker], 2):
        find_the_way_on(game, hand(game, source))
    game.restart()


def play_to_the_interval(game, fumbler, hand):
    """Heats lead to one table after another, until their final."""
    for _ in range(MOST_TABLES):
        if game.showing == "Table":
            fumbler.play_on_unseen()
            find_the_way_on(game, hand, stop_at="BetweenGames")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
def test_random_buttons_when_the_seats_and_the_game_disagree(start, tmp_path, monkeypatch, seed):
    """Set-up can empty or fill any seat while a game, or the heats, wait to be carried on."""
    shut_out_the_system(monkeypatch)
    source, heats = random.Random(seed), 2 if seed % 2 else None
    game = start(NAMES[:4], (480, 270), opening=True, heats=heats, stakes=Stakes(StakeKind.TREATS))
    guests = game.host.guests
    for _ in range(12):
        remove = source.choice([guests.remove, game.host.party.unseat])
        for guest in source.sample(guests.seats, source.randint(0, len(guests.seats))):
            remove(guest)
        guests.add_ready_made(source.randrange(2))
        if not game.host.evening.is_unfinished:
            break
        game.app.navigation.go(To.TABLE)
        game.app.navigation.go(To.PEOPLE)
        for _ in range(6):
            game.wait(0.8, 0.1)
            controls = game.screen.controls.all
            labelled = [control for control in controls.values() if control.label]
            if choices := (source.random() < 0.7 and labelled) or list(controls.values()):
                game.click(source.choice(choices).box.center)
            game.type(source.choice(["", "", "", f"{source.randrange(99)}\n"]))
        game.app.navigation.go(To.TITLE)
    game.host.party.store.wait()
    saved = journal.read(journal.evening_files(tmp_path)[-1])
    played = game.host.evening if game.host.evening.has_begun else game.host.party.last_evening
    assert not saved.damaged
    assert [g.moves for g in saved.evening.games] == [g.moves for g in played.games]
    assert ledger.standings(saved.evening) == ledger.standings(played)


@pytest.mark.parametrize("seed", swept(range(4), keep=()))
def test_random_clicks_on_the_guest_list_lose_nothing(start, tmp_path, monkeypatch, seed):
    """It has past guests with the same names, and is opened before a game and during one."""
    shut_out_the_system(monkeypatch)
    source = random.Random(seed)
    clock = Clock(monkeypatch, NEW_YEAR_2026)
    draws.store_a_past(source, tmp_path, clock)
    clock.jump(7 * draws.HOUR)
    game = Visit(start, clock, seed)
    game.checks = [Losses(game, tmp_path, monkeypatch)]
    stakes = source.choice([Stakes(), parse_money("1")])
    names = [*NAMES, *OFFICE][: source.choice([4, 6, 30])]
    game.open(names, heats=2 if seed % 4 == 3 else None, stakes=stakes)
    for _ in range(CLICKS):
        if game.showing not in ("SetUp", "Question"):
            game.app.navigation.go(To.TABLE)
            is_in_play = game.host.evening.is_unfinished and source.random() < 0.7
            game.app.navigation.go(To.PEOPLE if is_in_play else To.SET_UP)
        game.wait(0.8)
        controls = game.screen.controls.all.values()
        game.click(source.choice([each for each in controls if each.label != "Look"]).box.center)
        game.type(source.choice([*[""] * 9, "Ann\n", "Zoe\n", "Zoë\n", "Kim", "Ol"]))
