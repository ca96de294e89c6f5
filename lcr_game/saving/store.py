"""Loads and saves the settings, the guests and the evening, and says when it couldn't."""

import errno
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import records
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest, GuestBook
from lcr_game.party.people.photos import Photo
from lcr_game.party.people.recordings import Recording
from lcr_game.party.scores.recap import Recap
from lcr_game.party.settings import Settings
from lcr_game.party.storage import Restored
from lcr_game.saving import codec, documents, files, journal, recaps, upgrades
from lcr_game.saving.documents import Document
from lcr_game.saving.draft import Draft, tidy
from lcr_game.saving.guest_files import PHOTO, RECORDING, GuestFile, Held
from lcr_game.saving.notices import Notices
from lcr_game.saving.upgrades import FileKind
from lcr_game.saving.writer import Writer

_Result = TypeVar("_Result")
_DOCUMENTS = {FileKind.SETTINGS: "settings.json", FileKind.GUESTS: "guests.json"}


class AlreadyOpenError(Exception):
    """Another copy of the game is using the folder."""


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("LeftRightCenter", appauthor=False)


class Store:
    """With no folder, nothing is loaded or saved."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._tell = Notices()
        self.notices = self._tell.untold
        self._untouchable: set[Path] = set()
        self._evening_file: Path | None = None
        self.evening_number = 0
        self._has_dropped_changes = False
        self._closing = ExitStack()
        self._writer = self._claim(folder) if folder else None

    @property
    def is_saved(self) -> bool:
        """Everything handed over is on the disk, or the host has been told that it isn't."""
        return self._writer is None or self._writer.is_idle

    def would_lose_anything(self) -> bool:
        """After one more try at saving it."""
        return self._has_dropped_changes or not (self._writer is None or self._writer.catch_up())

    def wait(self) -> None:
        if self._writer:
            self._writer.wait()

    def close(self) -> None:
        self._closing.close()
        self._writer = None

    def load_settings(self) -> Settings:
        found = self._read_document(FileKind.SETTINGS)
        settings = Settings()
        for name in found.entries.keys() & vars(settings).keys():
            try:
                value = getattr(codec.decode(Settings, {name: found.entries[name]}), name)
                settings = replace(settings, **{name: value})
            except codec.UNREADABLE:
                found.damaged = True
            except files.NewerFormatError as error:
                self._leave_alone(self._path(FileKind.SETTINGS), error)
                return Settings()
        self._renew_document(FileKind.SETTINGS, found, codec.encode(settings))
        return settings

    def save_settings(self, settings: Settings) -> None:
        self._write_document(FileKind.SETTINGS, codec.encode(settings))

    def load_guests(self, evening: Evening) -> tuple[list[Guest], list[str]]:
        """Everyone, and the ids of those seated. The evening's own records fill any gaps."""
        found = self._read_document(FileKind.GUESTS)
        data, guests = found.entries, {}
        try:
            seats = list(codec.decode(tuple[str, ...], data.get("seats", [])))
            for entry in data.get("guests", []):
                guest = codec.decode(Guest, entry)
                guests[guest.id] = guest
        except codec.UNREADABLE:
            seats, found.damaged = [], True
        everyone = list({**evening.guests, **guests}.values())
        if evening.games and "seats" not in data:
            seats = list(evening.games[-1].replayed().state.players)
        if evening.bracket and "seats" not in data:
            seats = [who for heat in evening.bracket.numbers for who in evening.bracket.table(heat)]
        self._renew_document(FileKind.GUESTS, found, _guests_json(everyone, seats))
        return everyone, seats

    def save_guests(self, book: GuestBook) -> None:
        self._write_document(FileKind.GUESTS, _guests_json(book.everyone, list(book.seats)))

    def load_recording(self, guest_id: str) -> Recording | None:
        """One that can't be read is no loss worth a notice: the announcer has other names."""
        return self._load_own(RECORDING, guest_id)

    def save_recording(self, guest_id: str, recording: Recording | None) -> None:
        self._save_own(RECORDING, guest_id, recording)

    def load_photo(self, guest_id: str) -> Photo | None:
        """Nor is a photo: the guest has a drawn picture too."""
        return self._load_own(PHOTO, guest_id)

    def save_photo(self, guest_id: str, photo: Photo | None) -> None:
        self._save_own(PHOTO, guest_id, photo)

    def load_evening(self) -> Evening:
        """The latest, which may have been ended; or else a new one."""
        paths = self._evening_files()
        if not paths:
            return Evening()
        path = paths[-1]
        self.evening_number = journal.number_of(path)
        try:
            found = journal.read(path)
        except (files.NewerFormatError, OSError) as error:
            self._leave_alone(path, error)
            return Evening()
        if found.damaged:
            self._mend(path, FileKind.RECORD, found.sound_text)
        elif found.written_in < upgrades.FORMAT and not found.evening.ended:
            self._upgrade(path, found.written_in, found.sound_text)  # before any line is added
        if found.evening.ended:
            return found.evening
        if path in self._untouchable:  # no copy could be kept, so go on in a new file
            self._begin_evening(found.sound_text)
            found.evening.number = self.evening_number
        else:
            self._evening_file = path
            self._adopt(path, found.sound_text)
        return found.evening

    def save_record(self, record: records.Record, at: float) -> None:
        if self._evening_file is None:
            self._begin_evening(journal.header())
        is_last = isinstance(record, records.Ended)
        if self._writer and self._evening_file:
            self._writer.append(self._evening_file, journal.line(record, at), is_last=is_last)
        else:
            self._has_dropped_changes = True
        if is_last:
            self._evening_file = None

    def save_keepsake(self, name: str, data: bytes) -> Path:
        """In Documents, unless the data folder was chosen. Nothing is overwritten."""
        import platformdirs

        folder = platformdirs.user_documents_path()
        if self.folder and self.folder != default_folder():
            folder = self.folder
        try:
            path = files.unused_path(folder / name)
            files.patiently(lambda: files.replace(path, data))
        except OSError as error:
            refusal = _("Can't save in {folder}: {reason}.")
            raise Mistake(refusal.format(folder=folder.name, reason=error.strerror)) from None
        return path

    def load_recaps(self, note: Callable[[Recap], object]) -> Steps[None]:
        """Of every evening there is now, but for one that is going on."""
        latest, going_on = self.evening_number, self._evening_file

        def steps() -> Steps[None]:  # even listing them can wait until the first frame is up
            paths = self._evening_files()
            earlier = [p for p in paths if journal.number_of(p) <= latest and p != going_on]
            yield from recaps.read(self.folder or Path(), earlier, self._keep_recaps, note)

        return steps()

    def load_past_evening(self, number: int) -> Steps[Evening]:
        with _explaining_trouble():
            return (yield from journal.reading(self._past_file(number))).evening

    def add_to_past_evening(self, number: int, record: records.Record, at: float) -> None:
        """It goes before the evening's `end`, which stays the last line."""
        if self.folder is None:
            return
        with _explaining_trouble():
            self._settled_folder()
            found = journal.read(path := self._past_file(number))
        lines = found.sound_text.split("\n")[:-1]
        lines.insert(len(lines) - found.evening.ended, journal.line(record, at).rstrip())
        text = "".join(f"{line}\n" for line in lines)
        if found.damaged:
            self._mend(path, FileKind.RECORD, text)
        elif self._writer:
            self._writer.replace(path, text)

    def _past_file(self, number: int) -> Path:
        for path in self._evening_files():
            if journal.number_of(path) == number:
                return path
        raise Mistake(_("That evening is no longer in the data folder."))

    def pack_backup(self) -> Steps[bytes]:
        with _explaining_trouble():
            from lcr_game.saving import backup

            return (yield from backup.pack(self._settled_folder()))

    def try_backup(self, book: GuestBook, file: Path) -> Steps[Restored]:
        return self._try(book, partial(_restore, file))

    def try_merging(self, book: GuestBook, duplicate: str, kept: str) -> Steps[None]:
        from lcr_game.saving import rewriting

        return self._try(book, partial(rewriting.refuse_rivals, duplicate=duplicate, kept=kept))

    def restore_backup(self, book: GuestBook, file: Path) -> Steps[Restored]:
        return self._change(book, partial(_restore, file))

    def forget_guest(self, book: GuestBook, guest_id: str) -> Steps[None]:
        from lcr_game.saving import rewriting

        return self._change(book, partial(rewriting.forget, guest_id=guest_id))

    def merge_guests(self, book: GuestBook, duplicate: str, kept: str) -> Steps[None]:
        from lcr_game.saving import rewriting

        return self._change(book, partial(rewriting.merge, duplicate=duplicate, kept=kept))

    def _try(
        self, book: GuestBook, work: Callable[[Draft, GuestBook], Steps[_Result]]
    ) -> Steps[_Result]:
        draft, copy = Draft(self._settled_folder()), GuestBook(book.everyone, book.seats)
        with _explaining_trouble():
            return (yield from work(draft, copy))

    def _change(
        self, book: GuestBook, work: Callable[[Draft, GuestBook], Steps[_Result]]
    ) -> Steps[_Result]:
        """`work` alters a draft of the folder and a copy of the book. All of it stands, or none."""
        draft, copy = Draft(self._settled_folder()), GuestBook(book.everyone, book.seats)
        try:
            with _explaining_trouble():
                if self._path(FileKind.GUESTS) in self._untouchable:
                    raise _must_wait()
                result = yield from work(draft, copy)
                guests = _guests_json(copy.everyone, list(copy.seats))
                draft.put(_DOCUMENTS[FileKind.GUESTS], documents.text(guests))
                yield from draft.stage()
                self._settled_folder()  # frames have passed, and the writer must now be still
                if draft.changes:
                    draft.put(recaps.FILE, None)
                draft.commit()
        except Mistake:
            self._tidy(draft.folder)
            raise
        assert self._writer
        self._writer.let_go()
        self._evening_file = None
        self._tidy(draft.folder)
        return result

    def _tidy(self, folder: Path) -> None:
        try:
            tidy(folder)
        except OSError as error:  # the next start takes it back, and would take later saves too
            self._tell.cannot_save(error)
            self.close()

    def _settled_folder(self) -> Path:
        if not (self._writer and self.folder and self._writer.catch_up()):
            raise _must_wait()
        return self.folder

    def _load_own(self, file: GuestFile[Held], guest_id: str) -> Held | None:
        if not self.folder:
            return None
        path = file.path_of(self.folder, guest_id)
        try:
            text = files.read_text(path)
            found = file.parse(text)
        except files.NewerFormatError as error:
            self._leave_alone(path, error)
        except (OSError, *codec.UNREADABLE):
            pass
        else:
            self._adopt(path, text)
            return found
        return None

    def _save_own(self, file: GuestFile[Held], guest_id: str, held: Held | None) -> None:
        if not (self._writer and self.folder):
            return
        path = file.path_of(self.folder, guest_id)
        if path not in self._untouchable:
            self._writer.replace(path, file.text(held)) if held else self._writer.remove(path)

    def _keep_recaps(self, text: str) -> None:
        if self._writer and self.folder:
            self._writer.replace(self.folder / recaps.FILE, text)

    def _claim(self, folder: Path) -> Writer | None:
        import filelock

        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._closing.enter_context(filelock.FileLock(folder / "in-use.lock", timeout=0))
            tidy(folder)
        except filelock.Timeout:
            raise AlreadyOpenError from None
        except OSError as error:
            self._tell.cannot_save(error)
            return None
        writer = Writer(self._tell.cannot_save, self._tell.can_save)
        self._closing.callback(writer.close)
        return writer

    def _evening_files(self) -> list[Path]:
        with suppress(OSError):
            return journal.evening_files(self.folder) if self.folder else []
        return []

    def _begin_evening(self, text: str) -> None:
        self.evening_number += 1
        if self._writer and self.folder:
            name = f"{self.evening_number:04}-{date.today()}.jsonl"
            self._evening_file = self.folder / "evenings" / name
            self._writer.replace(self._evening_file, text)

    def _path(self, kind: FileKind) -> Path:
        assert self.folder
        return self.folder / _DOCUMENTS[kind]

    def _read_document(self, kind: FileKind) -> Document:
        if self.folder:
            try:
                return documents.parse(kind, files.read_text(self._path(kind)))
            except (FileNotFoundError, NotADirectoryError):
                pass
            except (files.NewerFormatError, OSError) as error:
                self._leave_alone(self._path(kind), error)
        return documents.empty()

    def _write_document(self, kind: FileKind, data: codec.Json) -> None:
        if self._writer and self._path(kind) in self._untouchable:
            self._has_dropped_changes = True
        elif self._writer:
            self._writer.replace(self._path(kind), documents.text(data))

    def _renew_document(self, kind: FileKind, found: Document, data: codec.Json) -> None:
        if found.damaged:
            self._mend(self._path(kind), kind, documents.text(data))
        elif found.written_in < upgrades.FORMAT:
            self._upgrade(self._path(kind), found.written_in, documents.text(data))
        elif found.entries:
            self._adopt(self._path(kind), documents.text(data))

    def _adopt(self, path: Path, text: str) -> None:
        if self._writer:
            self._writer.adopt(path, text)

    def _mend(self, path: Path, kind: FileKind, sound_text: str) -> None:
        if not (self._writer and self.folder):
            return
        try:
            copy = files.keep_copy(path, self.folder / "damaged")
        except OSError as error:
            self._untouchable.add(path)
            self._tell.cannot_save(error)
            return
        self._writer.replace(path, sound_text)
        self._tell.mended(kind, copy.relative_to(self.folder))

    def _upgrade(self, path: Path, written_in: int, text: str) -> None:
        """One rename takes a file through every step, so a kill leaves it wholly old or new."""
        if not (self._writer and self.folder):
            return
        try:
            files.keep_copy(path, self.folder / "backups" / f"format-{written_in}")
        except OSError as error:  # the copy is only for going back to an older version
            self._tell.cannot_save(error)
        self._writer.replace(path, text)

    def _leave_alone(self, path: Path, error: Exception) -> None:
        self._untouchable.add(path)
        self._tell.left_alone(path, error)


def _restore(file: Path, draft: Draft, book: GuestBook) -> Steps[Restored]:
    from lcr_game.saving import backup, restoring

    return (yield from restoring.restore(draft, book, (yield from backup.unpack(file))))


def _guests_json(guests: list[Guest], seats: list[str]) -> codec.Json:
    return {"seats": seats, "guests": codec.encode(guests)}


def _must_wait() -> Mistake:
    return Mistake(_("The game can't save just now, so this must wait."))


@contextmanager
def _explaining_trouble() -> Iterator[None]:
    try:
        yield
    except files.NewerFormatError:
        raise Mistake(_("Some of this was saved by a newer version of the game.")) from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise Mistake(_("The disk is full, so nothing was changed.")) from None
        trouble = _("“{file}” can't be used: {reason}.")
        raise Mistake(
            trouble.format(file=Path(error.filename or "").name, reason=error.strerror)
        ) from None
