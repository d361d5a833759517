"""An activity is anything that one does: an attack, a defensive technique, or any other."""

from dataclasses import KW_ONLY
from functools import cached_property
from typing import Literal

from desfecho.errors import BadInput, Forbidden, Phrase
from desfecho.frozen import frozen, replace
from desfecho.keyed.fields import Flag, Many, One, Text, key, needed
from desfecho.limits import Limit
from desfecho.names import Term, Vocabulary
from desfecho.sns.content.elements import ESCAPE, RESISTED_WITH, Escape
from desfecho.sns.content.formulas import amount
from desfecho.sns.content.index import INFLICTED
from desfecho.sns.content.statuses import (
    CONSEQUENCE,
    CONSEQUENCES,
    GRADE,
    HARDNESS,
    MODIFIER,
    STATUS,
    Consequence,
    Status,
    Usable,
)
from desfecho.sns.content.templates import POWER_LEVEL
from desfecho.sns.core import terms
from desfecho.sns.core.durations import DURATIONS, Duration
from desfecho.sns.core.durations import TURNS as LONGEST
from desfecho.sns.core.modifiers import Modifier
from desfecho.sns.core.rules import CRITICAL
from desfecho.sns.core.terms import ABILITIES, DEFENCES
from desfecho.sns.core.turns import Cost

ATTACK = Phrase("Attack")
TECHNIQUE = Phrase("Technique")
PIERCE = Limit(Phrase("Hardness ignored"), 0, 1000)
BLOWS = Limit(Phrase("Blows"), 1, 3)
FOLLOW_UPS = Limit(Phrase("Quantity"), 1, 8)
TARGETS = Limit(Phrase("Targets"), 1, 100)
TURNS = Limit(Phrase("Turns"), 1, 1000)

# SNS-45: each beats the next, and the last beats the first.
ELEMENTS: Vocabulary[str] = Vocabulary(
    Phrase("Element"),
    {
        "katon": Term("Katon", "Katon", "fire", "fogo"),
        "fuuton": Term("Fuuton", "Fuuton", "Futon", "wind", "vento"),
        "raiton": Term("Raiton", "Raiton", "lightning", "raio", "trovão"),
        "doton": Term("Doton", "Doton", "earth", "terra"),
        "suiton": Term("Suiton", "Suiton", "water", "água"),
    },
)
Spread = Literal["each", "shared", "missiles", "chain"]
SPREADS: Vocabulary[Spread] = Vocabulary(
    Phrase("Damage among targets"),
    {
        "each": Term("each", "cada"),
        "shared": Term("shared", "dividido"),
        "missiles": Term("missiles", "projéteis"),
        "chain": Term("chain", "ricochete"),
    },
)
ALLOWED_DEFENCES = Many(each=terms.CHOSEN_DEFENCES, loose=True, length=5)
_ONE_TEST = Many(CONSEQUENCE, loose=True, length=1)
_CHAKRA = amount(terms.CHAKRA)
_COST = ("chakra", "custo", "cost", "chacra")


def beats(element: str | None, other: str | None) -> bool:
    order = list(ELEMENTS)
    return element is not None and other == order[(order.index(element) + 1) % len(order)]


