"""Whether the window can open here. Qt itself would abort. And loading Qt."""

import builtins
import os
import sys

NO_SCREEN = (
    "There is no screen to open the window on: "
    "try `bridgehead snapshot SOURCE -o board.png` for a picture of the board."
)


def obstacle() -> str | None:
    """What to tell the player, if anything is in the way."""
    if sys.platform != "linux":
        return None
    from desktop.system_libraries import missing_libraries_message

    screens = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    chosen = os.environ.get("QT_QPA_PLATFORM", "").split(";")
    plugins = [plugin.partition(":")[0] for plugin in chosen if plugin]
    plugins = plugins or [plugin for plugin, name in screens.items() if os.environ.get(name)]
    message: str | None = NO_SCREEN
    for plugin in plugins:  # Qt takes the first that loads
        if not (message := missing_libraries_message(plugin)):
            break
    return message


def load_qt() -> None:
    """Without PySide's import hook, which reads and keeps the source of each later module.

    It looks there for `from __feature__ import`, which we don't use.
    """
    plain = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain
