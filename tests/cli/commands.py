import contextlib
import io
import json
import sys

from lcr_game.cli import main

PROGRAM = [sys.executable, "-m", "lcr_game"]


def run(*arguments):
    """Exit status, standard output and standard error."""
    with (
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()) as err,
    ):
        status = main([str(argument) for argument in arguments])
    return status, out.getvalue(), err.getvalue()


def as_json(*arguments):
    status, out, err = run(*arguments, "--json")
    assert status == 0, err
    return json.loads(out)
