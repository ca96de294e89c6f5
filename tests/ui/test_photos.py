"""From a photo to a face at the table, with real input."""

import sys
import threading
import time
import zipfile

import pygame
import pygame.camera
import pytest
from PIL import ImageGrab

from lcr_game.party.people.photos import Photo
from lcr_game.photos import files, pictures
from lcr_game.ui.platform import clipboard
from lcr_game.ui.platform.file_dialog import FileDialog
from lcr_game.ui.render.art import figures
from lcr_game.ui.render.art.costumes import Dressed, costume_for
from lcr_game.ui.render.art.portraits import portrait
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.art.rig import rig_for
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.theme import all_themes, pictures_for
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.photos.viewfinder import VIEWFINDER
from lcr_game.ui.screens.routes import Open, To
from tests.needs import need
from tests.photos.faces import BLUE, GREEN, RED, SAMPLES, colour_of, faces, photo
from tests.sweeps import swept
from tests.ui.dialogs import answer_dialogs
from tests.ui.seen import on_screen, words_on_screen


@pytest.fixture
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("photos")


@pytest.fixture
def game(start):
    game = start()
    game.host.guests.add_all(["Ann", "Bo", "Zoë"], instead=True)
    game.press("Play")
    game.wait(0.5)
    return game


def saved(path, *colours):
    faces(*colours).save(path)
    return path


def drop(game, *paths, on=None):
    if on:
        game.move(game.control(game.id_of(on)).box.center)
    for path in paths:
        game.post(pygame.DROPFILE, file=str(path))
    game.step()
    settle(game)


def open_looks(game, name=None):
    game.app.navigation.go(Open(Looks, name and game.id_of(name)))
    game.wait(0.4)


def settle(game):
    def is_busy():
        time.sleep(0.002)  # the photo is opened on a thread
        waiting = any(batch.is_busy for batch in game.app.context.photo_batches)
        return waiting or getattr(game.screen, "is_busy", False)

    for _ in range(2):  # Thumbnails are asked for only once their cards have been painted.
        game.until(lambda: not is_busy(), step=0.01)
        game.wait(0.2)
        words_on_screen(game)


def colours(game):
    photos = {
        guest.name: game.host.party.likenesses.photo_of(guest.id)
        for guest in game.host.guests.seated
    }
    return {name: colour_of(photo.jpeg) for name, photo in photos.items() if photo}


def face_at(game, place):
    """In a row of three."""
    room = game.control(VIEWFINDER).box
    return room.x + room.w * (2 * place + 1) / 6, room.centery - 30


def pad(game, button):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        game.post(kind, instance_id=0, button=button)
    game.step()


def red_on_figures(game):
    sprites = on_screen(game, Role.FIGURE, Role.GESTURE)
    canvas = game.app.display.back_end.snapshot()
    near = (8, 8, 8, 255)
    return max(
        pygame.mask.from_threshold(canvas.subsurface(s.ink), RED, near).count() for s in sprites
    )


@pytest.mark.window_pixels
def test_a_photo_dropped_on_a_guest_reaches_the_table_and_can_be_removed(game, folder):
    drop(game, saved(folder / "IMG_0042.jpg", RED), on="Bo")
    assert (game.screen.title, colours(game)) == ("A photo of Bo", {})
    game.press("Done", "Start")
    game.until_ready()
    assert colours(game) == {"Bo": RED}
    assert red_on_figures(game) > 500
    open_looks(game, "Bo")
    game.press("Remove the photo", "Remove", "Done")
    assert colours(game) == {}
    assert red_on_figures(game) < 200


