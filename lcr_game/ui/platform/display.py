"""The window: the only module that changes display modes."""

import os
import unicodedata

import pygame
from pygame import Rect, Surface, Vector2
from pygame._sdl2.video import Renderer, Texture

from lcr_game.base.mistake import Mistake
from lcr_game.ui.platform import sdl
from lcr_game.ui.platform.home_screen import HomeScreen
from lcr_game.ui.render.art import svg
from lcr_game.ui.render.compositor import Compositor
from lcr_game.ui.render.sprites import Sprite
from lcr_game.ui.render.stage import Stage

GAME_TITLE = "Left Right Center"

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "LeftRightCenter",
    "SDL_IME_SHOW_UI": "1",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",  # or the close button would ask twice
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # a click on the laptop takes the TV's focus
}
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_DRIVERS_WITH_A_DESKTOP = ("windows", "cocoa", "x11")
_SMALLEST_WINDOW = (320, 180)
_POINTER_SIZE = 72
_SECONDS_BETWEEN_CHECKS = 0.5  # of the screens, which on X11 means waiting for the server


def start_video() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
        visible = pygame.display.get_driver() not in _UNSEEN_DRIVERS
        usable = visible or bool(os.environ.get("SDL_VIDEODRIVER"))
    except pygame.error:
        usable = False
    if not usable:
        raise Mistake("There is no display to open a window on; `lcr-game play` needs none.")


def _gpu_renderer(window: pygame.Window) -> Renderer | None:
    # Where SDL is told to do without a GPU, OpenGL would be emulated, at 20 ms a frame.
    if os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == "0":
        return None
    try:
        return Renderer(window, accelerated=1, vsync=True)
    except RuntimeError:
        return None


