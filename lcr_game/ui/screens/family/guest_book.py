"""Everyone remembered, to be forgotten or merged with a duplicate."""

from functools import partial

from pygame import FRect

from lcr_game.base.chore import Steps
from lcr_game.base.language import _, entry
from lcr_game.party import keeping
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.screens.set_up.guest_pickers import GuestGrid
from lcr_game.ui.widgets.form import Form
from lcr_game.words import phrases


class GuestBookSheet(GuestGrid):
    heading = entry("Past guests")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._duplicate: Guest | None = None  # while the host picks who they really are

    def draw(self, painter: Painter, form: Form) -> None:
        self._wins = self.context.party.past.wins_with(self.shown.evening)
        everyone = (g for g in self.guests.everyone if not g.ready_made and g != self._duplicate)
        guests = sorted(everyone, key=lambda guest: guest.name.casefold())
        body = self.draw_grid(form, guests, self._confirm_merge if self._duplicate else self._ask)
        room = FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h))
        if not guests:
            painter.words(_("Nobody else is remembered."), body, 40, painter.colours.soft_text)
        elif not self._duplicate:
            hint = _("Click someone to forget them, or to merge them with a duplicate.")
            painter.words(hint, room, 34, painter.colours.soft_text, "left")
        self.done_button(form)

    def draw_guest(self, painter: Painter, guest: Guest, box: FRect) -> None:
        wins = self._wins[guest.id] if self._wins else 0
        draw_guest(painter, guest, box, phrases.wins(wins) if wins else "")

    def back(self) -> None:
        self._pick_for(None) if self._duplicate else super().back()

    def _pick_for(self, duplicate: Guest | None) -> None:
        self._duplicate = duplicate
        self.title = (
            _("Who is {name} really?").format(name=duplicate.name) if duplicate else _(self.heading)
        )

    def _ask(self, guest: Guest) -> None:
        answers = [
            Answer(_("Go back")),
            Answer(_("Merge"), partial(self._pick_for, guest)),
            Answer(_("Forget"), partial(self._confirm_forgetting, guest)),
        ]
        self.go(
            Ask(guest.name, _("Merge them with a duplicate, or forget them altogether?"), answers)
        )

    def _confirm_forgetting(self, guest: Guest) -> None:
        detail = _(
            "Their name, photo and recording are erased for good. "
            "Their evenings will show a nameless guest. "
            "Backups and keepsakes made earlier still have them."
        )
        forget = Answer(
            _("Forget for good"), partial(self._do, keeping.forget(self.context.party, guest.id))
        )
        self.go(
            Ask(
                _("Forget {name}?").format(name=guest.name),
                detail,
                [Answer(_("Keep them")), forget],
            )
        )

    def _confirm_merge(self, kept: Guest) -> None:
        assert self._duplicate
        names = {"name": self._duplicate.name, "other": kept.name}
        detail = _(
            "{other} gets all the wins and evenings of {name}. This can't be undone."
        ).format(**names)
        if any(
            likeness_of(kept.id) and likeness_of(self._duplicate.id)
            for likeness_of in (self.likenesses.photo_of, self.likenesses.recording_of)
        ):
            erased = _("Where both have a photo or a recording, that of {name} is erased.")
            detail = f"{detail} {erased.format(**names)}"
        merge = Answer(
            _("Merge"),
            partial(self._do, keeping.merge(self.context.party, self._duplicate.id, kept.id)),
        )
        self.go(Ask(_("One and the same person?"), detail, [Answer(_("Go back")), merge]))

    def _do(self, steps: Steps[None]) -> None:
        self._pick_for(None)
        self.go(
            routes.Work(_("Going through the evenings"), steps, lambda _: self.context.play("chip"))
        )
