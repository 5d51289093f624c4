"""The player's cache of what is slow to work out from a board, by its content."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

VERSION = 3  # raise it when anything that is kept would come out differently
MOST_FILES = 60  # of each kind

Value = TypeVar("Value")


def _folder(kind: type) -> Path:
    home = os.environ.get("BRIDGEHEAD_HOME")
    cache = Path(home) / "cache" if home else user_cache_path("bridgehead", appauthor=False)
    return cache / kind.__name__.lower()


def _path(kind: type, content: Iterable[bytes]) -> Path:
    digest = sha256(b"".join(sha256(part).digest() for part in content))
    return _folder(kind) / f"{VERSION}-{digest.hexdigest()[:32]}"


def recall(kind: type[Value], content: Iterable[bytes]) -> Value | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        value = msgspec.msgpack.decode((path := _path(kind, content)).read_bytes(), type=kind)
        with suppress(OSError):
            path.touch()  # the longest unused go first
        return value
    return None


def keep(value: object, content: Iterable[bytes]) -> None:
    """If the cache can't be written, the work is only done again."""
    path = _path(type(value), content)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        aside = path.with_suffix(f".{os.urandom(4).hex()}")
        aside.write_bytes(msgspec.msgpack.encode(value))
        aside.replace(path)
        for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-MOST_FILES]:
            old.unlink()


def kept(kind: type[Value], content: Iterable[bytes], work: Callable[[], Value]) -> Value:
    if (value := recall(kind, content := tuple(content))) is None:
        keep(value := work(), content)
    return value
