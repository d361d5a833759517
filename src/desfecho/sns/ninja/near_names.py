"""Telling a name of one's own from a slip in a listed one, which would lose its numbers."""

from functools import lru_cache
from typing import TypeVar

from desfecho.errors import BadInput, quoted
from desfecho.frozen import replace
from desfecho.names import fold
from desfecho.sns.content.pack import Pack
from desfecho.sns.ninja.character import Character
from desfecho.sns.ninja.choices import Aptitude, Effect, Power

Choice = TypeVar("Choice", Aptitude, Power, Effect)
_CLOSE = 0.8


@lru_cache(maxsize=64)
def _by_folded_name(pack: Pack, kinds: tuple[str, ...]) -> dict[str, str]:
    return {fold(each): each for each in pack.spellings(*kinds)}


def near_name(pack: Pack, name: str, *kinds: str) -> str | None:
    """The listed name that an unlisted one is probably a slip for."""
    from difflib import get_close_matches

    spellings = _by_folded_name(pack, kinds)
    first_word = [each for each in fold(name).split()[:1] if len(each) > 4 and each in spellings]
    close = get_close_matches(fold(name), spellings, n=1, cutoff=_CLOSE) or first_word
    return spellings[close[0]] if close else None


def slip_in(pack: Pack, choice: Aptitude | Power | Effect) -> tuple[str, str] | None:
    """The name typed and the one meant. What is marked, or has its own numbers, is no slip."""
    kinds: tuple[str, ...]
    if isinstance(choice, Effect):
        name, kinds = choice.effect or choice.name, ("effect", "evolution")
        is_own = bool(choice.stated)
    elif isinstance(choice, Power):
        name, kinds, is_own = choice.name, ("power",), bool(choice.element)
    else:
        name, kinds, is_own = choice.name, ("aptitude",), bool(choice.modifiers)
    if choice.own or is_own or pack.find(name, *kinds):
        return None
    nearest = near_name(pack, name, *kinds)
    return (name, nearest) if nearest else None


def without_slips(sheet: Character, pack: Pack) -> Character:
    """Refuses a name that is near one of `pack`, or of the sheet's own entries."""
    pack = Pack((*pack.own, *sheet.entries)) if sheet.entries else pack
    effects = (effect for power in sheet.powers for effect in power.effects)
    choices: tuple[Aptitude | Power | Effect, ...] = (*sheet.powers, *effects, *sheet.aptitudes)
    for name, nearest in filter(None, (slip_in(pack, each) for each in choices)):
        raise BadInput(
            "{name} is not listed. Did you mean {nearest}? "
            "If it is your table's own, give it the key “own: yes”.",
            name=quoted(name),
            nearest=quoted(nearest),
        )
    return sheet


def marked(sheet: Character) -> Character:
    """A stored sheet may hold near names. Marked as its own, its file can be read back."""

    def mark(choice: Choice) -> Choice:
        return replace(choice, own=True) if slip_in(sheet.pack, choice) else choice

    powers = tuple(replace(mark(p), effects=tuple(map(mark, p.effects))) for p in sheet.powers)
    aptitudes = tuple(map(mark, sheet.aptitudes))
    is_same = (powers, aptitudes) == (sheet.powers, sheet.aptitudes)
    return sheet if is_same else replace(sheet, powers=powers, aptitudes=aptitudes)
