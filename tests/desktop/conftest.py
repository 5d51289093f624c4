import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from desktop.controller.worker import Worker

LAUNCH = Worker.launch


@pytest.fixture(scope="session", autouse=True)
def no_worker():
    """Odds stay pending, so that a window costs no process unless its test asks for `worker`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "launch", lambda self: None)
        yield


@pytest.fixture(autouse=True)
def swept():
    """With no event loop running, closed windows would pile up and slow every later test."""
    yield
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(Worker, "launch", LAUNCH)
