"""An activity as its user's statuses make it."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from desfecho.frozen import replace
from desfecho.sns.content.activities import ELEMENTS, Attack, Technique
from desfecho.sns.content.adjusting import Applied, sifted, spread, with_numbers
from desfecho.sns.content.elements import OF_AN_ACTIVITY, OF_AN_ATTACK
from desfecho.sns.content.predicates import Facts, undecided
from desfecho.sns.content.statuses import Consequence, Status, Usable
from desfecho.sns.content.templates import parts_of
from desfecho.sns.content.words import spelled, words_of
from desfecho.sns.core.terms import ATTRIBUTES, DIFFICULTY, PRECISION
from desfecho.sns.ninja.features import Features

U = TypeVar("U", bound=Usable)
_ROLLED = frozenset({"attack", "cc", "cd", "damage", *ATTRIBUTES})
_OF_THE_RIVAL = ("rival defence", "rival concealment")


def _passed_on(elements: Iterable[Any], facts: Facts) -> Iterator[Any]:
    """Those whose clauses do not fail, each with the clauses that are still open."""
    for each in elements:
        if (left := undecided(each.when, facts)) is not None:
            yield each if left == each.when else replace(each, when=left)


def trained(sheet: Features, usable: U, added: Iterable[Applied] = ()) -> U:
    """What depends on the target stays in an attack's `adjusts`. `added` are its power's."""
    facts = Facts(sheet, words_of(usable) | _lent_words(sheet, usable))
    always, sometimes = ((), ()) if usable.has_trait("unaided") else sheet.adjustments
    own = [] if isinstance(usable, Status) else list(spread(usable.adjusts, usable.name))
    listed = [*added, *own, *(each for each in always if each.to in OF_AN_ACTIVITY), *sometimes]
    if not usable.has_trait("unaided") and sheet.has_trait("quickened", facts):
        usable = _quickened(usable)
    if not isinstance(usable, Attack):
        numbers = (each for each in listed if each.to in OF_AN_ACTIVITY)
        return with_numbers(usable, sifted(numbers, facts)[0])
    relevant = (each for each in listed if each.to in _ROLLED or each.to in OF_AN_ACTIVITY)
    counted, waiting = sifted(relevant, facts)
    waiting += (each for each in counted if each.to in _OF_THE_RIVAL)
    statuses = () if usable.has_trait("unaided") else sheet.statuses
    traits = (each for status in statuses for each in status.traits if each.name in OF_AN_ATTACK)
    changes: dict[str, Any] = {
        "modifiers": (*usable.modifiers, *(a.modifier(a.to) for a in counted if a.to in _ROLLED)),
        "adjusts": tuple(each.adjustment for each in waiting),
        "traits": tuple(dict.fromkeys(_passed_on((*usable.traits, *traits), facts))),
        **_stand_ins(sheet, usable, facts),
    }
    for name in ("on_hit", "on_miss"):
        riders = (_at_level(e, usable) for status in statuses for e in getattr(status, name))
        changes[name] = tuple(_passed_on((*getattr(usable, name), *riders), facts))
    changes = {name: value for name, value in changes.items() if value != getattr(usable, name)}
    return with_numbers(replace(usable, **changes) if changes else usable, counted)


def _lent_words(sheet: Features, usable: Usable) -> frozenset[str]:
    """A weapon or a fist that a power energises is also of that power."""
    is_armed = isinstance(usable, Attack) and usable.kind != "power"
    lenders = (each for each in sheet.active if is_armed and each.has_trait("lends its element"))
    return spelled(word for each in lenders for word in ("energised", each.power, *each.tags))


def _at_level(rider: Consequence, attack: Attack) -> Consequence:
    harder = rider.per_level * (attack.level or attack.rank)
    return replace(rider, at=min(DIFFICULTY.high, rider.at + harder)) if harder > 0 else rider


def _quickened(usable: Any) -> Any:
    hurts = any(each.damage or each.harm or each.drain for each in parts_of(usable, Consequence))
    stays = hurts or isinstance(usable, Technique) or usable.action != "standard"
    return usable if stays else replace(usable, action="move")


def _stand_ins(sheet: Features, attack: Attack, facts: Facts) -> dict[str, Any]:
    """The precision, where it is not the sheet's usual one, and the best attribute for damage."""
    changes: dict[str, Any] = {}
    value = sheet.value(attack.rolled_with, facts)
    if attack.precision is None and value not in (None, sheet.value(attack.rolled_with)):
        changes["precision"] = min(value or 0, PRECISION.high)
    if attack.kind != "power" and attack.element is None:
        changes["element"] = next((e for e in ELEMENTS if e in _lent_words(sheet, attack)), None)
    usual = attack.damage_from or ("strength" if attack.kind == "melee" else "dexterity")
    if attack.damage is None and (others := sheet.swapped("damage", facts)):
        best = max((usual, *others), key=lambda each: sheet.attributes.get(each, 0))
        changes["damage_from"] = attack.damage_from if best == usual else best
    return changes
