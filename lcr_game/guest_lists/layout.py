"""What is not a guest, going by where it stands: titles, headings, greetings and sign-offs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from lcr_game.guest_lists import people
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.cells import Row
from lcr_game.guest_lists.entries import label_of
from lcr_game.guest_lists.known_names import is_known
from lcr_game.guest_lists.punctuation import COMMENT, as_sentence, is_marked, pieces
from lcr_game.guest_lists.reading import Doubt, Reason
from lcr_game.guest_lists.vocabulary import Naming

_A_LIST = 3  # names together


def asides(rows: Sequence[Row]) -> dict[int, Reason | Doubt]:
    """By their places, the lines of a typed list to leave out, and those to ask about."""
    sure = _letter(rows) | _titles([row.text for row in rows])
    return {**dict(_apart(rows, sure)), **sure}


def opens_section(text: str) -> bool:
    """Such as "Kids:", "## Kids" or "Not coming"."""
    is_answer = words.is_answer(text) and not label_of(text)
    return is_answer or text.rstrip("*_").endswith(":") or bool(COMMENT.match(text))


def with_strays_doubted(body: Sequence[Row]) -> Iterator[Row]:
    """Under a gap in a table, a lone word, or words where figures were, may be something else."""
    is_stray = False
    for row in body:
        if row.follows_gap:
            pairs = zip(body[0].cells, row.cells, strict=False)
            is_stray = any(a and words.could_be_name(b) > words.could_be_name(a) for a, b in pairs)
        is_lone = row.follows_gap and len(row.filled) == 1 < len(body[0].filled)
        is_unsure = is_stray or (is_lone and not is_known(row.text))
        yield replace(row, doubt=row.doubt or Doubt.APART) if is_unsure else row


def _letter(rows: Sequence[Row]) -> dict[int, Reason]:
    """A greeting and a sign-off end in a comma, where the names don't. A signature follows."""
    ends = [i for i, row in enumerate(rows) if re.fullmatch(r"[^,@]+(?:, \w+)?,", row.text)]
    if not ends or len(ends) > min(2, len(rows) - 2):
        return {}
    greeting, last = [0] * (ends[0] == 0), ends[-1]
    signs_off = last > 1 and (greeting or rows[last].follows_gap)
    return dict.fromkeys([*greeting, *(range(last, len(rows)) if signs_off else ())], Reason.APART)


def _titles(texts: Sequence[str]) -> dict[int, Reason]:
    """The titles above a list, the headings within it and the remarks under it."""
    marked = [index for index, text in enumerate(texts) if is_marked(text)]
    heads = [i - 1 for i in marked if i and i - 1 not in marked and {i - 2, i + 1} & {*marked}]
    styled = {index for index, text in enumerate(texts) if _is_styled(text)}
    heads = sorted([*heads, *(index for index in styled if not {index - 1, index + 1} & styled)])
    if len(marked) < 2 or len(marked) < min(3, len(texts) / 2):
        marked = []
    start, is_clear = _start(texts, marked)
    found: dict[int, Reason] = {}
    for index, text in enumerate(texts):
        if index in marked or (label_of(text) and not (is_clear and index < start)):
            continue
        is_at_top = len(found) == index < len(texts) - 1
        is_prose = not all(map(words.looks_like_name, pieces(text)))
        is_title = is_at_top and (words.is_title(text) or words.naming(text))
        is_title = is_title or (index in heads and (is_at_top or heads[0] in found))
        if is_at_top and _is_heading(text) and words.naming(text) == Naming.NAME:
            found[index] = Reason.HEADINGS
        elif is_title or _is_heading(text) or (index < start and (is_clear or is_prose)):
            found[index] = Reason.TITLE
        elif words.is_total(text.lstrip("0123456789 ")) or (
            is_prose and marked and index > marked[-1]
        ):
            found[index] = Reason.NOT_A_NAME
    return found


def _start(texts: Sequence[str], marked: Sequence[int]) -> tuple[int, bool]:
    """Where the list begins, and whether so clearly that even "Saturday" above it is a title."""
    if marked:
        first, is_unbroken = marked[0], marked[-1] - marked[0] == len(marked) - 1
        is_under_one_line = sum(not opens_section(text) for text in texts[:first]) == 1
        return first, is_unbroken and (is_under_one_line or bool(re.match(r"\W*1\D", texts[first])))
    start = next((index for index, text in enumerate(texts[:-1][:5]) if _is_heading(text)), 0)
    return start, start == 1 and words.naming(texts[1]) == Naming.NAME


def _apart(rows: Sequence[Row], sure: dict[int, Reason]) -> Iterator[tuple[int, Reason | Doubt]]:
    """Lines outside the blocks of names, and lines that may head one of those."""
    texts = {index: row.text for index, row in enumerate(rows) if index not in sure}
    counts = {index: _names_in(text) for index, text in texts.items()}
    plain = {index for index, text in texts.items() if words.looks_like_name(text)}
    prose = {index for index, text in texts.items() if not counts[index] and text.count(" ") > 2}
    block_of = list(accumulate(int(r.follows_gap or i - 1 in prose) for i, r in enumerate(rows)))
    blocks = [list(block) for _number, block in groupby(texts, block_of.__getitem__)]
    listed = [i for block in blocks if sum(counts[i] for i in block) >= _A_LIST for i in block]
    if sum(counts[i] for i in listed) * 2 < len(blocks) or not listed:  # only double spacing
        blocks, listed = [[*texts]], [*texts]
    blocks = [block for block in blocks if block and not opens_section(texts[block[0]])]
    are_groups = sum(sum(counts[index] > 0 for index in block) > 1 for block in blocks) > 1
    for block in blocks:
        surnames = Counter(texts[index].split()[-1] for index in block if " " in texts[index])
        for index in block:
            text, said = texts[index], texts[index].split()
            if counts[index] > 1 or surnames[said[-1]] > 1 or label_of(text) or is_marked(text):
                continue
            is_outside = not listed[0] <= index <= listed[-1]
            others = (len(texts[i].split()) for i in listed if i != index and i in plain)
            is_longest = index == min(texts) and len(said) > max(others, default=0)
            is_alone = len(block) == 1 < len(blocks)
            is_apart = is_outside or (index == block[0] and (are_groups or is_alone))
            # Just where a title stands, even "Silvester" may be one.
            is_vouched_for = is_known(texts[block[0]]) and not (is_alone and index == min(texts))
            is_wordy = is_longest and min(len(said), len(block)) > 2
            if is_outside and (is_longest or not counts[index]):
                yield index, Reason.APART
            elif (is_apart and not is_vouched_for) or is_wordy:
                yield index, Doubt.APART


def _is_styled(text: str) -> bool:
    """As a heading is: "KIDS", or "Table 2"."""
    return (text.isupper() and len(text) > 3) or bool(re.fullmatch(r"[^\W\d]+ \d\d?", text))


def _names_in(text: str) -> int:
    parts = as_sentence(pieces(text)[:10])  # enough to know a list by
    return sum(people.read(part).doubt != Doubt.NOT_A_NAME for part in parts)


def _is_heading(text: str) -> bool:
    is_alone = len(pieces(text)) == 1 and not label_of(text)
    return is_alone and words.naming(text) in (Naming.NAME, Naming.PEOPLE)
