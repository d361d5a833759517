"""How one attack is gone about, and what its manoeuvres make of it (SNS-51, SNS-52, SNS-63)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from desfecho.errors import BadInput, Forbidden, Phrase, Refusal
from desfecho.frozen import frozen, replace
from desfecho.keyed.fields import store
from desfecho.limits import Limit, check_flags, check_list
from desfecho.names import fold
from desfecho.sns.content.activities import Attack
from desfecho.sns.content.adjusting import Applied, sifted, spread, total
from desfecho.sns.content.conditions import (
    Condition,
    Conditions,
    as_facts,
    check_conditions,
    forbidden_by,
    restricted_by,
)
from desfecho.sns.content.index import MANOEUVRES, compiled
from desfecho.sns.content.predicates import Facts, When, atoms_of, undecided, unmet
from desfecho.sns.content.statuses import Consequence, forbidden
from desfecho.sns.content.wording import prerequisites, worded
from desfecho.sns.content.words import spelled, words_of
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.modifiers import Modifier
from desfecho.sns.core.terms import SIZES
from desfecho.sns.core.turns import Cost

if TYPE_CHECKING:  # an attack of bare numbers starts without these
    from desfecho.sns.content.manoeuvres import Manoeuvre
    from desfecho.sns.ninja.character import Character

SHARED_BY = Limit(Phrase("Standard actions that share the damage"), 1, 100)


@frozen(kw_only=True)
class Approach:
    """The attacker's situation and choices in one attack.

    `lethal` is None to strike as the attack usually does. `in_reach` is a ranged attack made
    within an enemy's reach. `shared_by` counts an owner's and its partners' standard actions.
    """

    conditions: Conditions = ()
    manoeuvres: Iterable[str] = ()
    lethal: bool | None = None
    in_reach: bool = False
    shared_by: int = 1  # SNS-54
    minion: bool = False
    size: str = "medium"

    def __post_init__(self) -> None:
        lethal = False if self.lethal is None else self.lethal
        check_flags(lethal=lethal, in_reach=self.in_reach, minion=self.minion)
        SHARED_BY.check(self.shared_by)
        given = self.manoeuvres
        named = (given,) if isinstance(given, str) else check_list(given, MANOEUVRES.what)
        store(
            self,
            conditions=check_conditions(self.conditions),
            manoeuvres=tuple(dict.fromkeys(map(MANOEUVRES.read, named))),
            size=SIZES.read(self.size),
        )


USUAL = Approach()


class NoSheet(NamedTuple):
    """What a clause can know of someone given as bare numbers."""

    minion: bool
    size: str
    edition: Edition

    def fact(self, key: str) -> int:
        size = list(SIZES).index(self.size) + 1
        return {"minion": self.minion, "size": size, "book rules": self.edition.follows_book}.get(
            key, 0
        )

    def rank(self, name: str, on: frozenset[str] | None = None) -> int:
        return 0

    def stage(self, name: str) -> int:
        return 0

    def points_spent(self, pool: str) -> int:
        return 0


@cache
def _listed(key: str) -> "Manoeuvre":
    from desfecho.sns.content.pack import BOOK, manoeuvre_of
    from desfecho.sns.content.templates import Scope

    return manoeuvre_of(key, lambda _: Scope(lambda _: 0, BOOK.template))


def manoeuvre(key: str, sheet: "Character | None" = None) -> "Manoeuvre":
    """With no sheet, its formulas are 0."""
    return sheet.manoeuvre(key) if sheet else _listed(key)


def using(manoeuvres: Iterable["Manoeuvre"]) -> dict[str, int]:
    """For clauses such as `using charge`."""
    return {f"using {word}": 1 for each in manoeuvres for word in spelled((each.name, *each.tags))}


class Attempt(NamedTuple):
    """An attack as its maker goes about it, before it has a target."""

    attack: Attack
    approach: Approach
    edition: Edition
    sheet: "Character | None" = None

    @property
    def manoeuvres(self) -> list["Manoeuvre"]:
        return [manoeuvre(each, self.sheet) for each in self.approach.manoeuvres]

    def facts(self, attack: Attack | None = None, situation: Mapping[str, int] = {}) -> Facts:
        approach = self.approach
        known = {**as_facts(check_conditions(approach.conditions)), **using(self.manoeuvres)}
        owner = self.sheet or NoSheet(approach.minion, approach.size, self.edition)
        return Facts(owner, words_of(attack or self.attack), {**known, **situation})

    @property
    def adjustments(self) -> list[Applied]:
        return self._adjustments_of(self.manoeuvres)

    def _adjustments_of(self, rows: Sequence["Manoeuvre"]) -> list[Applied]:
        jealous = rows and self.sheet and self.sheet.has_trait("own damage only")
        return [
            applied
            for row in rows
            for each in row.adjusts
            for applied in spread([each], row.term.en, "rule")
            if not (jealous and applied.to == "damage" and each.by > 0 and not each.stacks)
        ]

    def total(self, to: str) -> int:
        """What its manoeuvres add, whoever the target."""
        return total(sifted(self.adjustments, self.facts())[0], to)

    @property
    def stance(self) -> tuple[Modifier, ...]:
        """What its manoeuvres leave on the attacker until its next turn starts."""
        return stance_of(self.manoeuvres, self.facts())

    @property
    def costs(self) -> list[Cost]:
        """The attack's, then each further action that a manoeuvre takes."""
        return [self.shaped().cost, *(Cost(each.also) for each in self.manoeuvres if each.also)]

    def check(self) -> None:
        """Refuse an attack that its maker's conditions or manoeuvres do not allow."""
        held = check_conditions(self.approach.conditions)
        check_can_act(held)
        if cause := restricted_by(held, "no attack"):
            raise Forbidden(
                "SNS-35", "{condition}: it cannot attack until that ends.", condition=cause
            )
        if self.approach.in_reach and self.attack.in_melee:
            raise Forbidden("SNS-47", "An enemy's reach hinders only ranged attacks. Leave it out.")
        _check_own_clauses("SNS-66", self.attack.name, self.attack.when, self.facts())
        listed = self.manoeuvres
        for each in listed:
            self._check_manoeuvre(each, held)
        for first in listed:
            for second in listed:
                if first is not second and _clashes(first, second):
                    first, second = sorted((first, second), key=lambda m: m.kind != "attack")
                    raise Forbidden(
                        first.rule,
                        "{first} and {second} do not go together. Remove one.",
                        first=first.term,
                        second=second.term,
                    )

    def _check_manoeuvre(self, row: "Manoeuvre", held: Sequence[Condition]) -> None:
        name, attack = row.term, self.attack
        if cause := forbidden_by(held, words_of(row)):
            raise forbidden(cause, name)
        if row.kind == "test":
            raise Forbidden(
                row.rule, "{name} is not an attack: roll it as an opposed test.", name=name
            )
        if row.kind == "stance":
            raise Forbidden(
                row.rule, "{name} is not an attack: it is a bonus to its user's defence.", name=name
            )
        if row.melee and (not attack.in_melee or attack.area or attack.resist_only):
            raise Forbidden(
                row.rule,
                "{name} takes a melee attack on one target. Choose such an attack.",
                name=name,
            )
        if attack.has_trait("no manoeuvre aptitudes") and "manoeuvre aptitude" in row.tags:
            raise Forbidden(
                row.rule,
                "{first} and {second} do not go together. Remove one.",
                first=attack.name,
                second=name,
            )
        if row.action == "reaction" and attack.action == "full":
            raise Forbidden(row.rule, "{name} cannot be made with a full action.", name=name)
        if self.approach.minion and not row.for_minions:
            raise Forbidden("SNS-53", "{name} is not for minions. Attack as usual.", name=name)
        check_knows(row, self.sheet)
        check_suits(row, self.facts())

    def with_manoeuvre(self, key: str) -> "Attempt":
        return self._replace(approach=replace(self.approach, manoeuvres=(key,)))

    def before_the_last_blow(self) -> "Attempt":
        """SNS-43: the last blow's manoeuvres still add their damage, before it is shared."""
        last = [each for each in self.manoeuvres if each.is_for_one_blow]
        if not (last and self.edition.follows_book):
            return self
        added = (each.adjustment for each in self._adjustments_of(last) if each.to == "damage")
        kept = [each.name for each in self.manoeuvres if each not in last]
        return self._replace(
            attack=replace(self.attack, adjusts=(*self.attack.adjusts, *added)),
            approach=replace(self.approach, manoeuvres=kept),
        )

    def legal_manoeuvres(self) -> dict[str, "Attempt"]:
        """Those that this attacker could make with this attack, whatever the target."""
        legal = {}
        for key in known_manoeuvres(self.sheet):
            try:
                (attempt := self.with_manoeuvre(key)).check()
            except Refusal:
                continue
            legal[key] = attempt
        return legal

    def shaped(self) -> Attack:
        """The attack as the approach makes it: its cost, its targets and what it leaves."""
        attack = self.attack
        if self.approach.lethal is not None:
            attack = replace(attack, lethal=self.approach.lethal)
        for row in self.manoeuvres:
            attack = _with_manoeuvre(attack, row)
        return attack


