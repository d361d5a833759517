"""What someone did, as values for `apply`."""

from collections.abc import Iterable, Sequence

from desfecho.errors import Forbidden
from desfecho.frozen import frozen, replace
from desfecho.sns.content.activities import Activity
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.predicates import Facts, holds
from desfecho.sns.content.statuses import Consequence, Status, Usable
from desfecho.sns.content.wording import worded
from desfecho.sns.content.words import words_of
from desfecho.sns.core.durations import KEPT
from desfecho.sns.core.modifiers import Modifier
from desfecho.sns.core.turns import FREE, Cost
from desfecho.sns.ninja.character import use_key
from desfecho.sns.ninja.copying import Copy, first_copy
from desfecho.sns.ninja.features import pool_key
from desfecho.sns.play import following, grips
from desfecho.sns.play.following import cause_of, follow
from desfecho.sns.play.held import Cause, Held
from desfecho.sns.play.scene import Scene
from desfecho.sns.play.standing import Standing, overruling
from desfecho.sns.resolve.approach import stance_of


@frozen()
class Paid:
    who: str
    cost: Cost

    def happen(self, scene: Scene) -> None:
        scene.pay(self.who, self.cost)


@frozen()
class Spent:
    """All that using something takes and does to its user, but for its action and chakra."""

    who: str
    usable: Usable

    def happen(self, scene: Scene) -> None:
        who, usable = self.who, self.usable
        following.lose_vitality(scene, who, usable.vitality)
        if usable.consumes:
            scene.consume(who, usable.consumes, usable.points)
        if usable.uses:
            is_shared = isinstance(usable, Manoeuvre) and usable.limit  # SNS-54
            owner = scene.get(scene[who].leader) if is_shared else None
            scene.tally(owner.id if owner else who, use_key(usable), usable.per)
        if usable.pool:
            pool = scene[who].character.pools.get(pool_key(usable.pool))
            scene.tally(who, pool_key(usable.pool), pool.per if pool else "scene", usable.points)
        following.trigger(scene, who, cause_of(who, usable), usable.on_use)


def take_stance(
    scene: Scene, who: str, modifiers: Sequence[Modifier], forbids: tuple[str, ...] = ()
) -> None:
    """SNS-51: each manoeuvre's modifiers, until its user's next turn starts."""
    until = scene[who].clock.next_turn(who, "start")
    for name in dict.fromkeys(each.name for each in modifiers):
        its_own = tuple(each for each in modifiers if each.name == name)
        own = Status(name=name, modifiers=its_own, forbids=forbids)
        following.hold(scene, who, Held(id="", kind="stance", name=name, own=own, until=until))


@frozen()
class Followed:
    """Consequences whose clauses have been judged."""

    who: str | None
    cause: Cause
    consequences: tuple[Consequence, ...]

    def happen(self, scene: Scene) -> None:
        follow(scene, self.cause, self.who, self.consequences)


@frozen()
class Stood:
    """A manoeuvre that is only a stance."""

    who: str
    manoeuvre: Manoeuvre

    def happen(self, scene: Scene) -> None:
        for cost in self.manoeuvre.costs:
            scene.pay(self.who, cost)
        standing = scene[self.who]
        forbids = self.manoeuvre.forbids if standing.edition.follows_book else ()
        take_stance(scene, self.who, stance_of([self.manoeuvre], standing.facts()), forbids)
        Spent(self.who, self.manoeuvre).happen(scene)


@frozen()
class Won:
    """A manoeuvre that is an opposed test. Beating one holder leaves the others' grips."""

    who: str
    manoeuvre: Manoeuvre
    rival: str | None

    def happen(self, scene: Scene) -> None:
        user, follows = scene[self.who], self.manoeuvre.on_hit
        if self.rival in grips.holders(self.manoeuvre, user):
            ended = grips.ended_by(self.manoeuvre, user)
            following.end(scene, self.who, (e for e in ended if e.source in (None, self.rival)))
            follows = tuple(replace(e, end=()) if e.to == "user" else e for e in follows)
        follow(scene, cause_of(self.who, self.manoeuvre), self.rival, follows)


def _continuing(activity: Activity, target: str) -> str:
    return f"healing:{target}:{activity.level or 0}:{activity.name}"


def in_progress(user: Standing) -> tuple[str, int, str] | None:
    """The target, level and name of the activity that it can continue for no chakra."""
    for tally in reversed(user.tallies):
        kind, *parts = tally.what.split(":", 3)
        if kind == "healing" and len(parts) == 3 and parts[1].isdecimal():
            is_over = user.clock.has_passed(tally.until)
            return None if is_over else (parts[0], int(parts[1]), parts[2])
    return None


