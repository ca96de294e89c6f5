"""Which questions are worth asking, given the whole list and the voice's bank of names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lcr_game.base.language import _
from lcr_game.guest_lists.known_names import are_known, is_known, may_be_title
from lcr_game.guest_lists.punctuation import as_sentence, pieces
from lcr_game.guest_lists.reading import Doubt, ListLine, Reason, Way, quote
from lcr_game.guest_lists.vocabulary import has_letters, is_answer

_PLUS_ONE = re.compile(r"\+\s?\d(?![\d\s(.-]{5})")  # and not the start of a phone number


def settled(lines: Sequence[ListLine]) -> list[ListLine]:
    seated = [line for line in lines if not line.left_out]
    sure = {id(line) for find in (_noted, _flipped, _listed) for line in find(seated)}
    return [replace(line, doubt=None) if id(line) in sure else line for line in lines]


def with_title_doubted(lines: Sequence[ListLine]) -> list[ListLine]:
    """For a list whose first name has no heading or bullet to vouch for it."""
    seated = [line for line in lines if not line.left_out and line.names]
    if len(seated) < 3 or not may_be_title(seated[0].names[0], (x.names[0] for x in seated[1:])):
        return [*lines]
    return [x.question(x.doubt or Doubt.NOT_A_NAME) if x is seated[0] else x for x in lines]


def about_last_section(lines: Sequence[ListLine]) -> Iterator[str]:
    """A few more names under a heading of their own may be a waiting list, in any language."""
    heads = [index for index, line in enumerate(lines) if _is_head(line)]
    if not heads:
        return
    *earlier, heading = (lines[index].text.strip("#*_: ") for index in heads)
    before = [name for x in lines[: heads[-1]] if not x.left_out for name in x.names]
    under = [name for x in lines[heads[-1] :] if not (x.left_out or x.doubt) for name in x.names]
    is_one_of_a_series = any(heading.split()[:1] == other.split()[:1] for other in earlier)
    if 0 < len(under) <= len(before) > 2 and not (is_one_of_a_series or is_answer(heading)):
        said = _("Are those under “{heading}” playing: {names}?")
        yield said.format(heading=quote(heading), names=", ".join(map(quote, under)))


def _is_head(line: ListLine) -> bool:
    is_doubted = line.doubt in (Doubt.APART, Doubt.NOT_A_NAME) and not is_known(line.text)
    return is_doubted or line.left_out in (Reason.TITLE, Reason.APART)


def _noted(seated: Sequence[ListLine]) -> list[ListLine]:
    """Figures, a word or two in brackets, or what nearly everyone has.

    Any other note, as in "Vic - away", may be a no.
    """
    noted = [x for x in seated if x.doubt == Doubt.NOTE and x.likeliest == Way.BEFORE]
    notes = [line.text.partition(line.names[0])[2].strip() for line in noted]
    is_column = len(noted) > max(1, len(seated) / 2)
    are_answers = len({note.casefold() for note in notes}) == 2 < len(notes)  # "in" and "out"
    are_names = is_column and are_known(line.names[0] for line in noted)

    def is_sure(line: ListLine, note: str) -> bool:
        is_name = are_names or is_known(line.names[0])
        if _PLUS_ONE.search(note):
            return False
        if not has_letters(note):
            return is_name or is_column or sum(map(str.isdigit, note)) > 6
        parts = as_sentence(pieces(note.strip("-–—:,()[] ")))
        names_another = any(part[0].isupper() and is_known(part) for part in parts)
        is_aside = note.startswith("(") and all(len(part.split()) < 3 for part in parts)
        return is_name and (is_column or is_aside) and not (are_answers or names_another)

    return [line for line, note in zip(noted, notes, strict=True) if is_sure(line, note)]


def _flipped(seated: Sequence[ListLine]) -> list[ListLine]:
    """Several like "Quill, Nora", with given names after their commas and few before."""
    lines = [x for x in seated if x.doubt == Doubt.COMMA and x.likeliest == Way.FLIPPED]
    before, after = ([line.ways[Way.SPLIT][side] for line in lines] for side in (0, 1))
    return lines if len(lines) > 1 and are_known(after) and not are_known(before, 0.6) else []


def _listed(seated: Sequence[ListLine]) -> list[ListLine]:
    """Several on a line, who were taken apart and are all known."""
    split = (line for line in seated if line.likeliest == Way.SPLIT)
    return [x for x in split if x.doubt in (Doubt.SEVERAL, Doubt.COUPLE) and are_known(x.names, 1)]
