"""The defences that a sheet gives against one attack (SNS-20 to SNS-22, SNS-46)."""

from functools import cached_property

from desfecho.errors import Forbidden
from desfecho.frozen import frozen, replace
from desfecho.names import spelling_of
from desfecho.sns.content.activities import Technique
from desfecho.sns.content.adjusting import sifted, spread
from desfecho.sns.content.conditions import check_conditions, forbidden_by
from desfecho.sns.content.predicates import Facts, holds
from desfecho.sns.content.statuses import forbidden
from desfecho.sns.content.words import words_of
from desfecho.sns.core.modifiers import Modifier, Rating
from desfecho.sns.core.terms import DEFENCES, SCOPES, SIZES, DefenceKind
from desfecho.sns.core.turns import Cost, Reserves, check_enough
from desfecho.sns.ninja.character import Character
from desfecho.sns.resolve.defences import KAWARIMI, KAWARIMI_NAME, Defence, Target, basic_cost
from desfecho.sns.resolve.situation import (
    DEFENCE_ABILITIES,
    HEAVY_WEAPON,
    Offence,
    area_is_not_blocked,
    turned,
)

_BLOCK = DEFENCES["block"]


def own_scope(name: str) -> tuple[str, ...]:
    """An attack or technique is a scope, unless its name is already a term such as Damage."""
    return () if SCOPES.find(name) else (name,)


def lists_kawarimi(sheet: Character) -> bool:
    """A sheet that lists Kawarimi as a technique keeps its own numbers for it."""
    return any(spelling_of(each.name, KAWARIMI_NAME.spellings) for each in sheet.all_techniques)


