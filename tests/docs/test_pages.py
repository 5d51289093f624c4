"""The pages' links, pictures and names."""

import re

import pytest

from tests.docs.pages import MANUAL, PAGES, ROOT, anchors, links, spans

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
SOURCES = [
    path
    for folder in ("assets", "desktop", "maps", "packaging", "rules", "tests")
    for path in (ROOT / folder).rglob("*.py")
]


@each_page
def test_links_lead_somewhere(page):
    for link in links(page):
        if not link.startswith("https://"):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


@each_page
def test_the_modules_named_exist(page):
    named = [span for span in spans(page) if re.fullmatch(r"[a-z_/]+\.py", span)]
    paths = "".join(f"{path.as_posix()}\n" for path in SOURCES)
    assert {name for name in named if f"/{name}\n" not in paths} <= {"winter.py"}


def test_the_readme_lists_every_page():
    rows = re.findall(r"(?m)^\| \[.*?\]\(docs/(.*?)\)", PAGES[0].read_text("utf-8"))
    assert sorted(rows) == [page.name for page in MANUAL]


def test_every_picture_is_shown_small_and_made_by_the_script():
    docs = ROOT / "docs"
    shown = {page.parent / link for page in PAGES for link in links(page) if link.endswith(".png")}
    made = re.findall(r'"(\S+\.png)":', (ROOT / "tests/docs/pictures.py").read_text("utf-8"))
    assert shown == set(docs.rglob("*.png")) == {docs / name for name in made}
    assert max(path.stat().st_size for path in shown) < 400_000


def test_every_variable_is_in_the_manual():
    def variables(paths):
        return {v for path in paths for v in re.findall(rb"BRIDGEHEAD_[A-Z_]+", path.read_bytes())}

    assert variables(SOURCES) == variables(MANUAL)
