"""Where the program keeps the player's things. docs/installing.md lists the folders."""

import shutil
from pathlib import Path

from platformdirs import user_config_path, user_log_path

from rules.files.home import home, usual_folder


def autosave_folder() -> Path:
    return home() / "autosaves"


def settings_file() -> Path:
    file, earlier = usual_folder(user_config_path) / "settings.ini", home() / "settings.ini"
    try:
        if not file.exists() and earlier.exists():  # 0.2 kept it in the data folder
            file.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(earlier, file)
    except OSError:
        return earlier
    return file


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
