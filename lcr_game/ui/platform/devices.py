"""Turns SDL's events from mouse, touch, keys, clickers and gamepads into intents."""

import logging
import os
from collections.abc import Callable

import pygame
from pygame import Event, Vector2

from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.words.devices import Device

_KEYS = {
    pygame.K_SPACE: Input.PRESS,
    pygame.K_RETURN: Input.PRESS,
    pygame.K_KP_ENTER: Input.PRESS,
    pygame.K_ESCAPE: Input.BACK,
    pygame.K_UP: Input.UP,
    pygame.K_DOWN: Input.DOWN,
    pygame.K_LEFT: Input.LEFT,
    pygame.K_RIGHT: Input.RIGHT,
    pygame.K_TAB: Input.NEXT,
    pygame.K_F11: Input.FULLSCREEN,
    pygame.K_m: Input.MUTE,
    # A presentation clicker: forward presses, back steps through the choices.
    pygame.K_PAGEDOWN: Input.PRESS,
    pygame.K_F5: Input.PRESS,
    pygame.K_PAGEUP: Input.NEXT,
}
_CLICKER_KEYS = (pygame.K_PAGEDOWN, pygame.K_F5, pygame.K_PAGEUP)
_SHIFT_KEYS = {pygame.K_TAB: Input.PREVIOUS, pygame.K_INSERT: Input.PASTE}
_COMMAND_KEYS = {pygame.K_z: Input.UNDO, pygame.K_v: Input.PASTE}
_ONCE_A_PRESS = {Input.PRESS, Input.BACK, Input.FULLSCREEN, Input.MUTE, Input.UNDO, Input.PASTE}
_RELEASES: dict[Input | None, Input] = {Input.PRESS: Input.RELEASE, Input.BACK: Input.RELEASE_BACK}

_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Input.PRESS,
    pygame.CONTROLLER_BUTTON_X: Input.PRESS,
    pygame.CONTROLLER_BUTTON_Y: Input.PRESS,
    pygame.CONTROLLER_BUTTON_B: Input.BACK,
    pygame.CONTROLLER_BUTTON_START: Input.BACK,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Input.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Input.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Input.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Input.RIGHT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Input.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Input.NEXT,
}
_PLAIN_PAD_BUTTONS = {0: Input.PRESS, 1: Input.BACK}
_HAT = {(0, 1): Input.UP, (0, -1): Input.DOWN, (-1, 0): Input.LEFT, (1, 0): Input.RIGHT}
_STICK = {(0, -1): Input.LEFT, (0, 1): Input.RIGHT, (1, -1): Input.UP, (1, 1): Input.DOWN}
# Small hands press whichever mouse button they find.
_MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_SECONDS_BETWEEN_SWIPES = 0.2
_OTHER_ALPHABETS = range(0x370, 0x10000)  # Greek, and all that Unicode puts after it


def _latin_letter(event: Event) -> str:
    """What is printed beside a Russian or Greek letter on its key; empty for any other key.

    Latin layouts move the letters about, so there a key's place means nothing.
    """
    place: int = event.dict.get("scancode", 0)
    if event.key in _OTHER_ALPHABETS and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return chr(pygame.K_a + place - pygame.KSCAN_A)
    return ""


def _dropped(data: bytes) -> Event:
    name = os.fsdecode(data)
    if os.path.isfile(name):  # noqa: PTH113 (Path's raises on a long name)
        return Event(pygame.DROPFILE, file=name)
    return Event(pygame.DROPTEXT, text=data.decode("latin-1"))  # as X11 defines plain text


