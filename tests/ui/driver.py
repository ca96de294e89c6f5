"""Plays the real app through SDL's event queue, on a clock of its own."""

import pygame

from lcr_game.ui.app import FRAME_SECONDS
from lcr_game.ui.press_guard import question_seconds
from lcr_game.ui.screens.play.table import Table
from tests.ui.lazy_frames import unwatched


class Driver:
    def __init__(self, app):
        self.app = app
        self.host = app.context.host
        self.wait(0.5)

    @property
    def screen(self):
        return self.app.screen

    @property
    def showing(self):
        return type(self.screen).__name__

    @property
    def state(self):
        return self.host.game.state

    @property
    def names(self):
        return [guest.name for guest in self.host.guests.seated]

    def id_of(self, name):
        return next(guest.id for guest in self.host.guests.everyone if guest.name == name)

    def look_away(self):
        """For a long test of timing or sound: this screen plays on, and draws nothing."""
        self.screen.draw = lambda *_: None

    def step(self, seconds=FRAME_SECONDS):
        self.host.party.store.wait()
        return self.app.step(seconds)

    @unwatched()
    def wait(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.step(step)

    @unwatched()
    def until(self, condition, step=0.1, limit=20_000):
        for _ in range(limit):
            if condition():
                return
            self.step(step)
        raise AssertionError(f"Still waiting, on {self.showing}")

    def past_the_plan(self):
        self.until(lambda: self.showing != "ThePlan")

    def until_ready(self):
        self.past_the_plan()
        self.until(lambda: not isinstance(self.screen, Table) or self.screen.director.is_ready)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def pixel(self, point):
        stage = self.app.display.stage
        width, height = self.app.display.window_size
        bounds = stage.bounds
        across, down = (point[0] - bounds.x) / bounds.w, (point[1] - bounds.y) / bounds.h
        return round(across * width), round(down * height)

    def move(self, point):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(point), rel=(0, 0), buttons=(0, 0, 0))
        self.step()

    def down(self, point=(1179, 700)):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(point), button=1)
        self.step()

    def up(self, point=(1179, 700)):
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(point), button=1)
        self.step()

    @unwatched()
    def click(self, point=(1179, 700)):
        self.down(point)
        self.up(point)

    def press(self, *controls):
        """Click these controls, as slowly as a person would."""
        for name in controls:
            with unwatched():
                self.wait(0.25)
                self.hesitate()
            self.click(self.control(name).box.center)

    def hesitate(self):
        """Long enough for any press to count. It is one slow frame, so the show barely moves."""
        self.step(question_seconds() + FRAME_SECONDS)

    def control(self, name):
        """By its label or key."""
        controls = self.screen.controls.all
        if name in controls:
            return controls[name]
        found = [control for control in controls.values() if control.label == name]
        assert found, f"{self.showing} has no {name}"
        return found[0]

    @property
    def labels(self):
        return [control.label for control in self.screen.controls.all.values()]

    @property
    def focused(self):
        return self.screen.controls.all[self.screen.controls.focus].label

    def key(self, key, mod=0, text=""):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.step()

    @unwatched()
    def type(self, text):
        """A newline is the Enter key."""
        for letter in text:
            if letter == "\n":
                self.key(pygame.K_RETURN)
                continue
            self.post(pygame.KEYDOWN, key=ord(letter.lower()), mod=0, unicode=letter)
            if self.screen.field:
                self.post(pygame.TEXTINPUT, text=letter)
            self.post(pygame.KEYUP, key=ord(letter.lower()), mod=0)
        self.step()

    @unwatched()
    def roll(self):
        self.until_ready()
        self.click()

    @unwatched()
    def real_rolls(self, words):
        """Script a game through the real-dice keys: "LC. RR."."""
        for word in words.split():
            self.until_ready()
            self.type(word)

    @unwatched()
    def play_to_winner(self):
        self.past_the_plan()
        while self.showing == "Table":
            self.until_ready()
            if self.showing == "Table":
                self.click()

    def screenshot(self, path):
        pygame.image.save(self.app.display.back_end.snapshot(), path)
