"""Most frames in a test are never looked at, so no art is drawn until someone looks."""

from lcr_game.ui.look_ahead import LookAhead
from lcr_game.ui.render.back_ends.art_cache import ArtCache
from lcr_game.ui.render.back_ends.surfaces import SurfaceBackEnd


def draw_nothing_ahead(monkeypatch):
    """The worker runs on the real clock, so no screen of a test may wait for it."""
    monkeypatch.setattr(ArtCache, "order", lambda *_: True)
    monkeypatch.setattr(LookAhead, "take_a_look", lambda *_: None)


def composite_lazily(monkeypatch):
    """Every frame's sprites are still made. No pixel reaches the window until a snapshot."""
    draw, snapshot = SurfaceBackEnd.draw, SurfaceBackEnd.snapshot

    def put_off(back_end, picture, fading=0):
        back_end.owed = picture
        return False

    def catch_up(back_end):
        if owed := vars(back_end).pop("owed", None):
            draw(back_end, owed)
        return snapshot(back_end)

    monkeypatch.setattr(SurfaceBackEnd, "draw", put_off)
    monkeypatch.setattr(SurfaceBackEnd, "snapshot", catch_up)
    monkeypatch.setattr(SurfaceBackEnd, "keep_picture", lambda _: None)


def draw_nothing(app):
    """For a benchmark that runs on the game's own clock, and never looks."""
    app.display.draw = app.display.present = app._look_ahead.take_a_look = lambda *_: None
    app.display.back_end.art.order = lambda _: True
