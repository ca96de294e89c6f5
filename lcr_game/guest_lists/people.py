"""Who one entry or cell stands for: "Nora (vegan)", "Quill, Nora", "Nora & Omar"."""

import re
from dataclasses import replace

from lcr_game.base.names import MAX_NAME_LENGTH
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.punctuation import JOINER, by_commas, unquoted
from lcr_game.guest_lists.reading import Doubt, ListLine, Reason, Way

_LONGEST = 300  # anything longer is prose, and not worth taking apart
_NOTED = re.compile(
    r"""(.+?)
    (?: \s*[(\[（] | \s+[-–—]\s | :\s       # in brackets, or after a dash or a colon
      | (?<!\d)\s*(?=\+\s?\d) | \s*(?=\?+$)  # "+1", or a question mark
      | \s(?=[$€£]\d|\d[\d., ]{0,8}€)        # an amount
      | (?<!\d)\s(?=\d[\d\s./-]{6,}$) )      # a phone number
    (.+)""",
    re.DOTALL | re.VERBOSE,
)
NAME_THEN_WORDS = re.compile(r"([^\Wa-z].*?) ([a-z].*)")  # "Vic can't come"
_SIGNS = re.compile(f"[{words.TICKS}{words.CROSSES}][\ufe0f\U0001f3fb-\U0001f3ff]?")
_EMPHASIS = re.compile(r"\A([*_]{1,2})(\w.*?)\1\Z")


def read(text: str) -> ListLine:
    if len(text) > _LONGEST:
        return ListLine.of(text, Reason.TOO_LONG)
    bare = _EMPHASIS.sub(r"\2", _SIGNS.sub("", unquoted(text)).strip()) or text
    if re.match(r"~\w.*~", bare):
        line = _person(bare.replace("~", "")).leave_out(Reason.CROSSED_OUT)
        return replace(line, text=text.replace("~", ""))
    said_no = Reason.SAID_NO if any(cross in text for cross in words.CROSSES) else None
    return replace(_person(bare).leave_out(said_no), text=text)


def _person(text: str) -> ListLine:
    if address := words.ADDRESS.search(text):
        return _recipient(text, address[0])
    if noted := _NOTED.fullmatch(text):
        return _with_note(text, noted[1], noted[2].strip(" )]）"))
    if len(parts := by_commas(text)) > 1:
        return _with_commas(text, parts)
    if (told := NAME_THEN_WORDS.fullmatch(text)) and words.says_not_coming(told[2]):
        return ListLine.of(told[1], Reason.SAID_NO)
    if len(couple := _couple(text)) > 1 and all(map(words.looks_like_name, couple)):
        line = ListLine(text, {Way.WHOLE: [text], Way.SPLIT: couple}, doubt=Doubt.COUPLE)
        return line.prefer(Way.SPLIT) if len(text) > MAX_NAME_LENGTH else line
    if not words.has_letters(text) and sum(map(str.isdigit, text)) > 5:  # a date, or a phone
        return ListLine.of(text, Reason.NOT_A_NAME)
    return ListLine.of(text, doubt=None if words.looks_like_name(text) else Doubt.NOT_A_NAME)


def _recipient(text: str, address: str) -> ListLine:
    sides = words.ADDRESS.split(text.replace("mailto:", ""))
    shown = next(filter(None, (side.strip(" \t\"'<>()[]-–:,") for side in sides)), "")
    if not shown:
        guess = re.sub(r"[._]+", " ", address.partition("@")[0]).title()
        return ListLine.of(guess, doubt=Doubt.FROM_ADDRESS)
    line = _person(shown)
    if words.says_no(sides[-1].strip(" >)]-–:,")):
        return line.leave_out(Reason.SAID_NO)
    if line.likeliest == Way.FLIPPED:  # one address, so one name
        return ListLine.of(line.names[0], line.left_out)
    return line.prefer(Way.FLIPPED)


def _with_note(text: str, name: str, note: str) -> ListLine:
    named = _person(name)
    if words.says_no(note):
        return named.leave_out(Reason.SAID_NO)
    if words.says_maybe(note) or note.startswith("?"):
        return named.question(Doubt.NO_YES)
    if named.left_out or named.doubt or (note.isalpha() and words.says_yes(note)):
        return named
    line = ListLine(text, {Way.BEFORE: [name], Way.WHOLE: [text]}, doubt=Doubt.NOTE)
    tells_apart = note.istitle() and note.isalpha() and text.endswith(")")  # "Sam (Dad)"
    return line.prefer(Way.WHOLE) if tells_apart and len(text) <= MAX_NAME_LENGTH else line


def _with_commas(text: str, parts: list[str]) -> ListLine:
    before, after = parts[0], " ".join(parts[1:])
    is_note = not words.could_be_name(after) or (after.islower() and not before.islower())
    if is_note and words.looks_like_name(before):
        return _with_note(text, before, after)
    if not all(map(words.looks_like_name, parts)):
        return ListLine.of(text, doubt=Doubt.NOT_A_NAME)
    ways = {Way.FLIPPED: [f"{after} {before}"], Way.JOINED: [f"{before} {after}"], Way.SPLIT: parts}
    line = ListLine(text, ways, doubt=Doubt.COMMA)
    are_full_names = " " in before and " " in after and not before[0].islower()
    return line.prefer(Way.SPLIT) if are_full_names or len(parts) > 2 else line


def _couple(text: str) -> list[str]:
    couple = [part.strip() for part in JOINER.split(text) if part.strip()]
    if len(couple) == 2 and words.is_honorific(couple[0]):  # "Mr and Mrs Quill"
        couple[0] += " " + couple[1].split()[-1]
    return couple
