"""What each device can do. All of it goes through SDL's event queue."""

import pygame

from lcr_game.ui.child_lock import BACKS, HOLD_SECONDS, PADLOCK


class Mouse:
    def __init__(self, game, source):
        self.game, self.source = game, source

    def choose(self, key):
        self.game.click(self.game.screen.controls.all[key].box.center)

    def press(self):
        """On the felt, where there is no control."""
        self.game.click((self.source.uniform(700, 1220), self.source.uniform(380, 480)))

    def pause(self):
        if "menu" in self.game.screen.controls.all:
            self.choose("menu")

    def ask_to_unlock(self):
        self.game.down(PADLOCK.center)
        self.game.wait(HOLD_SECONDS + 0.2)
        self.game.up(PADLOCK.center)

    def slip(self):
        game, source = self.game, self.source
        anywhere = (source.uniform(0, 1920), source.uniform(0, 1080))
        if source.random() < 0.1:
            game.post(pygame.MOUSEWHEEL, x=0, y=source.choice([-1, 1]))
        source.choice([game.click, game.click, game.down, game.up, game.move])(anywhere)


class Clicker:
    FORWARD, NEXT, PAUSE = pygame.K_PAGEDOWN, pygame.K_PAGEUP, pygame.K_PAGEUP
    BUTTONS = (FORWARD, FORWARD, NEXT, pygame.K_RIGHT, pygame.K_LEFT, pygame.K_F5)

    def __init__(self, game, source):
        self.game, self.source = game, source

    def tap(self, button):
        self.game.key(button)

    def choose(self, key):
        screen = self.game.screen
        for _ in range(len(screen.controls.all) + 1):
            if self.game.screen is not screen:
                return
            if screen.controls.focus == key:
                self.press()
                return
            self.tap(self.NEXT)

    def press(self):
        self.tap(self.FORWARD)

    def pause(self):
        if "menu" in self.game.screen.controls.all:
            self.tap(self.PAUSE) if self.game.showing == "Table" else self.choose("menu")

    def ask_to_unlock(self):
        for _ in range(BACKS):
            self.tap(self.NEXT)

    def slip(self):
        self.tap(self.source.choice(self.BUTTONS))


class Keys(Clicker):
    FORWARD, NEXT, PAUSE = pygame.K_RETURN, pygame.K_TAB, pygame.K_ESCAPE
    BUTTONS = (
        *(FORWARD, NEXT, PAUSE, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_HOME),
        *(pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT),
    )

    def slip(self):
        game, source = self.game, self.source
        match source.randrange(5):
            case 0:
                game.type("".join(source.choices("lcrwm.1456 é\n", k=3)))
            case 1:
                game.key(source.choice([pygame.K_z, pygame.K_v, pygame.K_a]), pygame.KMOD_CTRL)
            case _:
                super().slip()


class Pad(Clicker):
    FORWARD, PAUSE = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_START
    NEXT = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    BUTTONS = (FORWARD, FORWARD, *range(pygame.CONTROLLER_BUTTON_DPAD_RIGHT + 1))

    def tap(self, button):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.game.post(kind, instance_id=0, button=button)
        self.game.step()


HANDS = (Mouse, Keys, Pad, Clicker)
