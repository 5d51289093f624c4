"""Finding the examples, commands and links in the README and the manual."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", *MANUAL]

_FENCED = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
_PROGRAM = re.compile(r"([A-Z_]+=\S+ )*(bridgehead|python3?|pip|npm) ")


class Block(NamedTuple):
    page: str
    language: str
    text: str


class Command(NamedTuple):
    line: str
    prints: str = ""  # if the page shows it


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def spans(page):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]


def links(page):
    return re.findall(r"\]\(([^)]+)\)", prose(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def blocks(*languages):
    found = (
        Block(page.name, *fenced)
        for page in PAGES
        for fenced in _FENCED.findall(page.read_text("utf-8"))
    )
    return [block for block in found if block.language in languages or not languages]


def commands():
    """Each once: those of the blocks in their order, then those in running text."""
    found = {}
    for block in blocks("sh", "console"):
        if block.language == "sh":
            typed = [(line, "") for line in block.text.splitlines() if line]
        else:
            typed = [part.split("\n", 1) for part in re.split(r"(?m)^\$ ", block.text)[1:]]
        for line, prints in typed:
            line = re.sub(r"\s+# .*", "", line)
            found[line] = prints or found.get(line, "")
    for span in (span for page in PAGES for span in spans(page) if _PROGRAM.match(span)):
        found.setdefault(span, "")
    return [Command(*each) for each in found.items()]
