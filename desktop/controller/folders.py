"""Where the program keeps the player's things."""

import os
from pathlib import Path

from platformdirs import user_data_path


def _home() -> Path:
    return Path(os.environ.get("BRIDGEHEAD_HOME") or user_data_path("bridgehead", appauthor=False))


def autosave_folder() -> Path:
    return _home() / "autosaves"


def settings_file() -> Path:
    return _home() / "settings.ini"


def preset_folder() -> Path:
    return _home() / "presets"
