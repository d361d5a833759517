"""What happens to forms, and what comes of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from desfecho.sns.play import trials
from desfecho.sns.play.scene import Arrival, Outcome, Scene, Trial

if TYPE_CHECKING:
    from desfecho.fight.forms import Form


class Step(NamedTuple):
    """`sums` has who, which number, and how much: for "actions", those spent."""

    forms: "tuple[Form, ...]"
    sums: tuple[tuple[str, str, Any], ...]
    tests: "tuple[Test, ...]"
    arrivals: tuple[Arrival, ...]


NOTHING = Step((), (), (), ())


class Event:
    """Outcomes, made from a scene and the ids of the first fighters in it."""

    __slots__ = ("outcomes", "steps")

    def __init__(self, outcomes: Callable[[Scene, Sequence[str]], Iterable[Outcome]]) -> None:
        self.outcomes = outcomes
        self.steps: dict[tuple[Any, ...], Step] = {}


class Test:
    """A trial: who it concerns, and an event for failing it and for passing it."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        bearers = (bearer for bearer, _ in trial.about)
        named = (trial.who, trial.target, trial.cause.who if trial.cause else None, *bearers)
        self.among = tuple(dict.fromkeys(filter(None, named)))
        self.chances: dict[tuple[Form, ...], float | None] = {}
        self.events = [self._event(passed) for passed in (False, True)]

    def _event(self, passed: bool) -> Event:
        return Event(lambda *_: (trials.Began(self.trial), trials.Tried(self.trial, passed)))
