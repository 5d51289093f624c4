"""The few text files of a TripleA map, from its folder or zip. A zip is never extracted."""

import os
import zlib
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

MAX_ENTRIES = 50_000  # files in the folder or zip; most are picture tiles
MAX_DEPTH = 3  # folders above polygons.txt
MAX_GAMES = 40
MAX_FILE = 20_000_000  # bytes, unpacked
MAX_TOTAL = 60_000_000

POLYGONS, PROPERTIES = "polygons.txt", "map.properties"
# What zipfile raises for damage, a password, or a compression that it lacks.
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class BadMap(Exception):
    """The map can't be imported. The message is for a player."""


class MapFiles(NamedTuple):
    polygons: bytes
    properties: bytes
    games: dict[str, bytes]  # by file name


def _whole(path: Path) -> Path:
    """One of a map's files, or its games folder, stands for the map."""
    path = Path(os.path.abspath(path))
    if os.path.isfile(path) and path.suffix.lower() in (".txt", ".xml", ".yml", ".properties"):
        path = path.parent
    return path.parent if path.name.lower() == "games" and os.path.isdir(path) else path


def map_name(path: Path) -> str:
    path = _whole(path)
    return path.parent.name if path.name.lower() == "map" else path.stem


def read_map(path: Path) -> MapFiles:
    path = _whole(path)
    try:
        if path.is_dir():
            return _read(_walk(path), lambda entry: (path / entry).open("rb"))
        if not path.is_file():
            raise BadMap("There is no such folder or zip.")
        with ZipFile(path) as archive:
            # zipfile unpacks any other kind all at once, however little is asked for.
            if {each.compress_type for each in archive.infolist()} - {ZIP_STORED, ZIP_DEFLATED}:
                raise BadMap("It is packed in an unusual way. Unpack it, and choose the folder.")
            return _read(iter(archive.namelist()), archive.open)
    except OSError as error:
        raise BadMap(f"It can't be read: {(error.strerror or str(error)).lower()}.") from None
    except _ZIP_FAULTS:
        raise BadMap("It is not a zip, or it is damaged or has a password.") from None


def _walk(top: Path) -> Iterator[str]:
    for folder, inner, files in os.walk(top):
        within = Path(folder).relative_to(top)
        # Below a map's own folder, only its games matter.
        found = POLYGONS in map(str.lower, files) or len(within.parts) >= MAX_DEPTH
        inner[:] = [n for n in inner if n[0] != "." and (not found or n.lower() == "games")]
        yield from (f"{within.as_posix()}/{name}/" for name in inner)
        yield from ((within / n).as_posix() for n in files if Path(folder, n).is_file())


def _read(listing: Iterator[str], opened: Callable[[str], IO[bytes]]) -> MapFiles:
    if len(entries := list(islice(listing, MAX_ENTRIES + 1))) > MAX_ENTRIES:
        raise BadMap(f"It holds more than {MAX_ENTRIES:,} files.")
    paths = {PurePosixPath(entry.replace("\\", "/").lower()): entry for entry in sorted(entries)}
    paths = {p: e for p, e in paths.items() if p.name[:1] != "." and "__macosx" not in p.parts}
    roots = [path.parent for path in paths if path.name == POLYGONS]
    if not roots:
        raise BadMap(f"It has no {POLYGONS}, so it is not a TripleA map.")
    root = min(roots, key=lambda folder: len(folder.parts))
    if sum(len(other.parts) == len(root.parts) for other in roots) > 1:
        raise BadMap("It holds several maps. Choose the folder or zip of one.")
    folders = (root / "games", root.parent / "games")
    games = [path for path in paths if path.suffix == ".xml" and path.parent in folders]
    if not games:
        raise BadMap("It has no game file, such as games/NAME.xml.")
    if len(games) > MAX_GAMES:
        raise BadMap(f"It has more than {MAX_GAMES} game files.")
    total = 0

    def content(path: PurePosixPath) -> bytes:
        nonlocal total
        with opened(paths[path]) as file:  # a zip's stated sizes may be lies
            data = file.read(MAX_FILE + 1)
        if len(data) > MAX_FILE:
            raise BadMap(f"{path.name} is larger than {MAX_FILE:,} bytes.")
        if (total := total + len(data)) > MAX_TOTAL:
            raise BadMap(f"Its text files are larger than {MAX_TOTAL:,} bytes in all.")
        return data

    return MapFiles(
        content(root / POLYGONS),
        content(root / PROPERTIES) if root / PROPERTIES in paths else b"",
        {paths[path][-len(path.name) :]: content(path) for path in games},
    )
