"""What the situation does to an attack: which defences are legal, and what each side adds."""

from typing import TYPE_CHECKING, NamedTuple

from desfecho.errors import Forbidden, Phrase
from desfecho.frozen import replace
from desfecho.names import Term
from desfecho.sns.content.activities import Attack
from desfecho.sns.content.adjusting import Applied, sifted, spread
from desfecho.sns.content.conditions import (
    Condition,
    as_facts,
    check_conditions,
    condition_for,
    penalties,
    restricted_by,
)
from desfecho.sns.content.predicates import Facts, holds, undecided
from desfecho.sns.content.words import spelled, words_of
from desfecho.sns.core.damage import Damage
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.modifiers import Modifier, Rating, as_rating, by_rule
from desfecho.sns.core.terms import CHOSEN_DEFENCES, DEFENCES, SIZES
from desfecho.sns.resolve.approach import Attempt, NoSheet
from desfecho.sns.resolve.defences import AUTOMATIC, RESISTANCE, Defence, Target, costs_an_action

if TYPE_CHECKING:
    from desfecho.sns.ninja.character import Character

COVER = Term("cover", "cobertura")
LARGER_TARGET = Term("larger target", "alvo maior")
LARGER = Term("larger than the attacker", "maior que o atacante")
IN_REACH = Term("within an enemy's reach", "ao alcance de um inimigo")
LETHAL = Term("striking to kill", "golpe letal")
NON_LETHAL = Term("striking to knock out", "golpe não letal")
HEAVY_WEAPON = Term("against a heavy weapon", "contra arma pesada")
# The names of the modifiers that these rules add, by their English.
RULE_NAMES = {t.en: t for t in (COVER, LARGER_TARGET, LARGER, IN_REACH, LETHAL, NON_LETHAL)}
DEFENCE_ABILITIES = {"dodge": "esq", "block": "cc", "anticipate": "lm"}
UNDEFENDED = ("none", "helpless", "resistance")
_SIZE = {size: place for place, size in enumerate(SIZES)}


class Offence(NamedTuple):
    """The attacker's half of a clash. `attack` is the attempt's, as its approach makes it."""

    rating: int | Rating
    damage: int | Damage
    modifiers: tuple[Modifier, ...]
    critical_from: int
    attempt: Attempt
    attack: Attack
    rival: "Character | None" = None
    blow: tuple[int, int] = (0, 1)  # SNS-43: which blow, of how many
    aim: tuple[int, int] = (0, 1)  # which target, of how many

    @property
    def edition(self) -> Edition:
        return self.attempt.edition

    def as_blow(self, place: int, among: int) -> "Offence":
        attempt = self.attempt.before_the_last_blow() if place + 1 < among else self.attempt
        attack = self.attack if attempt is self.attempt else attempt.shaped()
        return self._replace(blow=(place, among), attempt=attempt, attack=attack)

    def facts(self, target: Target, kind: str, words: frozenset[str] = frozenset()) -> Facts:
        """The attacker's, against a defence of this `kind` that has these `words`."""
        (blow, blows), (aim, targets) = self.blow, self.aim
        shared = {kind: 1, "targets": targets, "blows": blows, "place": max(blow, aim) + 1}
        shared["last blow"] = 1 < blows == blow + 1
        shared["outclassed"] = self.attempt.approach.minion and not target.minion
        rival = self.rival or NoSheet(target.minion, target.size, self.edition)
        theirs = Facts(rival, words, {**shared, **as_facts(check_conditions(target.conditions))})
        return self.attempt.facts(self.attack, shared)._replace(rival=theirs)


def turned(facts: Facts) -> Facts:
    """The same facts, from the other side."""
    assert facts.rival
    return facts.rival._replace(rival=facts._replace(rival=None))


def defence_words(offence: Offence, defence: Defence) -> frozenset[str]:
    if defence.technique:
        return words_of(defence.technique)
    if defence.kind == "block" and offence.rival:
        return offence.rival.blocking_words
    return spelled(("barrier",) * (defence.hardness is not None))


def has_trait(attack: Attack, name: str, facts: Facts) -> bool:
    return any(each.name == name and holds(each.when, facts) for each in attack.traits)


def area_is_not_blocked() -> Forbidden:
    return Forbidden("SNS-42", "An area attack cannot be blocked. Choose another defence.")


def _hindrances(offence: Offence, target: Target) -> tuple[Condition, ...]:
    """The target's conditions that count against its defence."""
    held = check_conditions(target.conditions)
    if held and offence.rival and offence.rival.has_trait("guards unseeing"):
        return tuple(each for each in held if not restricted_by([each], "cannot see"))
    return held


