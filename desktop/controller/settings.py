"""The player's settings, remembered from one run to the next."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSettings

from desktop.controller.folders import settings_file

T = TypeVar("T")


def stored() -> QSettings:
    return QSettings(str(settings_file()), QSettings.Format.IniFormat)


class Preference(Generic[T]):
    def __init__(self, key: str, title: str, choices: Mapping[str, T], default: str) -> None:
        self.key, self.title, self.choices, self.default = key, title, choices, default

    def name(self) -> str:
        name = str(stored().value(self.key, "")).strip().capitalize()
        return name if name in self.choices else self.default

    def value(self) -> T:
        return self.choices[self.name()]

    def set(self, name: str) -> None:
        stored().setValue(self.key, name)


# Many desktops report "light" when nobody has chosen it, so following the system is a choice.
LIGHT = Preference("theme", "Theme", {"Dark": False, "Light": True, "System": None}, "Dark")
TEXT_SIZE = Preference("text", "Text size", {"Normal": 1, "Large": 1.15, "Largest": 1.3}, "Normal")
SIDE = Preference("side", "Side panel", {"Left": True, "Right": False}, "Right")
# By which durations are multiplied.
PACE = Preference(
    "animation", "Animation speed", {"Slow": 2, "Normal": 1, "Fast": 0.4, "None": 0}, "Normal"
)


def last_computers() -> tuple[str, dict[str, str]]:
    """The edition for which the computer was last given its seats, and its level in each."""
    edition = str(stored().value("computers_edition", "")).lower().strip()
    seats = (seat.partition(":") for seat in str(stored().value("computers", "")).lower().split())
    return edition, {power: level for power, _, level in seats}


def remember_computers(edition: str, levels: Mapping[str, str]) -> None:
    stored().setValue("computers_edition", edition)
    stored().setValue("computers", " ".join(f"{power}:{level}" for power, level in levels.items()))
