"""The stakes, the settings and the family's past, each drawn from a seed."""

import random
from contextlib import closing
from dataclasses import fields, replace
from functools import cache

from lcr_game.base import language
from lcr_game.engine import Rules
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.people.recordings import Recording
from lcr_game.party.settings import MAX_VOLUME, Picking, Settings, Speed, Talk
from lcr_game.saving.store import Store
from lcr_game.ui.render.theme import BY_DATE, all_themes
from tests.party.hosts import finish, hosting
from tests.photos.faces import photo
from tests.tables import EVERY_RULES, NAMES

HOUR = 60 * 60
JUMPS = (HOUR, 5 * HOUR, 7 * HOUR, 30 * HOUR, 72 * HOUR, 365 * 24 * HOUR)
# The seed picks these in turn, so that a few seeds have them all.
KINDS = (
    Stakes(StakeKind.MONEY),
    Stakes(StakeKind.GIFTS),
    Stakes(StakeKind.MONEY, is_cash=True),
    Stakes(StakeKind.PRIZES),
    Stakes(StakeKind.TREATS),
    Stakes(),
    Stakes(StakeKind.MONEY, shares=(50, 30, 20)),
)
_photo = cache(photo)


def stakes(source, kind):
    if kind.kind == StakeKind.PRIZES:
        return replace(kind, prizes=("A hat", "", "Socks")[: source.randint(1, 3)])
    if kind and kind.places == 1:
        kind = replace(kind, shares=source.choice([(100,), (100,), (60, 40)]))
    if kind.kind == StakeKind.MONEY:
        cents, sign = source.choice([(25, "$"), (100, "$"), (33, "€"), (10_000, "¥")])
        return replace(kind, cents=cents, sign=sign)
    return replace(kind, treat=source.choice(["", "sweets"])) if kind else kind


def settings(source, seed, now):
    """Two rounds of seeds give every kind of stake every switch, both on and off.

    A new field of Settings that is no switch fails here, until it is given its choices.
    """
    lap, kind = divmod(seed, len(KINDS))
    switches = random.Random(f"{lap // 2} {kind}")
    minutes = source.choice([0, 0, source.choice((0, 3, 5, 10, 15, 20, 30))])
    choices = {
        "speed": list(Speed),
        "finish_minutes": [minutes],
        "finish_by": [0, int(now) + 20] if minutes else [0],
        "talk": list(Talk),
        "display": [0, 1],
        "theme": [BY_DATE, *all_themes()],
        "language": ["auto", *language.NAMES],
        "arrow_dice": [None, False, True],
        "games": [None, None, 1, 3, 5],
        "heats": [None, None, None, None, 0, 2, 3],
        "picks": list(Picking),
        "rules": [replace(source.choice(EVERY_RULES), starting_chips=n) for n in (1, 1, 2, 3)],
        "stakes": [stakes(source, KINDS[kind])],
    }
    for field in fields(Settings):
        if isinstance(field.default, bool):
            choices[field.name] = [bool((switches.randrange(2) + lap) % 2)]
        elif field.name.endswith("volume"):
            choices[field.name] = range(MAX_VOLUME + 1)
    return Settings(**{each.name: source.choice(choices[each.name]) for each in fields(Settings)})


def store_a_past(source, folder, clock):
    """Two evenings, with photos and recordings. The second is left at any point, for any time."""
    with closing(Store(folder)) as store:
        host = hosting(store, source.randrange(1000), clock=clock)
        for names in (NAMES[:5], source.choice([NAMES[:5], NAMES[2:], ["Ann", "Raj", "Wei"]])):
            host.party.end_evening()
            clock.jump(source.choice(JUMPS[2:]))
            played_for = stakes(source, source.choice(KINDS))
            host.party.preferences.change(stakes=played_for, rules=Rules(starting_chips=1))
            host.guests.add_all(names, instead=True)
            for _ in range(source.randint(1, 2)):
                host.start_game()
                finish(host)
        for number, guest in enumerate(host.guests.everyone):
            host.party.likenesses.keep_photo(guest.id, _photo(number))
            host.party.likenesses.keep_recording(guest.id, Recording(bytes([number, 9]) * 2400))
        source.choice([host.start_game, host.party.finish_evening, host.party.end_evening, list])()
    clock.jump(source.choice([0, *JUMPS]))
