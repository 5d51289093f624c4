"""Changing files. A crash leaves the old one or the new one, never part of either."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from rules.files.errors import FileProblem, cause

BACKUP_SUFFIX = ".bak"


def write_atomically(path: Path | str, data: bytes, keep_previous: bool = False) -> None:
    """With `keep_previous`, the file that is replaced stays beside it as NAME.bak."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    aside = target.parent / f".{os.urandom(6).hex()}.part"
    try:
        if (replacing := target.is_file()) and not os.access(target, os.W_OK):
            raise FileProblem(f"Can't write {path}: it is read-only.")
        if target.exists() and not replacing:
            raise FileProblem(f"Can't write {path}: it is a folder or a device.")
        with aside.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replacing:
            with suppress(OSError):  # some disks keep no permissions
                shutil.copymode(target, aside)
            if keep_previous:
                write_atomically(f"{target}{BACKUP_SUFFIX}", target.read_bytes())
        os.replace(aside, target)
    except OSError as error:
        raise FileProblem(f"Can't write {path}: {cause(error)}.") from error
    finally:
        with suppress(OSError):
            aside.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileProblem(f"Can't make {folder}: {cause(error)}.") from error


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileProblem(f"Can't delete {path}: {cause(error)}.") from error