class Devices:
    """A touch arrives as both a finger and a mouse event. Only the mouse one is read."""

    def __init__(
        self, locate: Callable[[tuple[int, int]], Vector2], pointer: Callable[[], Vector2 | None]
    ) -> None:
        self._locate = locate
        self._pointer = pointer
        self._last_pointed: Vector2 | None = None
        self._held_keys: set[int] = set()
        self._pads: dict[int, object] = {}  # a pad reports only while its object lives
        self._plain_pads: set[int] = set()  # those whose buttons SDL has no names for
        self._leaning: dict[tuple[int, int], int] = {}
        self._is_swiping, self._wheel_still_for = False, 0.0
        pygame.key.set_repeat(400, 40)

    def start_pads(self) -> None:
        """Finding pads can be slow, so this waits until the first frame is up."""
        from pygame._sdl2 import controller

        try:
            pygame.joystick.init()
            controller.init()
            # `pygame.quit` passes this module over, and its pads would then read freed memory.
            pygame.register_quit(controller.quit)
        except pygame.error as error:
            logging.getLogger(__name__).warning("No gamepads: %s", error)

    def events(self, seconds: float) -> list[Event]:
        """Those of a frame that took so long."""
        try:
            events = pygame.event.get()
        except SystemError as error:
            # X11 can drop text, or a file's name, that is not UTF-8. pygame then loses the batch.
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            events = [_dropped(error.__cause__.object)]
        # A swipe dies away in steps too small to count, which still show that it isn't over.
        has_rolled = any(event.type == pygame.MOUSEWHEEL for event in events)
        self._wheel_still_for = 0 if has_rolled else self._wheel_still_for + seconds
        self._is_swiping &= self._wheel_still_for < _SECONDS_BETWEEN_SWIPES
        return events

    def translate(self, event: Event) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._last_pointed = self._locate(event.pos)
                return Intent(Input.POINT, self._last_pointed)
            case pygame.MOUSEBUTTONDOWN if event.button in _MOUSE_BUTTONS:
                device = Device.TOUCH if event.dict.get("touch") else Device.MOUSE
                return Intent(Input.PRESS, self._locate(event.pos), device=device)
            case pygame.MOUSEBUTTONUP if event.button in _MOUSE_BUTTONS:
                return Intent(Input.RELEASE, self._locate(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                repeat, self._is_swiping = self._is_swiping, True
                return Intent(Input.SCROLL_UP if event.y > 0 else Input.SCROLL_DOWN, repeat=repeat)
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
                if release := _RELEASES.get(_KEYS.get(event.key)):
                    return Intent(release, key=event.key)
            case pygame.TEXTINPUT:
                return Intent(Input.TYPE, text=event.text)
            case pygame.TEXTEDITING:
                return Intent(Input.COMPOSE, text=event.text)
            case pygame.DROPFILE:
                return Intent(Input.DROP_FILE, self._pointer() or self._last_pointed, event.file)
            case pygame.DROPTEXT:
                return Intent(Input.DROP_TEXT, text=event.text)
            case pygame.WINDOWFOCUSLOST:
                self._held_keys.clear()
                return Intent(Input.CANCEL)
            case pygame.WINDOWCLOSE | pygame.QUIT:
                return Intent(Input.CLOSE)
        act = self._pad_act(event)
        return Intent(act, device=Device.PAD) if act else None

    def _key_down(self, event: Event) -> Intent | None:
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        # Windows reports AltGr, which types letters such as ż, as Ctrl with Alt.
        alt = event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
        command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not alt
        special = _COMMAND_KEYS if command else _SHIFT_KEYS if shift else {}
        letter = _latin_letter(event)
        key = ord(letter) if letter else event.key
        act = special.get(key) or _KEYS.get(key, Input.KEY)
        repeat = event.key in self._held_keys
        self._held_keys.add(event.key)
        device = Device.CLICKER if key in _CLICKER_KEYS else Device.KEYBOARD
        if repeat and (act in _ONCE_A_PRESS or device == Device.CLICKER):
            return None
        return Intent(act, None, letter or event.unicode, key, shift, command, repeat, device)

    def _pad_act(self, event: Event) -> Input | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open_pad(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                return Input.CANCEL
            case pygame.CONTROLLERBUTTONDOWN:
                return _PAD_BUTTONS.get(event.button)
            case pygame.CONTROLLERBUTTONUP:
                return _RELEASES.get(_PAD_BUTTONS.get(event.button))
            case pygame.JOYBUTTONDOWN if event.instance_id in self._plain_pads:
                return _PLAIN_PAD_BUTTONS.get(event.button)
            case pygame.JOYBUTTONUP if event.instance_id in self._plain_pads:
                return _RELEASES.get(_PLAIN_PAD_BUTTONS.get(event.button))
            case pygame.JOYHATMOTION if event.instance_id in self._plain_pads:
                return _HAT.get(tuple(event.value))
            case pygame.JOYAXISMOTION:
                return self._lean(event)
        return None

    def _lean(self, event: Event) -> Input | None:
        """A stick steps once when pushed well over, and must come back before it steps again."""
        stick = (event.instance_id, event.axis)
        if abs(event.value) < 0.3:
            self._leaning.pop(stick, None)
        side = (event.value > 0.6) - (event.value < -0.6)
        if not side or self._leaning.get(stick) == side:
            return None
        self._leaning[stick] = side
        return _STICK.get((event.axis, side))

    def _open_pad(self, index: int) -> None:
        from pygame._sdl2 import controller

        try:
            stick = pygame.Joystick(index)
            named = controller.Controller(index) if controller.is_controller(index) else None
        except (pygame.error, RuntimeError, IndexError):
            return  # pulled out again before it could be opened
        self._pads[stick.get_instance_id()] = (stick, named)
        if named is None:
            self._plain_pads.add(stick.get_instance_id())
