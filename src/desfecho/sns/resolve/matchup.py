"""One character's attack on another: the sheets decide the numbers and the legal defences."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from desfecho.dice.sources import DiceArgument, close_dice, open_dice
from desfecho.errors import BadInput, Forbidden, Phrase, Refusal, without_frames
from desfecho.frozen import frozen, replace
from desfecho.limits import check_each, check_flags, check_kind
from desfecho.names import spelling_of
from desfecho.sns.content.activities import Attack
from desfecho.sns.content.conditions import Condition, Conditions, check_conditions, restricted_by
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.predicates import holds
from desfecho.sns.content.statuses import HARDNESS
from desfecho.sns.content.templates import Template
from desfecho.sns.core.damage import Damage, DamageWorking, portion, work_out
from desfecho.sns.core.editions import DEFAULT_EDITION, Edition, edition_named
from desfecho.sns.core.modifiers import (
    MODIFIERS,
    Modifier,
    Rating,
    as_rating,
    check_purposes,
    purposes_for,
    within,
)
from desfecho.sns.core.terms import BASE_DAMAGE, DEFENCES
from desfecho.sns.core.turns import Cost, Reserves
from desfecho.sns.ninja.character import Character
from desfecho.sns.resolve.approach import USUAL, Approach, Attempt
from desfecho.sns.resolve.attack_chances import AttackOdds, clash_odds
from desfecho.sns.resolve.attack_rolls import AttackResult, roll_clash
from desfecho.sns.resolve.attacks import APPROACH
from desfecho.sns.resolve.checks import RIVAL
from desfecho.sns.resolve.clash import Clash, prepare
from desfecho.sns.resolve.defences import AUTOMATIC, KAWARIMI_NAME, RESISTANCE, Defence, Target
from desfecho.sns.resolve.defender import Defender, lists_kawarimi, own_scope
from desfecho.sns.resolve.situation import UNDEFENDED, Offence, defence_met

_DAMAGE_SCOPES = ("damage", "strength", "dexterity")


@frozen(slots=True)
class DefenceOption:
    """A defence by `name`, with its cost. `refusal` says why it is illegal, if it is."""

    name: str
    cost: Cost
    refusal: Refusal | None
    defence: Defence | None = None


def _no_defence() -> Forbidden:
    return Forbidden("SNS-27", "This attack hits automatically: there is no defence.")


def attack_scopes(attack: Attack) -> tuple[str, ...]:
    """SNS-15: the scopes of the modifiers that reach its roll."""
    return (attack.rolled_with, "attack", *own_scope(attack.name))


def attack_purposes(sheet: Character) -> list[str]:
    """SNS-13: the purposes worth asking about when this character attacks."""
    scopes = {scope for each in sheet.all_attacks for scope in attack_scopes(each)}
    return purposes_for(sheet.all_modifiers, (*scopes, "attack", "cc", "cd", *_DAMAGE_SCOPES))


def _checked(modifiers: Iterable[Modifier], sheet: Character) -> tuple[Modifier, ...]:
    extra = check_each(modifiers, Modifier, MODIFIERS)
    for modifier in extra:
        sheet.check_scope(modifier)
    return extra


class Matchup:
    """An attack from a sheet against a target with a sheet.

    `level` is the one at which a power is used. `reserves` are the target's, full unless given.
    `blockable` is the narrator's word that a power can be blocked. `hardness` counts if it is
    above the target's own, and `resistance` stands in for its precision in a resistance test.
    An `unopposed` attack hits this target automatically.
    """

    def __init__(
        self,
        attacker: Character,
        attack: str | Attack,
        target: Character,
        *,
        modifiers: Iterable[Modifier] = (),
        purposes: Iterable[str] = (),
        damage_bonus: int = 0,
        reserves: Reserves | None = None,
        blockable: bool = False,
        edition: str | Edition = DEFAULT_EDITION,
        level: int | None = None,
        approach: Approach = USUAL,
        target_conditions: Conditions = (),
        target_modifiers: Iterable[Modifier] = (),
        hardness: int = 0,
        cover: bool = False,
        concealment: str | None = None,
        kawarimi_used: bool = False,
        resistance: int | None = None,
        unopposed: bool = False,
    ) -> None:
        rules = edition_named(edition)
        self.attacker = attacker = check_kind(attacker, Character, Phrase("Attacker")).under(rules)
        self.target = target = check_kind(target, Character, Phrase("Target")).under(rules)
        if isinstance(attack, Template):
            attack = attack.name
        if not isinstance(attack, Attack):
            attack = attacker.attack_named(attack, level)
        elif level is not None:
            attack = attacker.attack_named(attack.name, level)
        self.edition = edition
        check_flags(blockable=blockable, kawarimi_used=kawarimi_used, unopposed=unopposed)
        self._unopposed = unopposed
        left = target.reserves() if reserves is None else reserves
        theirs = _checked(target_modifiers, target)
        self._target = Target(
            AUTOMATIC,
            conditions=target.bearing(target_conditions),
            hardness=HARDNESS.check(hardness),
            cover=cover,
            concealment=concealment,
            minion=target.minion,
            size=target.current_size,
            resistance=resistance,
        )
        check_kind(approach, Approach, APPROACH)
        own = (
            attacker.bearing(approach.conditions),
            attacker.minion or approach.minion,
            attacker.current_size,
        )
        if own != (approach.conditions, approach.minion, approach.size):
            approach = replace(approach, conditions=own[0], minion=own[1], size=own[2])
        self.attempt = Attempt(attack, approach, rules, attacker)
        self.attempt.check()
        self.attack = self.attempt.shaped()
        extra = _checked(modifiers, attacker)
        self._offence = Offence(
            self._attack_rating(extra, purposes := (*check_purposes(purposes), attack.name)),
            self._attack_damage(
                attacker.all_modifiers + extra + attack.modifiers, purposes, damage_bonus
            ),
            (),
            attack.critical_from,
            self.attempt,
            self.attack,
            target.with_modifiers(theirs) if theirs else target,
        )
        self._target = self._as_caught(self._offence, self._target)
        self._defender = Defender(
            offence=self._offence,
            about=self._target,
            reserves=check_kind(left, Reserves, Phrase("Reserves")),
            kawarimi_used=kawarimi_used,
            blockable=blockable or attack.blockable,
        )

    def _as_caught(self, offence: Offence, target: Target) -> Target:
        if not self.attack.catches:
            return target
        facts = offence.facts(target, target.defence.kind)
        given = (
            c.give for c in self.attack.catches if c.give in CONDITIONS and holds(c.when, facts)
        )
        held = check_conditions([*check_conditions(target.conditions), *filter(None, given)])
        return replace(target, conditions=held)

    def _attack_rating(
        self, extra: tuple[Modifier, ...], purposes: tuple[str, ...]
    ) -> int | Rating:
        attack, ability = self.attack, self.attack.rolled_with
        if attack.automatic or attack.resist_only:
            return 0
        base = (
            self.attacker.required_value(ability) if attack.precision is None else attack.precision
        )
        subject = ability if attack.precision is None else ""
        scopes = attack_scopes(attack)
        modifiers = self.attacker.modifiers_for(scopes) + extra + within(attack.modifiers, scopes)
        return Rating(base, subject, modifiers, scopes, purposes)

    def _attack_damage(
        self, modifiers: tuple[Modifier, ...], purposes: tuple[str, ...], bonus: int
    ) -> Damage:
        attack = self.attempt.attack  # a harmless manoeuvre may be for one blow alone
        stated = 0 if attack.harmless or attack.resist_only else attack.damage
        if stated is None and attack.kind == "power" and not attack.damage_from:
            raise BadInput(
                "{name} is a power, so the sheet must state its damage.", name=attack.name
            )
        attribute = attack.damage_from or ("strength" if attack.kind == "melee" else "dexterity")
        value = self.attacker.required_value(attribute) if stated is None else None
        return Damage(
            base=stated,
            strength=None if attribute == "dexterity" else value,
            dexterity=value if attribute == "dexterity" else None,
            weapon=(attack.weapon or 0) if stated is None else 0,
            bonus=bonus,
            fixed=attack.fixed,
            modifiers=tuple(each for each in modifiers if each.scope in ("damage", attribute)),
            purposes=purposes,
            instead=None if attribute in _DAMAGE_SCOPES else attribute,
        )

    def _build(self, name: str, level: int | None = None) -> Defence:
        return self.allowed(self._defender.defence(name, level))

    @property
    def foregone(self) -> Defence | None:
        """What the attack meets when the target has no say."""
        if self.attack.resist_only:
            return RESISTANCE
        finishing = self.attack.has_trait("finishing")
        certain = self.helpless and (finishing or self._offence.edition.helpless_is_hit)
        return AUTOMATIC if self.attack.automatic or self._unopposed or certain else None

    @property
    def helpless(self) -> bool:
        """Whether the target's conditions leave it no defence."""
        return bool(restricted_by(check_conditions(self._target.conditions), "no defence"))

    @property
    def stance(self) -> tuple[Modifier, ...]:
        """What its manoeuvres leave on the attacker until its next turn starts."""
        return self.attempt.stance

    @property
    def basis(self) -> tuple[int, int]:
        """The precision and the base damage, without modifiers."""
        rating, damage = self._offence.rating, self._offence.damage
        assert isinstance(damage, Damage)
        plain = replace(damage, modifiers=(), bonus=0)
        return as_rating(rating).base, min(
            BASE_DAMAGE.high, work_out(plain, self._offence.edition).base
        )

    def check_target(self) -> None:
        """Refuse a target that the attack or a manoeuvre does not work on, whatever its defence."""
        self._clash(AUTOMATIC, None)

    @property
    def damage_of_a_hit(self) -> DamageWorking:
        return self._clash(AUTOMATIC, None).working

    def allowed(self, defence: Defence) -> Defence:
        """What the attack meets if the target uses this ready-made defence; or a refusal."""
        return defence_met(self._offence, self._target, check_kind(defence, Defence, DEFENCES.what))

    def defence(self, name: str | None = None, *, level: int | None = None) -> Defence:
        """The defence named, if legal; with no name the standing one, or else a dodge.

        A power's technique is used at `level`, by default its highest.
        """
        if foregone := self.foregone:
            if name is not None:
                raise _no_defence()
            return foregone
        if name is not None:
            if spelling_of(name, KAWARIMI_NAME.spellings) and not spelling_of(
                name, self._defender.techniques
            ):
                return self._build("kawarimi", level)
            return self._build(self.target.defence_named(name), level)
        if level is not None:
            return self._build(self.target.defence, level)
        try:
            return self._build(self.target.defence)
        except Forbidden:
            return self._build("dodge")

    def option(self, name: str) -> DefenceOption:
        """A defence by its key, or a technique by the name on its sheet."""
        if not isinstance(name, str) or name not in (*self._defender.techniques, "kawarimi"):
            name = self.target.defence_named(name)
        return self._option(name)

    def _option(self, name: str) -> DefenceOption:
        try:
            return DefenceOption(name, self._defender.cost(name), None, self._build(name))
        except Refusal as refusal:
            return DefenceOption(name, self._defender.cost(name), without_frames(refusal))

    def options(self) -> tuple[DefenceOption, ...]:
        """Every defence that the target might choose. An automatic hit has none.

        Kawarimi is among them if the sheet says that it has it.
        """
        if self.foregone:
            return ()
        evasion = ("kawarimi",) if self.target.kawarimi and not lists_kawarimi(self.target) else ()
        return tuple(map(self._option, (*DEFENCES, *self._defender.techniques, *evasion)))

    def _placed(self, place: int, among: int, in_blows: bool) -> Self:
        """This attack as one of several blows, or on one of several targets."""
        placed = copy(self)
        if in_blows:
            placed._offence = self._offence.as_blow(place, among)
        else:
            placed._offence = self._offence._replace(aim=(place, among))
        return placed

    def _clash(self, defence: str | Defence | Target | None, take: str | None) -> Clash:
        """A ready-made `Defence` is the narrator's word: the target's sheet does not judge it."""
        offence, attack = self._offence, self.attack
        if isinstance(defence, Target):
            offence = offence._replace(rival=None)
            target = self._as_caught(offence, defence)
        else:
            chosen = defence if isinstance(defence, Defence) else self.defence(defence)
            target = self._as_caught(offence, replace(self._target, defence=chosen))
        if self.attack.automatic and target.defence.kind not in ("none", "resistance"):
            raise _no_defence()
        if attack.spread == "missiles" and attack.damage is not None:
            assert isinstance(offence.damage, Damage)
            base = attack.damage * portion(attack.targets, *offence.aim)
            offence = offence._replace(damage=replace(offence.damage, base=base))
        clash = prepare(offence, target, take)
        is_tested = attack.before and holds(attack.before[0].when, clash.facts)
        if is_tested and target.defence.kind not in UNDEFENDED:
            return clash._replace(caught=self._caught(offence, target, take))
        return clash

    def _caught(self, offence: Offence, target: Target, take: str | None) -> Clash:
        """Under what the test before the defence gives. It dodges if that bars its defence."""
        gifts = (each for each in self.attack.before[0].on_failure if each.give in CONDITIONS)
        given = (Condition(each.give or "", level=each.weakness) for each in gifts)
        target = replace(target, conditions=self.target.bearing((*target.conditions, *given)))
        try:
            return prepare(offence, target, take)
        except Forbidden:
            return prepare(offence, replace(target, defence=self._build("dodge")), take)

    def roll(
        self,
        defence: str | Defence | Target | None = None,
        *,
        take: str | None = None,
        dice: DiceArgument = None,
    ) -> AttackResult:
        clash = self._clash(defence, take)
        source = open_dice(dice)
        result = roll_clash(clash, source, RIVAL, [])
        close_dice(source)
        return result

    def odds(
        self, defence: str | Defence | Target | None = None, *, take: str | None = None
    ) -> AttackOdds:
        return clash_odds(self._clash(defence, take))


def clash_of(matchup: Matchup, defence: Defence, take: str | None = None) -> Clash:
    """The numbers that `Matchup.roll` and `Matchup.odds` start from."""
    return matchup._clash(defence, take)


def take_against(matchup: Matchup, defence: str | Defence, take: str | None) -> str | None:
    """SNS-10: an attacker who meant to take half rolls, if the defence then chosen forbids it."""
    if take is not None:
        try:
            matchup._clash(defence, take)
        except Forbidden:
            return None
    return take
