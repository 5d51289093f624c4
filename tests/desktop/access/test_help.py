import re
from pathlib import Path

import rules
from desktop.help import book as books
from desktop.help.book import book, search
from desktop.help.guide import Guide
from desktop.help.reader import Reader
from rules.files.setups import read_setup
from tests.desktop.access.typist import Typist


def test_every_clause_that_classic_cites_is_written():
    written = "".join(path.read_text("utf-8") for path in books.FOLDER.glob("*.md"))
    source = "".join(path.read_text("utf-8") for path in Path(rules.__file__).parent.rglob("*.py"))
    cited = set(re.findall(r'"(C\d+\.\d+)"', source))
    assert cited and not {clause for clause in cited if f"**{clause}**" not in written}


def test_an_edition_can_bring_in_another(tmp_path, monkeypatch):
    (tmp_path / "classic.md").write_text("## Own\n\nMine.\n\n<!-- with: base -->\n")
    (tmp_path / "base.md").write_text("# Base\n\n## B1 Shared\n\n- **B1.1** Ours.\n")
    monkeypatch.setattr(books, "FOLDER", tmp_path)
    (chapter,) = search(book(read_setup("base: classic").position), "B1.1")
    assert (chapter.title, chapter.passages[0].text) == ("B1 Shared", "Ours.")


def test_the_search_knows_the_words_that_players_use():
    chapters = book(read_setup("base: classic").position)
    for typed, clause in {
        "tanks blitzing": "C3.4",
        "subs": "C8.4",
        "How do I win?": "C14.2",
        "can fighters land on carriers": "C5.2",
        "industrial complex": "C13.3",
        "strategic bombing": "C10.1",
        "noncombat": "C12.1",
        "Suez": "C3.7",
        "c7.2": "C7.2",
    }.items():
        leads = [each.lead for chapter in search(chapters, typed) for each in chapter.passages]
        assert clause in leads and len(leads) < 20, typed


def test_units_and_house_rules_are_those_in_force():
    known = "technologies: {ussr: [jet-power, industrial-technology]}"
    pos = read_setup(f"base: classic\nrules: [tmi.paratroopers]\n{known}").position
    chapters = {chapter.title: chapter.passages for chapter in book(pos)}
    fighter = next(each for each in chapters["Units"] if each.lead == "Fighter")
    assert fighter.figures == ("11", "3", "5", "4")
    assert "Paratroopers" in [each.lead for each in chapters["House rules in force"]]


def test_a_refusal_opens_its_clause_and_the_search_finds_others(sit_down):
    player = sit_down("phase: combat-move")
    player.drag("russia", "armor", "germany")
    number = player.window.table.toasts.cited.removeprefix("Rule ")
    player.press("Rule C")
    (reader,) = player.visible(Reader)
    assert reader.chapters.currentItem().text().split()[0] == number.split(".")[0]
    top = reader.page.cursorForPosition(reader.page.rect().topLeft()).position()
    assert 0 < reader.page.toPlainText().index(number) - top < 900
    me = Typist(player)
    me.write("BLITZ undefended")
    assert "C3.4" in reader.page.toPlainText() and "C3.5" not in reader.page.toPlainText()
    me.write(" <xq>(")
    assert "Nothing in the rules has “BLITZ undefended <xq>(”" in reader.page.toPlainText()
    me.keys("Return")
    assert player.sheet
    me.keys("Escape", "Ctrl+K")
    assert "Set or clear a waypoint" in player.reads() and "Whole World" in player.reads()


def test_clicking_whatever_the_guide_points_at_plays_a_whole_turn(sit_down):
    player = sit_down()
    player.press("Learn with")
    player.window.session.game.load_dice([], 1)
    (guide,) = player.visible(Guide)
    steps = []
    while player.state.turn == ("ussr",):
        guide.follow()
        assert guide.ring.isVisible() and len(steps) < 25, guide.lesson
        steps.append(guide.lesson.step)
        player.click(guide.ring.geometry().center())
    assert steps == sorted(steps) and set(steps) == {0, 1, 2, 3, 4}
    assert player.state.owners["ukraine"] == "ussr"
    player.window.sheets.close()
    guide.follow()
    player.press("Close the guide")
    assert not player.visible(Guide)


def test_the_guide_follows_other_play_and_can_be_left(sit_down):
    player = sit_down("turn: [japan]")
    player.menu("Help", "Guided First Turn")
    (guide,) = player.visible(Guide)
    player.set("Buy armor", 1)
    player.press("Next")
    player.move("karelia", "fighter", "ukraine")
    guide.follow()
    assert guide.lesson.step == 1
    player.press("Undo")
    guide.follow()
    assert guide.lesson.counter.space == "karelia"
    player.drag("karelia", "infantry", "russia")
    guide.follow()
    assert not guide.geometry().intersects(player.window.table.toasts.box)
    before = player.state
    player.press("Leave the guide")
    assert not player.visible(Guide) and player.state == before
