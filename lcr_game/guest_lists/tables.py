"""Names in a table: CSV, cells copied from a spreadsheet, or a worksheet's rows."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from lcr_game.base.language import _
from lcr_game.guest_lists import layout, people, typed_lists
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.cells import Row, headings_row
from lcr_game.guest_lists.columns import Columns, NameColumns
from lcr_game.guest_lists.known_names import is_known, may_be_title
from lcr_game.guest_lists.limits import MAX_COLUMNS, MAX_ROWS, too_many
from lcr_game.guest_lists.punctuation import COMMENT, without_marker
from lcr_game.guest_lists.reading import Doubt, ListLine, ListReading, Reason, Way, once_each, quote
from lcr_game.guest_lists.settling import about_last_section, settled, with_title_doubted
from lcr_game.guest_lists.vocabulary import Naming

_ANSWER = re.compile(r"[^\W\d]{2,3}")
_FIGURE = re.compile(r"[\d\s.,$€£]+")


def read(rows: Sequence[Row]) -> list[ListReading]:
    """A reading for each column, the likeliest first."""
    if len(rows) == 1 and headings_row(rows) is None and not _differs_from_the_rest(rows):
        rows = [Row([cell], rows[0].left_out) for cell in rows[0].filled]
    if len({column for row in rows for column, cell in enumerate(row.cells) if cell}) < 2:
        return [typed_lists.read(rows)]
    table = _Table(rows)
    columns = Columns(table.headings, table.body)
    choices, doubts = columns.choices()
    for choice in choices[:1]:
        doubts += [*table.about_answers(choice), *about_last_section(table.lines(choice))]
    return [
        ListReading(columns.title(choice), partial(table.lines, choice), [] if place else doubts)
        for place, choice in enumerate(choices or [NameColumns((0,))])
    ]


def read_sheets(sheets: Mapping[str, Sequence[Row]]) -> list[ListReading]:
    """The first sheet with a heading over its names. The others can be picked like columns."""

    def promise(title: str) -> tuple[bool, bool]:
        top = [cell for row in sheets[title][:10] if not row.left_out for cell in row.filled]
        return bool(top), any(map(words.naming, top))

    if not sheets:
        return []
    best, *others = sorted(sheets, key=promise, reverse=True)
    if len(sheets[best]) > MAX_ROWS:
        raise too_many()
    likeliest, *columns = read(sheets[best])
    label = {title: _("Sheet “{sheet}”").format(sheet=quote(title)) for title in sheets}
    if others:
        unread = [_("The sheet “{sheet}” was not read.").format(sheet=quote(t)) for t in others]
        likeliest = replace(likeliest, title=label[best], doubts=[*likeliest.doubts, *unread])
    short = (title for title in others if len(sheets[title]) <= MAX_ROWS)
    return [likeliest, *(replace(read(sheets[t])[0], title=label[t]) for t in short), *columns]


class _Table:
    def __init__(self, rows: Sequence[Row]) -> None:
        top = headings_row(rows)
        start = next(
            (index for index, row in enumerate(rows) if not _is_title(row, rows[index + 1 :])), 0
        )
        if top is None and _differs_from_the_rest(rows[start:]):
            top = start
        self._titles = rows[: start if top is None else top]
        self.headings = Row([]) if top is None else rows[top]
        body = rows[start if top is None else top + 1 :]
        self.body = list(layout.with_strays_doubted([r for r in body if r.text.strip("-=_, ")]))
        asked = [c for c, heading in enumerate(self.headings.cells) if words.heads_answers(heading)]
        answered = (column for column in asked if any(row[column] for row in self.body))
        self._rsvp = max(answered, key=self._answers_in, default=None)

    def lines(self, choice: NameColumns) -> list[ListLine]:
        lines = settled([*islice(self._every_line(choice), 2 * MAX_ROWS)])
        if len(lines) == 2 * MAX_ROWS:
            raise too_many()
        return lines if self.headings.cells else with_title_doubted(lines)

    def about_answers(self, choice: NameColumns) -> Iterator[str]:
        """A column of two short words, under a heading that isn't understood, may be the RSVP."""
        for column, heading in enumerate(self.headings.cells[:MAX_COLUMNS]):
            given = Counter(row[column].casefold() for row in self.body if row[column])
            are_answers = len(given) == 2 < given.total() and all(map(_ANSWER.fullmatch, given))
            # In English the heading would have been understood, so it asks something else.
            is_understood = "yes" in given and not heading.endswith("?")
            is_understood = is_understood or words.heads_something_else(heading)
            if are_answers and self._rsvp is None and not (is_understood or words.naming(heading)):
                answer = min(given, key=lambda one: (not words.says_no(one), given[one]))
                rows = [row for row in self.body if row[column].casefold() == answer]
                names = (quote(name) for row in rows for name in choice.names_in(row))
                yield _("Are those with “{answer}” under “{heading}” playing: {names}?").format(
                    answer=quote(rows[0][column]), heading=quote(heading), names=", ".join(names)
                )

    def _every_line(self, choice: NameColumns) -> Iterator[ListLine]:
        for row in self._titles:  # "sep=;" is Excel's, and goes without saying
            yield _left_out(row, Reason.HEADINGS if row[0].startswith("sep=") else Reason.TITLE)
        yield _left_out(self.headings, Reason.HEADINGS if self._is_headed() else Reason.TITLE)
        # A report, such as a meeting's, may list the same people again in a second table.
        heads = (i for i, row in enumerate(self.body) if self._heads_another_table(row, choice))
        second = next(heads, len(self.body))
        title = second - (0 < second < len(self.body) and len(self.body[second - 1].filled) == 1)
        first = [line for row in self.body[:title] for line in self._lines_in(row, choice)]
        yield from first
        yield from (_left_out(row, Reason.TITLE) for row in self.body[title:second])
        rest = (line for row in self.body[second:] for line in self._lines_in(row, choice))
        yield from once_each(rest, first)

    def _is_headed(self) -> bool:
        """Surely so, unlike with a first row such as "Nora, Guest"."""
        namings = [*map(words.naming, self.headings.filled), Naming.NONE]
        is_backed = namings[0] or any(map(words.heads_something_else, self.headings.filled))
        return max(namings) > (Naming.NONE if is_backed else Naming.ROLE)

    def _answers_in(self, column: int) -> int:
        return sum(words.says_yes(row[column]) or words.says_no(row[column]) for row in self.body)

    def _heads_another_table(self, row: Row, choice: NameColumns) -> bool:
        is_heading = words.naming(row[choice.parts[0]]) == Naming.NAME
        return is_heading and row.filled != self.headings.filled

    def _lines_in(self, row: Row, choice: NameColumns) -> Iterator[ListLine]:
        found = choice.names_in(row)
        if row.filled == self.headings.filled or self._heads_another_table(row, choice):
            yield _left_out(row, Reason.TITLE)
        elif not any(map(without_marker, found)):
            yield _left_out(row, Reason.NO_NAME)
        elif self._is_total(row, choice) or COMMENT.match(found[0]):
            yield _left_out(row, Reason.NOT_A_NAME)
        else:
            for name in found:
                name = name if self.headings.cells else without_marker(name) or name
                # A spreadsheet's apostrophe keeps a cell from being taken for a formula.
                line = people.read(re.sub(r"^'(?=[=+@-])", "", name))
                line = self._answered(line, row).leave_out(row.left_out).question(row.doubt)
                is_about_the_row = row.doubt or not words.has_letters(name)
                yield replace(line, text=row.text) if is_about_the_row else line

    def _is_total(self, row: Row, choice: NameColumns) -> bool:
        """By its word, or as a count at the foot of the names."""
        name, first = row[choice.parts[0]], self.body[0][choice.parts[0]]
        is_count = _FIGURE.fullmatch(name) and words.has_letters(first)
        return bool(is_count or words.is_total(name) or words.is_total(row[0]))

    def _answered(self, line: ListLine, row: Row) -> ListLine:
        if self._rsvp is not None:
            is_yes, is_no = words.says_yes(row[self._rsvp]), words.says_no(row[self._rsvp])
            if words.says_not_coming(self.headings[self._rsvp]):
                is_yes, is_no = not is_yes, is_yes
            if is_no:
                return line.leave_out(Reason.SAID_NO)
            return line.question(None if is_yes else Doubt.NO_YES)
        if any(map(words.says_not_coming, row.filled)):
            return line.leave_out(Reason.SAID_NO)
        # Under another heading, a bare "No" answers another question, such as "Vegetarian?".
        for column, cell in enumerate(row.cells):
            is_unexplained = cell.isalpha() and self.headings[column].casefold() in ("", "status")
            if is_unexplained and (words.says_no(cell) or words.says_maybe(cell)):
                return line.question(Doubt.NO_YES)
        return line


def _left_out(row: Row, reason: Reason) -> ListLine:
    """If it is brought back, its first words are the name."""
    name = next(filter(words.could_be_name, row.filled), row.text)
    return ListLine(row.text, {Way.WHOLE: [name]}, reason)


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    stands_apart = any(other.follows_gap for other in below[:1]) and not is_known(row.text)
    is_name = words.looks_like_name(row.text) and not (words.naming(row.text) or stands_apart)
    return len(row.filled) == 1 and (words.is_title(row.text) or not is_name)


def _differs_from_the_rest(rows: Sequence[Row]) -> bool:
    """Headings in any language show themselves as words above numbers, addresses or known names."""
    top, *rest = rows
    if any(words.heads_something_else(cell) and not words.says_no(cell) for cell in top.filled):
        return True
    heads = (
        may_be_title(cell, (r[c] for r in rest[:20] if r[c])) for c, cell in enumerate(top.cells)
    )
    if len(rest) > 2 and sum(heads) > 1 and not any(map(is_known, top.filled)):
        return True
    under = ([row[c] for row in rest if row[c]] for c, cell in enumerate(top.cells) if cell)
    has_figures = any(cells and not any(map(words.could_be_name, cells)) for cells in under)
    return has_figures and all(map(words.could_be_name, top.filled))
