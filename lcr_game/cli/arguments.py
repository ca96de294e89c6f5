"""The names of the commands and options."""

import argparse
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn, TypeAlias

from lcr_game import __version__
from lcr_game.base import language
from lcr_game.base.mistake import Mistake
from lcr_game.cli.numbers import whole_number
from lcr_game.engine import Rules, house_rules
from lcr_game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from lcr_game.party.settings import Speed, Talk

Options: TypeAlias = argparse.Namespace

MOST_GAMES = 1_000_000_000  # a quarter of an hour's sampling, for six players
_COMMANDS = ("play", "history", "odds")
_LAST_SCREEN = 999
_WINDOW_SIDES = range(180, 8193)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Mistake(f"{' '.join(message.split())}; see `{self.prog} --help`.")


def parse(argv: Sequence[str] | None) -> Options:
    """The first word that is no option's is a command, or else the file of a guest list."""
    # argparse can't choose between the two itself, so one reading finds that word.
    scout = _window_parser(add_help=False)
    scout.add_argument("words", nargs=argparse.REMAINDER)
    words = scout.parse_known_args(argv)[0].words
    if not words or words[0] in _COMMANDS:
        return _command_parser().parse_args(argv)
    window = _window_parser()
    window.add_argument("files", nargs="+", type=Path)
    options = window.parse_args(argv)
    options.guest_list, *more = options.files
    if not os.path.exists(options.guest_list):  # noqa: PTH110 (Path's raises on a long name)
        window.error(f"“{options.guest_list}” is no file, nor one of {', '.join(_COMMANDS)}")
    if more:
        raise Mistake(f"Open one guest list at a time, not {len(options.files)}.")
    return options


def _window_parser(add_help: bool = True) -> argparse.ArgumentParser:
    # With no abbreviations, a later option can't change what an old command line means.
    window = _Parser(
        prog="lcr-game",
        description="Left Right Center, the dice party game. With no command, opens the window. "
        "With a guest list's file in place of one, opens that list in set-up.",
        allow_abbrev=False,
        add_help=add_help,
    )
    window.add_argument("--version", action="version", version=f"lcr-game {__version__}")
    _add_table(window)
    _add_window(window)
    window.set_defaults(command=None, guest_list=None)
    return window


