"""Fighters made from a kind and a level. Their names leave the level out, as players see them."""

from functools import lru_cache

from desfecho import sns
from desfecho.errors import Phrase
from desfecho.names import Term, Vocabulary
from desfecho.sns.ninja.starting_points import STYLES, WORDS

MINION = "minion"
KINDS: Vocabulary[str] = Vocabulary(
    Phrase("Kind of fighter"), {MINION: Term("Minion", "Capanga", "minions", "capangas"), **STYLES}
)
_MELEE, _RANGED = Term("Melee", "Corpo a corpo"), Term("Ranged", "À distância")


@lru_cache(maxsize=64)
def made_for_level(kind: str, level: int, lang: str) -> sns.Character:
    """A quick minion, or the starting point of a style, a clan or a hijutsu."""
    if kind != MINION:
        return sns.starting_point(kind, level=level, lang=lang)
    word = WORDS[lang]
    return sns.quick_minion(level, name=word(KINDS[kind]), melee=word(_MELEE), ranged=word(_RANGED))
