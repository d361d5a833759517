"""What the log of a Shinobi no Sho table stores, and how much of it players see."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from desfecho import sns
from desfecho.sns.content.lines import Words
from desfecho.sns.core.damage import DamageWorking
from desfecho.sns.core.modifiers import Precision as Rolled
from desfecho.sns.core.modifiers import Rating
from desfecho.sns.core.rules import Reason
from desfecho.sns.core.terms import DefenceKind, Take
from desfecho.sns.core.turns import Initiative, VitalState
from desfecho.sns.ninja.missions import Rank
from desfecho.sns.play.held import Cause, Held
from desfecho.sns.play.scene import Trial, TrialKind
from desfecho.sns.resolve.attack_rolls import Concealed, SecondRoll
from desfecho.sns.resolve.checks import Difficulty, Side
from desfecho.sns.resolve.consequences import Affliction
from desfecho.table.core import commands, records
from desfecho.table.core.fields import Id, Model, Number, Text
from desfecho.table.core.secrecy import ActorNumbers, ForNarrator, OwnNumbers, Public, for_players
from desfecho.table.core.soundness import MOST_CHARACTERS
from desfecho.table.sns.commands import Defend, Manoeuvre, Precision, SnsAttack, SnsTest
from desfecho.table.sns.held import TrackValue

FightKind = Literal["initiative", "round", "fight_end"]
BodyKind = Literal[
    "activation", "upkeep", "bleeding", "confusion", "power", "clones", "rest", "expiry", "trial"
]
TeamKind = Literal["partner", "sharing", "reward", "pack", "release"]
Kind = Literal[records.SharedKind, FightKind, BodyKind, TeamKind, "test", "attack", "stance"]
Outcome = Literal["success", "failure", "win", "loss", "both_fail", "tie", "hit", "miss"]
Declared = Annotated[commands.FreeRoll | SnsTest | SnsAttack, Field(discriminator="type")]
# These tell how two numbers compare. The other reasons tell of the dice, or of a rule, alone.
_TELLING_REASONS = ("total", "precision", "assumed")


class AttackPart(Model):
    """What an attack adds to its exchange, and its result if it has one target and one blow.

    `held` chakra is the attacker's until it resolves. `basis` is its precision and base damage
    when declared. `vitality` is what the target had left afterwards, and `resisting` its test.
    """

    attack: Public[Text]
    saved: ForNarrator[sns.Attack | None] = None
    held: ForNarrator[Number] = 0
    answer: ForNarrator[Defend | None] = None
    defence: Public[DefenceKind | None] = None
    technique: Public[Text] = ""
    working: ActorNumbers[DamageWorking | None] = None
    grade: Public[Annotated[int, Field(ge=0, le=4)]] = 0
    damage: Public[Number] = 0
    corrected_damage: Public[Number | None] = None
    cost: OwnNumbers[sns.Cost | None] = None
    paid: OwnNumbers[bool] = False
    bleeding: Public[bool] = False
    left: Public[VitalState] = "standing"
    basis: tuple[int, int] | None = None
    level: ActorNumbers[Number | None] = None
    manoeuvres: Public[tuple[Manoeuvre, ...]] = ()
    blows: Public[Annotated[int, Field(ge=1, le=3)]] = 1
    bleeding_levels: Public[Number] = 0
    lethal: Public[bool] = True
    harmless: Public[bool] = False
    grade_through: Public[Annotated[int, Field(ge=0, le=4)]] = 0
    concealment: Public[Concealed | None] = None
    second: ActorNumbers[SecondRoll | None] = None
    affliction: Public[Affliction | None] = None
    resisting: OwnNumbers[Side | None] = None
    further: Public[tuple[Affliction, ...]] = ()
    drained: Public[Number] = 0
    cause: Cause | None = None
    follows: tuple[sns.Consequence, ...] = ()
    averted: tuple[sns.Consequence, ...] = ()
    vitality: OwnNumbers[int | None] = None

    @property
    def dealt(self) -> int:
        return self.damage if self.corrected_damage is None else self.corrected_damage


@dataclass(frozen=True, kw_only=True)
class Expired:
    """A condition whose time ran out."""

    kind: Literal["book", "own"]
    name: str
    level: int = 1


class Party(records.Party):
    """`facing` is the actor's numbers against this party.

    `blow` is its result in an attack that has several targets or blows. While a test waits,
    `rating` keeps the numbers that it was declared with. `given` is one that the sheet lacked.
    `minions` is how many of a group share this `initiative`.
    """

    outcome: Public[Outcome | None] = None
    corrected: Public[Outcome | None] = None
    subject: OwnNumbers[Text] = ""
    side: OwnNumbers[Side | None] = None
    facing: ActorNumbers[Side | None] = None
    difficulty: OwnNumbers[Difficulty | None] = None
    reason: Public[Reason | None] = None
    take: ActorNumbers[Take | None] = None
    initiative: OwnNumbers[Initiative | None] = None
    surprised: Public[bool] = False
    minions: Public[Annotated[int, Field(ge=0, le=MOST_CHARACTERS)]] = 0
    blow: Public[AttackPart | None] = None
    expired: Public[tuple[Expired, ...]] = ()
    earned_level: OwnNumbers[bool] = False
    rating: Rating | None = None
    given: Precision | None = None
    was_asked: records.Prompt | None = None  # when its attack or its test was called off


class TrackChange(records.TrackChange):
    before: Public[TrackValue]
    after: Public[TrackValue]


class Entry(records.Entry):
    """`round` is the one that begins or ends here, or in which an attack landed."""

    kind: Public[Kind]
    declared: ForNarrator[Declared | None] = None
    parties: Public[tuple[Party, ...]] = ()
    effects: Public[tuple[TrackChange, ...]] = ()
    mode: Public[Literal["difficulty", "target", "opposed", "compare"]] = "difficulty"
    blow: Public[AttackPart | None] = None
    round: Public[Number] = 0
    power: Public[Text] = ""  # an effect that is not an attack
    condition: ActorNumbers[Held | None] = None  # one started or kept up
    manoeuvre: Public[Manoeuvre | None] = None  # one that is not an attack
    shared_by: ActorNumbers[Number] = 0  # the standard actions that a team said it would use
    left: Public[tuple[Words, ...]] = ()  # what of it is the narrator's to run
    rank: Public[Rank | None] = None  # of a mission
    new_level: Public[Number] = 0  # that a change took its character up to
    trial: Trial | None = None
    trial_kind: Public[TrialKind | None] = None
    way: Public[Text] = ""
    is_veiled: bool = False  # it is about an illusion that players have not seen through
    veiled: tuple[Id, ...] = ()  # such illusions among its effects
    paid_effects: Number = 0  # how many of a trial's effects are its cost
    trials: tuple[Number, ...] = ()  # those that this brought
    brings: Annotated[tuple[Any, ...], Field(exclude=True)] = ()  # until the command is done
    called_off: tuple[Number, ...] = ()  # the waiting attacks and tests that this put an end to
    expiries: tuple[Number, ...] = ()  # the entries that tell what ran out because of this one

    @model_validator(mode="after")
    def _check_blow(self) -> Self:
        if self.blow and self.kind != "attack":
            raise ValueError("only an attack has a blow")
        return self

    def blow_on(self, index: int) -> AttackPart:
        """The part of an attack that is about this party."""
        blow = self.parties[index].blow or self.blow
        assert blow
        return blow


def shown_state(state: VitalState, hidden: bool) -> VitalState:
    """How far below 0 a hidden character is would tell its vitality."""
    return "out" if hidden and state != "standing" else state


def _last_throw(side: Side | None) -> Side | None:
    """A tie with hidden numbers would give them away."""
    return replace(side, throws=side.throws[-1:]) if side else None


def _shown_blow(blow: AttackPart, hidden: bool, actor_hidden: bool) -> AttackPart:
    seen = for_players(blow, hidden=hidden, actor_hidden=actor_hidden)
    seen.left = shown_state(seen.left, hidden)
    if actor_hidden and seen.affliction:
        seen.affliction = replace(seen.affliction, difficulty=None)
    seen.further = tuple(
        replace(each, test=None, difficulty=None if actor_hidden else each.difficulty)
        for each in seen.further
    )
    if hidden and seen.second:
        nobody = Side(Rolled(0, "", (), 0), ())
        attacker = _last_throw(seen.second.attacker) or nobody
        seen.second = replace(seen.second, attacker=attacker, defender=nobody)
    if hidden and seen.working:  # of a hardness, no more than the damage itself tells
        steps = tuple(
            replace(step, amount=step.before - step.after)
            if step.kind in ("hardness", "barrier")
            else step
            for step in seen.working.steps
        )
        seen.working = replace(seen.working, steps=steps)
    return seen


def _shown_held(held: object, bearer: str) -> Any:
    """What another gave carries its giver's numbers."""
    if not isinstance(held, Held) or held.source in (None, bearer):
        return held
    return replace(held, own=held.own and sns.Status(name=held.name), cause=None, escapes=())


