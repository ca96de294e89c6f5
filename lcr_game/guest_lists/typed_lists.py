"""Lists as people type them: a name to a line, a sentence, an email's recipients, a chat."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from lcr_game.base.language import _
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.cells import Row
from lcr_game.guest_lists.entries import Splitter, answered, label_of
from lcr_game.guest_lists.punctuation import COMMENT, is_marked, pieces, without_marker
from lcr_game.guest_lists.reading import Line, Reading, Reason, Way, once_each, quote
from lcr_game.guest_lists.vocabulary import Naming

# "[20/12/2026, 18:00] Nora: me", or "12/20/26, 6:00 PM - Nora: me"
_MESSAGE = re.compile(r"(?=[^a-z]{0,16}\d:\d\d)[\W\dAPMapm]{5,32}?(?:\]|\s-)\s(.{1,60}?): ")
_HEADING_WITHIN = 5


def read(rows: Sequence[Row]) -> Reading:
    texts = [row.text for row in rows]
    if is_chat(texts):
        doubt = _("This looks like a chat, so those who wrote in it are taken for the players.")
        return Reading("", lambda: once_each(map(_sender, texts)), [doubt])
    asides = _asides(texts)
    heading = "".join(texts[index] for index in asides if asides[index] == Reason.HEADINGS)
    return Reading(quote(heading), partial(_lines, rows, asides))


def is_chat(texts: Sequence[str]) -> bool:
    return sum(bool(_MESSAGE.match(text)) for text in texts) > len(texts) / 3


def _sender(text: str) -> Line:
    message = _MESSAGE.match(text)
    if not message:
        return Line.of(text, Reason.NOT_A_NAME)
    line = Line(text[message.start(1) :], {Way.WHOLE: [message[1].strip("~\u202f ")]})
    return answered(line, text[message.end() :])


def _asides(texts: Sequence[str]) -> dict[int, Reason]:
    """The titles above a list and the remarks under it, by their places."""
    marked = [index for index, text in enumerate(texts) if is_marked(text)]
    if len(marked) < 2 or len(marked) < min(3, len(texts) / 2):
        marked = []
    start, is_clear = _start(texts, marked)
    asides: dict[int, Reason] = {}
    for index, text in enumerate(texts):
        if index in marked or (label_of(text) and not (is_clear and index < start)):
            continue
        is_at_top = len(asides) == index < len(texts) - 1
        is_prose = not all(map(words.looks_like_name, pieces(text)))
        is_title = is_at_top and (words.is_title(text) or words.naming(text))
        if is_at_top and _is_heading(text) and words.naming(text) == Naming.NAME:
            asides[index] = Reason.HEADINGS
        elif is_title or _is_heading(text) or (index < start and (is_clear or is_prose)):
            asides[index] = Reason.TITLE
        elif words.is_total(text) or (is_prose and marked and index > marked[-1]):
            asides[index] = Reason.NOT_A_NAME
    return asides


def _start(texts: Sequence[str], marked: Sequence[int]) -> tuple[int, bool]:
    """Where the list begins, and whether so clearly that even "Saturday" above it is a title."""
    if marked:
        is_unbroken = marked[-1] - marked[0] == len(marked) - 1
        counts_from_one = bool(re.match(r"\W*1\D", texts[marked[0]]))
        return marked[0], is_unbroken and (marked[0] == 1 or counts_from_one)
    top = texts[:-1][:_HEADING_WITHIN]
    start = next((index for index, text in enumerate(top) if _is_heading(text)), 0)
    return start, start == 1 and words.naming(texts[1]) == Naming.NAME


def _is_heading(text: str) -> bool:
    is_alone = len(pieces(text)) == 1 and not label_of(text)
    return is_alone and words.naming(text) in (Naming.NAME, Naming.PEOPLE)


def _opens_section(text: str) -> bool:
    """Such as "Kids:", "## Kids" or "Not coming"."""
    is_answer = words.is_answer(text) and not label_of(text)
    return is_answer or text.rstrip("*_").endswith(":") or bool(COMMENT.match(text))


def _lines(rows: Sequence[Row], asides: Mapping[int, Reason]) -> Iterator[Line]:
    texts = [without_marker(row.text) for row in rows]
    splitter = Splitter(
        [text for index, text in enumerate(texts) if not (index in asides or _opens_section(text))]
    )
    section = ""
    for index, (row, text) in enumerate(zip(rows, texts, strict=True)):
        if not text.strip("-–—=_*.:| "):  # a rule, or a number with nobody beside it
            if words.has_letters(row.text):
                yield Line.of(row.text, Reason.NOT_A_NAME)
        elif _opens_section(text):
            section = text.strip("#*_: ")
            yield Line(text, {Way.WHOLE: [section]}, Reason.TITLE)
        elif index in asides:
            yield Line.of(text, asides[index])
        else:
            for line in splitter.read(text):
                yield answered(line, section).leave_out(row.left_out)
