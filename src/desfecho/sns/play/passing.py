"""What time does by itself: a turn's start and end, a fight's end, a night (SNS-35 to SNS-41)."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Literal

from desfecho.dice.sources import ACTOR, Dice
from desfecho.frozen import frozen
from desfecho.sns.content.conditions import Condition, penalties, restricted_by
from desfecho.sns.content.predicates import NOBODY, holds
from desfecho.sns.content.statuses import Status
from desfecho.sns.core.bleeding import LOSS_PER_LEVEL
from desfecho.sns.core.durations import KEPT, UPKEEP_ACTIONS, Clock
from desfecho.sns.core.rules import SIDES
from desfecho.sns.core.turns import FREE
from desfecho.sns.play import following, trials
from desfecho.sns.play.held import Cause, Held
from desfecho.sns.play.outcomes import Ended
from desfecho.sns.play.scene import Scene, Trial
from desfecho.sns.play.standing import Standing

Behaviour = Literal["flees", "attacks_nearest", "does_nothing", "acts_freely"]
_BEHAVIOURS: tuple[Behaviour, ...] = ("flees", "attacks_nearest", "does_nothing", "acts_freely")


@frozen()
class Bled:
    who: str

    def happen(self, scene: Scene) -> None:
        following.lose_vitality(scene, self.who, LOSS_PER_LEVEL * scene[self.who].bleeding)


@frozen()
class Kept:
    """Its keeper pays for what one activity gave, or lets it end. `kept` has each bearer's."""

    who: str
    kept: tuple[tuple[str, Held], ...]

    @property
    def held(self) -> Held:
        return self.kept[0][1]

    def happen(self, scene: Scene) -> None:
        keeper, held = scene[self.who], self.held
        is_idle = held.duration in UPKEEP_ACTIONS and not keeper.can_act
        if is_idle or keeper.spendable.shortfall(held.cost_each_turn):
            for bearer, each in self.kept:
                following.end(scene, bearer, [each])
        else:
            scene.pay(self.who, held.cost_each_turn, keeps=held.id)


@frozen()
class Ticked:
    """What a status does at the start of a turn, or `at_end`. One that is always on has no id."""

    who: str
    held: Held
    at_end: bool = False

    def happen(self, scene: Scene) -> None:
        who, held, status = self.who, self.held, self.held.status
        if held.id and held not in scene[who].held:
            return
        if not self.at_end:
            following.heal(scene, who, max(0, status.vitality_each_turn))
            following.lose_vitality(scene, who, max(0, -status.vitality_each_turn))
            following.move_chakra(scene, who, status.chakra_each_turn)
        then = status.each_turn_end if self.at_end else status.each_turn
        following.trigger(scene, who, held.cause or Cause(who=who, name=held.name), then)


def _ticks(status: Status) -> bool:
    return bool(status.vitality_each_turn or status.chakra_each_turn or status.each_turn)


def _always_on(standing: Standing) -> Iterator[Held]:
    character = standing.character
    for each in character.statuses if character.taken else ():
        if (_ticks(each) or each.each_turn_end) and each not in character.active:
            yield Held(id="", kind="own", name=each.name, own=each)


def at_turn_start(scene: Scene, who: str) -> list[Kept | Ticked]:
    """After its bleeding: what it keeps up, then what its statuses do."""
    kept = (tuple(each) for each in following.kept_by(scene, who).values())
    held = (*scene[who].held, *_always_on(scene[who]))
    return [
        *(Kept(who, each) for each in kept if each[0][1].cost_each_turn != FREE),
        *(Ticked(who, each) for each in held if _ticks(each.status)),
    ]


def at_turn_end(scene: Scene, who: str) -> list[Ticked]:
    held = [(b.id, each) for b, each in scene.everything_held() if (each.keeper or b.id) == who]
    held += ((who, each) for each in _always_on(scene[who]))
    return [Ticked(bearer, each, at_end=True) for bearer, each in held if each.status.each_turn_end]


def offered(scene: Scene, who: str) -> Iterator[Trial]:
    """As its turn starts: the first way out of each status that it can try."""
    for held in scene[who].held:
        for trial in trials.ways_out(scene[who], held):
            if trials.can_try(scene, trial):
                yield trial
                break


def acts_at_random(standing: Standing) -> bool:
    return bool(restricted_by(standing.conditions, "acts at random")) and standing.can_act


