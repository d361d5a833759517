"""What each part of a consequence does."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from desfecho.frozen import replace
from desfecho.names import fold
from desfecho.sns.content.activities import Activity
from desfecho.sns.content.elements import Escape, Trait
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.predicates import NOBODY, Facts, holds
from desfecho.sns.content.statuses import Consequence, Status, Usable
from desfecho.sns.content.words import spelled
from desfecho.sns.core.durations import KEPT, Duration, Moment
from desfecho.sns.core.rules import PASSIVE
from desfecho.sns.core.turns import DEAD, FREE, Cost, restored, wounded
from desfecho.sns.ninja.arsenal import suffixed
from desfecho.sns.ninja.character import takes_place_of
from desfecho.sns.ninja.choices import Power
from desfecho.sns.ninja.copying import Copy, strongest_copy
from desfecho.sns.ninja.features import pool_key
from desfecho.sns.play.held import Cause, Held
from desfecho.sns.play.scene import Arrival, Scene, Trial
from desfecho.sns.play.standing import Standing
from desfecho.sns.resolve.clash import sifted_consequences

_OVERDRAWN = "overdrawn:chakra"
# Under a status of this tag, harm to oneself fills the pool of this name. No healing reaches that.
_LASTING = "lasting harm"


def cause_of(who: str | None, usable: Usable) -> Cause:
    return Cause(who=who, name=usable.name, rank=usable.rank, tags=usable.tags)


def hurt(scene: Scene, who: str, damage: int, lethal: bool = True, bleeding: int = 0) -> None:
    """Through the armour's absorption (SNS-44). It breaks what damage breaks (SNS-37)."""
    before = scene[who]
    after = before.reserves.hurt(damage, lethal=lethal)
    scene.set_reserves(who, after)
    if lethal and (bleeding or after.vitality != before.reserves.vitality):
        scene.set_wounds(who, before.wounds.worsened(bleeding))
    if damage:
        end(scene, who, (each for each in before.held if 0 < each.status.breaks_at <= damage))
        if before.edition.follows_book and scene[who].can_act:
            _ask_for_focus(scene, scene[who])


def _ask_for_focus(scene: Scene, keeper: Standing) -> None:
    for cause, about in kept_by(scene, keeper.id).items():
        if about[0][1].duration == "concentration":
            trial = Trial(
                kind="focus",
                who=keeper.id,
                name=cause.name,
                subjects=("concentration",),
                difficulty=PASSIVE + (2 * cause.rank or keeper.sheet.level or 0),
                about=tuple((bearer, held.id) for bearer, held in about),
            )
            if trial not in scene.trials:
                scene.trials.append(trial)


def kept_by(scene: Scene, keeper: str) -> dict[Cause, list[tuple[str, Held]]]:
    """By what gave them, since one activity on several targets is kept up once."""
    kept: dict[Cause, list[tuple[str, Held]]] = {}
    for bearer, held in scene.everything_held():
        if held.keeper == keeper:
            cause = held.cause or Cause(name=held.name, tags=(held.id,))
            kept.setdefault(cause, []).append((bearer.id, held))
    return kept


def lose_vitality(scene: Scene, who: str, amount: int) -> None:
    """No armour absorbs it."""
    left = scene[who].reserves
    if amount and left.vitality is not None and left.state != "dead":
        scene.set_reserves(who, replace(left, vitality=wounded(left.vitality, amount)))


def heal(scene: Scene, who: str, amount: int) -> None:
    """Ruling: nothing heals the dead."""
    left, most = scene[who].reserves, scene[who].sheet.max_vitality
    if amount and most and left.state != "dead":
        scene.set_reserves(
            who, left.healed(amount, max(1, most - scene[who].counts[pool_key(_LASTING)]))
        )


def move_chakra(scene: Scene, who: str, amount: int) -> None:
    left, most = scene[who].reserves, scene[who].sheet.max_chakra
    if amount and left.chakra is not None:
        chakra = restored(left.chakra, amount, most or 0) if amount > 0 else left.chakra + amount
        scene.set_reserves(who, replace(left, chakra=max(0, chakra)))


