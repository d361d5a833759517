"""A status is anything that one has. A consequence is anything that then happens.

Each holds the other: a hit gives a status, and a status does something each turn.
"""

import re
from typing import TYPE_CHECKING, Literal

from desfecho.errors import BadInput, Forbidden, Phrase
from desfecho.frozen import frozen
from desfecho.keyed.fields import (
    Field,
    Flag,
    Keyed,
    Many,
    One,
    Record,
    Text,
    key,
    needed,
    store,
)
from desfecho.limits import Limit
from desfecho.names import Term, Vocabulary, fold
from desfecho.sns.content import elements as e
from desfecho.sns.content.formulas import amount
from desfecho.sns.content.index import CONDITIONS, INFLICTED
from desfecho.sns.content.lines import WORDS, Words
from desfecho.sns.content.partners import PARTNER, Partner
from desfecho.sns.content.predicates import CLAUSES, When
from desfecho.sns.content.templates import POWER_LEVEL, Form, Partial
from desfecho.sns.core import terms
from desfecho.sns.core.durations import DURATIONS, EDGES, TURNS, UPKEEP_ACTIONS, Duration, Edge
from desfecho.sns.core.modifiers import Modifier
from desfecho.sns.core.turns import Cost

OWN_CONDITION = Phrase("Own condition")
HARDNESS = Limit(Phrase("Hardness"), 0, 1000)
EACH_TURN = Limit(Phrase("Gain or loss each turn"), -1000, 1000)
USES = Limit(Phrase("Uses per scene"), 1, 100)
GRADE = Limit(Phrase("Grade"), 0, 4)
WEAKNESS = Limit(Phrase("Level of weakness"), 1, 3)
Who = Literal["target", "user"]
WHO: Vocabulary[Who] = Vocabulary(
    Phrase("Target"), {"target": Term("target", "alvo"), "user": Term("user", "usuário")}
)

SCOPE = Field(Text(terms.SCOPES), "em", "escopo", "in", "on", required=True)
PURPOSE = Field(Text(), "para", "finalidade", "propósito", "for")
MODIFIER = Record(
    Modifier,
    None,
    None,
    name=Field(Text(), "nome"),
    value=Field(terms.MODIFIER, "valor", required=True),
    scope=SCOPE,
    purpose=PURPOSE,
    enemy=Field(
        Flag(
            yes=("inimigo", "inimiga", "enemy"),
            no=("própria", "próprio", "aliado", "aliada", "outra", "own", "self", "ally", "other"),
        ),
        *("inimigo", "origem", "origin"),
    ),
    active=Field(
        Flag(
            yes=("ativo", "ativa", "ligado", "ligada", "active"),
            no=("inativo", "inativa", "desligado", "desligada", "inactive"),
        ),
        *("ativo", "ativa", "ligado", "estado", "state", "enabled"),
    ),
)
CONSEQUENCE = Form(dict, None, lambda text: {"give": text})
STATUS = Partial(granted=False)
CONSEQUENCES = Many(CONSEQUENCE, loose=True, length=12)
ADJUSTMENTS = Many(e.ADJUSTMENT, loose=True, length=48)
_ESCAPES = Many(e.ESCAPE, loose=True, length=8)
_POINTS = amount(e.POINTS)