def test_the_oval_is_dragged_or_moved_by_keys_or_by_a_pad(game, folder):
    row = saved(folder / "row.png", RED, GREEN, BLUE)
    drop(game, row, on="Ann")
    game.down(face_at(game, 1))
    game.move(face_at(game, 0))
    game.up(face_at(game, 0))
    game.press("Use it")
    drop(game, row, on="Bo")
    for _ in range(20):
        game.key(pygame.K_RIGHT)
    game.type("+\n\n")
    drop(game, row, on="Zoë")
    before = game.screen.framing.finder.oval.height
    pad(game, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert game.screen.framing.finder.oval.height < before
    for button in [pygame.CONTROLLER_BUTTON_DPAD_LEFT] * 20 + [pygame.CONTROLLER_BUTTON_A] * 2:
        pad(game, button)
    assert colours(game) == {"Ann": RED, "Bo": BLUE, "Zoë": RED}


def test_a_bad_file_is_refused_and_the_dialog_brings_another(game, folder, monkeypatch):
    answer_dialogs(monkeypatch, folder, saved(folder / "good.webp", BLUE))
    (folder / "bad.jpg").write_bytes(b"\xff\xd8\xff")
    drop(game, folder / "bad.jpg", on="Ann")
    assert "“bad.jpg” is damaged" in game.screen.complaint
    game.press("Photo")
    settle(game)
    game.press("Use it")
    assert colours(game) == {"Ann": BLUE}


def test_a_group_photo_gives_faces_to_old_guests_and_seats_new_ones(game, folder):
    drop(game, saved(folder / "IMG_0042.jpg", RED, GREEN, BLUE))
    game.click(face_at(game, 0))
    game.press("Bo")
    game.type("Pat\n")
    assert game.screen.complaint == "Click the next face first."
    game.click(face_at(game, 1))
    game.type("\n\n")
    game.press("Ann")  # The face in the oval is Pat's, so she waits for another.
    game.click(face_at(game, 2))
    game.type("zoe\n")
    assert (game.screen.title, len(colours(game))) == ("A photo of Zoë", 2)
    game.press("Done")
    assert game.names == ["Ann", "Bo", "Zoë", "Pat"]
    assert colours(game) == {"Bo": RED, "Pat": GREEN, "Zoë": BLUE}


def test_a_folder_is_chosen_and_matched_and_the_rest_can_be_seated(game, folder, monkeypatch):
    for name, colour in (("zoe.png", RED), ("cousin_pat.jpg", GREEN), ("IMG_0042.jpg", BLUE)):
        saved(folder / name, colour)
    (folder / "Bo.heic").touch()
    asked = answer_dialogs(monkeypatch, folder, folder)
    open_looks(game)
    game.press("Folder")
    settle(game)
    assert "--directory" in asked.read_text() or "choose folder" in asked.read_text()
    assert colours(game) == {"Zoë": RED}
    assert "warning" in [icon.about for icon in on_screen(game, Role.ICON)]
    game.press("Seat 1 more by name", "Bo.heic")
    settle(game)
    assert colours(game) == {"Zoë": RED, "Cousin Pat": GREEN}
    assert "“Bo.heic” is damaged" in game.screen.complaint


def test_a_phone_s_zip_shows_thumbnails_that_are_given_in_two_clicks_each(game, folder):
    with zipfile.ZipFile(folder / "album.zip", "w") as album:
        for name, colour in (("IMG_0001", RED), ("IMG_0002", GREEN), ("Zoë", BLUE)):
            album.write(saved(folder / "each.jpg", colour), f"Party/{name}.JPG")
            for other in (f"Party/{name}.MOV", f"Party/{name}.AAE", f"__MACOSX/._{name}.JPG"):
                album.writestr(other, "no picture")
    drop(game, folder / "album.zip")
    thumbnails = [seen.about for seen in on_screen(game, Role.PICTURE) if "/" not in seen.about]
    assert thumbnails == ["IMG_0001.JPG", "IMG_0002.JPG", "Zoë.JPG"]
    for thumbnail, name in (("IMG_0002.JPG", "Ann"), ("IMG_0001.JPG", "Bo")):
        game.press(thumbnail)
        settle(game)
        game.press(name)
    assert colours(game) == {"Ann": GREEN, "Bo": RED, "Zoë": BLUE}
    assert {file.name for file in folder.iterdir()} == {"album.zip", "each.jpg"}


def test_a_live_photo_s_other_files_are_passed_over(game, folder):
    others = [folder / f"IMG_0042.{ending}" for ending in ("AAE", "MOV")]
    drop(game, others[0], saved(folder / "IMG_0042.JPG", RED), others[1], on="Bo")
    assert (game.screen.title, game.screen.complaint) == ("A photo of Bo", "")
    drop(game, others[1])
    assert game.screen.complaint == "There are no photos in “IMG_0042.MOV”."


def paste(game):
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    settle(game)


@pytest.mark.parametrize("copied", swept(["picture", "files on Windows", "files on Linux"]))
def test_ctrl_v_pastes_a_picture(game, folder, monkeypatch, copied):
    open_looks(game, "Bo")
    clipboard.write("")
    paste(game)
    assert game.screen.complaint.startswith("Copy a picture first")
    if copied == "files on Linux":
        clipboard.write(f"{saved(folder / 'IMG_0042.jpg', RED)}\n")
    else:
        held = faces(RED) if copied == "picture" else [str(saved(folder / "IMG_0042.jpg", RED))]
        monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: held)
    paste(game)
    game.press("Done")
    assert colours(game) == {"Bo": RED}