def _overdraw(scene: Scene, who: str, drain: int) -> bool:
    """SNS-39: whether it kills. Ruling: what is drained past 0 adds up within one scene."""
    victim = scene[who]
    left, most = victim.reserves.chakra, victim.sheet.max_chakra
    if not (most and victim.edition.falling_gives_conditions):
        return False
    if left:
        scene.swap_tallies(who, (each for each in victim.tallies if each.what == _OVERDRAWN))
        return False
    scene.tally(who, _OVERDRAWN, victim.clock.end_of_scene(), drain)
    return 2 * scene[who].counts[_OVERDRAWN] >= most


def mirrors_of(bearer: Standing, cause: Cause) -> list[Held]:
    """Its statuses that put this cause's source to a test that the bearer has passed."""
    traits = [(h, t) for h in bearer.held for t in h.status.traits if t.name == "sends back"]
    if not traits:
        return []
    rival = NOBODY._replace(words=spelled((cause.name, *cause.tags)))
    facts = bearer.facts()._replace(rival=rival)
    return [held for held, trait in traits if holds(trait.when, facts)]


def send_back(scene: Scene, who: str, cause: Cause, test: Consequence, chakra: int) -> None:
    bearer = scene[who]
    mirrors = mirrors_of(bearer, cause)
    if mirrors and cause.who != who and not bearer.reserves.shortfall(Cost(chakra=chakra)):
        end(scene, who, mirrors)
        scene.pay(who, Cost(chakra=chakra))
        follow(scene, replace(cause, who=who), cause.who, [test])


def end(scene: Scene, who: str, ended: Iterable[Held]) -> None:
    """Take statuses off, and let what follows their end happen."""
    gone = [each for each in ended if each in scene[who].borne]
    scene.swap_held(who, gone)
    for held in gone:
        after_its_end(scene, who, held)


def hardness_left(bearer: Standing, held: Held) -> int | None:
    """Of what binds it, if damage can break that. Each blow that did not has taken 2."""
    hardness = max((way.hardness for way in held.escapes), default=0)
    return hardness - 2 * bearer.counts[f"dents:{held.id}"] if hardness else None


def batter(scene: Scene, who: str, bonds: Iterable[Held], damage: int) -> None:
    for held in bonds:
        if (left := hardness_left(scene[who], held)) is None:
            continue
        if damage >= left:
            end(scene, who, [held])
        elif damage:
            scene.tally(who, f"dents:{held.id}", scene[who].clock.end_of_scene())


def after_its_end(scene: Scene, who: str, held: Held) -> None:
    trigger(scene, who, held.cause or Cause(who=who, name=held.name), held.status.on_end)


def trigger(scene: Scene, who: str, cause: Cause, consequences: tuple[Consequence, ...]) -> None:
    """What a status does. Its clauses speak of its bearer, and their rival is its source."""
    if consequences:
        source = scene.get(cause.who)
        facts = (
            scene[who]
            .under_dose(cause.dose)
            .facts()
            ._replace(rival=source.facts() if source else None)
        )
        follow(scene, cause, who, consequences, facts)


def _is_the_same(new: Held, old: Held, stacks: bool) -> bool:
    """Whether it takes the other's place. Else each source keeps its own (SNS-36)."""
    if (new.kind, new.dose) != (old.kind, old.dose):
        return False
    if new.own and old.own:
        shares_group = new.own.group and fold(new.own.group) == fold(old.own.group)
        return takes_place_of(new.own, old.own) and bool(shares_group or new.source == old.source)
    if not stacks and new.cause and old.cause and new.cause.name == old.cause.name:
        return old.name in (new.name, *new.status.worsens)
    return not new.status.worsens and replace(new, id=old.id) == old


def hold(scene: Scene, who: str, new: Held, stacks: bool = True) -> None:
    standing = scene[who]
    names = (new.name,) if new.kind == "book" else spelled((new.name, *new.status.tags))
    if not standing.character.is_immune((*names, *(new.cause.tags if new.cause else ()))):
        lost = [each for each in standing.held if _is_the_same(new, each, stacks)]
        scene.swap_held(who, lost, [replace(new, id=scene.new_id())])


