"""Beside a list's names: a card for each line that was left out, and for each doubt."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.guest_lists.reading import Doubt, ListLine, Reason, Way
from lcr_game.guest_lists.review import Review
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.ui.widgets.pages import PAGER_WIDTH, Pages

HEADING, _GAP = 76, 10
_TICK_CARD, _CHOICE_CARD, _BUTTON = 94, 178, 80
_ALIKE_FROM = 3  # lines with one doubt, which a single card then settles together


class NoteCard(NamedTuple):
    height: float
    draw: Callable[[Form, FRect], None]


class Notes:
    def __init__(self, review: Review) -> None:
        self._review = review
        self.pages = Pages()

    def cards(self) -> list[NoteCard]:
        """Doubts about the whole list, then who is left out, then the questions."""
        review = self._review
        alike: dict[Hashable, list[int]] = defaultdict(list)
        left_out, questions = [], []
        for index, line in enumerate(review.lines):
            if line.left_out and line.left_out != Reason.HEADINGS:
                left_out.append(NoteCard(_TICK_CARD, partial(self._tick_card, index)))
            if line.left_out and not review.is_ticked(index):
                continue
            if line.doubt and len(line.ways) > 1:
                alike[line.doubt, frozenset(line.ways)].append(index)
                questions.append(NoteCard(_CHOICE_CARD, partial(self._choice_card, [index])))
            elif line.doubt and not line.left_out:
                questions.append(NoteCard(_TICK_CARD, partial(self._tick_card, index)))
        return [
            *(
                NoteCard(_TICK_CARD + 24, partial(_doubt_card, doubt))
                for doubt in review.reading.doubts
            ),
            *left_out,
            *(
                NoteCard(_CHOICE_CARD, partial(self._choice_card, lines))
                for lines in alike.values()
                if len(lines) >= _ALIKE_FROM
            ),
            *questions,
        ]

    def draw(self, form: Form, box: FRect) -> None:
        cards = self.cards()
        pages = _paged(cards, box.h - HEADING)
        self.pages.count, self.pages.page = len(pages), min(self.pages.page, len(pages) - 1)
        heading = FRect(box.topleft, (box.w - PAGER_WIDTH - _GAP, HEADING - _GAP))
        words = counted("{count} thing to check", "{count} things to check", len(cards))
        form.painter.headline(words, heading, 44, form.painter.colours.text)
        self.pages.paint(form, box.right, heading.centery)
        top = box.y + HEADING
        for card in pages[self.pages.page]:
            card.draw(form, FRect(box.x, top, box.w, card.height))
            top += card.height + _GAP

    def _tick_card(self, index: int, form: Form, box: FRect) -> None:
        line, is_ticked = self._review.lines[index], self._review.is_ticked(index)
        toggle = partial(self._review.tick, [index], not is_ticked)
        room = tick_tile(form, ("line", index), box, is_ticked, toggle, line.text)
        if line.left_out:
            said = _("Brought back") if is_ticked else _("Left out: {reason}")
            _caption(form, room, line.text, said.format(reason=_(line.left_out.value)))
        else:
            _caption(form, room, line.text, _question(line))

    def _choice_card(self, lines: Sequence[int], form: Form, box: FRect) -> None:
        review, line = self._review, self._review.lines[lines[0]]
        depth.slab(form.painter, box, form.painter.colours.paper)
        text = line.text
        if len(lines) > 1:
            text = counted(
                "The {count} line like “{line}”",
                "All {count} lines like “{line}”",
                len(lines),
                line=text,
            )
        _caption(form, FRect(box.x + 20, box.y, box.w - 40, _TICK_CARD), text, _question(line))
        row = FRect(box.x + 14, box.bottom - _BUTTON - 10, box.w - 28, _BUTTON)
        on_paper = Form(form.painter, form.controls, is_on_paper=True)
        for way, place in zip(line.ways, columns(row, len(line.ways), 10), strict=True):
            is_chosen = all(review.ways[index] == way for index in lines)
            on_paper.button(
                place,
                _outcome(line, way),
                partial(review.take, lines, way),
                "check" if is_chosen else "",
                Style.CHOSEN if is_chosen else Style.PLAIN,
                key=("way", way, *lines),
                size=32,
            )


def tick_tile(
    form: Form, key: Hashable, box: FRect, is_ticked: bool, toggle: Action, label: str
) -> FRect:
    """Returns the room beside its tick box."""
    face, colours = form.card(box, label, toggle, key=key), form.painter.colours
    side = min(44, box.h - 16)
    tick = box_at((box.x + 14 + side / 2, face.centery), side, side)
    if is_ticked:
        form.tick(tick.center, side)
    else:
        form.painter.disc(tick.center, side, None, colours.soft_ink)
    return FRect(tick.right + 14, face.y, box.right - tick.right - 24, face.h)


def _doubt_card(doubt: str, form: Form, box: FRect) -> None:
    depth.slab(form.painter, box, form.painter.colours.accent)
    form.painter.words(doubt, box.inflate(-40, -4), 32, form.painter.colours.ink, "left")


def _caption(form: Form, room: FRect, text: str, note: str) -> None:
    upper = FRect(room.x, room.centery - 40, room.w, 40)
    form.painter.words(text, upper, 36, form.painter.colours.ink, "left")
    form.painter.words(note, upper.move(0, 40), 32, form.painter.colours.soft_ink, "left")


def _question(line: ListLine) -> str:
    doubt = _(line.doubt.value) if line.doubt else ""
    return doubt[:1].upper() + doubt[1:]


def _outcome(line: ListLine, way: Way) -> str:
    """A button says what it would give."""
    names = line.ways[way]
    if len(names) == 1 and line.doubt != Doubt.COUPLE:
        return names[0]
    return counted("{count} player", "{count} players", len(names))


def _paged(cards: Sequence[NoteCard], height: float) -> list[list[NoteCard]]:
    pages: list[list[NoteCard]] = [[]]
    for card in cards:
        if sum(other.height + _GAP for other in pages[-1]) + card.height > height:
            pages.append([])
        pages[-1].append(card)
    return pages
