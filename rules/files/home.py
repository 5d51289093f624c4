"""The folder in which the program keeps the player's things."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_data_path


def usual_folder(platform_folder: Callable[..., Path], part: str = "") -> Path:
    """The platform's folder of that kind, or `part` of the one that the player has chosen."""
    chosen = os.environ.get("BRIDGEHEAD_HOME")
    return Path(chosen, part) if chosen else platform_folder("bridgehead", appauthor=False)


def home() -> Path:
    return usual_folder(user_data_path)


def board_folder() -> Path:
    return home() / "boards"
