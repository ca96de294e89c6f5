"""While the title stands still, loads and draws what the next screens will want."""

from importlib import import_module

from lcr_game.base import language
from lcr_game.base.chore import Steps
from lcr_game.base.formats import listed
from lcr_game.party.games import currencies
from lcr_game.party.people.guests import Guest
from lcr_game.ui.platform import heap
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.rig import rig_for
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To

_SCREENS = ("set_up.set_up", "play.table", "scenes")


def warm_up(context: Context) -> Steps[None]:
    named = (route.value.partition(":")[0] for route in To if isinstance(route.value, str))
    for screen in (*_SCREENS, *named):
        import_module(f"lcr_game.ui.screens.{screen}")
        yield
    from lcr_game.ui.screens.set_up import figures, floor_plan
    from lcr_game.ui.theatre import repertoire
    from lcr_game.ui.theatre.shot import Shot
    from lcr_game.words import lines, speech
    from lcr_game.words.short_names import short_names

    lines.groups(language.current())
    for name in ("Ann", "Qzxv"):  # One can be said and one can't, and each needs its own tables.
        speech.clips_of_name(name)
        yield
        speech.sound_alikes(name, 1)
        yield
    listed(["Ann", "Bo"])  # loads the language's tables
    yield
    short_names(("Ann Lee", "Bo Lee"))  # A table of long names would have to load this.
    yield
    lettering.fit(" ".join(currencies.SIGNS), 36, 1000, 100)  # Rare letters need another library.
    yield
    for act in repertoire.every_act():
        act.at(0)  # Its springs are worked out on first use.
        yield
    painter, seated = context.new_painter(), context.host.guests.seated
    for picture in context.host.guests.pictures:  # A crowd would need them all in one frame.
        rig_for(painter.look_of(Guest("", "", picture)), 0)
        yield
    heap.exempt_what_is_loaded()
    plan = floor_plan.floor_plan(tuple(guest.name for guest in seated), (), painter.is_large)
    yield
    Shot(painter, floor_plan.CAMERA).draw_room()
    for guest, place in zip(seated, plan.seats, strict=True):
        figures.draw_at_rest(painter, guest, place)
    context.display.back_end.art.order(painter.sprites)