def defence_met(offence: Offence, target: Target, defence: Defence) -> Defence:
    """The defence that the attack meets; a refusal if the target may not use the one it chose."""
    kind, edition, attack = defence.kind, offence.edition, offence.attack
    held = _hindrances(offence, target)
    if attack.resist_only and kind != "none":
        return RESISTANCE
    if kind == "resistance":
        raise Forbidden("SNS-49", "This attack is rolled. Choose a defence against it.")
    helpless = held and restricted_by(held, "no defence")
    if attack.traits and attack.has_trait("finishing"):
        if not helpless and kind not in UNDEFENDED:
            raise Forbidden("SNS-51", "A finishing blow is only for a helpless target.")
        return AUTOMATIC
    if kind in UNDEFENDED:
        return defence
    if helpless and edition.helpless_is_hit:
        return AUTOMATIC
    if helpless:
        raise Forbidden("SNS-3", "A helpless target cannot defend: the narrator sets a difficulty.")
    if offence.attempt.attack.area and kind == "block":
        raise area_is_not_blocked()
    if attack.area and kind == "kawarimi":
        raise Forbidden("SNS-46", "Kawarimi cannot avoid an area attack. Choose another defence.")
    foresees = kind == "technique" and bool(offence.rival and offence.rival.has_trait("foresees"))
    is_opportune = any(each.action == "reaction" for each in offence.attempt.manoeuvres)
    if attack.defences and kind not in attack.defences and not (foresees and is_opportune):
        raise Forbidden(
            "SNS-51",
            "This attack allows only these defences: {choices}.",
            choices=[CHOSEN_DEFENCES[CHOSEN_DEFENCES.read(each)] for each in attack.defences],
        )
    if offence.blow[0] and costs_an_action(defence, edition):
        raise Forbidden(
            "SNS-43",
            "Only the first blow may be met by a defence that costs an action. "
            "Dodge or block the others.",
        )
    if foresees:
        held = tuple(each for each in held if each.name != condition_for("surprised"))
    if held:
        _check_unhindered(defence, held, _traps(attack), edition)
    return defence


def _traps(attack: Attack) -> bool:
    """Whether one who cannot leave the spot has only a flat dodge against it."""
    return attack.area or attack.has_trait("traps the held")


def _check_unhindered(
    defence: Defence, held: tuple[Condition, ...], traps: bool, edition: Edition
) -> None:
    rule, cause = "SNS-35", None
    if defence.kind == "technique":
        cause = restricted_by(held, "no technique")
    elif defence.kind == "kawarimi" and (cause := restricted_by(held, "no kawarimi")):
        rule = "SNS-46"
    elif defence.kind == "anticipate" and traps:
        cause = restricted_by(held, "held in area")
    if not cause and costs_an_action(defence, edition):
        lasting = [each for each in held if not restricted_by([each], "ends when attacked")]
        cause = restricted_by(lasting, "no actions")
    if cause:
        raise Forbidden(
            rule, "{condition}: it cannot use this defence. Choose another.", condition=cause
        )


def adjustments(offence: Offence, facts: Facts) -> list[Applied]:
    """Those of the attack and its manoeuvres that count against this target."""
    if not holds(offence.attack.when, facts):
        raise Forbidden(
            "SNS-66",
            "{name} cannot be used on {target} now.",
            name=offence.attack.name,
            target=offence.rival.name if offence.rival else Phrase("Target"),
        )
    for row in offence.attempt.manoeuvres:
        if not holds(
            undecided(row.when, offence.attempt.facts()._replace(situation=None)) or (), facts
        ):
            raise Forbidden(
                row.rule, "{name} does not work on this target. Leave it out.", name=row.term
            )
    own = spread(offence.attack.adjusts, offence.attack.name)
    return sifted((*offence.attempt.adjustments, *own), facts)[0]


def attack_modifiers(
    offence: Offence, target: Target, kind: str, facts: Facts, adjusted: list[Applied]
) -> list[Modifier]:
    attack, approach = offence.attempt.attack, offence.attempt.approach
    ability = "cc" if attack.in_melee else "cd"
    scopes = as_rating(offence.rating).scopes or ("attack", ability)
    added = penalties(check_conditions(approach.conditions), facts, ("tests", "attack"), scopes)
    added += (each.modifier(None) for each in adjusted if each.to in ("attack", attack.rolled_with))
    if approach.in_reach:
        added.append(by_rule(-3, IN_REACH))
    changed = approach.lethal not in (None, attack.lethal)
    sheet, either = offence.attempt.sheet, "either lethality"
    if changed and not (
        has_trait(attack, either, facts) or (sheet and sheet.has_trait(either, facts))
    ):  # SNS-40
        added.append(by_rule(-3, LETHAL if approach.lethal else NON_LETHAL))
    larger_by = _SIZE[target.size] - _SIZE[approach.size]
    if larger_by >= 2 and offence.edition.size_helps_attacks and kind in DEFENCES:  # SNS-48
        added.append(by_rule(larger_by // 2, LARGER_TARGET))
    return added


def defence_rating(
    offence: Offence, target: Target, defence: Defence, facts: Facts, adjusted: list[Applied]
) -> int | Rating:
    """The defence's rating under its user's conditions, cover and size."""
    attack, kind, held = offence.attack, defence.kind, _hindrances(offence, target)
    if kind in (*UNDEFENDED, "kawarimi"):
        return defence.rating
    if kind == "dodge" and _traps(attack) and restricted_by(held, "held in area"):
        return 0
    rating = as_rating(defence.rating)
    scopes = rating.scopes or ("defence", kind, DEFENCE_ABILITIES.get(kind, "lm"))
    added = penalties(held, turned(facts), ("tests", "defence"), scopes)
    added += (each.modifier(None) for each in adjusted if each.to == "rival defence")
    lies_low = not (attack.in_melee or attack.area) and restricted_by(held, "cover at range")
    if (target.cover or lies_low) and not has_trait(attack, "ignores cover", facts):
        added.append(by_rule(3, COVER))
    larger_by = _SIZE[target.size] - _SIZE[offence.attempt.approach.size]
    is_special = any(each.special for each in offence.attempt.manoeuvres)
    if larger_by > 0 and (is_special or attack.has_trait("special manoeuvre")):
        added.append(by_rule(1 + larger_by, LARGER))
    loses_bonuses = kind == "dodge" and bool(restricted_by(held, "no dodge bonus"))
    if not (added or loses_bonuses):
        return defence.rating
    return replace(rating, modifiers=(*rating.modifiers, *added), loses_bonuses=loses_bonuses)
