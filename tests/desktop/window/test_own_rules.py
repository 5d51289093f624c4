"""Writing, keeping and playing one's own rules with the mouse."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QLineEdit

from desktop.controller.folders import autosave_folder
from desktop.panels.picker.form.draft import Draft
from rules.engine.actions import EndPhase
from rules.files.journal import read_journal, recent
from rules.files.own_rules import keep_rule, kept_rules, rule_folder
from rules.files.rule_files import read_rule_file
from rules.files.setups import read_setup
from rules.optional.written.data import RuleData, plain
from tests.desktop.window.test_own_boards import EXAMPLE
from tests.plugins import CODE, install, on_the_path
from tests.rules.files.test_rule_files import EVERYTHING, TIGERS, data


def tick(player, name):
    box = next(b for b in player.visible(QCheckBox) if name in (b.objectName(), b.accessibleName()))
    player.click(player.on(box, QPoint(10, box.height() // 2)))


def last(player, name, kind):
    return [w for w in player.visible(kind) if w.accessibleName() == name][-1]


def write(player, name, text):
    QTest.keyClicks(last(player, name, QLineEdit), text)
    player.wait()


def pick(player, name, text):
    choice = last(player, name, QComboBox)
    index = choice.findText(text)
    assert index >= 0, text
    choice.setCurrentIndex(index)
    choice.activated.emit(index)
    player.wait()


def press(player, *names):
    for name in names:
        player.press(name)


def through_dialog(player, button, path):
    player.press(button)
    dialog = next(d for d in player.window.findChildren(QFileDialog) if d.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait()


def test_a_unit_is_written_bought_and_kept_in_the_autosave(sit_down):
    player = sit_down()
    press(player, "House rules", "Write a rule")
    assert not player.button("Save the rule").isEnabled()
    assert player.window.focusWidget().accessibleName() == "Name of the unit"
    write(player, "Name of the unit", "tiger")
    press(player, "More: Price", "More: Price", "More: Attack", "More: Defence")
    press(player, "More: Most a turn", "More: Most a turn")
    tick(player, "only germany")
    assert "7 IPCs · 4/3/2" in player.reads() and "Germany only, 2 a turn" in player.reads()
    player.press("New game")
    assert "not in the game until you save it" in player.reads()
    press(player, "Go back", "Save the rule", "New game")
    assert "Tiger" not in player.reads()  # the U.S.S.R. is buying
    rules = player.pos.rules.optional
    player.window.session.open(read_setup("base: classic\nturn: germany", rules=rules), None)
    player.wait()
    assert player.widget("Buy tigers").most == 2
    player.set("Buy tigers", 2)
    assert player.pos.cash("germany") == 32 - 14
    (rule_folder() / "own.tiger.yaml").unlink()
    resumed = read_journal(recent(autosave_folder())[0].path)
    assert resumed.rules.kinds["tiger"].attack == 4


def test_the_other_changes_are_written_too(sit_down):
    player = sit_down()
    press(player, "House rules", "Write a rule", "Technology")
    write(player, "Name of the technology", "Radio")
    press(player, "More: Attack", "Research table", "Remove Rockets", "Starting technologies")
    pick(player, "Add to Starts with", "Radio")
    press(player, "Changed unit")
    pick(player, "Unit", "Carrier")
    press(player, "More: Holds fighter", "Price for one power", "Territory value", "Strait")
    pick(player, "Territory", "Caucasus")
    pick(player, "Sea zone", "Baltic Sea Zone")
    assert last(player, "Add to Shores to hold", QComboBox).itemText(0) == "Eastern Europe"
    assert "shores" in player.reads() and not player.button("Save the rule").isEnabled()
    pick(player, "Add to Shores to hold", "Germany")
    press(player, "Extra income", "Way to win")
    pick(player, "Add to Territories to hold", "India")
    assert "won from the start. The Allies hold India" in player.reads()
    player.press("More: Enemy capitals")
    assert "won from the start" not in player.reads()
    press(player, "Round limit", "No printed victories", "Save the rule")
    table = ["jet-power", "super-submarines", "long-range-aircraft", "industrial-technology"]
    assert plain(kept_rules().rules["own.radio"].data) == {
        "id": "own.radio",
        "title": "Radio",
        "units": {"carrier": {"loads": [{"fighter": 3}]}},
        "prices": {"ussr": {"infantry": 2}},
        "technologies": {"radio": {"name": "Radio", "units": {"armor": {"attack": 4}}}},
        "research-table": [[id] for id in (*table, "heavy-bombers", "radio")],
        "starting-technologies": {"ussr": ["radio"]},
        "straits": [{"zone": "baltic-sz", "shores": ["germany"]}],
        "territory-values": {"caucasus": 5},
        "income": [{"power": "ussr", "ipcs": 3}],
        "victory": {
            "printed": False,
            "goals": [{"capitals": 1, "hold": ["india"]}],
            "last-round": 8,
        },
    }


def test_a_friends_file_is_added_edited_copied_and_deleted_but_stays_in_a_preset(
    sit_down, tmp_path
):
    (file := tmp_path / "friend.yaml").write_text(EVERYTHING)
    assert Draft(data(EVERYTHING)).data() == data(EVERYTHING)
    player = sit_down()
    player.press("House rules")
    through_dialog(player, "Add a rule file", file)
    press(player, "Edit Everything", "More: Price", "Save the rule")
    through_dialog(player, "Save a copy Everything", tmp_path / "copy.yaml")
    assert read_rule_file(tmp_path / "copy.yaml") == data(
        EVERYTHING.replace("cost: 12", "cost: 13")
    )
    press(player, "Save these rules", "Save", "Delete Everything", "Delete")
    assert not kept_rules().rules and not player.window.lobby.rule_choice.choices
    press(player, "Our rules")
    assert "This copy came with a preset" in player.reads()
    player.press("New game")
    assert player.pos.rules.kinds["cruiser"].cost == 13


def test_the_picker_names_what_is_broken_and_labels_what_is_reconstructed(sit_down, tmp_path):
    install(tmp_path)
    install(tmp_path, "import no_such_module", "thaw")
    keep_rule(data(TIGERS))
    (rule_folder() / "typo.yaml").write_text("title: Typo\nunits: {armor: {cots: 4}}")
    with on_the_path(tmp_path):
        player = sit_down()
        player.press("House rules")
        text = player.reads()
        assert "The plugin anna.thaw" in text and "typo.yaml, line 2" in text
        QTest.keyClicks(player.widget("Search the rules"), "max artillery reconstructed")
        player.wait()
        assert "Reconstructed rule" in player.reads() and "4 IPCs · 2/2/1" in player.reads()
        player.widget("Search the rules").clear()
        player.wait()
        tick(player, "anna.winter")
        tick(player, "own.tigers")
        player.press("New game")
        assert [rule.id for rule in player.pos.rules.optional] == ["anna.winter", "own.tigers"]


def test_a_plugin_that_fails_on_the_map_is_named_and_play_goes_on(sit_down, tmp_path):
    player = sit_down()
    install(tmp_path, CODE.replace("return [Sign", "yield {}['snow']\n        return [Sign"))
    with on_the_path(tmp_path):
        player.window.lobby.begin(
            read_setup("base: classic\nrules: [anna.winter]\nphase: combat-move")
        )
        player.wait()
        said = player.window.table.toasts.text
        assert "anna.winter" in said and "signs: KeyError: 'snow'" in said
        assert player.window.session.do(EndPhase())


def test_a_usual_word_is_left_out_of_a_file_however_it_was_come_by():
    typed = "CLASSIC".lower()
    assert plain(RuleData(title="Radio", edition=typed)) == {"title": "Radio"}


def test_a_rule_for_a_players_board_names_its_sides_and_lives_in_the_set_up(sit_down):
    player = sit_down()
    player.window.studio.open(EXAMPLE / "setups" / "spring-tide.yaml")
    player.wait()
    press(player, "Rules", "Choose house rules", "Write a rule", "Round limit")
    pick(player, "Then who wins", "The Crofters")
    player.press("Save the rule")
    draft = player.window.designer.draft
    rules = draft.design.game().rules
    assert rules.by_id["own.my-rule"].data.victory.then == "crofters"
    assert not kept_rules().rules and not kept_rules().problems
    draft.stack.setClean()
