"""What a ninja holds in play, beside its sheet. A table stores these as they are."""

from typing import Literal

from desfecho.frozen import frozen
from desfecho.keyed.fields import store
from desfecho.names import fold
from desfecho.sns.content.activities import Attack
from desfecho.sns.content.conditions import Condition, status_of
from desfecho.sns.content.elements import Escape
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.statuses import Status
from desfecho.sns.content.words import spelled
from desfecho.sns.core.durations import UPKEEP_ACTIONS, Duration, Moment
from desfecho.sns.core.turns import Cost
from desfecho.sns.ninja.choices import Aptitude, Power


@frozen(kw_only=True)
class Cause:
    """Who did something, and with what. `rank` is its power's level, if it has one.

    A `dose` numbers one of several on the same victim, each of which runs its own course.
    """

    who: str | None = None
    name: str = ""
    rank: int = 0
    tags: tuple[str, ...] = ()
    dose: int = 0


@frozen(kw_only=True)
class Held:
    """One status from one source: a condition of the "book" by its key, another, or a stance.

    The last two have their numbers in `own`. It is over once `until` has passed, and is not
    removed then. Its `keeper` pays for it each turn. `first_turn` ends the bearer's first under it.
    """

    id: str
    kind: Literal["book", "own", "stance"]
    name: str
    level: int = 1
    scope: str | None = None
    own: Status | None = None
    duration: Duration = "removed"
    until: Moment | None = None
    keeper: str | None = None
    against: str | None = None  # SNS-51: only against this character's next attack that it `serves`
    cause: Cause | None = None
    escapes: tuple[Escape, ...] = ()
    first_turn: Moment | None = None
    copied: Attack | None = None  # another's, which its bearer has meanwhile
    aptitude: Aptitude | None = None  # as is this, or the power
    power: Power | None = None

    def __post_init__(self) -> None:
        if self.kind == "book":
            condition = self.condition
            store(self, scope=condition.scope, name=condition.name)

    @property
    def source(self) -> str | None:
        return self.cause.who if self.cause else None

    @property
    def learnt(self) -> Aptitude | Power | None:
        return self.aptitude or self.power

    @property
    def dose(self) -> int:
        return self.cause.dose if self.cause else 0

    @property
    def status(self) -> Status:
        return self.own or status_of(self.name)

    @property
    def words(self) -> frozenset[str]:
        """By which a consequence can end it, or a clause name it."""
        status, cause = self.status, self.cause or Cause()
        term = CONDITIONS[self.name].spellings if self.kind == "book" else ()
        return spelled((self.name, *term, status.group, *status.tags, cause.name, *cause.tags))

    @property
    def felt(self) -> "tuple[Held, ...]":
        """The book's conditions that it comes to, with no word of where they come from."""
        if self.kind == "book":
            return (Held(id=self.id, kind="book", name=self.name, level=self.level),)
        included = filter(None, map(CONDITIONS.find, self.status.includes))
        return tuple(Held(id=self.id, kind="book", name=each) for each in included)

    def serves(self, attacker: str | None, words: frozenset[str]) -> bool:
        """SNS-51: a feint is for its maker's melee attack, unless tagged like `for thrown`."""
        tags = self.cause.tags if self.cause else ()
        kinds = [each.removeprefix("for ") for each in tags if each.startswith("for ")]
        is_its_maker = attacker is not None and self.against == attacker
        return is_its_maker and not words.isdisjoint(kinds or ("melee",))

    def is_broken_by(self, words: frozenset[str]) -> bool:
        return any(fold(each) in words for way in self.escapes for each in way.broken_by)

    def is_named(self, typed: str) -> bool:
        return fold(typed) == fold(self.name)

    @property
    def condition(self) -> Condition:
        return Condition(self.name, level=self.level, scope=self.scope)

    @property
    def cost_each_turn(self) -> Cost:
        action = UPKEEP_ACTIONS.get(self.duration, "reaction")
        return Cost(action, self.own.upkeep if self.own else 0)


@frozen(kw_only=True)
class Tally:
    """Uses or points of something limited, which count `until` a round or a scene ends.

    One that is `daily` counts until a night's rest.
    """

    id: str
    what: str
    until: Moment
    count: int = 1
    daily: bool = False