@frozen(kw_only=True)
class Defender:
    """The sheet is the offence's rival. `about` is all else that the attack meets in it."""

    offence: Offence
    about: Target
    reserves: Reserves
    kawarimi_used: bool
    blockable: bool

    @property
    def target(self) -> Character:
        assert self.offence.rival
        return self.offence.rival

    @cached_property
    def techniques(self) -> dict[str, Technique]:
        return {each.name: self._countering(each) for each in self.target.all_techniques}

    @property
    def _level_to_counter(self) -> int:
        attack = self.offence.attack
        return max(1, (attack.level or attack.rank or attack.chakra) - 1)

    def _countering(self, own: Technique) -> Technique:
        """One that counters is used at the lowest level that will do, if it has that."""
        is_lower = own.has_trait("counters") and self._level_to_counter < own.chakra
        return replace(own, chakra=self._level_to_counter) if is_lower else own

    def _facts(self, kind: str, words: frozenset[str] = frozenset()) -> Facts:
        return turned(self.offence.facts(self.about, kind, words))

    def _block_modifiers(self, facts: Facts) -> tuple[Modifier, ...]:
        """SNS-20: refuse a block, or give what it adds."""
        attack, approach = self.offence.attempt.attack, self.offence.attempt.approach
        if attack.area:
            raise area_is_not_blocked()
        sizes, weight, weapon = (
            list(SIZES),
            attack.melee_weight,
            self.target.arsenal.blocking_weapon,
        )
        if sizes.index(approach.size) - sizes.index(self.about.size) >= 2:
            raise Forbidden("SNS-20", "An attacker two or more sizes larger cannot be blocked.")
        stops_powers = self.blockable or self.target.has_trait("blocks powers", facts)
        if attack.kind == "power" and not stops_powers:
            raise Forbidden(
                "SNS-20", "A power cannot be blocked unless its sheet or the narrator says so."
            )
        is_guarded = weapon or self.target.has_trait("blocks weapons", facts)
        if attack.kind == "ranged" and not (is_guarded or self.target.deflects):
            raise Forbidden(
                "SNS-20", "Blocking a projectile takes a weapon or another means to deflect it."
            )
        if attack.has_trait("unblockable"):
            raise Forbidden(
                "SNS-22", "{name} cannot meet this attack. Choose another defence.", name=_BLOCK
            )
        if (weight and not is_guarded) or (attack.has_trait("no unarmed block") and not weapon):
            raise Forbidden("SNS-20", "A weapon cannot be blocked unarmed.")
        if weight == "heavy" and weapon and weapon.melee_weight in ("light", "medium"):
            return (Modifier(-1, HEAVY_WEAPON.en),)
        return ()

    def cost(self, name: str) -> Cost:
        own = self.techniques.get(name)
        return own.cost if own else basic_cost(name, self.offence.edition)

    def _kawarimi(self) -> Defence:
        if self.target.kawarimi is False or (self.target.minion and not self.target.kawarimi):
            raise Forbidden("SNS-46", "{name} does not have Kawarimi.", name=self.target.name)
        if self.kawarimi_used:
            raise Forbidden(
                "SNS-46", "Kawarimi has been used in this scene. Choose another defence."
            )
        return KAWARIMI

    def _rating(
        self,
        ability: str,
        name: str,
        own: Technique | None,
        facts: Facts,
        added: tuple[Modifier, ...],
    ) -> Rating:
        stated = own.precision if own else None
        base = self.target.required_value(ability, facts) if stated is None else stated
        defends = ("defence",) if name == "block" or ability in ("esq", "lm") else ()  # SNS-15
        scopes = (ability, *defends, *(own_scope(name) if own else (name,)))
        purposes = (name,) if own else DEFENCES[DEFENCES.read(name)].spellings
        modifiers = self.target.modifiers_for(scopes, facts) + added
        return Rating(base, ability, modifiers, scopes, purposes)

    def _basic(self, name: str) -> Defence:
        kind: DefenceKind = DEFENCES.read(name)
        facts = self._facts(kind, self.target.blocking_words if kind == "block" else frozenset())
        added = self._block_modifiers(facts) if kind == "block" else ()
        check_enough(self.reserves, self.cost(name))
        return Defence(kind, self._rating(DEFENCE_ABILITIES[name], name, None, facts, added))

    def _technique(self, own: Technique) -> Defence:
        facts = self._facts("technique", words_of(own))
        if cause := forbidden_by(check_conditions(self.about.conditions), words_of(own)):
            raise forbidden(cause, own.name)
        is_too_low = own.has_trait("counters") and own.chakra < self._level_to_counter
        if is_too_low or not holds(own.when, facts):
            raise Forbidden(
                "SNS-22", "{name} cannot meet this attack. Choose another defence.", name=own.name
            )
        if own.has_trait("costs as the attack"):
            own = replace(own, chakra=self.offence.attack.chakra)
        if own.strikes and not self.offence.attack.in_melee:
            own = replace(own, strikes="")
        self.target.check_can_use(own)
        check_enough(self.reserves, own.cost)
        listed = (each for each in spread(own.adjusts, own.name) if each.to == "defence")
        added = tuple(each.modifier(None) for each in sifted(listed, facts)[0])
        added += (Modifier(own.bonus, own.name),) if own.bonus else ()
        abilities = () if own.automatic else (own.ability, own.or_ability)
        ratings = [self._rating(each, own.name, own, facts, added) for each in abilities if each]
        best = max(ratings, key=lambda each: each.likely, default=0)
        return Defence(
            "technique",
            best,
            own.name,
            own.cost,
            hardness=own.hardness,
            element=own.element,
            technique=own,
        )

    def defence(self, name: str, level: int | None = None) -> Defence:
        """By its key or its exact name; or a refusal, if the sheet or the reserves forbid it."""
        own = self.techniques.get(name)
        if level is not None:
            if own is None:
                raise Forbidden("SNS-59", "Only a power's technique is used at a level.")
            own = self.target.arsenal.move(name, Technique, level)
        if own:
            return self._technique(own)
        if name != "kawarimi":
            return self._basic(name)
        evasion = self._kawarimi()
        check_enough(self.reserves, self.cost(name))
        return evasion
