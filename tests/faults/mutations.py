"""Seeded damage to sound files: to their bytes, their words, and the shape of their data."""

import json
import re
from copy import deepcopy

import yaml

NUMBERS = [-1, 0, 1, 2, 7, 99, 1000, 10**6, 2**31, 2**63 - 1, 10**30]
TEXTS = ["", " ", "x", "<b>&", "../..", "%s{0}", "\0", "a\nb", "²", "٣", "ß" * 300, "9" * 5000]
ODD = [None, True, [], {}, [[]], [None], {"x": {}}, 1.5, 1e308, *NUMBERS, *TEXTS]
SPLICES = [
    *(str(value).encode() for value in (*NUMBERS, *TEXTS)),
    *rb'nan inf 1e999 \ud800 \U00110000 $x$ &a *a <<: !!set --- ? " [ { < > &#0; , :'.split(),
    *(b"\xff", b"\t", b"\r", b"\xef\xbb\xbf", b"\xed\xa0\x80", b"[" * 3000),
]
WORD = re.compile(rb"[\w.-]+")


def bytes_damaged(data, rng):
    start = rng.randrange(len(data) + 1)
    end = start + rng.choice([1, 1, 5, 100])
    before, middle, after = data[:start], data[start:end], data[end:]
    splices = [b"", middle * 2, rng.randbytes(1), rng.choice(SPLICES)]
    return rng.choice([before, *(before + splice + after for splice in splices)])


def lines_damaged(data, rng):
    lines = data.splitlines(keepends=True) or [b""]
    line = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randint(0, len(lines)), line)
    return b"".join(lines)


def word_damaged(data, rng):
    """Most often a word becomes another from the file, which gets past the first checks."""
    words = list(WORD.finditer(data))
    if not words:
        return data
    old, other = rng.choice(words), rng.choice(words)[0]
    number = str(rng.choice(NUMBERS)).encode()
    new = rng.choice([number if old[0].isdigit() else other] * 2 + [rng.choice(SPLICES)])
    if rng.random() < 0.15:
        return data.replace(old[0], new[:400], 50)
    return data[: old.start()] + new + data[old.end() :]


def _somewhere(tree, rng):
    """A holder and a key. A walk from the root, so that small parts get their share."""
    while True:
        key = rng.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
        if not (tree[key] and isinstance(tree[key], dict | list)) or rng.random() < 0.15:
            return tree, key
        tree = tree[key]


def _reshape(tree, rng):
    holder, key = _somewhere(tree, rng)
    old, way = holder[key], rng.random()
    others = [deepcopy(h[k]) for h, k in (_somewhere(tree, rng) for _ in range(8))]
    alike = [other for other in others if type(other) is type(old)] or others
    if way < 0.15:
        del holder[key]
    elif way < 0.25 and isinstance(holder, list):
        holder.insert(key, deepcopy(old))
    elif way < 0.3 and isinstance(holder, dict):
        holder[rng.choice([*TEXTS, *(o for o in others if isinstance(o, str))])] = holder.pop(key)
    elif way < 0.55:
        holder[key] = rng.choice(alike)
    else:
        same = {int: NUMBERS, str: TEXTS, bool: [not old]}.get(type(old), ODD)
        holder[key] = deepcopy(rng.choice(same if way < 0.85 else ODD))
    return tree


def json_damaged(data, rng):
    return json.dumps(_reshape(json.loads(data), rng), separators=(",", ":")).encode()


def json_line_damaged(data, rng):
    lines = data.splitlines()
    index = rng.choice([0, -1, -2, rng.randrange(len(lines))])
    lines[index] = json_damaged(lines[index], rng)
    return b"\n".join([*lines, b""])


def yaml_damaged(data, rng):
    tree = _reshape(yaml.load(data, yaml.CSafeLoader), rng)
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, sort_keys=False, encoding="utf-8")


SHAPED = {
    ".bridgehead": json_damaged,
    ".geojson": json_damaged,
    ".autosave": json_line_damaged,
    ".yaml": yaml_damaged,
}


def damaged(data, suffix, rng):
    if suffix in SHAPED and rng.random() < 0.65:
        return SHAPED[suffix](data, rng)
    for _ in range(rng.choice([1, 1, 2])):
        data = rng.choice([bytes_damaged, lines_damaged, word_damaged, word_damaged])(data, rng)
    return data