def _as_felt(items: TrackValue, veiled: tuple[str, ...]) -> Any:
    assert isinstance(items, tuple)
    held = (each for each in items if isinstance(each, Held))
    return tuple(felt for each in held for felt in (each.felt if each.id in veiled else (each,)))


def _veil(seen: Entry, stored: Entry) -> None:
    """A test that passes sees through the illusion, so its entry tells all."""
    tester = stored.parties[0] if stored.kind == "trial" else None
    if tester and stored.is_veiled and (tester.corrected or tester.outcome) == "success":
        return
    for effect in (each for each in seen.effects if each.track == "conditions"):
        effect.before = _as_felt(effect.before, stored.veiled)
        effect.after = _as_felt(effect.after, stored.veiled)
    seen.effects = tuple(e for e in seen.effects if e.track != "uses" and e.before != e.after)
    if stored.is_veiled:
        seen.power, seen.way, seen.left = "", "", ()
        seen.trial_kind = seen.trial_kind and "resist"
        for blow in filter(None, (seen.blow, *(party.blow for party in seen.parties))):
            blow.attack, blow.manoeuvres = "", ()
            blow.affliction, blow.resisting, blow.further = None, None, ()


def redact(seen: Entry, stored: Entry, seat: records.Seat | None, hidden: list[bool]) -> None:
    for party, own in zip(seen.parties, hidden, strict=True):
        if own or hidden[0]:
            party.side, party.facing = _last_throw(party.side), _last_throw(party.facing)
            party.reason = None if party.reason in _TELLING_REASONS else party.reason
        party.blow = party.blow and _shown_blow(party.blow, own, hidden[0])
    if seen.blow:
        seen.blow = _shown_blow(seen.blow, hidden[1], hidden[0])
    if stored.is_veiled or stored.veiled:
        _veil(seen, stored)
    for effect in seen.effects:
        effect.before, effect.after = (
            tuple(_shown_held(each, effect.character) for each in side)
            if isinstance(side, tuple)
            else side
            for side in (effect.before, effect.after)
        )
    bearer = seen.parties[0].character if seen.parties else None
    seen.condition = _shown_held(seen.condition, bearer or "")
