"""Where the program keeps the player's things. docs/installing.md lists the folders."""

from pathlib import Path

from platformdirs import user_config_path, user_log_path

from rules.files.home import home, usual_folder


def autosave_folder() -> Path:
    return home() / "autosaves"


def settings_file() -> Path:
    return usual_folder(user_config_path) / "settings.ini"


def log_folder() -> Path:
    return usual_folder(user_log_path, "logs")


def preset_folder() -> Path:
    return home() / "presets"


def setup_folder() -> Path:
    return home() / "setups"


def unsaved_folder() -> Path:
    return home() / "unsaved-designs"


def thumbnail_folder() -> Path:
    return home() / "thumbnails"
