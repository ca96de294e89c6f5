from lcr_game.engine import Roll, Rules
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.host import Host
from lcr_game.saving.store import Store
from tests.tables import NAMES


def started(folder=None, players=3, rules=None, stakes=None, seed=1, **options):
    """A host whose first game has begun, with Ann to roll."""
    flags = {"rules": rules or Rules(), "stakes": stakes or Stakes()}
    host = Host(Store(folder), seed=seed, flags=flags, **options)
    host.guests.add_all(NAMES[:players], instead=True)
    host.start_game(host.guests.seats[0])
    return host


def restarted(host, **options):
    host.store.close()
    return Host(Store(host.store.folder), **options)


def id_of(host, name):
    return next(guest.id for guest in host.guests.everyone if guest.name == name)


def enter(host, script):
    for word in script.split():
        if word in NAMES:
            host.take(id_of(host, word))
        else:
            host.enter_roll(Roll.parse(word, host.game.state.rules))


def finish(host):
    while host.under_way:
        host.play()


def all_time_wins(host):
    while not host.past.is_known:
        host.past.work(1)
    return host.all_time_wins()
