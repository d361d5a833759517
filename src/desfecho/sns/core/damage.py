"""Base damage (SNS-14, SNS-25), what is taken off it (SNS-43 to SNS-45), and grades (SNS-26)."""

from dataclasses import KW_ONLY
from typing import Literal

from desfecho.errors import BadInput
from desfecho.frozen import frozen, replace
from desfecho.limits import check_each
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.modifiers import MODIFIERS, Modifier, Weighed, check_purposes, weigh
from desfecho.sns.core.rules import half_up
from desfecho.sns.core.terms import ATTRIBUTE, BASE_DAMAGE, FIXED_DAMAGE, MODIFIER, SUBJECTS, WEAPON


@frozen()
class Damage:
    """Where an attack's damage comes from: a stated `base`, or an attribute and a weapon.

    Of `modifiers`, those on the attribute count before halving and those on "damage" after.
    """

    base: int | None = None
    strength: int | None = None
    dexterity: int | None = None
    weapon: int = 0
    bonus: int = 0
    fixed: int = 0
    modifiers: tuple[Modifier, ...] = ()
    purposes: tuple[str, ...] = ()
    _: KW_ONLY
    instead: str | None = None  # the attribute whose value is given as `strength`, if another

    def __post_init__(self) -> None:
        if sum(source is not None for source in (self.base, self.strength, self.dexterity)) != 1:
            raise BadInput("Damage comes from a base, strength or dexterity: give exactly one.")
        BASE_DAMAGE.check_optional(self.base)
        ATTRIBUTE.check_optional(self.strength)
        ATTRIBUTE.check_optional(self.dexterity)
        MODIFIER.check(self.bonus)
        if self.instead is not None:
            object.__setattr__(self, "instead", SUBJECTS.read(self.instead))
        FIXED_DAMAGE.check(self.fixed)
        if WEAPON.check(self.weapon) and self.base is not None:
            raise BadInput("A stated base damage already includes the weapon. Remove one of them.")
        object.__setattr__(self, "modifiers", check_each(self.modifiers, Modifier, MODIFIERS))
        object.__setattr__(self, "purposes", check_purposes(self.purposes))


StepKind = Literal[
    "follow_up", "halved", "element", "partners", "targets", "hardness", "blows", "barrier"
]


@frozen(slots=True)
class Step:
    """A change to the base damage after its bonuses. `amount` is the hardness or the divisor."""

    kind: StepKind
    amount: int
    before: int
    after: int


@frozen(slots=True)
class DamageWorking:
    """How `base` was reached. `start` is the `attribute` with its modifiers, or a stated base."""

    attribute: str | None
    start: int
    weapon: int
    weapon_is_halved: bool
    bonus: int
    modifiers: tuple[Weighed, ...]
    base: int
    fixed: int
    steps: tuple[Step, ...] = ()
    half_grade: bool = False  # added to any grade

    def at(self, grade: int) -> int:
        more = half_up(self.base) if self.half_grade else 0
        return self.base * grade + more + self.fixed if grade else 0


def _step(
    working: DamageWorking, kind: StepKind, amount: int, base: int, fixed: int
) -> DamageWorking:
    steps = (*working.steps, Step(kind, amount, working.base, base))
    return replace(working, base=base, fixed=fixed, steps=steps)


def raised(working: DamageWorking, amount: int) -> DamageWorking:
    return _step(working, "follow_up", amount, working.base + amount, working.fixed)


def divided(working: DamageWorking, kind: StepKind, divisor: int) -> DamageWorking:
    """The base and the fixed damage, each divided and rounded up."""
    if divisor == 1:
        return working
    base, fixed = -(-working.base // divisor), -(-working.fixed // divisor)
    return _step(working, kind, divisor, base, fixed)


def portion(whole: int, place: int, among: int) -> int:
    """SNS-43: an even share; the first places take what is left over."""
    return whole // among + (place < whole % among)


def shared(working: DamageWorking, kind: StepKind, place: int, among: int) -> DamageWorking:
    if among == 1:
        return working
    return _step(working, kind, among, portion(working.base, place, among), working.fixed)


def hardened(working: DamageWorking, kind: StepKind, hardness: int) -> DamageWorking:
    """SNS-44: hardness comes off the base, and twice off the fixed damage."""
    if hardness <= 0:
        return working
    base, fixed = max(0, working.base - hardness), max(0, working.fixed - 2 * hardness)
    return _step(working, kind, hardness, base, fixed)


def bleeding_levels(working: DamageWorking) -> int:
    """SNS-38: what a lethal critical adds."""
    return -(-working.base // 4)


def work_out(damage: int | Damage, edition: Edition) -> DamageWorking:
    if not isinstance(damage, Damage):
        stated = BASE_DAMAGE.check(damage)
        return DamageWorking(None, stated, 0, edition.weapon_is_halved, 0, (), stated, 0)
    attribute, start = next(
        (name, value)
        for name, value in (
            (None, damage.base),
            (damage.instead or "strength", damage.strength),
            ("dexterity", damage.dexterity),
        )
        if value is not None
    )
    scopes = (None, "damage", attribute)
    relevant = [modifier for modifier in damage.modifiers if modifier.scope in scopes]
    weighed = weigh(relevant, filter(None, scopes), damage.purposes, edition, is_test=False)
    before = sum(w.applied for w in weighed if attribute and w.modifier.scope == attribute)
    bonus = damage.bonus + sum(w.applied for w in weighed) - before
    start += before
    if attribute is None:
        base = start
    elif edition.weapon_is_halved:
        base = half_up(start + damage.weapon)
    else:
        base = half_up(start) + damage.weapon
    return DamageWorking(
        attribute,
        start,
        damage.weapon,
        edition.weapon_is_halved,
        bonus,
        weighed,
        max(0, base + bonus),
        damage.fixed,
    )
