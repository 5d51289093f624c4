"""Matching what a player types against the words of a rule."""

import re
from collections.abc import Sequence
from functools import lru_cache

# Words that players use for one thing.
_ALIKE = (
    "sub submarine uboat",
    "aa aaa antiaircraft flak gun",
    "tank armor armour panzer",
    "plane airplane aircraft",
    "ship navy naval fleet",
    "tech technology research",
    "ussr soviet russia russian",
    "uk britain british",
    "usa america american",
    "money cash ipc income",
    "price cost",
    "dice die",
    "win victory",
    "factory complex ic",
    "strait canal",
    "paratrooper paratroop airborne parachute",
    "nuke nuclear atomic",
    "defence defense",
    "casualty loss",
    "amphibious invade invasion",
    "liberate liberation freed",
)
# Words that also stand for something narrower.
_COVERS = {"aa": "rocket", "gun": "rocket", "plane": "fighter bomber", "dice": "luck"}


@lru_cache(8192)
def _stem(word: str) -> str:
    word = re.sub(r"(?<=...)ies$", "y", word)
    word = re.sub(r"(?<=..[^s])s$", "", word)
    word = re.sub(r"(?<=...)(ing|ed|e)$", "", word)
    return re.sub(r"(?<=..)([bdgmnpt])\1$", r"\1", word)


def _words(text: str) -> list[str]:
    plain = text.casefold().replace(".", "").replace("u-boat", "uboat")
    plain = re.sub("industrial complex(es)?", "factory", plain)
    plain = re.sub("strategic bombing( raid)?", "raid", plain)
    return re.findall(r"\w+", re.sub(r"\b(anti|non)-(?=air|combat)", r"\1", plain))


def _synonyms(stem: str) -> set[str]:
    found = set()
    for group in map(str.split, _ALIKE):
        if stem in map(_stem, group):
            found |= {*group, *(more for word in group for more in _COVERS.get(word, "").split())}
    return set(map(_stem, found))


class Text:
    def __init__(self, *lines: str) -> None:
        words = _words(" ".join(lines))
        self._stems = set(map(_stem, words))
        self._spaced = " ".join(["", *words, *self._stems])

    def strength(self, word: str, synonyms: set[str]) -> int:
        """2 for the word, or one that begins with it; 1 for a synonym."""
        if f" {word}" in self._spaced or _stem(word) in self._stems:
            return 2
        return 0 if synonyms.isdisjoint(self._stems) else 1


class Query:
    def __init__(self, typed: str) -> None:
        # The dot of an id parts two words, but those of "U.S.S.R." do not.
        words = _words(re.sub(r"(?<=\w\w)\.", " ", typed))
        self._terms = [(word, _synonyms(_stem(word))) for word in words]

    def __bool__(self) -> bool:
        return bool(self._terms)

    def touches(self, text: Text) -> bool:
        return any(text.strength(*term) for term in self._terms)

    def score(self, texts: Sequence[Text]) -> int:
        """0 unless every word is found. Earlier texts count for far more."""
        weighted = list(enumerate(reversed(texts)))
        scores = [
            max(text.strength(*term) << 3 * weight for weight, text in weighted)
            for term in self._terms
        ]
        return sum(scores) if all(scores) else 0