@pytest.fixture
def red_bo(game, folder):
    drop(game, saved(folder / "Bo.jpg", RED))
    game.press("Done")
    return game


def test_a_character_takes_the_place_of_a_photo_only_after_a_question(red_bo):
    game, bo = red_bo, red_bo.id_of("Bo")
    open_looks(game)
    game.press("Owl", "Bo", "Go back")
    assert (colours(game), game.host.guests[bo].picked) == ({"Bo": RED}, "")
    game.press("Bo", "Remove")
    assert (colours(game), game.host.guests[bo].picture) == ({}, "owl")


def test_a_folder_replaces_photos_only_on_a_click_that_can_be_taken_back(red_bo, folder):
    game = red_bo
    for name in ("Ann", "Bo"):
        saved(folder / f"{name}.jpg", BLUE)
    drop(game, folder)
    assert colours(game) == {"Ann": BLUE, "Bo": RED}
    game.press("Replace 1 photo")
    assert colours(game) == {"Ann": BLUE, "Bo": BLUE}
    game.press("Bring back 1 old photo", "Done")
    assert colours(game) == {"Ann": BLUE, "Bo": RED}


def test_nor_does_a_folder_whose_screen_is_closed_at_once(red_bo, folder):
    saved(folder / "Bo.jpg", BLUE)
    red_bo.post(pygame.DROPFILE, file=str(folder))
    red_bo.step()
    red_bo.key(pygame.K_ESCAPE)
    settle(red_bo)
    assert (red_bo.showing, colours(red_bo)) == ("SetUp", {"Bo": RED})


def test_a_replaced_or_removed_photo_is_brought_back(red_bo, folder, start):
    game = red_bo
    drop(game, saved(folder / "Bo.jpg", BLUE))
    assert (colours(game), "Use it" in game.labels) == ({"Bo": RED}, False)
    game.press("Replace the photo", "Go back", "Bo", "Remove the photo", "Remove")
    place = game.control("Bring back the old photo").box
    game.press("Bring back the old photo")
    assert (colours(game), game.control("Bring back the old photo").box) == ({"Bo": BLUE}, place)
    game.press("Bring back the old photo")
    assert colours(start()) == {"Bo": RED}


@pytest.mark.parametrize("how", swept(["Bo", "Keep this face", "Done"]))
def test_a_group_photo_replaces_one_only_by_the_button_that_says_so(red_bo, folder, how):
    game = red_bo
    drop(game, saved(folder / "IMG_0042.jpg", RED, GREEN, BLUE))
    game.click(face_at(game, 2))
    game.type("" if how == "Bo" else "+bo")
    game.press(how)
    assert colours(game) == {"Bo": RED}
    game.press("Replace the photo")
    assert colours(game) == {"Bo": BLUE}


@pytest.mark.parametrize(("answer", "kept"), [("The same person", 0), ("Someone new", 1)])
def test_a_past_guest_s_photo_stays_until_the_host_says_who_this_is(red_bo, folder, answer, kept):
    game, bo = red_bo, red_bo.id_of("Bo")
    photo_of = game.host.party.likenesses.photo_of
    old = photo_of(bo)
    game.host.guests.remove(bo)
    drop(game, saved(folder / "IMG_0042.jpg", RED, GREEN, BLUE))
    game.wait(0.4)
    game.click(face_at(game, 2))
    game.type("Bo")
    game.press("Done", "Start")
    assert "replaces the old one" in " ".join(words_on_screen(game))
    assert photo_of(bo) == old
    game.press(answer)
    assert (photo_of(bo) == old, bo in game.state.players) == (kept, not kept)