def ending(bearer: Standing, counted: str, duration: Duration, turns: int | None) -> Moment | None:
    """`counted` is whose turns these are."""
    clock, outlasts_scene = bearer.clock, duration in ("removed", "rest")
    if turns:
        moment = clock.after_turns(counted, turns)
        return moment if outlasts_scene else replace(moment, scene=clock.scene)
    return None if outlasts_scene else clock.end_of_scene()


def _next_dose(bearer: Standing, given: tuple[str, str | None, Moment | None]) -> int:
    """The blows of one attack are one dose. A number is free once nothing is left of its dose."""
    same = (each.dose for each in bearer.held if (each.name, each.source, each.until) == given)
    taken = {str(each.dose) for each in bearer.borne}
    taken |= {what.rpartition("#")[2] for what in bearer.counts}
    return next(same, 0) or next(each for each in count(1) if str(each) not in taken)


def held_status(bearer: Standing, status: Status, cause: Cause | None) -> Held:
    """With the status's own duration. Whoever gave it keeps it, or else its bearer."""
    if cause and status.has_trait("its own cause"):
        cause = replace(cause_of(cause.who, status), dose=cause.dose)
    until = ending(bearer, bearer.id, status.duration, status.turns)
    if cause and status.has_trait("a dose"):
        cause = replace(cause, dose=_next_dose(bearer, (status.name, cause.who, until)))
    is_kept = status.duration in KEPT or status.cost_each_turn != FREE
    return Held(
        id="",
        kind="own",
        name=status.name,
        own=status,
        duration=status.duration,
        until=until,
        keeper=((cause and cause.who) or bearer.id) if is_kept else None,
        cause=cause,
        **_ways_out(bearer, status.escapes),
    )


def _ways_out(bearer: Standing, escapes: tuple[Escape, ...]) -> dict[str, Any]:
    waits = any(each.waits for each in escapes)
    return {
        "escapes": escapes,
        "first_turn": bearer.clock.after_turns(bearer.id, 1) if waits else None,
    }


def _give(scene: Scene, cause: Cause, who: str, gift: Consequence) -> None:
    bearer, status = scene[who], gift.status
    if status:
        held = held_status(bearer, status, cause)
    else:
        held = Held(
            id="",
            kind="book",
            name=gift.give or "",
            level=gift.weakness,
            scope=gift.scope,
            cause=cause,
        )
    duration = gift.duration or held.duration
    counted = (cause.who or who) if gift.whose == "user" else who
    until = ending(bearer, counted, duration, gift.turns or (status.turns if status else None))
    if gift.until:
        until = bearer.clock.next_turn(counted, gift.until)
    keeper = cause.who if duration in KEPT else held.keeper
    held = replace(
        held,
        duration=duration if keeper or duration not in KEPT else "scene",
        until=until,
        keeper=keeper,
        against=cause.who if gift.for_one_attack else None,
        **_ways_out(bearer, (*gift.escapes, *held.escapes)),
    )
    hold(scene, who, held, gift.stacks)
    if gift.copies and (user := scene.get(cause.who)):
        _lend_a_copy(scene, user, bearer, held)


def learn(scene: Scene, who: str, activity: Activity, copy: Copy) -> None:
    assert activity.learns
    user, cause = scene[who], cause_of(who, activity)
    named = copy.effects[0] if isinstance(copy, Power) and copy.effects else copy
    status = replace(activity.learns, name=suffixed(named.name, activity.learns.name))
    new = held_status(user, status, cause)
    new = replace(new, power=copy) if isinstance(copy, Power) else replace(new, aptitude=copy)
    same = [each for each in user.held if each.learnt == copy]
    others = [
        each for each in user.held if each.learnt and each.cause == cause and each not in same
    ]
    forgotten = others[: max(0, len(others) + 1 - activity.keeps)]
    scene.swap_held(who, [*same, *forgotten], [replace(new, id=scene.new_id())])


def _lend_a_copy(scene: Scene, user: Standing, owner: Standing, mark: Held) -> None:
    if attack := strongest_copy(user.sheet.under(user.edition, (), {}), owner.character):
        name, when = suffixed(attack.name, mark.name), (f"rival while {mark.name}",)
        copied = replace(attack, name=name, action="reaction", when=when, levels=())
        own = Status(name=name, traits=(Trait(name="ends when attacking"),))
        lent = Held(id="", kind="own", name=name, own=own, until=mark.until, copied=copied)
        hold(scene, user.id, lent)


