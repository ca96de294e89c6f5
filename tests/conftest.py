import os

from hypothesis import settings

# Before pygame is imported: only the tests that start Xvfb open a real window.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(LANG="C.UTF-8", LANGUAGE="en")  # whatever this system speaks
os.environ.update(LC_ALL="C.UTF-8")  # and wherever it is

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
