"""A folder that is filled aside, so that a failed or cancelled import leaves nothing."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.files.errors import FileProblem, cause


class Staging:
    def __init__(self, target: Path) -> None:
        """Raises FileProblem, unless `target` is an empty folder or nothing."""
        self._name, self.target = target, Path(os.path.realpath(target))
        try:
            self._require_room(None)
            near = next(path for path in (self.target, *self.target.parents) if path.exists())
            self._aside = TemporaryDirectory(
                prefix=".import-", dir=near, ignore_cleanup_errors=True
            )
        except OSError as error:
            raise self._unwritable(error) from None
        self.folder = Path(self._aside.name, self.target.name)  # a board is known by that name

    def _require_room(self, but: Path | None) -> None:
        target = self.target
        if target.exists() and not (target.is_dir() and set(target.iterdir()) <= {but}):
            raise FileProblem(f"{self._name} already exists. Choose a new or empty folder.")

    def _unwritable(self, error: OSError) -> FileProblem:
        return FileProblem(f"Can't write {self._name}: {cause(error)}.")

    def commit(self) -> None:
        try:
            self._require_room(self.folder.parent)
            self.target.mkdir(parents=True, exist_ok=True)
            for entry in list(self.folder.iterdir()):
                entry.rename(self.target / entry.name)
        except OSError as error:
            raise self._unwritable(error) from None
        finally:
            self.discard()

    def discard(self) -> None:
        self._aside.cleanup()