def test_files_dropped_together_are_matched(game, folder):
    paths = (saved(folder / f"{n}.jpg", c) for n, c in (("Ann", RED), ("Bo", GREEN), ("Zoe", BLUE)))
    drop(game, *paths, on="Bo")
    assert colours(game) == {"Ann": RED, "Bo": GREEN, "Zoë": BLUE}


def test_the_flag_fills_gaps_follows_the_seating_and_tells_of_damage(start, folder):
    first = start(["Ann", "Bo", "Cy"])
    first.host.party.likenesses.keep_photo(first.id_of("Ann"), photo())
    with zipfile.ZipFile(folder / "album.zip", "w") as album:
        for name in ("Ann", "Bo", "Di"):
            album.write(saved(folder / "red.jpg", RED), f"{name}.jpg")
        album.writestr("Cy.jpg", "")
    game = start(["Ann", "Bo", "Cy"], photos=files.pictures_in(folder / "album.zip"))
    game.host.guests.add("Di")
    game.step()
    settle(game)
    assert colours(game) == {"Ann": None, "Bo": RED, "Di": RED}
    assert any("Cy.jpg" in line.about[0] for line in on_screen(game, Role.TEXT))


def test_a_cameras_hif_and_plainly_spelt_files_reach_their_guests(start):
    need(pictures.reads_heic(), "pi-heif")
    game = start()
    game.host.guests.add_all(["Nora", "Søren", "Işıl"], instead=True)
    game.press("Play")
    for file in ("Nora.HIF", "soren.jpg", "isil.jpg"):
        drop(game, SAMPLES / file)
        game.press("Done")
    assert list(colours(game)) == ["Nora", "Søren", "Işıl"]


def test_a_pad_does_nothing_behind_the_file_dialog(game, monkeypatch):
    answered = threading.Event()

    def dialog():
        answered.wait(60)
        return ""

    if sys.platform == "win32":

        def prepared(owner, *_):
            assert owner == game.app.display.handle
            return dialog

        monkeypatch.setattr("lcr_game.ui.platform.windows_file_dialog.prepared", prepared)
    else:
        monkeypatch.setattr(FileDialog, "_started", lambda *_: dialog)
    open_looks(game)
    game.press("Photo")
    pad(game, pygame.CONTROLLER_BUTTON_B)
    behind = game.showing
    answered.set()
    game.until(lambda: time.sleep(0.002) or not FileDialog.is_any_showing())
    pad(game, pygame.CONTROLLER_BUTTON_B)
    assert (behind, game.showing) == ("Looks", "SetUp")


@pytest.fixture
def cameras(monkeypatch):
    """Those that are on. Each acts as its name says. The front one sees three faces."""
    on = []

    class Camera:
        def __init__(self, name, size):
            self.name = name

        def start(self):
            if self.name == "infrared":
                raise SystemError("Cannot start")
            on.append(self.name)

        def stop(self):
            on.remove(self.name)

        def query_image(self):
            if self.name == "busy":  # as on Windows, where it has started without a word
                raise pygame.error("Already in use")
            return self.name != "silent"

        def get_image(self):
            seen = faces(RED, GREEN, BLUE) if self.name == "front" else faces(RED)
            return pygame.image.frombytes(seen.tobytes(), seen.size, "RGB")

    monkeypatch.setattr(pygame.camera, "init", lambda: None)
    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: ["front"])
    monkeypatch.setattr(pygame.camera, "Camera", Camera)
    return on


@pytest.mark.parametrize("first", ["busy", "silent", "infrared"])
def test_a_camera_that_gives_nothing_is_passed_over(game, cameras, monkeypatch, first):
    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: [first, "front"])
    open_looks(game)
    game.press("Camera")
    game.until(lambda: game.screen.framing.finder, limit=100)
    assert (cameras, game.screen.complaint) == (["front"], "")
    assert "Another camera" not in game.labels