def _with_manoeuvre(attack: Attack, row: "Manoeuvre") -> Attack:
    if row.touch and attack.resist_only:
        touch: dict[str, Any] = {"ability": "cc", "targets": 1, "harmless": True}
        unresisted: dict[str, Any] = dict.fromkeys(("resist", "resist_difficulty", "condition"))
        attack = replace(
            attack, on_hit=attack.consequences, resist_only=False, **touch, **unresisted
        )
    changes: dict[str, Any] = {
        "area": attack.area or row.area,
        "element": row.element or attack.element,
    }
    if row.action and attack.action != "full":
        changes["action"] = row.action
    if row.harmless or row.has_trait("finishing"):
        changes |= {"harmless": attack.harmless or row.harmless, "on_hit": (), "follow_up": 0}
        changes |= {"condition": None, "condition_turns": None, "concentration": False}
        changes |= {"resist": None, "resist_difficulty": None}
    on_hit: tuple[Consequence, ...] = changes.get("on_hit", attack.on_hit)
    allowed = [each for each in row.defences if each in (attack.defences or row.defences)]
    changes |= {
        "on_hit": (*on_hit, *row.on_hit),
        "traits": (*attack.traits, *row.traits),
        "catches": (*attack.catches, *row.catches),
        "chakra": attack.chakra + row.chakra,
        "automatic": attack.automatic or row.automatic,
        "defences": tuple(allowed) or attack.defences,
    }
    return replace(attack, **changes)


