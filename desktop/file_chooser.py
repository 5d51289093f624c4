"""Asking for a file to read or write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget


class FileChooser:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )

    def ask(
        self,
        title: str,
        kinds: list[str],
        chosen: Callable[[Path], None],
        name: str = "",
        folder: Path | None = None,
    ) -> None:
        """With a suggested `name`, the file is one to write. `folder` is for this once."""
        dialog = QFileDialog(self._window, title, str(folder or self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(kinds)
        if name:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(name).suffix)
            dialog.selectFile(name)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

        def accept(file: str) -> None:
            if not folder:
                self._folder = Path(file).parent
            chosen(Path(file))

        dialog.fileSelected.connect(accept)
        dialog.open()

    def ask_for_folder(self, title: str, chosen: Callable[[Path], None]) -> None:
        dialog = QFileDialog(self._window, title, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda folder: chosen(Path(folder)))
        dialog.open()
