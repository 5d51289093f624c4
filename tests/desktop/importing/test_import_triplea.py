"""`bridgehead import-triplea`, on a map whose facts are known from how it was written."""

from random import Random
from types import SimpleNamespace
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from click.testing import CliRunner

from desktop.cli import main
from maps.geometry import outlines
from maps.shapes import shapes_of
from maps.triplea import source
from rules.computer.bouts import Terms, fight_out
from rules.engine.purchase import purchase_bar
from rules.files import saves
from rules.files.errors import FileProblem
from rules.files.facts import summary
from rules.files.setups import read_setup
from rules.files.sources import open_source
from tests.desktop.importing import toy_map as toy
from tests.desktop.importing.toy_map import attachment, changed, placed

MORE, UNITS = "</attachmentList>", "</unitInitialize>"


def run(path, out):
    return CliRunner().invoke(main, ["import-triplea", str(path), "-o", str(out)])


def imported(folder, game=toy.GAME, **parts):
    contents = toy.files({"two shores": game}, **parts)
    result = run(toy.as_folder(folder / "in", contents), folder / "out")
    assert result.exit_code == 0, result.output or result.exception
    setup = folder / "out/setups/two-shores.yaml"
    game = open_source(setup)
    facts = {"board": game.rules.board, "facts": summary(game.position)}
    return SimpleNamespace(game=game, report=result.stdout, setup=setup, **facts)


