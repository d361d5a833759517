"""A character: a sheet, with all that it can do and the modifiers of each roll."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import fields
from functools import cached_property
from typing import Any

from desfecho.errors import Forbidden, Phrase, Refusal
from desfecho.frozen import frozen, replace
from desfecho.keyed.fields import store
from desfecho.limits import check_each, check_flags, check_kind, check_list
from desfecho.names import check_distinct, fold, unknown
from desfecho.sns.content.activities import ATTACK, TECHNIQUE, Attack, Technique
from desfecho.sns.content.adjusting import Applied, sifted
from desfecho.sns.content.elements import Pool
from desfecho.sns.content.formulas import Calculation, worked_out
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.pack import manoeuvre_of
from desfecho.sns.content.predicates import Facts
from desfecho.sns.content.statuses import OWN_CONDITION, Status, Usable, forbidden
from desfecho.sns.content.templates import Template
from desfecho.sns.content.words import spelled, words_of
from desfecho.sns.core.editions import Edition, edition_named
from desfecho.sns.core.modifiers import (
    MODIFIERS,
    NEED_SIGHT,
    Modifier,
    Origin,
    Rating,
    check_purposes,
    within,
)
from desfecho.sns.core.social import ALL_ATTRIBUTES, SOCIAL
from desfecho.sns.core.terms import ABILITIES, DEFENCES, MODIFIER, SCOPES, SUBJECTS
from desfecho.sns.ninja.arsenal import Arsenal
from desfecho.sns.ninja.choices import Aptitude, Power
from desfecho.sns.ninja.features import Features, names_of, pool_key
from desfecho.sns.ninja.uses import scope_of

_MOST_FORMS = 64


@frozen()
class Character(Features):
    """`all_attacks` and its like add to what the sheet writes out all that its entries give."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_distinct((each.name for each in self.attacks), ATTACK)
        check_distinct((each.name for each in self.techniques), TECHNIQUE)
        check_distinct((each.name for each in self.conditions), OWN_CONDITION)
        if self.powers or self.weapons or self.aptitudes:
            self.arsenal.check_names()
        for attack in self.attacks:
            _stand_in(attack).check_complete()
        store(self, defence=self.defence_named(self.defence))
        for modifiers in (self.modifiers, *(each.modifiers for each in self.conditions)):
            for modifier in modifiers:
                self.check_scope(modifier)
        bonuses = (bonus for each in self.aptitudes for bonus in each.modifiers)
        for bonus in check_list(bonuses, MODIFIERS):
            self.check_scope(Modifier(0, scope=bonus.scope))

    def _has_the_same_entries(self, changed: Mapping[str, Any]) -> bool:
        """Whether what it qualifies for, and the numbers of what it always has, stay the same."""
        if changed.get("rules") != self.rules or (self.pack.own and changed["spent"] != self.spent):
            return False
        return not any(each.swaps or each.size for each in (*self.active, *changed["active"]))

    def _afresh(self, **changed: Any) -> "Character":
        """Quicker than `replace`, which would check the whole sheet again."""
        other = copy(self)
        kept = {each.name for each in fields(self)} | {"active", "spent", "rules", "pack", "taken"}
        if "powers" in changed or any(each.entry.lends_while for each in self.taken):
            kept.remove("taken")
        elif self._has_the_same_entries(changed):
            kept |= {"common_entries", "_lasting"}
        for name in vars(other).keys() - kept:
            del vars(other)[name]
        store(other, **changed)
        return other

    @cached_property
    def _forms(self) -> dict[object, "Character"]:
        return {}

    def _form(self, key: object, **changed: object) -> "Character":
        """The same form each time, so that its moves are worked out once."""
        if (form := self._forms.get(key)) is None:
            if len(self._forms) >= _MOST_FORMS:
                self._forms.clear()
            form = self._forms[key] = self._afresh(written_names=self.written_names, **changed)
        return form

    def with_modifiers(self, added: Iterable[Modifier]) -> "Character":
        modifiers = check_each(
            (*self.modifiers, *check_list(added, MODIFIERS)), Modifier, MODIFIERS
        )
        for modifier in modifiers[len(self.modifiers) :]:
            self.check_scope(modifier)
        return self._form(modifiers, modifiers=modifiers)

    def with_attacks(self, added: tuple[Attack, ...]) -> "Character":
        return self._form(("attacks", added), attacks=(*self.attacks, *added)) if added else self

    def with_copies(self, added: tuple[Aptitude | Power, ...]) -> "Character":
        if not added:
            return self
        aptitudes = (*self.aptitudes, *(each for each in added if isinstance(each, Aptitude)))
        powers = (*self.powers, *(each for each in added if isinstance(each, Power)))
        return self._form(("copies", added), aptitudes=aptitudes, powers=powers)

    def under(
        self,
        edition: str | Edition | None = None,
        statuses: Iterable[Status] | None = None,
        spent: Mapping[str, int] | None = None,
    ) -> "Character":
        """This character by an edition's rules, with these statuses on and these points spent."""
        rules = self.rules if edition is None else edition_named(edition)
        active = self.active if statuses is None else tuple(statuses)
        used = dict(self.spent if spent is None else spent)
        if (rules, active, used) == (self.rules, self.active, self.spent):
            return self
        return self._form(
            (rules, active, *sorted(used.items())), rules=rules, active=active, spent=used
        )

    def switching_on(self, name: str, stage: int | None = None) -> "Character":
        """With one of its states on, and any that this requires, at no cost."""
        state = self.arsenal.move(name, Status, stage)
        ready = self.ready_for(state)
        others = (each for each in ready.active if not takes_place_of(state, each))
        return ready.under(statuses=(*others, state))

    def ready_for(self, usable: Usable) -> "Character":
        """With the states on that an activity requires."""
        character = self
        for name in usable.requires:
            if not character.stage(fold(name)) and (use := character.arsenal.find(name, Status)):
                character = character.under(statuses=(*character.active, use.at()))
        return character

    @cached_property
    def arsenal(self) -> Arsenal:
        return Arsenal(self)

    @cached_property
    def all_attacks(self) -> tuple[Attack, ...]:
        """Every attack that this character can make, each at its usual level."""
        return self.arsenal.usual(Attack)

    @cached_property
    def all_techniques(self) -> tuple[Technique, ...]:
        return self.arsenal.usual(Technique)

    def attack_named(self, name: str, level: int | None = None) -> Attack:
        """The attack as it is when used at `level`; by default, at its usual one."""
        return self.arsenal.move(name, Attack, level)

    def defence_named(self, name: str) -> str:
        """The key of a basic defence, or a technique's name as the sheet spells it."""
        if basic := DEFENCES.find(name):
            return basic
        if isinstance(name, str) and (use := self.arsenal.find(name, Technique)):
            return use.name
        own = self.arsenal.names(Technique)
        raise unknown(name, DEFENCES.what, [*own, *DEFENCES.spellings], [*DEFENCES.values(), *own])

    @cached_property
    def _manoeuvres(self) -> dict[str, Manoeuvre]:
        return {}

    def manoeuvre(self, key: str) -> Manoeuvre:
        """With this character's numbers."""
        if key not in self._manoeuvres:
            self._manoeuvres[key] = manoeuvre_of(key, lambda t: scope_of(self, t, 0, 0))
        return self._manoeuvres[key]

    # Modifiers

    def check_scope(self, modifier: Modifier) -> None:
        """A scope is a term of the game, or a skill, attack or technique of this sheet."""
        scope = check_kind(modifier, Modifier, MODIFIERS).scope
        if scope is None or scope in SCOPES or SOCIAL.find(scope):
            return
        if fold(scope) not in self._own_scopes:
            known = [*self._own_scopes.values(), *SCOPES.spellings]
            raise unknown(scope, SCOPES.what, known, SCOPES.values())

    @cached_property
    def _own_scopes(self) -> dict[str, str]:
        return {fold(each): each for each in (*self.skills, *self.arsenal.names(Attack, Technique))}

    def reaches(self, modifier: Modifier) -> bool:
        """False if it was for an attack or a skill that the sheet no longer has."""
        try:
            self.check_scope(modifier)
        except Refusal:
            return False
        return True

    def _of_statuses(self) -> Iterator[Modifier]:
        for each in self.adjustments[0]:
            if each.to in SCOPES or each.to in SOCIAL or each.to == "tests":
                yield each.modifier(None if each.to == "tests" else each.to)
            elif each.to == "sight":
                yield from map(each.modifier, NEED_SIGHT)
        for aptitude in self.aptitudes:
            for bonus in aptitude.modifiers:
                with suppress(Refusal):  # it refers to what the sheet lacks, which is a remark
                    value = worked_out(bonus.value, MODIFIER, self.in_formula)
                    yield Modifier(value, aptitude.name, bonus.scope, bonus.purpose)
        yield from (each.modifier("block") for each in self._of_blocking()[0])
        for status in self.statuses:
            for modifier in filter(self.reaches, status.modifiers):
                origin: Origin = "rule" if modifier.origin == "rule" else "condition"
                yield replace(modifier, name=modifier.name or status.name, origin=origin)

    def _of_blocking(self) -> tuple[list[Applied], list[Applied]]:
        listed = [each for each in self.adjustments[1] if each.to == "block"]
        return sifted(listed, Facts(self, self.blocking_words)) if listed else ([], [])

    def _holds_a_large_weapon(self) -> bool:
        weapon = self.arsenal.blocking_weapon
        return bool(weapon and weapon.melee_weight != "light")

    @cached_property
    def blocking_words(self) -> frozenset[str]:
        weapon = self.arsenal.blocking_weapon
        return words_of(weapon) if weapon else spelled(("unarmed",))

    @cached_property
    def all_modifiers(self) -> tuple[Modifier, ...]:
        """`modifiers`, in their places, then those of its statuses that always count."""
        return (*self.modifiers, *self._of_statuses())

    def modifiers_for(
        self, scopes: Iterable[str], facts: Facts | None = None
    ) -> tuple[Modifier, ...]:
        """All the written modifiers, so that a roll can explain each; of the derived, its own.

        With `facts`, these include the ones that count only in that case.
        """
        scopes = tuple(scopes)
        found = self.modifiers + within(self.all_modifiers[len(self.modifiers) :], scopes)
        if facts is None:
            return found
        listed = [a for a in self.adjustments[1] if a.to in (*scopes, "tests") and a.to != "block"]
        listed += (each for each in self.adjustments[0] if each.to == "resistance" in scopes)
        listed += self._of_blocking()[1] if "block" in scopes else ()
        return found + tuple(each.modifier(None) for each in sifted(listed, facts)[0])

    def rating(
        self,
        name: str,
        purposes: Iterable[str] = (),
        *,
        rival: Facts | None = None,
        resisting: bool = False,
    ) -> Rating:
        """What to pass as the precision of a test of an attribute, ability or skill."""
        key = self.subject_named(name)
        check_flags(resisting=resisting)
        if rival is not None:
            check_kind(rival, Facts, Phrase("Target"))
        scopes: tuple[str, ...] = (key, "defence") if key in ("esq", "lm") else (key,)  # SNS-15
        if social := SOCIAL.find(key):
            scopes += (social, *SOCIAL[social].spellings)
        term = SUBJECTS.get(key)
        facts = Facts(self, spelled(term.spellings if term else scopes), {}, rival)
        is_partners = key not in ABILITIES and self.minion and not self.fails_tests
        modifiers = self.modifiers_for((*scopes, "resistance") if resisting else scopes, facts)
        sparing = {s.name for s in self.active if resisting and s.has_trait("spares resistance")}
        return Rating(
            self.required_value(key, facts if self.active or rival else None)
            + (self.partner_tests or 0) * is_partners,
            key,
            tuple(each for each in modifiers if each.name not in sparing),
            scopes,
            check_purposes(purposes),
            minion=self.minion and not is_partners,
            second_try=self.has_trait("second try", facts)
            or (resisting and self.has_trait("second try to resist", facts)),
            fails=self.has_trait("fails", facts),
        )

    def shown(self, key: str) -> int | None:
        """An attribute as it was bought. Any other with what aptitudes and armour always add."""
        value = self.value(key)
        if value is None or key in ALL_ATTRIBUTES:
            return value
        always = (each for each in self.all_modifiers[len(self.modifiers) :] if not each.purpose)
        return value + sum(each.value for each in always if each.scope == key)

    def resistance(self, subjects: Iterable[str], rival: Facts | None = None) -> Rating | None:
        """SNS-49: the best of these that it has a value for."""
        ratings = [
            self.rating(each, rival=rival, resisting=True)
            for each in subjects
            if self.value(each) is not None
        ]
        return max(ratings, key=lambda each: each.likely, default=None)

    @property
    def testable(self) -> dict[str, int]:
        """Every attribute, ability and skill that this character has a value for."""
        return dict(self._testable)

    @cached_property
    def _testable(self) -> dict[str, int]:
        social = (key for key in SOCIAL if self.subject_named(key) == key)
        values = {key: self.value(key) for key in (*SUBJECTS, *social, *self.skills)}
        return {key: value for key, value in values.items() if value is not None}

    # What using something takes, beside actions and chakra

    @cached_property
    def pools(self) -> dict[str, Pool]:
        return {pool_key(each.name): each for status in self.statuses for each in status.pools}

    def uses_left(self, usable: Usable) -> int | None:
        return usable.uses and max(0, usable.uses - self.spent.get(use_key(usable), 0))

    def check_can_use(self, usable: Usable) -> None:
        name = usable.term if isinstance(usable, Manoeuvre) else usable.name
        for state in usable.requires:
            if not self.stage(fold(state)):
                raise Forbidden(
                    "SNS-66", "{name} needs {state}. Switch that on first.", name=name, state=state
                )
        words = words_of(usable)
        for status in self.statuses:
            if any(fold(each) in words for each in status.forbids):
                raise forbidden(status.name, name)
        if self.uses_left(usable) == 0:
            raise Forbidden("SNS-41", _RENEWED[usable.per].template, name=name)
        rows = self.stock(usable.consumes) if usable.consumes else []
        if rows and usable.points > (carried := sum(each.count for each in rows)):
            raise Forbidden(
                "SNS-64",
                "This takes {count} of {item}, and the sheet has {left}. Restock it on the sheet.",
                count=usable.points,
                item=rows[0].name,
                left=carried,
            )
        pool = self.pools.get(pool_key(usable.pool))
        if pool and usable.points > (left := pool.size - self.points_spent(pool.name)):
            raise Forbidden(
                "SNS-66",
                "This costs {cost} of {pool}, with only {left} left.",
                cost=usable.points,
                pool=pool.name,
                left=max(0, left),
            )


_RENEWED = {
    "round": Phrase("{name} has no use left in this round."),
    "scene": Phrase("{name} has no use left in this scene. A new scene renews it."),
    "day": Phrase("{name} has no use left today. A night's rest renews it."),
    "ever": Phrase("{name} has no use left."),
}


def use_key(usable: Usable) -> str:
    """What its uses are counted under."""
    return (usable.limit or usable.name) if isinstance(usable, Manoeuvre) else f"own:{usable.name}"


def takes_place_of(new: Status, old: Status) -> bool:
    return fold(new.name) == fold(old.name) or bool(new.group and fold(new.group) in names_of(old))


def _stand_in(attack: Attack | Template) -> Attack:
    """With 0 for each formula, to check that its keys go together."""
    if not isinstance(attack, Template):
        return attack
    if "like" in attack.values:
        return Attack(attack.name)
    keys = attack.values.keys() & {"resist", "resist_difficulty", "resist_only", "damage", "fixed"}
    stated: dict[str, Any] = {key: attack.values[key] for key in keys}
    stated |= {key: 0 for key, value in stated.items() if isinstance(value, Calculation)}
    return Attack(attack.name, **stated)
