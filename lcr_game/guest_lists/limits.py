"""Sizes far above any party's, past which a list is refused at once."""

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake

MAX_BYTES = 5 * 1024 * 1024
MAX_NAMES = 1000
MAX_ROWS = MAX_NAMES + 50  # with room for titles and notes
MAX_COLUMNS = 200


def too_big() -> Mistake:
    return Mistake(_("it is over the limit of 5 MB."))


def too_many() -> Mistake:
    return Mistake(_("it has more than the limit of 1,000 names."))
