"""While the title stands still, loads and draws what the next screens will want."""

from importlib import import_module

from lcr_game.base import language
from lcr_game.base.chore import Steps
from lcr_game.base.formats import listed
from lcr_game.ui.platform import heap
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To

_SCREENS = ("set_up.set_up", "play.table", "scenes")


def warm_up(context: Context) -> Steps[None]:
    named = (route.value.partition(":")[0] for route in To if isinstance(route.value, str))
    for screen in (*_SCREENS, *named):
        import_module(f"lcr_game.ui.screens.{screen}")
        yield
    from lcr_game.ui.table.world.seating import arrange_in_set_up
    from lcr_game.ui.theatre import repertoire
    from lcr_game.ui.theatre.actor import Actor, Spot
    from lcr_game.ui.theatre.shot import Shot
    from lcr_game.words import lines, speech
    from lcr_game.words.short_names import short_names

    lines.groups(language.current())
    speech.clips_of_name("Ann")
    yield
    listed(["Ann", "Bo"])  # loads the language's tables
    yield
    short_names(("Ann Lee", "Bo Lee"))  # A table of long names would have to load this.
    yield
    for act in repertoire.every_act():
        act.at(0)  # Its springs are worked out on first use.
        yield
    heap.exempt_what_is_loaded()
    painter, seated = context.new_painter(), tuple(context.host.guests.seated)
    seating = arrange_in_set_up(seated)
    yield
    Shot(painter, seating.camera).draw_room()
    for guest, seat in zip(seated, seating.seats, strict=True):
        Actor(guest, Spot(seat.foot[0], seat.foot[1], seat.height)).draw(painter)
    context.display.back_end.art.order(painter.sprites)