@CONSEQUENCE.describes
@frozen(kw_only=True)
class Consequence(Keyed):
    """What happens `to` the target or the user, `when` it holds.

    With a `test`, the victim rolls the best of those, and `on_failure` or `on_success` follows.
    It can `give` one of the book's conditions, or a `status`. That lasts `turns`, or `until` an
    edge of the next turn, counted by `whose` turns; and no longer than its `duration`.
    `damage` is fixed damage, and `harm` passes hardness and armour. To `fell` leaves 0 vitality.
    A `drain` by something tagged "forced drain" goes on past 0 chakra, and can kill.
    It can `spend` a point of a pool, for the scene or `until` that edge, or `renew` a pool.
    `deepen` adds conditions to the status that the same cause gave.
    A test that is made apart from an attack is 1 easier for each point spent of `eased_by`.
    A `fall` is 1 damage a metre, up to twice Vigour; a test passed takes off 1 for each 2 to spare.
    `batter` is base damage to what binds it. One that `lets_go` ends all that it concentrates on.
    With a status, `copies` lets the user make the bearer's strongest attack on it, for no action.
    """

    when: When = key((), CLAUSES, "quando")
    to: Who = key("target", WHO, "em")
    test: tuple[str, ...] = key((), e.TESTS, "teste")
    at: int = key(0, amount(terms.DIFFICULTY), "dificuldade", "dif", "difficulty")
    per_level: int = key(0, terms.MODIFIER, "por nível")  # of the attack that a status adds it to
    eased_by: str = key("", Text(), "facilitado por")
    on_failure: "tuple[Consequence, ...]" = key((), CONSEQUENCES, "se falhar")
    on_success: "tuple[Consequence, ...]" = key((), CONSEQUENCES, "se passar")
    give: str | None = key(None, INFLICTED, "dá")
    weakness: int = key(1, amount(WEAKNESS), "grau")
    scope: str | None = key(None, terms.SCOPES, "escopo")
    status: "Status | None" = key(None, One(STATUS), "estado")
    turns: int | None = key(None, amount(TURNS), "turnos")
    until: Edge | None = key(None, EDGES, "até")
    whose: Who = key("target", WHO, "de quem")
    duration: Duration | None = key(None, DURATIONS, "duração")
    escapes: tuple[e.Escape, ...] = key((), _ESCAPES, "saídas")
    stacks: bool = key(True, Flag(), "acumula")
    for_one_attack: bool = key(False, Flag(), "por um ataque")  # the user's next, in melee
    end: tuple[str, ...] = key((), e.NAMES, "encerra")
    damage: int = key(0, _POINTS, "dano")
    grade: int = key(0, amount(GRADE), "dano em grau")  # the attack's own damage, at this grade
    harm: int = key(0, _POINTS, "perde vitalidade")
    fall: int = key(0, _POINTS, "queda")
    batter: int = key(0, _POINTS, "dano às amarras")
    lets_go: bool = key(False, Flag(), "larga a concentração")
    copies: bool = key(False, Flag(), "copia")
    fell: bool = key(False, Flag(), "zera a vitalidade")
    heal: int = key(0, _POINTS, "cura")
    drain: int = key(0, _POINTS, "perde chakra")
    recover: int = key(0, _POINTS, "recupera chakra")
    bleed: int = key(0, amount(HARDNESS), "sangra")
    staunch: bool = key(False, Flag(), "estanca")
    treat: bool = key(False, Flag(), "trata")  # as one successful test against bleeding
    spend: str = key("", Text(), "gasta")
    renew: str = key("", Text(), "renova")
    deepen: tuple[str, ...] = key((), Many(each=CONDITIONS, loose=True), "aprofunda")
    summon: Partner | None = key(None, One(PARTNER), "invoca")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.test and (self.on_failure or self.on_success):
            raise BadInput("What follows a failure or a success needs a “test”.")
        if self.test and any(getattr(self, each) for each in _DOINGS):
            raise BadInput("Put what follows a test under “on failure” or “on success”.")


_DOINGS = (
    *("give", "status", "end", "damage", "harm", "heal", "drain", "recover", "bleed", "summon"),
    *("fell", "spend", "renew", "deepen", "fall", "batter", "lets_go", "copies"),
)


@frozen(kw_only=True)
class Usable(Keyed):
    """What activities and states share: where they come from, and what using one takes.

    `level` is the one at which its numbers hold, and `rank` its power's. It `requires` those
    states to be on. Beside its action and chakra it costs `vitality`, and `points` of a `pool`.
    A pool that no status declares has no limit, and counts for a scene.
    It takes as many `points` of the item that it `consumes`, if the sheet counts that item.
    """

    if TYPE_CHECKING:  # each kind has its own, in its own place

        @property
        def name(self) -> str: ...

        @property
        def chakra(self) -> int: ...

    power: str = key("", Text(), "poder")
    level: int | None = key(None, POWER_LEVEL, "nível")
    rank: int = key(0, POWER_LEVEL, "nível do poder")
    tags: tuple[str, ...] = key((), e.NAMES, "marcas")
    traits: tuple[e.Trait, ...] = key((), Many(e.TRAIT, loose=True, length=24), "traços")
    adjusts: tuple[e.Adjustment, ...] = key((), ADJUSTMENTS, "ajustes")
    requires: tuple[str, ...] = key((), e.NAMES, "durante", english="while")
    when: When = key((), CLAUSES, "quando")
    vitality: int = key(0, _POINTS, "custo em vitalidade", english="vitality cost")
    pool: str = key("", Text(), "reserva")
    consumes: str = key("", Text(), "consome")
    points: int = key(1, _POINTS, "pontos")
    uses: int | None = key(None, amount(USES), "usos", "usos por cena", "uses per scene")
    per: e.Period = key("scene", e.PERIODS, "por")
    on_use: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao usar")
    left: Words | None = key(None, One(WORDS), "fica com o narrador")

    def has_trait(self, name: str) -> bool:
        return bool(self.traits) and name in [each.name for each in self.traits]


