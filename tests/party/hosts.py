from lcr_game.base.chore import finished
from lcr_game.engine import Roll, Rules
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.host import Host
from lcr_game.party.party import Party
from lcr_game.party.scores import tab
from lcr_game.saving.store import Store
from tests.tables import NAMES

HOUR, DAY = 60 * 60, 24 * 60 * 60


class Clock:
    """It stands still until a test moves it. It begins long after every sample was saved."""

    def __init__(self, now=2_000_000_000):
        self.now = now

    def __call__(self):
        return self.now


def hosting(store, seed=None, **options):
    return Host(Party(store, **options), seed)


def continuing(store, **options):
    """A host who has clicked Continue, however long ago the saved game was left."""
    host = hosting(store, **options)
    host.party.continue_evening()
    return host


def owed(evening):
    """Each payment that is still due, as the payer's name, the payee's and the amount."""
    guests = evening.guests
    return [(guests[p.payer].name, guests[p.payee].name, p.amount) for p in tab.owed(evening)]


def play_next(host):
    """The rematch, the next heat or the final. True if its first roller was drawn."""
    host.start(fixture := host.programme.next_up())
    return fixture.first is None


def put_off_the_final(host):
    """It is for a test that needs more games than any plan has. The evening must have begun."""
    host.programme.plan_for(10_000)


def started(folder=None, players=3, rules=None, stakes=None, seed=1, **options):
    """A host whose first game has begun, with Ann to roll."""
    flags = {"rules": rules or Rules(), "stakes": stakes or Stakes()}
    host = hosting(Store(folder), seed=seed, flags=flags, **options)
    host.guests.add_all(NAMES[:players], instead=True)
    host.start_game(host.guests.seats[0])
    return host


def restarted(host, **options):
    host.party.store.close()
    return hosting(Store(host.party.store.folder), **options)


def seat_again(host):
    """The host clicks "All from last time"."""
    all_time_wins(host)
    table = host.party.whose_table
    table.seat_again(table.history.evenings[0])


def seated(host):
    return [guest.name for guest in host.guests.seated]


def id_of(host, name):
    return next(guest.id for guest in host.guests.everyone if guest.name == name)


def enter(host, script):
    for word in script.split():
        if word in NAMES:
            host.take(id_of(host, word))
        else:
            host.enter_roll(Roll.parse(word, host.game.state.rules))


def finish(host):
    while host.evening.under_way:
        host.play()


def all_time_wins(host):
    finished(host.party.past.reading())
    return host.party.past.wins_with(host.evening)