@pytest.fixture(scope="module")
def shores(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BRIDGEHEAD_HOME", str(tmp_path_factory.mktemp("home")))
        return imported(tmp_path_factory.mktemp("shores"))


def test_the_borders_are_the_connections_whatever_the_shapes(shores):
    spaces = shores.board.spaces
    found = {frozenset((s.name, spaces[to].name)) for s in spaces.values() for to in s.borders}
    assert found == set(map(frozenset, toy.BORDERS))
    assert {id for id in spaces if spaces[id].sea} == {"west-sea", "east-sea", "gulf", "mere"}
    canal = shores.board.canals["narrows"]
    assert (canal.between, canal.controlled_by) == (("east-sea", "gulf"), ("nordland", "südmark"))


def test_islands_lakes_and_enclaves_are_cut_out_and_the_seam_is_joined(shores):
    shapes = shapes_of(shores.board)
    areas = outlines(shapes)
    assert (shapes.size, shapes.wrap) == ((600, 400), True)
    assert sum(area.area for area in areas.values()) == pytest.approx(600 * 400)
    holes = {id: [len(part.interiors) for part in areas[id].geoms] for id in shores.board.spaces}
    assert holes == {id: [int(id in ("west-sea", "nordland", "südmark"))] for id in holes}
    assert areas["west-sea"].bounds[0] == pytest.approx(541 - 600, abs=3)
    assert [id[:12] for id in areas if id not in holes] == ["scenery-land"]


def test_values_powers_and_the_position(shores):
    land = {id: (s.value, s.owner, s.factory) for id, s in shores.board.spaces.items() if not s.sea}
    assert land == {
        "nordland": (8, "reds", True),
        "südmark": (7, "blue-league", False),
        "st-anne-isle": (2, "blue-league", False),
        "freehold": (1, None, False),
        "high-peaks": (0, None, False),
    }
    assert [(p.name, p.side, p.capital, p.colour) for p in shores.board.powers.values()] == [
        ("Blue League", "axis", "südmark", "#2244CC"),
        ("Reds", "allies", "nordland", "#AA2222"),
    ]
    assert shores.facts["owners"]["st-anne-isle"] == "reds"
    assert shores.facts["money"] == {"blue-league": 12, "reds": 10}
    assert shores.facts["technologies"] == {"blue-league": [], "reds": ["jet-power"]}
    assert shores.facts["units"] == {
        "nordland": {"reds": {"infantry": 3, "armor": 1, "aa_gun": 1, "factory": 1}},
        "südmark": {"blue-league": {"pikeman": 2, "factory": 1}},
        "west-sea": {"reds": {"transport": 1, "infantry": 2}},
        "gulf": {"blue-league": {"battleship": 1}},
    }


def test_units_keep_their_values_prices_and_buyers(shores):
    pos, kinds = shores.game.position, shores.game.rules.kinds
    values = {id: (k.name, k.cost, k.attack, k.defense, k.move) for id, k in kinds.items()}
    assert values["armor"] == ("armor", 6, 3, 3, 2)
    assert values["pikeman"] == ("pikeman", 4, 1, 3, 1)
    assert values["battleship"] == ("frigate", 9, 2, 2, 3)
    assert (kinds["pikeman"].kind_of, kinds["pikeman"].carried_as) == ("infantry", "armor")
    assert kinds["transport"].loads == (
        {"infantry": 2},
        {"infantry": 1, "armor": 1},
        {"infantry": 1, "aa_gun": 1},
    )
    assert [pos.price(power, "infantry") for power in ("blue-league", "reds")] == [3, 2]
    for power, more in (("reds", set()), ("blue-league", {"pikeman"})):
        on_sale = {id for id in kinds if not purchase_bar(pos, power, id)}
        assert on_sale == {"infantry", "armor", "transport", "battleship", "factory"} | more


@pytest.mark.parametrize(
    "line",
    [
        "South is the Axis and North is the Allies",
        "neither side is neutral: Hermits",
        "4 infantry in Freehold",
        "so these are removed: 2 Reds AA guns in Nordland",
        "no ship to hold them are removed: 1 Reds infantry in West Sea",
        "which are scenery: Atlantis",
        "may buy: ghost",
        "dock (1 on the board)",
        "4 Oil (Reds)",
        "Triggers: 1 trigger",
        "National objectives: 1 objective",
        "Politics: 1 political action",
        "frigate: hit points 2",
        "naval base (1)",
        "war bonds (1)",
        "our rules stand: Low Luck.",
        "Mere, at",
    ],
)
def test_the_report_names_what_was_changed_or_left_out(shores, line):
    assert line in shores.report
    assert line in (shores.setup.parents[1] / "import-report.txt").read_text("utf-8")


def test_impassable_land_is_closed_and_a_neutral_is_not(shores):
    def move(power, unit, path):
        steps = f"play: [move: {{units: {{{unit}: 1}}, path: {path}}}]"
        return read_setup(f"base: {shores.setup}\nturn: {power}\nphase: combat-move\n{steps}")

    assert move("blue-league", "pikeman", "Südmark > Freehold").position.units("freehold")
    with pytest.raises(FileProblem, match="Nothing may enter High Peaks"):
        move("reds", "infantry", "Nordland > High Peaks")


def test_it_is_played_saved_and_given_house_rules_that_fit(shores):
    assert not fight_out(shores.game.position, Terms(seed=1, rounds=3)).troubled
    assert saves.read_save(saves.encode(shores.game), "it").rules.kinds == shores.game.rules.kinds
    assert "club.low-luck" in open_source(shores.setup, ["club.low-luck"]).rules.by_id
    with pytest.raises(FileProblem, match="can't be played on this board, which has no"):
        open_source(shores.setup, ["tmi.baltic-straits"])


def test_old_spellings_other_line_ends_and_a_zip_read_alike(shores, tmp_path):
    old = toy.GAME.replace("ttach", "ttatch").replace("\n", "\r\n")
    contents = toy.files({"two shores": old})
    contents["POLYGONS.TXT"] = contents.pop("polygons.txt").decode().encode("utf-8-sig")
    with ZipFile(path := toy.as_zip(tmp_path / "map.zip", contents), "a") as archive:
        archive.writestr("../outside.txt", "never unpacked")
    assert run(path, tmp_path / "a/out").exit_code == 0
    for name in ("board.yaml", "shapes.geojson", "setups/two-shores.yaml"):
        written = (tmp_path / "a/out" / name).read_bytes()
        assert written == (shores.setup.parents[1] / name).read_bytes()
    assert not [*tmp_path.rglob("outside.txt"), *tmp_path.parent.glob("outside.txt")]


def test_polygons_in_another_encoding_are_refused_by_name(tmp_path):
    contents = toy.files({"two shores": toy.GAME})
    contents["polygons.txt"] = contents["polygons.txt"].decode().encode("latin-1")
    refused = run(toy.as_zip(tmp_path / "map.zip", contents), tmp_path / "out")
    assert refused.exit_code == 1 and "polygons.txt is not UTF-8" in refused.stderr


def test_an_illegal_position_is_mended_and_says_so(tmp_path):
    wrong = placed("Reds", "Südmark", armour=2, aaGun=1) + placed("Reds", "High Peaks", infantry=1)
    wrong += placed("Reds", "St. Anne-Isle", frigate=1) + placed("Reds", "Freehold", armour=1)
    wrong += placed("Reds", "Nowhere", infantry=1)
    made = imported(tmp_path, changed(UNITS, wrong + UNITS), properties="map.scrollWrapX=FALSE")
    units = made.facts["units"]
    assert units["südmark"] == {"blue-league": {"pikeman": 2, "aa_gun": 1, "factory": 1}}
    assert made.facts["owners"]["freehold"] == "reds"
    assert not units.keys() & {"high-peaks", "st-anne-isle"}
    for words in ("2 Reds armor in Südmark", "in High Peaks", "frigate in St. Anne", "Nowhere"):
        assert words in made.report
    assert (shapes_of(made.board).size, shapes_of(made.board).wrap) == ((600, 400), False)


def test_a_third_side_twelve_sided_dice_and_victory_cities(tmp_path):
    cities = "".join(attachment("Territory", t, victoryCity=1) for t in ("Nordland", "Freehold"))
    ways = '<property name="Total Victory" value="true"/>'
    ways += '<property name="North Total Victory VCs"><value>2</value></property>'
    game = changed(
        *("</sequence>", '<step name="d" delegate="go" player="Hermits"/></sequence>'),
        *("<map>", '<diceSides value="12"/><map>'),
        *(MORE, cities + MORE, "</propertyList>", ways + "</propertyList>"),
    )
    made = imported(tmp_path, game)
    hermits, armor = made.board.powers["hermits"], made.game.rules.kinds["armor"]
    assert (hermits.side, hermits.capital) == ("axis", "freehold")  # 7 IPCs against 10
    assert (armor.attack, made.game.rules.kinds["infantry"].attack) == (2, 1)
    won = f"base: {made.setup}\nowners: {{freehold: reds}}\nunits: {{freehold: {{}}}}\n"
    assert read_setup(won + "turn: hermits\nplay: [end: turn]").state.victory.side == "allies"


def test_more_new_kinds_than_one_rule_holds_and_names_that_clash(tmp_path):
    names = [f"levy{n}" for n in range(22)] + ["levy1s", "reds", "tank"]
    kinds = "".join(attachment("Unit", name, movement=1, defense=4) for name in names)
    game = changed(
        *("</unitList>", toy.named("unit", *names) + "</unitList>", MORE, kinds + MORE),
        *(UNITS, placed("Reds", "St. Anne-Isle", **dict.fromkeys(names, 1)) + UNITS),
    )
    made = imported(tmp_path, game)
    assert made.facts["units"]["st-anne-isle"]["reds"].keys() == {
        *names[:-3],
        *(f"{n}_2" for n in names[-3:]),
    }
    assert "tank as tank 2" in made.report


def test_each_game_gets_a_set_up_and_a_board_of_its_own_only_if_it_must(tmp_path):
    games = {
        "first": toy.GAME,
        "rich": changed('"production" value="8"', '"production" value="20"', "Shores", "Shores II"),
        "open": changed('<connection t1="Gulf"', '<connection t1="Mere"', "Shores", "Shores III"),
        "torn": toy.GAME[:900],
    }
    result = run(toy.as_folder(tmp_path / "in/map", toy.files(games)).parent, tmp_path / "out")
    assert "torn.xml: It is not well-formed XML" in result.stdout
    boards = {p.stem: open_source(p).rules.board for p in (tmp_path / "out/setups").iterdir()}
    facts = {n: (b.spaces["nordland"].value, b.spaces["mere"].borders) for n, b in boards.items()}
    assert facts == {"first": (8, ()), "rich": (20, ()), "open": (8, ("freehold",))}
    assert [path.name for path in (tmp_path / "out/boards").iterdir()] == ["open"]


ENTITY = changed('SYSTEM "game.dtd"', '[<!ENTITY e "Shores">]', "Two Shores", "Two &e;")
DOUBLING = "".join(
    f'<variable name="v{n + 1}">{toy.named("element", *[f"$v{n}$"] * 2)}</variable>'
    for n in range(40)
)
SCRIBBLE = " ".join(f"({n % 600},{n // 600})" for n in Random(1).sample(range(240_000), 800))
BAD = {
    "XML attributes": toy.files({"a": changed('SYSTEM "game.dtd"', '[<!ATTLIST a b CDATA "c">]')}),
    "outlines cross": toy.files(polygons=f"{toy.POLYGONS}Knot < {SCRIBBLE} >"),
    "has no polygons.txt": {"games/a.xml": b"<game/>"},
    "has no game file": toy.files({}),
    "polygons.txt, line 3": toy.files(polygons=toy.POLYGONS.replace("(369,199)", "(369;199)")),
    "a side may be": toy.files(properties="map.width=900000"),
    "entities": toy.files({"a": ENTITY}),
    "has no territories": toy.files({"a": "<html/>"}),
    "must be a whole number, not 'lots'": toy.files({"a": changed('"10"', '"lots"')}),
    "never defines": toy.files({"a": changed(":$Worth$", ":$Wealth$")}),
    "variables stand for more": toy.files(
        {"a": changed("<variableList>", "<variableList>" + DOUBLING)}
    ),
    "fewer than two players": toy.files({"a": changed('"go" player="Reds"', '"bid" player="X"')}),
    "several maps": {f"{map}/{name}": data for map in "ab" for name, data in toy.files().items()},
    "larger than 50,000 bytes": toy.files(polygons=toy.POLYGONS + " " * 50_000),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_failure_names_its_cause_and_leaves_nothing(tmp_path, monkeypatch, cause):
    monkeypatch.setattr(source, "MAX_FILE", 50_000)
    result = run(path := toy.as_zip(tmp_path / "map.zip", BAD[cause]), tmp_path / "new/out")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr and "map.zip" in result.stderr
    assert list(tmp_path.iterdir()) == [path]


def test_what_is_no_map_and_a_folder_in_use_are_refused(tmp_path):
    whole = toy.as_zip(tmp_path / "map.zip")
    (cut := tmp_path / "cut.zip").write_bytes(whole.read_bytes()[:500])
    assert "damaged" in run(cut, tmp_path / "out").stderr
    with ZipFile(dense := tmp_path / "dense.zip", "w", ZIP_BZIP2) as archive:
        archive.writestr("polygons.txt", toy.POLYGONS)
    assert "packed in an unusual way" in run(dense, tmp_path / "out").stderr
    assert "no such folder or zip" in run(tmp_path / "none", tmp_path / "out").stderr
    for taken in (tmp_path, cut):
        assert "already exists" in run(whole, taken).stderr
    assert "Can't write" in run(whole, cut / "out").stderr
    assert sorted(tmp_path.iterdir()) == [cut, dense, whole]
    (tmp_path / "empty").mkdir()
    assert run(whole, tmp_path / "empty").exit_code == 0
