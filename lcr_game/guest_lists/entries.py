"""Takes one typed line apart into the people on it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from lcr_game.guest_lists import people
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.known_names import is_known
from lcr_game.guest_lists.punctuation import JOINER, STOPS, as_sentence, by_commas, pieces
from lcr_game.guest_lists.reading import Doubt, ListLine, Reason, Way

_LABELLED = re.compile(r'([^:(<"]{1,60}):(?!//|\d\d)\s*([^\s*_].*)')


def label_of(text: str) -> tuple[str, str] | None:
    """The two sides of "Guests: Ann, Bo"."""
    return (sides[1].strip(), sides[2]) if (sides := _LABELLED.match(text)) else None


def answered(line: ListLine, answer: str) -> ListLine:
    """For a line that comes under, or with, "Not coming" or "Maybe"."""
    if words.says_no(answer):
        return line.leave_out(Reason.SAID_NO)
    return line.question(Doubt.NO_YES if words.says_maybe(answer) else None)


class Splitter:
    """What a comma, a colon or an "and" means depends on the other lines of the list."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._is_one_line = len(texts) == 1
        entries = [entry for text in texts for entry in pieces(text, STOPS)]
        self._runs_on = len(entries) == 1 or any(len(by_commas(entry)) > 2 for entry in entries)
        # "Table 1: Ann, Bo" and "Table 2: Cy, Di", but not "Ann: Pie, Cream" and "Bo: Ham".
        tails = [as_sentence(pieces(sides[1])) for text in texts if (sides := label_of(text))]
        self._labels_head_lists = all(
            len(tail) > 1 and not any(part.islower() for part in tail) for tail in tails
        )

    def read(self, text: str) -> list[ListLine]:
        if words.LINK.search(text) and not is_known(text):
            return [ListLine.of(text, Reason.NOT_A_NAME)]
        if not (sides := label_of(text)):
            return self._several(text)
        label, rest = sides
        if label == "From" or (words.heads_something_else(label) and not words.is_answer(label)):
            return [ListLine.of(text, Reason.TITLE)]
        is_heading = words.naming(label) or words.is_title(label) or words.is_answer(label)
        if is_heading or label.casefold() in ("to", "cc", "bcc"):
            return [answered(line, label) for line in Splitter([rest])._several(rest)]
        line = people.read(text)
        if line.doubt == Doubt.NOTE or self._labels_head_lists:
            ways = {Way.BEFORE: [label], Way.AFTER: as_sentence(pieces(rest))}
            line = replace(line, ways=ways, doubt=Doubt.NOTE)
        return [line.prefer(Way.AFTER) if self._labels_head_lists else line]

    def _several(self, text: str) -> list[ListLine]:
        lines = [line for entry in pieces(text, STOPS) for line in self._entry(entry)]
        if len(lines) == 1:
            return lines
        if sum(line.doubt == Doubt.NOT_A_NAME for line in lines) >= len(lines) / 2:
            return [ListLine.of(text, Reason.NOT_A_NAME)]  # prose
        is_said = any(line.doubt or line.left_out for line in lines)
        if is_said or self._is_one_line or words.ADDRESS.search(text):
            return lines
        everyone = [name for line in lines for name in line.names]
        return [
            ListLine(text, {Way.SPLIT: everyone, Way.BEFORE: everyone[:1]}, doubt=Doubt.SEVERAL)
        ]

    def _entry(self, text: str) -> list[ListLine]:
        parts = by_commas(text)
        is_pair = len(parts) == 2 and not (JOINER.search(parts[1]) or "@" in parts[0])
        if is_pair or (len(parts) == 1 and not self._is_one_line):
            line = people.read(", ".join(parts))
            return [line.prefer(Way.SPLIT) if self._runs_on and "@" not in text else line]
        lines = [people.read(part) for part in as_sentence(parts)]
        if len(lines) > 1:
            lines[0], lines[-1] = _without_lead_in(lines[0], lines[1:]), _without_tail(lines[-1])
        return lines


def _without_lead_in(line: ListLine, others: Sequence[ListLine]) -> ListLine:
    """The first of "So far we have Ann, Bo and Cy", or of "Vienen Ana, Luis y Eva"."""
    said = line.text.split()
    name = [*takewhile(str.istitle, said[:0:-1])][::-1] or said[-1:]
    is_longer = len(said) > 1 < len(others) and not any(" " in other.text for other in others)
    is_prose = line.doubt == Doubt.NOT_A_NAME and name[0].istitle()
    if not is_prose and (line.doubt or not is_longer or words.is_honorific(said[0])):
        return line
    line = replace(line, ways={**line.ways, Way.AFTER: [" ".join(name)]}, doubt=Doubt.NOTE)
    return line.prefer(Way.AFTER) if is_prose else line


def _without_tail(line: ListLine) -> ListLine:
    """The last of "Ann, Bo and Cy are coming"."""
    if line.doubt == Doubt.NOT_A_NAME and (told := people.NAME_THEN_WORDS.fullmatch(line.text)):
        return replace(line, ways={Way.BEFORE: [told[1]], **line.ways}, doubt=Doubt.NOTE)
    return line
