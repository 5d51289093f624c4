import os

import pytest

from rules.engine.actions import Buy, Concede, EndPhase
from rules.files.errors import FileProblem
from rules.files.journal import Journal, read_journal, recent
from rules.files.sources import open_with_path
from tests.rules.tables import table


@pytest.fixture
def game():
    return table(phase="purchase", title="War")


@pytest.fixture
def journal(tmp_path, game):
    journal = Journal(tmp_path / "autosaves", game)
    journal.record()
    yield journal
    journal.close()


def whole(game):
    return (game.title, game.players, game.state, game.history)


def test_every_change_is_one_more_line(game, journal):
    changes = [
        lambda: game.push(Buy({"armor": 1})),
        lambda: game.push(EndPhase()),
        game.undo,
        game.redo,
        lambda: game.players.update(uk="Line\nbreak"),
        lambda: (game.undo(), game.undo(), game.push(Buy({"fighter": 1}))),
    ]
    for change in changes:
        before = journal.path.read_bytes()
        change()
        journal.record()
        assert journal.path.read_bytes().removeprefix(before).count(b"\n") == 1
        assert whole(read_journal(journal.path)) == whole(game)


def test_a_cut_off_line_loses_only_its_action(game, journal):
    game.push(Buy({"armor": 1}))
    journal.record()
    state, size = game.state, journal.path.stat().st_size
    game.push(EndPhase())
    journal.record()
    for cut in (journal.path.stat().st_size - 1, size + 40, size + 1):
        os.truncate(journal.path, cut)
        assert read_journal(journal.path).state == state
        assert recent(journal.path.parent)[0].phase == "purchase"


def test_a_full_disk_is_reported_and_the_next_call_recovers(game, journal, monkeypatch):
    file = journal._file

    def half_written():
        file.truncate(file.tell() - 9)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(file, "flush", half_written, raising=False)
    game.push(Buy({"armor": 1}))
    with pytest.raises(FileProblem, match="no space left"):
        journal.record()
    game.push(EndPhase())
    journal.record()
    assert whole(read_journal(journal.path)) == whole(game)


def test_an_autosave_that_is_deleted_in_play_comes_back(game, journal):
    journal.path.unlink()
    game.push(EndPhase())
    journal.record()
    assert whole(read_journal(journal.path)) == whole(game)


def test_an_unusable_folder_is_reported(tmp_path, game):
    (tmp_path / "file").touch()
    with pytest.raises(FileProblem, match="Can't autosave"):
        Journal(tmp_path / "file", game).record()


def test_recent_games_are_listed_newest_first_and_damaged_ones_left_alone(game, journal):
    folder = journal.path.parent
    other = Journal(folder, game)
    game.players["uk"] = "Sam"
    game.push(Concede("axis"))
    other.record()
    other.close()
    os.utime(journal.path, (1, 1))
    good = other.path.read_bytes()
    for number, data in enumerate([b"", b"junk\n", good[:500], good + b"junk\n" * 2]):
        (folder / f"{number}.autosave").write_bytes(data)
        with pytest.raises(FileProblem, match=f"{number}.autosave"):
            read_journal(folder / f"{number}.autosave")
    new, old = recent(folder)
    assert (new.path, new.title, new.players, new.winner) == (
        other.path,
        "War",
        {"uk": "Sam"},
        "allies",
    )
    assert (old.round, old.turn, old.phase, old.winner) == (1, ("ussr",), "purchase", None)
    assert len(list(folder.iterdir())) == 6
    assert recent(folder / "missing") == []


def test_an_autosave_opens_like_any_file_even_with_a_spoilt_last_line(game, journal):
    journal.record()
    game.push(EndPhase())
    journal.record()
    journal.close()
    with journal.path.open("ab") as file:
        file.write(b"\0\0\0\n")
    opened, save_to = open_with_path(journal.path)
    assert (opened.state, save_to) == (game.state, None)
    assert [autosave.phase for autosave in recent(journal.path.parent)] == [game.state.phase]
