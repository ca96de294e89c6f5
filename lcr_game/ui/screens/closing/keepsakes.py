"""Saves an evening's results as a picture or a spreadsheet."""

import io
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pygame

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.party import Party
from lcr_game.ui.platform.display import GAME_TITLE
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.screens.closing.poster import poster
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.words import score_sheet


def save_workbook(party: Party, evening: Evening) -> Path:
    return party.files.save_keepsake(_name(evening, "xlsx"), score_sheet.as_workbook(evening))


def save_picture(party: Party, evening: Evening, theme: Theme) -> Steps[Path]:
    drawn, picture = (yield from poster(evening, theme, party.likenesses.album)), io.BytesIO()
    with ThreadPoolExecutor(1) as worker:  # pygame lets go of Python's lock while it compresses
        saving = worker.submit(pygame.image.save, drawn, picture, "png")
        while wait([saving], 0.01).not_done:
            yield
    saving.result()
    return party.files.save_keepsake(_name(evening, "png"), picture.getvalue())


def saved_notice(path: Path) -> Ask:
    where = _("“{file}” is in {folder}").format(file=path.name, folder=path.parent.absolute())
    return Ask(_("Saved"), where, [Answer(_("OK"))])


def _name(evening: Evening, ending: str) -> str:
    return f"{GAME_TITLE} {evening.day}.{ending}"
