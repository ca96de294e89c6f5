"""The window's part of the self-test."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from pygame.mixer import Sound

from lcr_game.base import assets, language, voice_index
from lcr_game.base.chore import finished
from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.launch import Launch
from lcr_game.party.people.photos import Photo
from lcr_game.photos.oval import Oval
from lcr_game.photos.pictures import Picture
from lcr_game.ui.opening import OpenStore, open_app
from lcr_game.ui.platform import sdl
from lcr_game.ui.render.art import photo_heads, svg
from lcr_game.ui.render.theme import all_themes
from lcr_game.ui.screens.closing import keepsakes
from lcr_game.ui.sound import music
from lcr_game.ui.sound.device import frames_mixed
from lcr_game.ui.sound.opus import OpusFile
from lcr_game.ui.tour import tour
from lcr_game.words import speech

_SDL_INIT_VIDEO = 0x20


def _sample_photo() -> Photo:
    picture = Picture.of_pixels(bytes(range(240)) * 60, (80, 60))
    photo = Photo(picture.face(Oval.first_guess(picture.size)))
    if not photo_heads.can_show(photo):
        raise RuntimeError("A photo can't be shown.")
    return photo


def check_window(folder: Path, names: list[str], open_store: OpenStore) -> Iterator[str]:
    flags = {"fullscreen": False, "volume": 0, "rules": Rules(), "stakes": parse_money("1")}
    with open_app(Launch(folder=folder, flags=flags, window_size=(960, 540)), open_store) as app:
        host, audio = app.context.host, app.context.audio
        if not sdl.library().SDL_WasInit(_SDL_INIT_VIDEO):
            raise RuntimeError("ctypes has loaded a second SDL, which knows nothing of the window.")
        yield "one SDL"
        pictures = assets.matching("*.svg")
        for file in pictures:
            if not svg.rasterise(assets.read(file), 64, 64).get_bounding_rect():
                raise RuntimeError(f"{file.name} is blank.")
        yield f"{len(pictures)} pictures in {len(all_themes())} themes"
        host.guests.add_all(names, instead=True)
        host.party.likenesses.keep_photo(host.guests.seats[0], _sample_photo())
        evening = host.evening
        yield from (f"screen {name}" for name in tour(app))
        audio.wait_until_ready()
        if not audio.sounds_loaded:
            raise RuntimeError("No sound could be loaded.")
        if not frames_mixed():
            raise RuntimeError("ctypes has loaded a second SDL_mixer, so the music has no clock.")
        tune = OpusFile(music.file_for(app.context.theme.name, music.STEMS[music.Piece.FANFARE][0]))
        if not any(tune.read(tune.length // 4, 480)):
            raise RuntimeError("The music can't be decoded.")
        yield f"{audio.sounds_loaded} sounds, and the music"
        for code in language.NAMES:
            *_, clip = voice_index.index(code).clips
            if not Sound(file=BytesIO(speech.read(clip))).get_length():
                raise RuntimeError(f"The clip {clip} is empty.")
            yield f"a clip of the voice for {code}"
        picture, _workbook = finished(keepsakes.save(host.party, evening, app.context.theme))
        yield f"picture {picture.name}"
        if host.party.files.notices or host.party.files.would_lose_anything():
            raise RuntimeError(f"Saving failed: {host.party.files.notices}")