def test_with_every_camera_busy_it_says_so(game, cameras, monkeypatch):
    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: ["busy", "infrared"])
    open_looks(game)
    game.press("Camera")
    game.wait(0.5)
    assert "may be in use" in game.screen.complaint
    assert not cameras


def test_another_camera_can_be_chosen_and_is_kept_to(game, cameras, monkeypatch):
    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: ["front", "busy", "back"])
    open_looks(game, "Ann")
    game.press("Camera", "Another camera", "Take it")
    assert cameras == ["back"]
    game.wait(3.2, step=0.1)
    game.press("Use it", "Camera")
    game.wait(0.3)
    assert (cameras, colours(game)) == (["back"], {"Ann": RED})
    game.press("Another camera")
    game.wait(0.3)
    assert cameras == ["front"]


def test_a_camera_that_is_pulled_out_turns_no_other_on(game, cameras, monkeypatch):
    def pulled_out(camera):
        raise pygame.error("Gone")

    monkeypatch.setattr(pygame.camera, "list_cameras", lambda: ["front", "back"])
    open_looks(game)
    game.press("Camera")
    game.wait(0.3)
    monkeypatch.setattr(pygame.camera.Camera, "query_image", pulled_out)
    game.step()
    assert "gives no picture" in game.screen.complaint
    assert not cameras


def test_the_camera_is_a_mirror_and_is_on_only_while_on_show(game, cameras):
    open_looks(game, "Ann")
    game.press("Camera")
    game.wait(0.3)
    assert cameras == ["front"]
    game.click(face_at(game, 0))
    game.press("Take it")
    game.wait(3.2, step=0.1)
    assert not cameras
    game.press("Use it", "Camera")
    game.wait(0.3)
    game.key(pygame.K_ESCAPE)
    assert (cameras, colours(game)) == ([], {"Ann": BLUE})


def test_the_camera_goes_off_when_the_screen_is_left(game, cameras):
    open_looks(game, "Ann")
    game.press("Camera")
    game.wait(0.3)
    assert (cameras, "gear" in game.labels) == (["front"], False)
    game.press("Done")
    assert (cameras, colours(game)) == ([], {})


def test_with_no_camera_it_says_so(game, cameras, monkeypatch):
    monkeypatch.setattr(pygame.camera, "list_cameras", list)
    open_looks(game)
    game.press("Camera")
    game.wait(0.3)
    assert "can't find a camera" in game.screen.complaint


def test_a_photo_that_is_no_picture_falls_back_to_the_drawing(game):
    before = [seen.ink for seen in on_screen(game, Role.FIGURE, Role.GESTURE)]
    game.host.party.likenesses.keep_photo(game.id_of("Ann"), Photo(b"no picture"))
    game.app.navigation.go(To.SET_UP)
    game.wait(0.5)
    assert [seen.ink for seen in on_screen(game, Role.FIGURE, Role.GESTURE)] == before


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("name", swept(all_themes(), keep=(1,)))
def test_every_costume_differs_and_acts_every_mood(name):
    face, theme = photo(), all_themes()[name]
    looks = [Dressed(face, costume_for(theme, picture)) for picture in pictures_for(theme)]
    tokens = {
        pixels(figures.token(rig_for(look, 0), 60, Mood.IDLE, False).draw()) for look in looks
    }
    assert len(tokens) == len(looks)
    for look in looks[:8]:
        assert len({pixels(portrait(look, 0, 48, mood).draw()) for mood in Mood}) == len(Mood)


@pytest.mark.parametrize("both", [False, True])
def test_merging_says_when_it_would_erase_a_photo(red_bo, both):
    game = red_bo
    if both:
        game.host.party.likenesses.keep_photo(game.id_of("Ann"), photo())
    game.app.navigation.go(To.ALBUM)
    game.press(game.id_of("Bo"), "Merge", game.id_of("Ann"))
    game.until(lambda: "Merge" in game.labels)
    words = " ".join(line.about[0] for line in on_screen(game, Role.TEXT))
    assert ("can't be undone" in words, "that of Bo is erased" in words) == (True, both)
