"""What goes into exported files. Other programs read them, where those are installed."""

import re
import shutil
import subprocess
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from PySide6.QtGui import QColor, QImage

from assets import palette
from desktop.board.picture import Arrow
from desktop.export import moments
from desktop.export.options import Options
from desktop.export.png import png_bytes
from desktop.export.snapshot import file_bytes, image_of
from rules.engine.timeline import Timeline
from rules.files.errors import FileProblem
from rules.files.setups import read_setup
from rules.files.sources import open_source

SVG = "{http://www.w3.org/2000/svg}"
EUROPE = (1200, 200, 1000, 800)
EVERYTHING = dict.fromkeys(("round", "legend", "income", "rules", "arrows"), True)

pytestmark = pytest.mark.usefixtures("qapp")


def words(game, **options):
    """Each piece of text in an SVG, in order."""
    root = fromstring(file_bytes(game, Options(format="SVG", **options)))
    return [text.text for text in root.iter(f"{SVG}text")]


def after(found, word, count):
    return found[found.index(word) + 1 :][:count]


def tool(name, data, *arguments):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    return subprocess.run([name, *arguments], input=data, capture_output=True, check=True).stdout


@pytest.mark.parametrize(("width", "height"), [(1, 1), (401, 64), (67, 131)])
def test_a_png_keeps_every_pixel(width, height):
    noise = Random(width).randbytes(4 * width * height)
    image = QImage(noise, width, height, QImage.Format.Format_RGBX8888)
    image = image.convertToFormat(QImage.Format.Format_RGB888)
    assert QImage.fromData(png_bytes(image)).convertToFormat(image.format()) == image


def test_a_large_png_is_smaller_than_the_goal():
    assert len(file_bytes(open_source("classic"), Options(width=3500))) < 4_700_000


def test_an_svg_is_shapes_and_text_and_a_title_stays_text():
    title = '<script>a & "b"</script>'
    options = Options(format="SVG", width=800, title=f"{title}\x00\n", area=EUROPE)
    root = fromstring(file_bytes(open_source("classic"), options))
    assert not {"image", "script"} & {element.tag.removeprefix(SVG) for element in root.iter()}
    found = [text.text for text in root.iter(f"{SVG}text")]
    assert found.count(title) == found.count("GERMANY") == 1 and "JAPAN" not in found
    assert "#000000" not in {element.get("stroke") for element in root.iter()}
    assert root.get("width") == "800"
    assert "font-weight:700" in root.find(f".//{SVG}style").text


def test_another_program_draws_the_svg_as_qt_draws_the_png():
    game, options = open_source("classic"), {"width": 500, "title": "WWWW", "area": EUROPE}
    svg = file_bytes(game, Options(format="SVG", **options))
    theirs, ours = QImage.fromData(tool("rsvg-convert", svg)), image_of(game, Options(**options))
    assert theirs.size() == ours.size()

    def title_ends(image):
        return max(x for x in range(500) if image.pixelColor(x, 12).lightness() > 128)

    assert title_ends(theirs) == pytest.approx(title_ends(ours), abs=1)


def test_a_pdf_has_text_and_no_pixels(played):
    options = Options(format="PDF", paper="Letter", title="<b>Ours & theirs", **EVERYTHING)
    data = file_bytes(played, options)
    assert b"/Subtype /Image" not in data and b"/FontFile2" in data
    assert re.search(rb"/MediaBox \[0 0 792\.?0* 612", data)
    text = tool("pdftotext", data, "-", "-").decode()
    assert "<b>Ours & theirs" in text and text.count("NOVOSIBIRSK") == 1


def test_a_whole_game_has_the_start_and_a_page_for_each_turn(played):
    steps, options = [], Options(subject="game", format="PDF", area=EUROPE)
    data = file_bytes(played, options, lambda *step: steps.append(step))
    assert steps == [(0, 2), (1, 2)]
    first, second, _ = tool("pdftotext", data, "-", "-").decode().split("\f")
    assert "Non-combat" in first and "End of turn" in second


