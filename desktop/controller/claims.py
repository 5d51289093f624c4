"""Which running copy of the program is keeping a file up to date."""

from pathlib import Path

from PySide6.QtCore import QLockFile


def claim(path: Path) -> QLockFile:
    """It is held if `isLocked`, and lapses with the process, however that ends."""
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)
    if not lock.tryLock(0) and not lock.getLockInfo()[0]:
        lock.removeStaleLockFile()  # its maker was killed before it could sign it
        lock.tryLock(0)
    return lock


def claimed(path: Path) -> bool:
    """By a copy that is running. A full disk, which can take no lock, makes no claim."""
    lock = claim(path)
    taken = lock.error() == QLockFile.LockError.LockFailedError
    lock.unlock()
    return taken
