"""A toddler has the mouse and the keyboard. Nothing may crash, and nothing may be lost."""

import os
import random

import pygame
import pytest

from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores import ledger
from lcr_game.party.settings import Picking
from lcr_game.saving import journal
from lcr_game.ui.platform.camera import Camera
from lcr_game.ui.platform.file_dialog import FileDialog
from lcr_game.ui.screens.routes import To
from tests.sweeps import swept
from tests.tables import EVERY_RULES, NAMES

pytestmark = pytest.mark.speakers

KEYS = [
    *(pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_BACKSPACE),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_PAGEUP, pygame.K_HOME),
]
SEEDS = int(os.environ.get("LCR_RANDOM_INPUT_SEEDS", "6"))


def fumble(game, source):
    anywhere = (source.uniform(0, 1920), source.uniform(0, 1080))
    controls = list(game.screen.controls.all.values())
    match source.randrange(12):
        case 0 | 1 | 2 | 3 if controls and (game.showing != "Table" or source.random() < 0.3):
            game.click(source.choice(controls).box.center)
        case 4:
            game.key(source.choice(KEYS))
        case 5:
            game.type("".join(source.choices("lcrw.1456 é\n", k=3)))
        case 6:
            game.key(source.choice([pygame.K_z, pygame.K_v, pygame.K_a]), pygame.KMOD_CTRL)
        case 7:
            source.choice([game.down, game.up, game.move])(anywhere)
        case _:
            game.click(anywhere)
    game.wait(source.choice([0, 0.4, 0.4, 2]), 0.1)


@pytest.mark.parametrize("seed", swept(range(SEEDS), keep=(2,)))
def test_random_input(start, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(FileDialog, "ask", lambda *_: None)  # these would be the real ones
    monkeypatch.setattr(Camera, "open", lambda _: None)
    source = random.Random(seed)
    players, rules = source.choice([2, 3, 5, 20]), source.choice(EVERY_RULES)
    party = (
        {"heats": 2, "stakes": Stakes(StakeKind.TREATS, shares=(60, 40))} if seed % 3 == 2 else {}
    )
    game = start(
        players + 3 * bool(party),
        (480, 270),
        opening=bool(party),
        rules=rules,
        picks=Picking.ON,
        **party,
    )
    pygame.scrap.put_text("Ann, Bo")
    for _ in range(400):
        fumble(game, source)
        game.app.navigation.has_quit = False
    nothing_was_lost(game, tmp_path)


@pytest.mark.parametrize("seed", swept(range(SEEDS), keep=(1,)))
def test_random_buttons_when_the_seats_and_the_game_disagree(start, tmp_path, monkeypatch, seed):
    """Set-up can empty or fill any seat while a game, or the heats, wait to be carried on."""
    monkeypatch.setattr(FileDialog, "ask", lambda *_: None)
    monkeypatch.setattr(Camera, "open", lambda _: None)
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
        game.app.navigation.go(To.EVERYONE)
        for _ in range(6):
            game.wait(0.4, 0.1)
            controls = game.screen.controls.all
            labelled = [control for control in controls.values() if control.label]
            if choices := (source.random() < 0.7 and labelled) or list(controls.values()):
                game.click(source.choice(choices).box.center)
            game.type(source.choice(["", "", "", f"{source.randrange(99)}\n"]))
        game.app.navigation.go(To.TITLE)
    nothing_was_lost(game, tmp_path)


def nothing_was_lost(game, tmp_path):
    game.host.party.store.wait()
    saved = journal.read(journal.evening_files(tmp_path)[-1])
    played = game.host.evening if game.host.evening.has_begun else game.host.party.last_evening
    assert not saved.damaged
    assert [g.moves for g in saved.evening.games] == [g.moves for g in played.games]
    assert ledger.standings(saved.evening) == ledger.standings(played)