def follow(
    scene: Scene,
    cause: Cause,
    target: str | None,
    consequences: Iterable[Consequence],
    facts: Facts | None = None,
) -> None:
    """With no `facts`, their clauses have been judged already. A test becomes a trial."""
    for each in consequences:
        who = cause.who if each.to == "user" else target
        if who is None or scene.get(who) is None or (facts and not holds(each.when, facts)):
            continue
        if each.test:
            each = sifted_consequences((each,), facts)[0] if facts else each
            trial = Trial(
                kind="resist",
                who=who,
                name=cause.name,
                subjects=each.test,
                difficulty=max(0, each.at - scene[who].counts[pool_key(each.eased_by)]),
                cause=cause,
                target=target,
                on_failure=each.on_failure,
                on_success=each.on_success,
            )
            scene.trials.append(trial)
        else:
            _do(scene, cause, who, each)


def _count(scene: Scene, who: str, what: Consequence, dose: int) -> None:
    clock, apart = scene[who].clock, f"#{dose}" if dose else ""
    if what.renew:
        renewed = pool_key(what.renew) + apart
        scene.swap_tallies(who, (each for each in scene[who].tallies if each.what == renewed))
    if what.spend:
        until = clock.next_turn(who, what.until) if what.until else clock.end_of_scene()
        pool = scene[who].character.pools.get(pool_key(what.spend))
        scene.tally(who, pool_key(what.spend) + apart, pool.per if pool else until)


def _do(scene: Scene, cause: Cause, who: str, what: Consequence) -> None:
    fall = what.fall and min(what.fall, 2 * (scene[who].sheet.value("vigour") or what.fall))
    if what.damage or fall:
        hardness = 0 if what.grade else scene[who].character.total_hardness  # SNS-44
        hurt(scene, who, max(0, what.damage + fall - 2 * hardness))
    lose_vitality(scene, who, max(what.harm, what.fell * (scene[who].reserves.vitality or 0)))
    if what.harm and cause.who == who and scene[who].character.stage(_LASTING):
        scene.tally(who, pool_key(_LASTING), "ever", what.harm)
    if what.staunch:
        treated = (each for each in scene[who].held if each.status.has_trait("ends when treated"))
        end(scene, who, (each for each in treated if each.status.treated_at <= cause.rank))
    if what.heal:
        extra = what.heal * scene[who].character.adjusted("healing received")
        heal(scene, who, max(0, what.heal - (-extra // 100)))
    if what.treat and scene[who].bleeding:
        scene.set_wounds(who, scene[who].wounds.treated(scene[who].reserves.state))
    is_fatal = what.drain and "forced drain" in cause.tags and _overdraw(scene, who, what.drain)
    move_chakra(scene, who, what.recover - what.drain)
    if what.bleed:
        scene.set_wounds(who, scene[who].wounds.worsened(what.bleed))
    if what.staunch:
        scene.set_wounds(who, scene[who].wounds.ended(scene[who].reserves.state))
    if names := {fold(each) for each in what.end}:
        end(scene, who, (h for h in scene[who].under_dose(cause.dose).held if names & h.words))
    if what.batter:
        batter(scene, who, scene[who].held, what.batter)
    for kept in kept_by(scene, who).values() if what.lets_go else ():
        for bearer, held in kept:
            end(scene, bearer, [held] * (held.duration == "concentration"))
    left = scene[who].reserves
    if (is_fatal or what.give == "dead") and left.vitality is not None:
        scene.set_reserves(who, replace(left, vitality=min(left.vitality, DEAD)))
    elif what.status or (what.give in CONDITIONS and scene.gives_conditions):
        _give(scene, cause, who, what)
    _count(scene, who, what, cause.dose)
    for held in (each for each in scene[who].held if what.deepen and each.cause == cause):
        if held.own and (more := [each for each in what.deepen if each not in held.own.includes]):
            deeper = replace(held.own, includes=(*held.own.includes, *more))
            scene.swap_held(who, [held], [replace(held, own=deeper)])
    if what.summon:
        scene.arrivals.append(Arrival(who, what.summon))
