"""The events of a fight that are the same for any fighter. The first id is the one it is about."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from desfecho.fight.forms import Form, Forms
from desfecho.fight.repertoire import acts_each_turn
from desfecho.fight.stand_ins import PLENTY
from desfecho.fight.steps import Event
from desfecho.sns import Cost
from desfecho.sns.play import passing, trials
from desfecho.sns.play.exchanges import Landed
from desfecho.sns.play.held import Cause
from desfecho.sns.play.outcomes import Ended
from desfecho.sns.play.scene import Outcome, Scene, Trial

Ids = Sequence[str]


class Upkeep(NamedTuple):
    """What a keeper pays each turn for the status of this id. `ticks` if that does something."""

    id: str
    cost: Cost
    bearers: tuple[str, ...]
    ticks: bool


def ticks(scene: Scene, due: passing.Kept) -> bool:
    """Whether anything that its keeper keeps up on those bearers does something each turn."""
    borne = (held for bearer, _ in due.kept for held in scene[bearer].held)
    kept = (each.status for each in borne if each.keeper == due.held.keeper)
    return any(acts_each_turn(each) for each in kept)


def _turn_start(scene: Scene, who: str, dropped: tuple[str, ...]) -> Iterator[Outcome]:
    for each in passing.at_turn_start(scene, who):
        if isinstance(each, passing.Kept) and each.held.id in dropped:
            yield from (Ended(bearer, (held,)) for bearer, held in each.kept)
        else:
            yield each


def _run_out(scene: Scene, ids: Ids) -> list[Outcome]:
    standing = scene[ids[0]]
    return [passing.RanOut(ids[0], each) for each in standing.borne if each not in standing.held]


class Events:
    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._known: dict[Hashable, Event] = {}
        self._upkeeps: dict[tuple[Form, ...], list[Upkeep]] = {}
        self.turn_start = self.dropping(())
        self.turn_end = Event(lambda scene, ids: passing.at_turn_end(scene, ids[0]))
        self.run_out = Event(_run_out)
        self.lapse = Event(lambda scene, ids: [e for e in passing.lapses(scene) if e.who == ids[0]])
        self.worst_damage = self.damage(2 * PLENTY)

    def named(
        self, key: Hashable, outcomes: Callable[[Scene, Ids], Sequence[Outcome] | Iterator[Outcome]]
    ) -> Event:
        """One event for equal keys, so that its steps are shared."""
        return self._known.get(key) or self._known.setdefault(key, Event(outcomes))

    def dropping(self, ids: tuple[str, ...]) -> Event:
        """The start of a turn, in which its fighter lets these statuses end."""
        return self.named(("start", ids), lambda scene, who: _turn_start(scene, who[0], ids))

    def damage(self, amount: int) -> Event:
        return self.named(amount, lambda _, ids: [Landed(who=ids[0], cause=Cause(), damage=amount)])

    def felling(self, amount: int, critical: bool) -> Event:
        landed = partial(Landed, cause=Cause(), damage=amount, critical=critical)
        return self.named(("fells", amount, critical), lambda _, ids: [landed(who=ids[0])])

    def upkeeps(self, forms: tuple[Form, ...]) -> list[Upkeep]:
        if (known := self._upkeeps.get(forms)) is None:
            who = forms[0].who
            scene = self._forms.scene(forms, who)
            known = self._upkeeps[forms] = [
                Upkeep(
                    each.held.id,
                    each.held.cost_each_turn,
                    tuple(bearer for bearer, _ in each.kept),
                    ticks(scene, each),
                )
                for each in passing.at_turn_start(scene, who)
                if isinstance(each, passing.Kept)
            ]
        return known

    def ways_out(self, bearer: Form, helper: Form) -> Iterator[Trial]:
        """Those that `helper`, who may be the bearer, can try on its turn."""
        scene = self._forms.scene((bearer, helper), helper.who)
        for held in scene[bearer.who].held:
            ways = trials.ways_out(
                scene[bearer.who], held, None if helper is bearer else helper.who
            )
            yield from (each for each in ways if trials.can_try(scene, each))