class Display:
    """Scenes are drawn on a canvas, which a texture stretches over the window.

    With no GPU and nothing to stretch, the canvas is the window's own pixels: two copies fewer.
    """

    def __init__(self, *, fullscreen: bool, screen: int, size: tuple[int, int] | None) -> None:
        self.fullscreen = fullscreen
        self._home = HomeScreen(sdl.screen_names(), screen)
        self._unchecked_for = 0.0
        screen = screen if 0 <= screen < self.screens else 0
        self.minimised = False
        # A hidden window keeps the size that it is given, and the first picture is drawn at it.
        whole_screen = pygame.display.get_desktop_sizes()[screen]
        self._has_own_size = size is not None or not fullscreen
        self._window = pygame.Window(
            GAME_TITLE,
            size or (whole_screen if fullscreen else _comfortable_size(screen)),
            _middle_of(screen),
            hidden=True,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=fullscreen,
        )
        self._window.minimum_size = _SMALLEST_WINDOW
        self._window.set_icon(svg.picture("art/icon", 64))
        on_gpu = _gpu_renderer(self._window)
        self._has_gpu = on_gpu is not None
        self._renderer = on_gpu or Renderer(self._window, accelerated=0)
        self._scene_title: str | None = None
        self._shown = False
        self._pointer_size = 0  # the system's own, until the first frame is up
        self._make_canvas()

    @property
    def screens(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def screen(self) -> int:
        return sdl.screen_of(self._window)

    @property
    def canvas(self) -> Surface:
        return self._compositor.canvas

    @property
    def window_size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def handle(self) -> int:
        """The system's own number for the window."""
        return self._window.handle

    @property
    def title(self) -> str:
        return self._window.title

    def set_title(self, scene_title: str) -> None:
        if scene_title == self._scene_title:
            return
        self._scene_title = scene_title
        title = f"{scene_title} - {GAME_TITLE}" if scene_title else GAME_TITLE
        if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in title):
            # Or else such a name at the start would turn the whole title round.
            title = "\N{LEFT-TO-RIGHT MARK}" + title
        self._window.title = title

    def locate(self, position: tuple[int, int]) -> Vector2:
        width, height = self._window.size
        return self.stage.point_at(position[0] / width, position[1] / height)

    def pointer(self) -> Vector2 | None:
        """Where the system says it is. It sends the window no motion while a file is dragged."""
        if pygame.display.get_driver() not in _DRIVERS_WITH_A_DESKTOP:
            return None
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self._window.position
        return self.locate((x - left, y - top))

    def place_input_method(self, box: pygame.FRect) -> None:
        """Tell the system where to show its list of candidate characters."""
        bounds = self.stage.bounds
        scale = self._window.size[0] / bounds.w
        corner = (Vector2(box.topleft) - bounds.topleft) * scale
        pygame.key.set_text_input_rect(Rect(corner, Vector2(box.size) * scale))

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._has_own_size:
            self._window.set_windowed()
        else:
            self._centre_as_window(self.screen)

    def move_to_next_screen(self) -> int:
        """Gives that screen's number."""
        screen = (self.screen + 1) % self.screens
        self._home = HomeScreen(sdl.screen_names(), screen)
        self._move_to(screen)
        return screen

    def follow_screens(self, seconds: float) -> None:
        """Go back to a TV that was switched off or unplugged, once it is there again."""
        self._unchecked_for += seconds
        if self._unchecked_for >= _SECONDS_BETWEEN_CHECKS and not self.minimised:
            self._unchecked_for = 0
            screen = self._home.return_to(sdl.screen_names(), self.screen, _SECONDS_BETWEEN_CHECKS)
            if screen is not None:
                self._move_to(screen)

    def confine_pointer(self, is_wanted: bool) -> None:
        """Only in full screen. SDL lets go by itself while another program has the focus."""
        if self._window.grab_mouse != (is_confined := is_wanted and self.fullscreen):
            self._window.grab_mouse = is_confined

    def come_forward(self) -> None:
        if self.minimised:
            self._window.restore()
        self._window.focus()

    def notice(self, event: pygame.Event) -> bool:
        """Follow the window's own events. True if the picture must be drawn again."""
        match event.type:
            case pygame.WINDOWMINIMIZED:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised = False
                self._stale = True
            case pygame.WINDOWEXPOSED:
                self._stale = True
            case pygame.WINDOWSIZECHANGED:
                if self._pointer_size:
                    self.enlarge_pointer()
                self._make_canvas()
            case pygame.RENDER_DEVICE_RESET | pygame.RENDER_TARGETS_RESET:
                self._make_canvas()
        return self._stale

    def draw(self, sprites: list[Sprite]) -> None:
        if not self._shown:  # first, because showing may renew the window's own pixels
            self._window.show()
            self._shown = True
        for patch in self._compositor.draw(sprites):
            if self._texture:
                # Given a Rect and not a tuple, pygame-ce 2.5.8 puts the patch at the top left.
                self._texture.update(self.canvas.subsurface(patch), tuple(patch))
            self._stale = True

    def present(self) -> None:
        if self._stale:
            if self._texture:
                self._texture.draw()
            self._renderer.present()
            self._stale = False

    def enlarge_pointer(self) -> None:
        size = max(32, round(_POINTER_SIZE * min(self._window.size[1] / 1080, 2)))
        if size == self._pointer_size:
            return
        self._pointer_size, tip = size, size // 16
        try:
            pygame.mouse.set_cursor(pygame.Cursor((tip, tip), svg.picture("art/pointer", size)))
        except pygame.error:
            return  # some video drivers have only the system's pointer

    def close(self) -> None:
        del self._texture, self._renderer
        self._window.destroy()

    def _make_canvas(self) -> None:
        pixels = self._renderer.get_viewport().size
        self.stage = Stage.for_window(*pixels)
        is_own = not self._has_gpu and self.stage.size == pixels
        canvas = self._window.get_surface() if is_own else svg.opaque_surface(self.stage.size)
        self._compositor = Compositor(canvas)
        self._texture = None if is_own else Texture.from_surface(self._renderer, canvas)
        self._stale = True

    def _move_to(self, screen: int) -> None:
        self._centre_as_window(screen)
        self.set_fullscreen(self.fullscreen)

    def _centre_as_window(self, screen: int) -> None:
        self._window.set_windowed()
        self._window.restore()  # a maximised window keeps its place and size
        self._window.size = _comfortable_size(screen)
        self._window.position = _middle_of(screen)
        self._has_own_size = True


def _comfortable_size(screen: int) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[screen]
    scale = 0.8 * min(width / 16, height / 9)
    return round(16 * scale), round(9 * scale)


def _middle_of(screen: int) -> tuple[int, int]:
    middle = pygame.WINDOWPOS_CENTERED | screen
    return middle, middle
