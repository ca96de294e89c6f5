"""Most frames in a test are never looked at, so their pixels wait until the canvas is read."""

from lcr_game.ui.render.compositor import Compositor


def composite_lazily(monkeypatch):
    """Every frame's sprites are still made. No patch reaches the window, so none is stretched."""
    draw = Compositor.draw

    def put_off(compositor, sprites):
        _, on_canvas = vars(compositor).get("owed", (None, compositor._shown))
        compositor.owed, compositor._shown = (sprites, on_canvas), set(sprites)
        return []

    def catch_up(compositor):
        if owed := vars(compositor).pop("owed", None):
            sprites, compositor._shown = owed
            draw(compositor, sprites)
        return vars(compositor)["canvas"]

    def keep(compositor, canvas):
        vars(compositor)["canvas"] = canvas

    monkeypatch.setattr(Compositor, "draw", put_off)
    monkeypatch.setattr(Compositor, "canvas", property(catch_up, keep), raising=False)
