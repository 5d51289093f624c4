"""The spaces that rules look up by id, which a player's own board may lack."""

from rules.engine.hooks import Rule
from rules.mechanisms.convoys import ALASKAN_CONVOY, ALEUTIANS, ARCHANGEL, SOVIET_CONVOY
from rules.mechanisms.neutrals import NEUTRALS

_CONVOYS = (SOVIET_CONVOY, ALASKAN_CONVOY, ARCHANGEL)
_SHARED = ("siam", "french-indochina")
# Beyond what each `assumes`, which says only enough to tell the editions apart.
PLACES: dict[str, tuple[str, ...]] = {
    "europe.patriotic-war": ("moscow", "leningrad", "stalingrad", "archangel"),
    "pacific.captures": _SHARED,
    "pacific.economies": ("india", "new-south-wales", *_SHARED),
    "europe-pacific.aleutian-gate": (ALASKAN_CONVOY, ALEUTIANS),
    "europe-pacific.china-levy": ("szechwan", "sikang"),
    "europe-pacific.soviet-aircraft": _CONVOYS,
    "joined.lend-lease": _CONVOYS,
    "joined.egypt-budget": ("egypt",),
    "joined.siberian-infantry": ("siberia",),
    "joined.siberian-reserves": ("siberia",),
    "joined.chinese-civil-war": ("kweichow", "suiyuan", "shansi", "szechwan", "sikang"),
    "joined.fleet-reinforcement": ("sz-50", "sz-11"),
    "max.finland": ("finland-norway",),
    "max.negotiated-peace": ("karelia", "caucasus", "persia", "gibraltar", "syria-iraq"),
    "tmi.neutrals-economic": tuple(NEUTRALS),
    "tmi.neutrals-military": tuple(NEUTRALS),
    "tmi.turkish-straits": ("turkey",),
    "sub-pens": ("karelia",),
}


def places_of(rule: Rule) -> list[str]:
    return [*PLACES.get(rule.id, ()), *(id for part in rule.parts() for id in places_of(part))]
