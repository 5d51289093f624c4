"""The program's icon, in the forms that each desktop wants."""

import shutil
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from assets import APP_ICON
from desktop import APP_ID as ID


def draw(file: Path, size: int) -> Path:
    reader = QImageReader(str(APP_ICON))
    reader.setScaledSize(QSize(size, size))
    file.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(file)):
        raise OSError(f"Could not write {file}.")
    return file


def fill_theme(theme: Path) -> None:
    for size in 48, 64, 128, 256:
        draw(theme / f"{size}x{size}/apps/{ID}.png", size)
    (theme / "scalable/apps").mkdir(parents=True)
    shutil.copy(APP_ICON, theme / f"scalable/apps/{ID}.svg")