def _is_unkept(scene: Scene, bearer: Standing, held: Held) -> bool:
    def is_there(who: str | None) -> bool:
        return bool((other := scene.get(who)) and other.present)

    if held.duration in KEPT and held.keeper:
        # One that is not in the scene may still keep up its own.
        is_gone = held.keeper != bearer.id and not is_there(held.keeper)
        return is_gone or not scene[held.keeper].can_act
    now, until = bearer.clock.round, held.until
    if now and until and until.fighter not in ("", bearer.id) and not is_there(until.fighter):
        return until.fight == bearer.clock.fights and now.number >= until.round
    return False


def _has_fallen_from(bearer: Standing, held: Held) -> bool:
    """Its own state stops hurting it when it falls, and any stops when it is unconscious."""
    state = bearer.reserves.state
    if state == "standing" or held.kind != "own" or bearer.state_on(held.name) is not held:
        return False
    if not (held.cause or bearer.character.arsenal.find(held.name, Status)):
        return False
    hurts = held.status.vitality_each_turn < 0 or any(each.harm for each in held.status.each_turn)
    return hurts or (state != "out" and held.duration == "scene" and bearer.edition.follows_book)


def lapses(scene: Scene) -> Iterator[Ended]:
    """SNS-37: what its keeper, its maker or its bearer can no longer keep."""
    for bearer, held in scene.everything_held():
        needs = held.status.lasts_while
        is_over = bool(needs) and not holds(needs, bearer.facts())
        if is_over or _is_unkept(scene, bearer, held) or _has_fallen_from(bearer, held):
            yield Ended(bearer.id, (held,))


@frozen()
class RanOut:
    """What follows the end of a status whose time has passed."""

    who: str
    held: Held

    def happen(self, scene: Scene) -> None:
        following.after_its_end(scene, self.who, self.held)


def run_out(standing: Standing, since: Clock) -> list[Held]:
    """What it held at that moment, and whose time has passed now."""
    gone = (each for each in standing.borne if standing.clock.has_passed(each.until))
    return [each for each in gone if not since.has_passed(each.until)]


def _end_wounds(scene: Scene, who: str, trait: str) -> None:
    standing = scene[who]
    if standing.bleeding:
        scene.set_wounds(who, standing.wounds.ended(standing.reserves.state))
    lasting = (each for each in standing.held if each.until is None)
    rests = trait == "ends with rest"
    ended = (h for h in lasting if h.status.has_trait(trait) or (rests and h.duration == "rest"))
    following.end(scene, who, ended)


@frozen()
class FightEnded:
    """Ruling: with no more turns to count, wounds are bound, and the dying are stable."""

    who: str

    def happen(self, scene: Scene) -> None:
        _end_wounds(scene, self.who, "ends with the fight")


@frozen()
class Rested:
    """SNS-41. Absorption is not restored. An attribute that the sheet leaves out counts as 0."""

    who: str

    def happen(self, scene: Scene) -> None:
        who, sheet = self.who, scene[self.who].sheet
        if scene[who].reserves.state != "dead":
            times = 2 if scene[who].character.has_trait("mends double") else 1
            following.heal(scene, who, times * max(0, 10 + 2 * (sheet.value("vigour") or 0)))
            following.move_chakra(scene, who, times * max(0, 5 + 2 * (sheet.value("spirit") or 0)))
            _end_wounds(scene, who, "ends with rest")
            scene.swap_tallies(who, (each for each in scene[who].tallies if each.daily))
            _count_a_night(scene, who)


def _count_a_night(scene: Scene, who: str) -> None:
    for held in (each for each in scene[who].held if each.status.nights):
        slept = [each for each in scene[who].tallies if each.what == f"nights:{held.id}"]
        if sum(each.count for each in slept) + 1 < held.status.nights:
            scene.tally(who, f"nights:{held.id}", "ever")
        else:
            scene.swap_tallies(who, slept)
            following.end(scene, who, [held])


def initiative_bonus(standing: Standing) -> int | None:
    bonus = standing.character.initiative_bonus
    return None if bonus is None else hindered_initiative(bonus, standing.conditions)


def hindered_initiative(bonus: int, conditions: Iterable[Condition]) -> int:
    return bonus + sum(each.value for each in penalties(conditions, NOBODY, ("initiative",)))


def behaviour_on(face: int) -> Behaviour:
    return _BEHAVIOURS[(face - 1) * len(_BEHAVIOURS) // SIDES]


def confusion_face(source: Dice) -> int:
    return source.throw(1, SIDES, ACTOR)[0]


def confusion_odds() -> dict[Behaviour, Fraction]:
    shown = [behaviour_on(face) for face in range(1, SIDES + 1)]
    return {each: Fraction(shown.count(each), SIDES) for each in _BEHAVIOURS}
