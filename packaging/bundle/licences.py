"""The licence of everything in a bundle, traced from the files that went into it."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

KEPT = Path(__file__).with_name("licences")  # Qt's wheels come without theirs
WITHOUT = {"pyside6_essentials", "shiboken6"}
SYSTEM = ("/lib/", "/usr/lib/")
LICENCE = re.compile(r"licen[cs]e|copying|notice|^ofl|^authors|\.spdx$", re.IGNORECASE)


def gather(entries: list[tuple[str, str, str]], folder: Path) -> None:
    """`entries` are PyInstaller's: a name, the file that it comes from, and its kind."""
    shutil.copytree(KEPT, folder)
    sources = {os.path.realpath(file) for _, file, kind in entries if kind != "SYMLINK"}
    parts = [_python(folder), *_packages(sources, folder)]
    if sys.platform == "linux":
        parts += _system({file for file in sources if file.startswith(SYSTEM)}, folder)
    with open(folder / "README.txt", "a", encoding="utf-8") as index:
        index.writelines(f"  {part}\n" for part in parts)


def _copy(file: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, to)


def _python(folder: Path) -> str:
    home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    _copy(Path(home, "LICENSE.txt"), folder / "Python/LICENSE.txt")
    return f"Python {sys.version.split()[0]}"


def _packages(sources: set[str], folder: Path) -> list[str]:
    parts = []
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        name, files = package.name, package.files or []
        inside = any(os.path.realpath(file.locate()) in sources for file in files)
        if inside or name == "pyinstaller":  # its loader starts the program
            texts = [f for f in files if LICENCE.search(f.name) and f.suffix not in (".py", ".pyc")]
            if not texts and name.lower() not in WITHOUT:
                raise SystemExit(f"{name} goes into the bundle, but has no licence file.")
            for text in texts:
                inner = [part for part in text.parts[1:] if part != "licenses"]
                _copy(Path(text.locate()), folder.joinpath(name, *inner))
            parts.append(f"{name} {package.version}")
    return parts


def _system(libraries: set[str], folder: Path) -> list[str]:
    """Those taken from the machine, which is Debian's or Ubuntu's."""
    # The package may know its file under /lib or /usr/lib.
    patterns = ["*" + library.removeprefix("/usr") for library in libraries]
    names = sorted({line.partition(":")[0] for line in _dpkg("--search", *patterns)})
    for name in names:
        _copy(Path("/usr/share/doc", name, "copyright"), folder / "system" / f"{name}.txt")
    shutil.copytree("/usr/share/common-licenses", folder / "system/common-licenses")
    shape = "${Package} ${Version}, from the source package ${source:Package}\n"
    return _dpkg("--show", "--showformat", shape, *names)


def _dpkg(*arguments: str) -> list[str]:
    return subprocess.check_output(["dpkg-query", *arguments], text=True).splitlines()
