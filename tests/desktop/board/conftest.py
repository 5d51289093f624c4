import pytest

from desktop.board.pointer import BoardTool
from desktop.board.view import BoardView
from maps.topology import load_board
from tests.desktop.board.positions import crowded_picture, make_counter, starting_picture


class Recorder(BoardTool):
    """Drags any counter, and notes what it is told."""

    def __init__(self):
        self.calls = []
        self.takes_wheel = False

    def _note(self, name, at):
        self.calls.append((name, at.space, at.counter and at.counter.key))

    def click(self, at):
        self._note("click", at)

    def double_click(self, at):
        self._note("double_click", at)

    def start_drag(self, at):
        self._note("start_drag", at)
        return at.counter is not None

    def drag(self, at):
        self._note("drag", at)

    def drop(self, at):
        self._note("drop", at)

    def aside(self, at):
        self._note("aside", at)

    def wheel(self, at, steps):
        self.calls.append(("wheel", steps))
        return self.takes_wheel

    def cancel(self):
        self.calls.append(("cancel",))


@pytest.fixture
def counter():
    return make_counter


@pytest.fixture(scope="session")
def start():
    return starting_picture()


@pytest.fixture(scope="session")
def crowded():
    return crowded_picture()


@pytest.fixture
def view(qtbot, start):
    view = BoardView(load_board("classic"))
    qtbot.addWidget(view)
    view.tool = Recorder()
    view.resize(1066, 590)
    view.show_picture(start)
    view.show()
    return view
