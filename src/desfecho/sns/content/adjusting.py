"""What adjustments do to a roll's modifiers and to an activity's numbers."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from desfecho.frozen import replace
from desfecho.limits import Limit
from desfecho.sns.content import activities
from desfecho.sns.content.activities import Activity, Attack, Technique
from desfecho.sns.content.elements import HIGHEST, POINTS, Adjustment
from desfecho.sns.content.predicates import Facts, When, undecided
from desfecho.sns.content.statuses import GRADE, HARDNESS, USES, Consequence, Usable
from desfecho.sns.core import terms
from desfecho.sns.core.modifiers import Modifier, Origin

U = TypeVar("U", bound=Usable)
_OF_AN_ATTACK = ("before", "instead", "on_hit", "on_miss")


class Applied(NamedTuple):
    """An adjustment to one thing, by the name of what gives it."""

    to: str
    by: int
    name: str
    when: When = ()
    per: str | None = None
    purpose: str | None = None
    group: str = ""
    origin: Origin = "own"

    def modifier(self, scope: str | None) -> Modifier:
        return Modifier(self.by, self.name, scope, self.purpose, origin=self.origin)

    @property
    def adjustment(self) -> Adjustment:
        kept = {key: getattr(self, key) for key in ("when", "per", "purpose", "group", "name")}
        return Adjustment(to=(self.to,), by=self.by, **kept)


def spread(adjusts: Iterable[Adjustment], name: str, origin: Origin = "own") -> Iterator[Applied]:
    return (
        Applied(
            to, each.by, each.name or name, each.when, each.per, each.purpose, each.group, origin
        )
        for each in adjusts
        for to in each.to
        if each.by
    )


def sifted(adjustments: Iterable[Applied], facts: Facts) -> tuple[list[Applied], list[Applied]]:
    """Those that count, and those that must wait for more facts, with what is left to know."""
    counted: dict[object, Applied] = {}
    waiting = []
    for place, each in enumerate(adjustments):
        left = undecided(each.when, facts) if each.when else ()
        if left or (left is not None and each.per and facts.situation is None):
            waiting.append(each._replace(when=left))
        elif left is not None:
            if each.per and facts.situation is not None:
                by = each.by * facts.situation.get(each.per, 0)
                each = each._replace(by=_within(terms.MODIFIER, by))
            group = (each.group, each.to) if each.group else place
            if each.by and (group not in counted or each.by > counted[group].by):
                counted[group] = each
    return list(counted.values()), waiting


def total(adjustments: Iterable[Applied], to: str) -> int:
    values = [each.by for each in adjustments if each.to == to]
    return max(values, default=0) if to in HIGHEST else sum(values)


def _within(limit: Limit, value: int) -> int:
    return max(limit.low, min(limit.high, value))


def _each(
    consequences: tuple[Consequence, ...], change: Callable[[Consequence], dict[str, Any]]
) -> tuple[Consequence, ...]:
    return tuple(
        replace(
            each,
            on_failure=_each(each.on_failure, change),
            on_success=_each(each.on_success, change),
            **change(each),
        )
        for each in consequences
    )


def _harder(by: Callable[[str], int], test: Iterable[str | None]) -> int:
    of_a_skill = all(each in terms.SKILLS for each in test)
    return by("difficulty") + by("skill difficulty") * of_a_skill


def _raised(by: Callable[[str], int]) -> Callable[[Consequence], dict[str, Any]]:
    healing = by("healing")

    def harder(holder: Any) -> Any:
        at = _within(terms.DIFFICULTY, holder.at + _harder(by, holder.test))
        if hardness := getattr(holder, "hardness", 0):
            return replace(holder, hardness=_within(POINTS, hardness + by("barrier")))
        return replace(holder, at=at) if holder.test else holder

    def change(each: Consequence) -> dict[str, Any]:
        status = each.status
        return {
            "at": harder(each).at,
            "escapes": tuple(map(harder, each.escapes)),
            "status": status and replace(status, escapes=tuple(map(harder, status.escapes))),
            "heal": each.heal and _within(POINTS, each.heal + healing),
        }

    return change


def _of_an_attack(attack: Attack, by: Callable[[str], int]) -> dict[str, Any]:
    changes: dict[str, Any] = {
        "critical_from": _within(terms.CRITICAL_FROM, attack.critical_from - by("critical")),
        "pierce": max(attack.pierce, by("pierce")),
        "blows": _within(activities.BLOWS, max(attack.blows, by("blows"))),
        "least_grade": _within(GRADE, max(attack.least_grade, by("least grade"))),
        "fixed": _within(terms.FIXED_DAMAGE, attack.fixed + by("fixed")),
    }
    if attack.least_blows > 1:  # it states its own number
        del changes["blows"]
    elif by("further rolls") > 0 and not attack.follow_up:
        changes["follow_up"] = 1
        changes["follow_ups"] = _within(activities.FOLLOW_UPS, by("further rolls"))
    if by("drain") > 0:
        changes["on_hit"] = (*attack.on_hit, Consequence(drain=by("drain")))
    if by("weapon"):
        changes["weapon"] = max(by("weapon"), attack.weapon or 0)
        changes["unarmed"] = attack.unarmed or attack.bare_handed
    if attack.resist_difficulty is not None:
        raised = attack.resist_difficulty + _harder(by, (attack.resist,))
        changes["resist_difficulty"] = _within(terms.DIFFICULTY, raised)
    return changes


def with_numbers(usable: U, adjustments: list[Applied]) -> U:
    """With all that these change but its rolls."""

    def by(to: str) -> int:
        return total(adjustments, to)

    if not adjustments:
        return usable
    changes = _of_an_attack(usable, by) if isinstance(usable, Attack) else {}
    if usable.chakra:
        changes["chakra"] = _within(terms.CHAKRA, usable.chakra + by("cost"))
    if usable.uses:
        changes["uses"] = _within(USES, usable.uses + by("uses"))
    if isinstance(usable, Technique) and usable.hardness is not None:
        changes["hardness"] = _within(HARDNESS, usable.hardness + by("barrier"))
    raises = by("difficulty") or by("skill difficulty") or by("healing") or by("barrier")
    if raises and isinstance(usable, Attack | Activity):
        change = _raised(by)
        for name in _OF_AN_ATTACK if isinstance(usable, Attack) else ("does",):
            changes[name] = _each(changes.get(name, getattr(usable, name)), change)
        if isinstance(usable, Attack):
            changes["escapes"] = change(Consequence(escapes=usable.escapes))["escapes"]
    changes = {name: value for name, value in changes.items() if value != getattr(usable, name)}
    return replace(usable, **changes) if changes else usable
