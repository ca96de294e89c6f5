"""A stand-in for the system's file dialog: a program of the same name, which answers at once."""

import sys

import pytest


def answer_dialogs(monkeypatch, folder, chosen, name=""):
    """With "" it is cancelled. Returns the file where its arguments are noted."""
    if sys.platform == "win32":
        pytest.skip("Windows' dialog is no program.")
    programs = folder / "programs"
    programs.mkdir(exist_ok=True)
    program = programs / (name or ("osascript" if sys.platform == "darwin" else "zenity"))
    asked = programs / "asked.txt"
    program.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "{asked}"\necho "{chosen}"\n', "utf-8")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(programs))
    return asked
