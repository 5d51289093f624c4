from functools import cache

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from desktop.controller.worker import Worker
from desktop.designer import thumbnails
from maps import drawn, shapes

LAUNCH = Worker.launch


@pytest.fixture(scope="session", autouse=True)
def no_worker():
    """Odds stay pending, so that a window costs no process unless its test asks for `worker`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "launch", lambda self: None)
        yield


@pytest.fixture(scope="session", autouse=True)
def done_once(tmp_path_factory):
    """All windows share the boards' files and the thumbnails, as one player's would."""
    folder = tmp_path_factory.mktemp("thumbnails")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shapes, "load_shapes", cache(shapes.load_shapes))
        patch.setattr(drawn, "shipped", cache(drawn.shipped))
        patch.setattr(thumbnails, "thumbnail_folder", lambda: folder)
        yield


@pytest.fixture(autouse=True)
def swept():
    """With no event loop running, closed windows would pile up and slow every later test."""
    yield
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(Worker, "launch", LAUNCH)