def test_a_turns_arrows_leave_out_what_was_taken_back(played):
    timeline = Timeline(played)
    assert moments.arrows(timeline, len(timeline)) == (Arrow(("karelia", "russia")),)
    assert moments.arrows(timeline, 1) == (Arrow(("russia", "kazakh")),)
    assert moments.arrows(timeline, None) == moments.arrows(timeline, 0) == ()


def test_the_income_table_at_two_moments(played):
    # The printed incomes are 24, 30 and 36, and each power starts with as much cash.
    before, now = (words(played, income=True, area=EUROPE, moment=at) for at in (0, None))
    assert (after(before, "Allies", 2), after(now, "Allies", 2)) == (["90", "90"], ["90", "114"])
    assert after(now, "Axis", 2) == ["57", "57"]


def test_the_rules_in_force_tell_of_changed_options():
    game = open_source("classic", ["tmi.baltic-straits:kiel=true"])
    assert re.search(r"Baltic straits \(.*: yes\)", " ".join(words(game, rules=True, area=EUROPE)))


def test_the_legend_spells_out_a_space_that_is_too_crowded():
    force = "{infantry: 1, armor: 2, fighter: 3, bomber: 4}"
    game = read_setup(f"base: classic\nunits: {{gibraltar: {{uk: {force}, usa: {force}}}}}")
    text = " ".join(words(game, legend=True, width=400, area=EUROPE))
    assert "1 infantry, 2 armor, 3 fighters and 4 bombers (United States)" in text


def test_a_set_up_sheet():
    game = read_setup("base: classic\nowners: {spain: ussr}")
    found = words(game, subject="sheets", power="ussr")
    # Infantry, armor, fighters, transports, submarines, guns and factories, as printed.
    assert after(found, "Take from the box", 7) == ["19", "4", "2", "1", "1", "2", "2"]
    assert after(found, "Caucasus", 2) == ["5", "·"]
    assert after(found, "PUT A CONTROL MARKER ON", 1) == ["Spain"]


def test_a_long_sheet_goes_on_to_a_second_page():
    land = [id for id, space in open_source("classic").position.spaces.items() if space.owner]
    owners = ", ".join(f"{id}: uk" for id in land[:40])
    units = ", ".join(f"{id}: {{uk: {{infantry: 1}}}}" for id in land[:40])
    game = read_setup(f"base: classic\nowners: {{{owners}}}\nunits: {{{units}}}")
    data = file_bytes(game, Options(subject="sheets", power="uk", format="PDF", paper="A4"))
    text = tool("pdftotext", data, "-", "-").decode()
    assert "Set-up sheet · continued" in text
    assert all(game.position.name(id) in text for id in land[:40])


def test_a_region_across_the_seam_is_the_same_ground():
    game = open_source("classic")
    across = image_of(game, Options(width=800, area=(3300, 300, 800, 300)))
    west = image_of(game, Options(width=400, area=(0, 300, 400, 300)))
    for point in ((20, 250), (150, 40), (380, 150)):
        assert across.pixel(point[0] + 400, point[1]) == west.pixel(*point)


def test_the_light_theme_spares_ink():
    game = open_source("classic")
    dark, light = (image_of(game, Options(width=400, light=on)) for on in (False, True))
    assert dark.pixelColor(5, 220).lightness() < QColor(palette.GLOW).lightness()
    assert light.pixelColor(5, 220).lightness() > 230


@pytest.mark.parametrize("format", ["PNG", "JPEG", "SVG", "PDF"])
def test_a_picture_past_the_limit_is_refused(format):
    with pytest.raises(FileProblem, match=r"20000 pixels high.* 500 or less"):
        file_bytes(
            open_source("classic"), Options(format=format, width=1000, area=(0, 0, 100, 2000))
        )