def _clashes(first: "Manoeuvre", second: "Manoeuvre") -> bool:
    both_whole = first.kind == second.kind == "attack"
    return both_whole or any(fold(each) in words_of(second) for each in first.excludes)


def needs_of(key: str) -> When:
    """From the book's index, so that a manoeuvre that nobody knows is never read."""
    return tuple(compiled()["needs"]["manoeuvre"][key])


def known_manoeuvres(sheet: "Character | None") -> list[str]:
    """With no sheet to ask, those that need nothing of one."""
    listed = ((key, needs_of(key)) for key in MANOEUVRES)
    return [key for key, needs in listed if not (unmet(needs, sheet) if sheet else needs)]


def check_knows(row: "Manoeuvre", sheet: "Character | None") -> None:
    """With no sheet, its aptitude is taken for granted, if it needs none of a sheet's numbers."""
    from desfecho.sns.content.pack import book_entry

    if sheet is None:
        template = book_entry("manoeuvre", row.name).manoeuvre
        if template and template.stating(stages=()).names:
            raise BadInput("{name} needs its user's sheet.", name=row.term)
    elif lacking := unmet(needs_of(row.name), sheet):
        what = prerequisites(lacking)
        raise Forbidden(
            row.rule, "{name} takes {what}, which the sheet lacks.", name=row.term, what=what
        )
    else:
        sheet.check_can_use(row)


def check_suits(row: "Manoeuvre", facts: Facts) -> None:
    _check_own_clauses(row.rule, row.term, row.when, facts)


def _check_own_clauses(rule: str, name: object, when: When, facts: Facts) -> None:
    """What it asks of the target waits for one."""
    for clause in when:
        is_own = not any(atom.rival for atom in atoms_of(clause))
        if is_own and undecided((clause,), facts) is None:
            raise Forbidden(
                rule,
                "{name} does not apply here: it needs {what}.",
                name=name,
                what=worded(clause),
            )


def stance_of(manoeuvres: Iterable["Manoeuvre"], facts: Facts) -> tuple[Modifier, ...]:
    listed = (a for each in manoeuvres for a in spread(each.stance, each.term.en, "rule"))
    return tuple(each.modifier(each.to) for each in sifted(listed, facts)[0])


def check_can_act(conditions: Iterable[Condition]) -> None:
    if cause := restricted_by(conditions, "no actions"):
        raise Forbidden(
            "SNS-35", "{condition}: it has no actions until that ends.", condition=cause
        )
