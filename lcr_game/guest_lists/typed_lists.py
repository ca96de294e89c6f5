"""Lists as people type them: a name to a line, a sentence, an email's recipients, a chat."""

import re
from collections.abc import Iterator, Mapping, Sequence

from lcr_game.base.language import _
from lcr_game.guest_lists import layout
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.cells import Row
from lcr_game.guest_lists.entries import Splitter, answered
from lcr_game.guest_lists.punctuation import as_sentence, is_marked, pieces, without_marker
from lcr_game.guest_lists.reading import Doubt, ListLine, ListReading, Reason, Way, once_each, quote
from lcr_game.guest_lists.settling import about_last_section, settled, with_title_doubted

# "[20/12/2026, 18:00] Nora: me", or "12/20/26, 6:00 PM - Nora: me"
_MESSAGE = re.compile(r"(?=[^a-z]{0,16}\d:\d\d)[\W\dAPMapm]{5,32}?(?:\]|\s-)\s(.{1,60}?): ")


def read(rows: Sequence[Row]) -> ListReading:
    if is_chat(rows):
        doubt = _("This looks like a chat, so those who wrote in it are taken for the players.")
        return ListReading("", lambda: once_each(_sender(row.text) for row in rows), [doubt])
    asides = layout.asides(rows)
    heading = "".join(rows[index].text for index in asides if asides[index] == Reason.HEADINGS)
    lines = settled([*_lines(rows, asides)])
    if _opens_bare(rows, asides):
        lines = with_title_doubted(lines)
    return ListReading(quote(heading), lambda: lines, [*about_last_section(lines)])


def is_chat(rows: Sequence[Row]) -> bool:
    return sum(bool(_MESSAGE.match(row.text)) for row in rows) > len(rows) / 3


def _opens_bare(rows: Sequence[Row], asides: Mapping[int, Reason | Doubt]) -> bool:
    """Whether the first name has no bullet, no heading above it and no list beside it."""
    for index, row in enumerate(rows):
        if layout.opens_section(row.text) or asides.get(index) == Reason.HEADINGS:
            return False
        if not isinstance(asides.get(index), Reason):
            return not is_marked(row.text) and len(as_sentence(pieces(row.text))) < 3
    return False


def _sender(text: str) -> ListLine:
    if not (message := _MESSAGE.match(text)):
        return ListLine.of(text, Reason.NOT_A_NAME)
    line = ListLine(text[message.start(1) :], {Way.WHOLE: [message[1].strip("~\u202f ")]})
    return answered(line, text[message.end() :])


def _lines(rows: Sequence[Row], asides: Mapping[int, Reason | Doubt]) -> Iterator[ListLine]:
    texts = [without_marker(row.text) for row in rows]
    listed = (text for index, text in enumerate(texts) if not isinstance(asides.get(index), Reason))
    splitter, section = Splitter([text for text in listed if not layout.opens_section(text)]), ""
    for index, (row, text) in enumerate(zip(rows, texts, strict=True)):
        aside = asides.get(index)
        if not text.strip("-–—=_*.:| "):  # a rule, or a number with nobody beside it
            yield from (
                [ListLine.of(row.text, Reason.NOT_A_NAME)] if words.has_letters(row.text) else []
            )
        elif layout.opens_section(text):
            section = text.strip("#*_: ")
            yield ListLine(text.lstrip("# "), {Way.WHOLE: [section]}, Reason.TITLE)
        elif isinstance(aside, Reason):
            yield ListLine.of(text, aside)
        else:
            for line in splitter.read(text):
                yield answered(line.question(line.doubt or aside), section).leave_out(row.left_out)
