"""Say which Linux packages Qt lacks, where Qt itself would abort or raise an ImportError."""

import ctypes
import re
import sys
from importlib.util import find_spec
from pathlib import Path

# Each library that Qt's wheels expect of the system, with its Debian and Fedora packages.
_GUI = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libX11.so.6": ("libx11-6", "libX11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "libzstd"),
}
_PLUGINS = {
    "xcb": {
        "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
        "libxcb.so.1": ("libxcb1", "libxcb"),
        "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
        "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
        "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
        "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
        "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
        "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
        "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
        "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
        "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
        "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
        "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
        "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
        "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
        "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    },
    "wayland": {
        "libwayland-client.so.0": ("libwayland-client0", "libwayland-client"),
        "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor"),
    },
}


def missing_libraries_message(platform_plugin: str) -> str | None:
    """What to install for Qt to start on "xcb", "wayland" or "offscreen"; None if nothing.

    Call it before importing any of Qt's modules, as the import is the first thing to fail.
    """
    qt_file = _qt_file(platform_plugin) if sys.platform == "linux" else None
    # Qt is about to load this same file, so loading it now costs nothing extra.
    error = _load_error(str(qt_file)) if qt_file else None
    if error is None:
        return None

    # The loader stops at the first gap. Try them all, so that one install is enough.
    known = _GUI | _PLUGINS.get(platform_plugin, {})
    missing = {name: packages for name, packages in known.items() if _load_error(name)}
    if not missing:
        unknown = re.match(r"(lib\S+): cannot open shared object file", error)
        if unknown is None:
            return None
        return f"Bridgehead needs the system library {unknown[1]}. Install the package that has it."
    debian, fedora = (" ".join(sorted(set(names))) for names in zip(*missing.values(), strict=True))
    return (
        f"Bridgehead needs system libraries that are not installed: {', '.join(missing)}\n"
        f"  Debian, Ubuntu:  sudo apt install {debian}\n"
        f"  Fedora:          sudo dnf install {fedora}"
    )


def _qt_file(platform_plugin: str) -> Path | None:
    """The plugin, which pulls in Qt's GUI library, or failing that the library alone."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        return None
    qt = Path(spec.origin).parent / "Qt"
    candidates = (
        qt / f"plugins/platforms/libq{platform_plugin}.so",
        qt / f"plugins/platforms/libq{platform_plugin}-generic.so",  # Wayland in older Qt.
        qt / "lib/libQt6Gui.so.6",
    )
    return next((path for path in candidates if path.exists()), None)


def _load_error(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


if __name__ == "__main__":
    sys.exit(missing_libraries_message(sys.argv[1]))