@frozen()
class Used:
    """An activity with no attack roll. With no `targets`, it is on its user.

    For one that learns, `seen` has what its target was seen to use, the latest first.
    """

    who: str
    activity: Activity
    targets: tuple[str, ...] = ()
    seen: tuple[str, ...] | None = None

    @property
    def reached(self) -> tuple[str, ...]:
        return self.targets or (self.who,)

    def cost(self, scene: Scene) -> Cost:
        activity = self.activity
        goes_on = in_progress(scene[self.who]) == (
            self.reached[0],
            activity.level or 0,
            activity.name,
        )
        return Cost(activity.action) if goes_on and activity.continues else activity.cost

    def check(self, scene: Scene) -> None:
        user, activity = scene[self.who], self.activity
        if (
            len([each for each in self.reached if each != self.who or activity.targets])
            > activity.targets
        ):
            raise Forbidden(
                "SNS-42",
                "{name} is not an area attack. Choose at most {most} of the targets.",
                name=activity.name,
                most=activity.targets,
            )
        user.check_can_pay(self.cost(scene))
        user.check_can_use(activity)
        for target in self.reached:
            if not holds(activity.when, self._facts(scene, target)):
                raise Forbidden(
                    "SNS-66",
                    "{name} cannot be used on {target} now.",
                    name=activity.name,
                    target=scene[target].name,
                )
        if activity.learns and (self.seen is not None or not activity.targets):
            self._copy(scene)

    def _copy(self, scene: Scene) -> Copy:
        user, activity = scene[self.who], self.activity
        if activity.targets:
            bare, owner = user.sheet.under(user.edition, (), {}), scene[self.reached[0]].character
            found = first_copy(bare, owner, self.seen or ())
        else:
            cause = cause_of(self.who, activity)
            copies = (each.learnt for each in reversed(user.held) if each.cause != cause)
            found = next(filter(None, copies), None)
        if not (found and activity.keeps):
            raise Forbidden(
                "SNS-66",
                "{name} has nothing to learn now. It takes a common technique that it has just "
                "seen or copied, within its limits and prerequisites.",
                name=user.name,
            )
        return found

    def _facts(self, scene: Scene, target: str) -> Facts:
        known = {"oneself": int(target == self.who), "targets": len(self.reached)}
        known["its partner"] = scene[target].leader == self.who
        facts = scene[self.who].facts(words_of(self.activity)).knowing(known)
        return facts._replace(rival=scene[target].facts())

    def happen(self, scene: Scene) -> None:
        who, activity = self.who, self.activity
        scene.pay(who, self.cost(scene))
        Spent(who, activity).happen(scene)
        if activity.learns:
            following.learn(scene, who, activity, self._copy(scene))
        asked = len(scene.trials)
        for target in self.reached:
            follow(
                scene, cause_of(who, activity), target, activity.does, self._facts(scene, target)
            )
        if len(self.reached) == 1:
            scene.trials[asked:] = [replace(t, price=activity.chakra) for t in scene.trials[asked:]]
        if activity.continues:
            until = scene[who].clock.next_turn(who, "end")
            scene.tally(who, _continuing(activity, self.reached[0]), until)


@frozen()
class Started:
    """One of a character's own states, or another stage of one that is on."""

    who: str
    state: Status
    free: bool = False

    def check(self, scene: Scene) -> None:
        user, state = scene[self.who], self.state
        on = user.state_on(state.name)
        if on and state.only_up and (state.level or 0) < (on.status.level or 0):
            raise Forbidden(
                "SNS-66", "{name} only goes up. End it, or choose a higher stage.", name=state.name
            )
        if self.free:
            return
        user.check_can_use(replace(state, uses=None, pool="") if on else state)
        for clause in state.when:
            if not holds((clause,), user.facts(words_of(state))):
                raise Forbidden(
                    "SNS-66",
                    "{name} needs this first: {first}.",
                    name=state.name,
                    first=worded(clause),
                )
        if state.cost != FREE or state.duration in KEPT:
            user.check_can_pay(state.cost)

    def held(self, scene: Scene) -> Held:
        """Another stage goes on from when the first began."""
        user, state = scene[self.who], self.state
        new = following.held_status(user, state, cause_of(self.who, state))
        on = user.state_on(state.name)
        if on and on.until and on.status.turns and state.turns:
            later = state.turns - on.status.turns
            return replace(new, until=replace(on.until, round=on.until.round + later))
        return new

    def happen(self, scene: Scene) -> None:
        who, state = self.who, self.state
        on, new = scene[who].state_on(state.name), self.held(scene)
        if not self.free:
            scene.pay(who, state.cost)
        scene.swap_held(who, [on] if on else [])
        following.hold(scene, who, new)
        if not self.free:
            Spent(who, replace(state, uses=None, pool="") if on else state).happen(scene)


@frozen()
class Given:
    """By hand."""

    who: str
    held: Held

    def happen(self, scene: Scene) -> None:
        following.hold(scene, self.who, self.held)


@frozen()
class Ended:
    who: str
    held: Iterable[Held]

    def happen(self, scene: Scene) -> None:
        following.end(scene, self.who, self.held)


@frozen()
class Staunched:
    """All of its bleeding ends; or with `one_level`, what one successful test ends (SNS-38)."""

    who: str
    one_level: bool = False

    def happen(self, scene: Scene) -> None:
        wounds, state = scene[self.who].wounds, scene[self.who].reserves.state
        scene.set_wounds(self.who, wounds.treated(state) if self.one_level else wounds.ended(state))


@frozen()
class Overruled:
    """The narrator lifts an automatic condition for the scene."""

    who: str
    condition: str

    def happen(self, scene: Scene) -> None:
        scene.tally(self.who, overruling(self.condition), scene[self.who].clock.end_of_scene())
