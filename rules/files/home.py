"""The folder in which the program keeps the player's things."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("BRIDGEHEAD_HOME") or user_data_path("bridgehead", appauthor=False))


def board_folder() -> Path:
    return home() / "boards"
