"""Most frames in a test are never looked at, so no art is drawn until someone looks."""

from lcr_game.ui import projector
from lcr_game.ui.look_ahead import LookAhead
from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.back_ends import art_cache
from lcr_game.ui.render.back_ends.art_cache import ArtCache
from lcr_game.ui.render.back_ends.surfaces import SurfaceBackEnd

_MOST_PIXELS_OF_ONE, _MOST_PIXELS_KEPT = 600_000, 30_000_000


class _Drawn(dict):
    pixels = 0


_drawn = _Drawn()


def draw_art_once(monkeypatch):
    """Art depends on its recipe alone, so later windows get copies."""
    draw = Art.draw

    def draw_or_copy(art):
        if art not in _drawn:
            surface = draw(art)
            if (pixels := surface.width * surface.height) > _MOST_PIXELS_OF_ONE:
                return surface
            _drawn[art] = surface
            _drawn.pixels += pixels
            while _drawn.pixels > _MOST_PIXELS_KEPT:
                oldest = _drawn.pop(next(iter(_drawn)))
                _drawn.pixels -= oldest.width * oldest.height
        return _drawn[art].copy()

    monkeypatch.setattr(Art, "draw", draw_or_copy)


def draw_nothing_ahead(monkeypatch):
    """The worker runs on the real clock, so no screen of a test may wait for it."""
    monkeypatch.setattr(ArtCache, "order", lambda *_: True)
    monkeypatch.setattr(projector, "_LONGEST_WAIT", 0)
    monkeypatch.setattr(art_cache, "packed", lambda _: None)
    monkeypatch.setattr(LookAhead, "take_a_look", lambda *_: None)


def composite_lazily(monkeypatch):
    """No pixel reaches the window until a snapshot."""
    draw, snapshot = SurfaceBackEnd.draw, SurfaceBackEnd.snapshot

    def put_off(back_end, picture, fading=0):
        back_end.owed = picture
        return []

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
