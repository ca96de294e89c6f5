"""The window: the only module that changes display modes."""

import os
import unicodedata

import pygame
from pygame import Rect, Vector2

from lcr_game.base.mistake import Mistake
from lcr_game.ui.platform import sdl
from lcr_game.ui.platform.home_screen import HomeScreen
from lcr_game.ui.render.art import svg
from lcr_game.ui.render.back_ends.surfaces import SurfaceBackEnd
from lcr_game.ui.render.back_ends.textures import TextureBackEnd, open_renderer
from lcr_game.ui.render.sprites import Composition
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
_DRIVERS_WITH_PLAIN_PIXELS = ("windows", "x11")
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


def _back_end_for(window: pygame.Window) -> SurfaceBackEnd | TextureBackEnd:
    """LCR_BACK_END forces one, so that tests and benchmarks can try both on any machine."""
    forced, driver = os.environ.get("LCR_BACK_END"), pygame.display.get_driver()
    has_no_gpu = os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == "0" or driver in _UNSEEN_DRIVERS
    is_forced = forced == TextureBackEnd.name
    may_have_gpu = is_forced or not (forced or has_no_gpu)
    if may_have_gpu and (renderer := open_renderer(window, takes_any=is_forced)):
        return TextureBackEnd(renderer)
    if driver in _DRIVERS_WITH_PLAIN_PIXELS:  # Or SDL would show them through the emulated GPU.
        sdl.library().SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0")
    return SurfaceBackEnd(window)


class Display:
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
        self._window.set_icon(svg.picture("art/icon", 64).draw())
        self.back_end = _back_end_for(self._window)
        self.picture = Composition([])  # This is the one on show.
        self._scene_title: str | None = None
        self._shown = False
        self._pointer_size = 0  # the system's own, until the first frame is up
        self._stale = True  # The system has lost the whole picture.
        self._changed: list[Rect] = []

    @property
    def screens(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def screen(self) -> int:
        return sdl.screen_of(self._window)

    @property
    def has_gpu(self) -> bool:
        return isinstance(self.back_end, TextureBackEnd)

    @property
    def stage(self) -> Stage:
        return self.back_end.stage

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
                self._renew()
            case pygame.RENDER_DEVICE_RESET | pygame.RENDER_TARGETS_RESET:
                self._renew()
        return self._stale

    def draw(self, picture: Composition, fading: float = 0) -> None:
        """`fading` is how much of the picture that the back end has kept still shows."""
        if not self._shown:  # first, because showing may renew the window's own pixels
            self._window.show()
            self._shown = True
        self.picture = picture
        self._changed += self.back_end.draw(picture, fading)
        self.back_end.art.end_frame(picture.sprites)

    def present(self) -> None:
        if self.has_gpu:
            sdl.present(self._window)
        elif self._stale:
            self._window.flip()
        elif self._changed:
            sdl.present_parts(self._window, self._changed)
        self._stale, self._changed = False, []

    def enlarge_pointer(self) -> None:
        size = max(32, round(_POINTER_SIZE * min(self._window.size[1] / 1080, 2)))
        if size == self._pointer_size:
            return
        self._pointer_size, tip = size, size // 16
        try:
            pygame.mouse.set_cursor(
                pygame.Cursor((tip, tip), svg.picture("art/pointer", size).draw())
            )
        except pygame.error:
            return  # some video drivers have only the system's pointer

    def close(self) -> None:
        self.back_end.close()
        self._window.destroy()

    def _renew(self) -> None:
        self.back_end.renew()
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
