"""The sound device on Windows, which is opened by other code than on Linux."""

import subprocess
from pathlib import Path

import pytest

from build_scripts import wine
from build_scripts.run import ROOT
from tests.needs import need_programs

pytestmark = pytest.mark.executables

_OPEN_THE_SOUND = """
import sys
from lcr_game.ui.sound.audio import Audio
looked_up = []
sys.addaudithook(lambda event, details: event == "ctypes.dlsym" and looked_up.append(details[1]))
audio = Audio()
audio.wait_until_ready()
print(audio.sounds_loaded > 0, "SDL_AudioInit" in looked_up)
audio.close()
"""


def has_sound_and_asked_sdl(windows):
    python = wine.windows_python()
    path = ";".join(map(wine.windows_path, (python, python / "Library/bin")))
    answer = subprocess.run(
        wine.command(python / "python.exe", "-"),
        env=windows | {"WINEPATH": path},
        cwd=ROOT,
        input=_OPEN_THE_SOUND,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert answer.returncode == 0, answer.stderr
    return answer.stdout.splitlines()[-1]


def test_sdl_is_asked_only_when_there_is_a_playback_device():
    need_programs("wine", "micromamba")
    with wine.fresh_prefix() as windows:
        assert has_sound_and_asked_sdl(windows) == "True True"
        wine.end_programs(windows)
        Path(windows["ALSA_CONFIG_PATH"]).write_text("")
        assert has_sound_and_asked_sdl(windows) == "False False"
