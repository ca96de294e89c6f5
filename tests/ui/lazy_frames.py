"""While a test waits, a frame is painted only if someone reads its picture or its controls.

A screen's first frame and a wait's last frame are always painted, and so is a single `step`.
"""

from contextlib import contextmanager
from types import SimpleNamespace

from lcr_game.ui.app import App
from lcr_game.ui.platform.display import Display
from lcr_game.ui.tour import Guide
from lcr_game.ui.widgets.controls import Controls

_now = SimpleNamespace(is_waiting=False, may_skip=False, unpainted=None, focus=None)


@contextmanager
def unwatched():
    """The last frame is painted on the way out, so the test goes on as if all had been."""
    was_waiting, _now.is_waiting = _now.is_waiting, True
    try:
        yield
    finally:
        _now.is_waiting = was_waiting
    if not was_waiting:
        _catch_up()


def _catch_up():
    if app := _now.unpainted:
        _now.unpainted = None
        app.display.draw(app._paint().composition)
        app._is_dirty |= app.screen.controls.refocus()


def _painted_when_read(name):
    def read(owner):
        if _now.unpainted and not _now.may_skip:
            _catch_up()
        return vars(owner)[name]

    return property(read, lambda owner, value: vars(owner).__setitem__(name, value))


def paint_lazily(monkeypatch):
    step, paint, dispatch, see = App.step, App._paint, App._dispatch, Guide.see

    def step_lazily(app, seconds):
        _now.may_skip = _now.is_waiting
        try:
            return step(app, seconds)
        finally:
            _now.may_skip = False

    def paint_or_skip(app):
        # A new focus would be taken for lost, unless the controls were laid out again.
        focus = app.screen.controls.focus
        if _now.may_skip and app._is_laid_out and focus == _now.focus:
            _now.unpainted = app
            return SimpleNamespace(composition=app.display.picture)
        _now.unpainted, _now.focus = None, focus
        return paint(app)

    def dispatch_to_fresh_controls(app, intent):
        may_skip, _now.may_skip = _now.may_skip, False
        _catch_up()
        dispatch(app, intent)
        _now.may_skip = may_skip

    def see_on_arrival(*arguments, **options):
        with unwatched():
            stops = list(see(*arguments, **options))
        yield from stops

    monkeypatch.setattr(_now, "unpainted", None)
    monkeypatch.setattr(App, "step", step_lazily)
    monkeypatch.setattr(App, "_paint", paint_or_skip)
    monkeypatch.setattr(App, "_dispatch", dispatch_to_fresh_controls)
    monkeypatch.setattr(Guide, "see", see_on_arrival)
    monkeypatch.setattr(Display, "picture", _painted_when_read("picture"), raising=False)
    monkeypatch.setattr(Controls, "all", _painted_when_read("all"), raising=False)
