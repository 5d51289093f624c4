"""Only those of Qt's plugins that are used. The others would bring GTK, QML and networking."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

USED = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|imageformats/(lib)?q(jpeg|svg)\."
    r"|iconengines/"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/"
)

hiddenimports, binaries, _ = add_qt6_dependencies(__file__)
binaries = [
    (file, folder)
    for file, folder in binaries
    if "plugins" not in Path(folder).parts or USED.search(Path(file).as_posix())
]
