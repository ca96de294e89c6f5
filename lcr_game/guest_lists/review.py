"""What the host makes of a list that was read: who is ticked, and how each line is taken."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lcr_game.guest_lists.punctuation import JOINER
from lcr_game.guest_lists.reading import ListReading, Way, numbered
from lcr_game.guest_lists.vocabulary import has_letters, is_honorific, is_suffix, looks_like_name


class Person(NamedTuple):
    line: int
    place: int  # among that line's names


class Review:
    def __init__(self, readings: Sequence[ListReading]) -> None:
        self.readings = readings
        self.first_names_only = False
        self.choose(readings[0])

    def choose(self, reading: ListReading) -> None:
        """Another column. It starts afresh, as its lines are not the same."""
        self.reading, self.lines = reading, reading.lines
        self.ways = [line.likeliest for line in self.lines]
        self.ticked: set[Person] = set()
        self.tick((index for index, line in enumerate(self.lines) if not line.left_out), True)

    def people_on(self, line: int) -> list[Person]:
        return [Person(line, place) for place in range(len(self.lines[line].ways[self.ways[line]]))]

    def is_ticked(self, line: int) -> bool:
        return not self.ticked.isdisjoint(self.people_on(line))

    def tick(self, lines: Iterable[int], is_ticked: bool) -> None:
        those = {person for line in lines for person in self.people_on(line)}
        self.ticked = self.ticked | those if is_ticked else self.ticked - those

    def toggle(self, person: Person) -> None:
        self.ticked ^= {person}

    def take(self, lines: Iterable[int], way: Way) -> None:
        for line in lines:
            was_ticked = self.is_ticked(line)
            self.tick([line], False)
            self.ways[line] = way
            self.tick([line], was_ticked)

    def listed(self) -> dict[Person, str]:
        """Everyone who is or was to be seated, in order, by the name that they would have."""
        listed = {
            person: line.ways[self.ways[index]][person.place]
            for index, line in enumerate(self.lines)
            if not line.left_out or self.is_ticked(index)
            for person in self.people_on(index)
        }
        seated = [person for person in listed if person in self.ticked]
        given = [listed[person] for person in seated]
        given = numbered(first_names(given) if self.first_names_only else given)
        return listed | dict(zip(seated, given, strict=True))

    def names(self) -> list[str]:
        return [name for person, name in self.listed().items() if person in self.ticked]


def first_names(names: Sequence[str]) -> list[str]:
    """Each as short as tells it from the others: "Sam", or else "Sam O.", or else in full."""
    forms = [_short_forms(name) for name in names]
    uses = Counter(form for own in forms for form in {form.casefold() for form in own})
    return [next((form for form in own if uses[form.casefold()] == 1), own[-1]) for own in forms]


def _short_forms(name: str) -> list[str]:
    first, *rest = name.partition(",")[0].split() or [name]
    if rest and is_honorific(first):
        first += " " + rest.pop(0)  # "Uncle Ray" is what he is called
    surnames = [word for word in rest if word[0].isalpha() and not is_suffix(word)]
    is_one_person = looks_like_name(name) and not JOINER.search(name)
    is_given_name = has_letters(first) and first.casefold() != "the" and not first.endswith(".")
    if not (surnames and is_one_person and is_given_name):
        return [name]
    with_initial = f"{first} {surnames[-1][0].upper()}."
    return [first, min(with_initial, name, key=len), name]