def _command_parser() -> argparse.ArgumentParser:
    window = _window_parser()
    commands = window.add_subparsers(dest="command", title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        # Suppressed defaults let an option stand before the command as well as after it.
        return commands.add_parser(
            name,
            help=purpose,
            description=purpose,
            allow_abbrev=False,
            argument_default=argparse.SUPPRESS,
        )

    window.set_defaults(json=False, csv=False, exact=False, rolls=None, list=False, evening=None)
    play = command("play", "play one game as text, with no window")
    _add_table(play)
    play.add_argument("--rolls", metavar="WORDS", help='the dice, a word a turn: "LC. RR. W.L:Bo"')
    play.add_argument("--json", action="store_true", help="print the game as JSON")

    history = command("history", "show an evening's games and scores, or list the evenings")
    _add_data_dir(history)
    which = history.add_mutually_exclusive_group()
    which.add_argument("--list", action="store_true", help="list every evening")
    which.add_argument("--evening", type=_integer, metavar="N", help="this one, not the latest")
    form = history.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the evening as JSON")
    form.add_argument("--csv", action="store_true", help="print the standings as CSV")

    odds = command("odds", "work out who wins, and how long it takes")
    odds.add_argument("--players", metavar="N", help="the table's size (default: 3 to 10)")
    _add_rules(odds)
    method = odds.add_mutually_exclusive_group()
    method.add_argument("--games", type=_games, metavar="N", help="how many games to simulate")
    method.add_argument("--exact", action="store_true", help="solve instead of simulating")
    odds.add_argument("--json", action="store_true", help="print the odds as JSON")
    return window


def _add_table(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the table")
    who = group.add_mutually_exclusive_group()
    who.add_argument("--players", metavar="NAMES", help="Ann,Bo,Cy in clockwise order, or a count")
    who.add_argument(
        "--roster", type=Path, metavar="FILE", help="a guest list: text, CSV, xlsx, docx or vCard"
    )
    group.add_argument("--first", metavar="NAME", help="the first roller (default: drawn)")
    group.add_argument("--stake", metavar="AMOUNT", help="money per chip, such as 0.25, on a tab")
    group.add_argument("--cash", action="store_true", help="the stake is paid game by game instead")
    group.add_argument("--shares", metavar="60,30,10", help="percentages of the pot, by place")
    group.add_argument("--heats", type=_heats, metavar="N", help="N heats and a final; or auto")
    _add_rules(parser)


def _add_rules(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("dice and rules").add_argument
    add("--seed", type=_integer, metavar="N", help="repeatable dice")
    add("--chips", type=_integer, metavar="N", help="starting chips, 1 to 20 (default: 3)")
    add("--dice", choices=["lcr", "pips"], help="lettered or ordinary dice")
    add("--mapping", metavar="L=4,C=5,R=6", help="what the numbers mean; may add W=1")
    for rule in house_rules.REGISTRY:
        if rule.has_flags:
            add(flag(rule.name), action="store_true", help=rule.summary)
            for choice in rule.choices(rule.switched(Rules(), True)):
                meanings = ", or ".join(option.words for option in choice.options)
                add(flag(choice.name), choices=[o.value for o in choice.options], help=meanings)


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _add_window(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the window")
    shape = group.add_mutually_exclusive_group()
    shape.add_argument("--fullscreen", action="store_true", help="fill the screen")
    shape.add_argument("--windowed", type=_size, metavar="WxH", help="a window of this size")
    add = group.add_argument
    add("--display", type=_screen, metavar="N", help="which screen, from 0")
    add("--autoplay", action="store_true", help="every seat rolls by itself")
    add("--speed", choices=[speed.value for speed in Speed], help="the pace")
    add("--games", type=_games, metavar="N", help="close after N games, rematching unasked")
    add("--grand-final", action="store_true", help="with --games, end in the grand final")
    add("--picks", action="store_true", help="guests who run out back someone")
    add("--photos", type=Path, metavar="DIR", help="a folder or zip of photos named after guests")
    add("--resume", action="store_true", help="go on with the saved game unasked")
    add("--theme", metavar="NAME", help="classic, christmas, high-contrast and so on")
    add("--language", choices=list(language.NAMES), help="the window's language")
    add("--mute", action="store_true", help="no sound")
    add("--voice", choices=[talk.value for talk in Talk], help="how much the announcer says")
    add("--no-music", action="store_true", help="voice and effects only")
    add("--self-test", type=Path, metavar="FILE", help="check the whole game; report to FILE")
    _add_data_dir(parser)


def _add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where saves and logs are")


def _integer(text: str) -> int:
    try:
        number = whole_number(text)
    except Mistake as mistake:
        raise argparse.ArgumentTypeError(str(mistake).rstrip(".")) from None
    if number is None:
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number")
    return number


def _within(text: str, lowest: int, highest: int) -> int:
    number = _integer(text.replace(",", ""))
    if not lowest <= number <= highest:
        raise argparse.ArgumentTypeError(f"it runs from {lowest} to {highest:,}, not {number:,}")
    return number


def _games(text: str) -> int:
    return _within(text, 1, MOST_GAMES)


def _heats(text: str) -> int:
    return 0 if text == "auto" else _within(text, 1, MAX_PLAYERS // MIN_PLAYERS)


def _screen(text: str) -> int:
    return _within(text, 0, _LAST_SCREEN)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
    if not match or not all(int(side) in _WINDOW_SIDES for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text[:20]!r} is not a size such as 1280x720, with sides from 180 to 8192"
        )
    return int(match[1]), int(match[2])