@STATUS.describes
@frozen(kw_only=True)
class Status(Usable):
    """A condition, stance, transformation, aptitude, armour or size.

    As a state, `action` and `chakra` start it, and it ends by its `duration` or after `turns`.
    Each of its bearer's turns starts with paying `upkeep`, or else it ends; then come its gains,
    or losses if negative. `each_turn_end` goes by its keeper's turns, if it has one.
    One of a `group` takes the place of any other. `on_hit` joins its bearer's attacks.
    `on_defence` happens to an attacker whom its bearer's defence stops, at the defence's grade.
    One that an entry has `always` counts only while the states that it `requires` are on.
    """

    what = OWN_CONDITION

    name: str = needed(Text(), "nome")
    modifiers: tuple[Modifier, ...] = key((), Many(MODIFIER), "modificadores")
    action: terms.Action = key("reaction", terms.ACTIONS, "ação")
    chakra: int = key(0, amount(terms.CHAKRA), "chakra", "custo", "cost", "chacra")
    upkeep: int = key(0, amount(terms.CHAKRA), "manutenção")
    hardness: int = key(0, amount(HARDNESS), "dureza")
    vitality_each_turn: int = key(0, amount(EACH_TURN), "vitalidade por turno")
    chakra_each_turn: int = key(0, amount(EACH_TURN), "chakra por turno")
    duration: Duration = key("removed", Text(DURATIONS), "duração")
    turns: int | None = key(None, amount(TURNS), "turnos")
    in_defence: bool = key(False, Flag(), "na defesa")
    only_up: bool = key(False, Flag(), "só sobe")
    group: str = key("", Text(), "grupo")
    shows: bool = key(False, Flag(), "visível")  # even on a character whose numbers are hidden
    size: str | None = key(None, terms.SIZES, "tamanho")
    swaps: tuple[e.Swap, ...] = key((), Many(e.SWAP, loose=True, length=12), "trocas")
    pools: tuple[e.Pool, ...] = key((), Many(e.POOL, loose=True, length=6), "reservas")
    includes: tuple[str, ...] = key((), e.NAMES, "inclui")
    replaces: tuple[str, ...] = key((), Many(each=CONDITIONS, loose=True), "substitui")
    worsens: tuple[str, ...] = key((), Many(each=CONDITIONS, loose=True), "agrava")
    immune: tuple[str, ...] = key((), e.NAMES, "imune")
    forbids: tuple[str, ...] = key((), e.NAMES, "proíbe")
    escapes: tuple[e.Escape, ...] = key((), _ESCAPES, "saídas")
    lasts_while: When = key((), CLAUSES, "dura enquanto")
    survives_with: int = key(0, _POINTS, "sobrevive com")  # a blow that fells it, at one use
    breaks_at: int = key(0, _POINTS, "quebra com dano")
    treated_at: int = key(0, _POINTS, "tratado no nível")  # the least level of a power that does
    nights: int = key(0, _POINTS, "noites")  # the nights of rest after which it ends
    on_hit: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao acertar")
    on_miss: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao errar")
    on_defence: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao defender")
    each_turn: tuple[Consequence, ...] = key((), CONSEQUENCES, "a cada turno")
    each_turn_end: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao fim do turno")
    on_end: tuple[Consequence, ...] = key((), CONSEQUENCES, "ao acabar")

    def __post_init__(self) -> None:
        super().__post_init__()
        # People write "3 turnos" as the duration, which is `turns=3`.
        typed = self.duration if self.duration.strip()[:1].isdigit() else ""
        counted = typed and re.fullmatch(_COUNTED, fold(typed))
        if not counted:
            store(self, duration=DURATIONS.read(self.duration))
        elif self.turns is not None:
            raise BadInput("The number of turns is given twice. Remove one of them.")
        else:
            store(self, duration="removed", turns=TURNS.check(int(counted[1])))

    @property
    def cost(self) -> Cost:
        return Cost(self.action, self.chakra)

    @property
    def cost_each_turn(self) -> Cost:
        return Cost(UPKEEP_ACTIONS.get(self.duration, "reaction"), self.upkeep)


_COUNTED = r"([0-9]{1,9}) ?(turnos?|turns?|rodadas?|rounds?)?"


def forbidden(cause: object, name: object) -> Forbidden:
    return Forbidden(
        "SNS-35", "{condition}: {name} must wait until that ends.", condition=cause, name=name
    )