@frozen()
class Attack(Usable):
    """`precision` and `damage` stand in for the values derived.

    `condition` and the keys up to `resist only` are short for the first thing that follows a hit.
    A target who has better odds in the test `instead` takes that one to resist. The test `before`
    comes ahead of the defence, and the condition that it gives holds for this attack alone.
    """

    what = ATTACK

    name: str = needed(Text(), "nome")
    kind: terms.AttackKind = key("melee", terms.ATTACK_KINDS, "tipo", "type")
    ability: str | None = key(None, ABILITIES, "habilidade")
    precision: int | None = key(None, amount(terms.PRECISION), "precisão")
    weapon: int | None = key(
        None, amount(terms.WEAPON), "arma", "dano de arma", "dano da arma", "weapon damage"
    )
    weight: terms.Weight | None = key(None, terms.WEIGHTS, "peso")
    damage: int | None = key(None, amount(terms.BASE_DAMAGE), "dano", "dano base", "base damage")
    fixed: int = key(0, amount(terms.FIXED_DAMAGE), "dano fixo", "fixo", "fixed damage")
    critical_from: int = key(CRITICAL, terms.CRITICAL_FROM, "crítico", "crit", "critical")
    chakra: int = key(0, _CHAKRA, *_COST)
    action: terms.Action = key("standard", terms.ACTIONS, "ação")
    blockable: bool = key(False, Flag(), "bloqueável")
    automatic: bool = key(False, Flag(), "automático", "automática", "acerto automático", "auto")
    _: KW_ONLY
    levels: tuple[int, ...] = key((), Many(each=POWER_LEVEL, length=101), "níveis")
    # The attribute that is halved for its damage, if not the usual one.
    damage_from: str | None = key(None, terms.ATTRIBUTES, "dano por")
    area: bool = key(False, Flag(), "área", "em área")  # SNS-42
    targets: int = key(1, amount(TARGETS), "alvos")  # the most, if it is not an area
    # Among several targets, `damage` is for each; shared out; for each of `targets` missiles;
    # or for each in order, until one defends (SNS-61).
    spread: Spread = key("each", SPREADS, "divisão")
    blows: int = key(1, amount(BLOWS), "golpes")  # SNS-43: the most
    least_blows: int = key(1, BLOWS, "mínimo de golpes")
    lethal: bool = key(True, Flag(), "letal")  # SNS-40
    unarmed: bool = key(False, Flag(), "desarmado", "desarmada")  # even with weapon damage
    harmless: bool = key(False, Flag(), "sem dano")  # whatever the bonuses
    halved: bool = key(False, Flag(), "metade do dano")  # bonuses included
    least_grade: int = key(0, amount(GRADE), "grau mínimo")
    # Added to the base for each of `follow_ups` further rolls that hits too.
    follow_up: int = key(0, amount(terms.BASE_DAMAGE), "segundo acerto")
    follow_ups: int = key(1, FOLLOW_UPS, "rolagens a mais")
    pierce: int = key(0, amount(PIERCE), "ignora dureza", "perfuração", "ignores hardness")
    barrier_pierce: int = key(0, amount(PIERCE), "ignora dureza de barreira")
    element: str | None = key(None, ELEMENTS, "elemento")  # SNS-45
    defences: tuple[str, ...] = key((), ALLOWED_DEFENCES, "defesas")  # if only these may meet it
    condition: str | None = key(None, INFLICTED, "condição")
    condition_turns: int | None = key(None, amount(TURNS), "turnos", "turns", "turnos da condição")
    concentration: bool = key(False, Flag(), "concentração")
    condition_lasts: Duration | None = key(None, DURATIONS, "duração da condição")
    escapes: tuple[Escape, ...] = key((), Many(ESCAPE, loose=True, length=6), "saídas")
    resist: str | None = key(None, RESISTED_WITH, "resistência", "resistance", "resistir")
    resist_difficulty: int | None = key(
        None, amount(terms.DIFFICULTY), "dificuldade", "dif", "difficulty"
    )
    resist_only: bool = key(False, Flag(), "só resistência")  # that test replaces the roll
    instead: tuple[Consequence, ...] = key((), _ONE_TEST, "ou resiste com")
    before: tuple[Consequence, ...] = key((), _ONE_TEST, "antes da defesa")
    on_hit: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao acertar")
    # The book's conditions that a target counts as having against it, each `when` it holds.
    catches: tuple[Consequence, ...] = key((), CONSEQUENCES, "pega")
    on_miss: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao errar")
    modifiers: tuple[Modifier, ...] = key((), Many(MODIFIER), "modificadores")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ability not in (None, "cc", "cd"):
            raise Forbidden("SNS-18", "An attack is made with CC or CD.")

    @property
    def cost(self) -> Cost:
        return Cost(self.action, self.chakra)

    @property
    def rolled_with(self) -> str:
        return self.ability or ("cc" if self.kind == "melee" else "cd")

    @property
    def in_melee(self) -> bool:
        """A power is in melee when it is a touch, made with CC."""
        is_touch = self.kind == "power" and self.ability == "cc" and "at range" not in self.tags
        return self.kind == "melee" or is_touch

    @property
    def melee_weight(self) -> terms.Weight | None:
        """The weight of a melee weapon, medium unless stated; None for any other attack."""
        if self.kind != "melee" or self.unarmed:
            return None
        return self.weight or (None if self.weapon is None else "medium")

    @property
    def bare_handed(self) -> bool:
        return self.kind == "melee" and self.melee_weight is None

    @property
    def most_targets(self) -> int:
        return TARGETS.high if self.area else self.targets

    @property
    def most_blows(self) -> int:
        """SNS-43: only an attack on one target, for less than a full action, is split freely."""
        is_whole = self.most_targets > 1 or self.resist_only or self.action == "full"
        return max(self.least_blows, 1 if is_whole else self.blows)

    @cached_property
    def consequences(self) -> tuple[Consequence, ...]:
        """All that may follow a hit."""
        given: tuple[Consequence, ...] = ()
        if self.condition:
            turns = self.condition_turns and min(self.condition_turns, LONGEST.high)
            duration = self.condition_lasts or ("concentration" if self.concentration else None)
            gift = Consequence(give=self.condition, turns=turns, duration=duration)
            given = (replace(gift, escapes=self.escapes),)
        if self.resist is None:
            return (*given, *self.on_hit)
        self.check_complete()
        gated, others = (self.on_hit, ()) if self.resist_only else ((), self.on_hit)
        test = Consequence(
            test=(self.resist,),
            at=self.resist_difficulty or 0,
            on_failure=given + gated,
            on_success=self.on_miss if self.resist_only else (),
        )
        return (test, *others)

    def check_complete(self) -> None:
        """Refuse fields that need one another. A sheet calls this once all its keys are read."""
        given = (self.resist is not None, self.resist_difficulty is not None)
        if (any(given) or self.resist_only) and not all(given):
            raise BadInput(
                "{name}: a resistance test needs both what is tested and its difficulty.",
                name=self.name,
            )
        if self.resist_only and (self.damage or self.fixed):
            raise BadInput(
                "{name}: with no attack roll there is no grade, and so no damage. "
                "Make it an automatic hit with a resistance test.",
                name=self.name,
            )


