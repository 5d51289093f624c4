"""Where the program keeps the player's things."""

from pathlib import Path

from rules.files.home import home


def autosave_folder() -> Path:
    return home() / "autosaves"


def settings_file() -> Path:
    return home() / "settings.ini"


def preset_folder() -> Path:
    return home() / "presets"


def setup_folder() -> Path:
    return home() / "setups"


def unsaved_folder() -> Path:
    return home() / "unsaved-designs"


def thumbnail_folder() -> Path:
    return home() / "thumbnails"