@frozen()
class Technique(Usable):
    """A defensive technique. A rule of its own is another `ability`, or a `precision`.

    With a `hardness` it is a barrier (SNS-45). An `automatic` one avoids the attack with no roll.
    `on_success` happens to the attacker, as the target, when it stops the attack.
    """

    what = TECHNIQUE

    name: str = needed(Text(), "nome")
    action: terms.Action = key("partial", terms.ACTIONS, "ação")
    chakra: int = key(0, _CHAKRA, *_COST)
    ability: str = key("lm", ABILITIES, "habilidade")
    precision: int | None = key(None, amount(terms.PRECISION), "precisão")
    _: KW_ONLY
    or_ability: str | None = key(None, ABILITIES, "ou habilidade")  # if that is better
    bonus: int = key(0, amount(terms.MODIFIER), "bônus")
    hardness: int | None = key(None, amount(HARDNESS), "dureza")
    element: str | None = key(None, ELEMENTS, "elemento")
    automatic: bool = key(False, Flag(), "automática", "automático")
    on_success: tuple[Consequence, ...] = key((), CONSEQUENCES, "se defender")
    # An attack of its user's, whose damage a melee attacker then takes at the grade of the defence.
    strikes: str = key("", Text(), "revida")

    def __post_init__(self) -> None:
        super().__post_init__()
        if DEFENCES.find(self.name):
            raise BadInput("{name} is a basic defence. Rename the technique.", name=self.name)

    @property
    def cost(self) -> Cost:
        return Cost(self.action, self.chakra)


@frozen(kw_only=True)
class Activity(Usable):
    """One with no attack roll. It `does` its consequences to each target; with none, to its user.

    One that `continues` costs no chakra if repeated on the same target by the next turn's end.
    One that `learns` copies what its target last used, for as long as that status lasts; with no
    target, what its user last copied. Past the number that it `keeps`, the oldest is forgotten.
    """

    what = Phrase("Effect")

    name: str = needed(Text(), "nome")
    action: terms.Action = key("standard", terms.ACTIONS, "ação")
    chakra: int = key(0, _CHAKRA, *_COST)
    targets: int = key(1, amount(Limit(TARGETS.what, 0, TARGETS.high)), "alvos")
    does: tuple[Consequence, ...] = key((), CONSEQUENCES, "faz")
    continues: bool = key(False, Flag(), "continua")
    learns: Status | None = key(None, One(STATUS), "aprende")
    keeps: int = key(1, amount(Limit(TARGETS.what, 0, TARGETS.high)), "guarda")

    @property
    def healing(self) -> int:
        """The most that it restores to one target."""
        return max((each.heal for each in self.does), default=0)

    @property
    def only_heals(self) -> bool:
        others = (each.end or each.recover or each.status or each.test for each in self.does)
        return bool(self.healing) and not any(others)

    @property
    def cost(self) -> Cost:
        return Cost(self.action, self.chakra)
