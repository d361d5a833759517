"""What goes into a fight, and what comes out."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple

from desfecho.errors import BadInput, Phrase
from desfecho.keyed.fields import store
from desfecho.limits import Limit, check_each, check_flags, check_kind, check_list
from desfecho.names import Term, Vocabulary
from desfecho.sns import Character, Condition, Modifier, Reserves
from desfecho.sns.content.conditions import Conditions, check_conditions
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.statuses import HARDNESS
from desfecho.sns.core import bleeding
from desfecho.sns.core.modifiers import MODIFIERS

Side = Literal["us", "them"]
Rule = Literal[
    "hardness",
    "absorption",
    "barriers",
    "kawarimi",
    "several_targets",
    "blows",
    "minions",
    "bleeding",
    "conditions",
    "healing",
    "states",
    "partners",
    "order",
]
Omission = Literal["effects", "partly", "map", "kawarimi"]

MOST_FIGHTERS = 50
RUNS = Limit(Phrase("Runs"), 1, 10_000_000)
REACH = Limit(Phrase("Enemies that an area catches"), 1, 10)
USUAL_REACH = 3
STEADY_SEED = 1  # so that a narrator who asks again gets the same odds
HOUSE_RULES = "house"  # stands for the edition, when it is given as a value with no name
_TURNS_LEFT = Limit(Phrase("Turns"), 0, 1000)
FIRST: Vocabulary[Side] = Vocabulary(
    Phrase("First to act"), {"us": Term("us", "nós"), "them": Term("them", "eles", "elas")}
)


def unnumbered(name: str) -> str:
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdigit() else name


def check_count(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise BadInput("A fight can have at most {most} fighters.", most=MOST_FIGHTERS)


def too_long(rounds: int) -> BadInput:
    return BadInput(
        "This fight can last more than {most} rounds, which is too long to simulate. "
        "Check the vitality and the damage on the sheets.",
        most=rounds,
    )


@dataclass(frozen=True, kw_only=True)
class Temporary:
    """Conditions, modifiers and a hardness that end with the bearer's last of `turns`.

    With 0 turns they end as its first turn starts. With None they last the whole fight.
    """

    conditions: Conditions = ()
    modifiers: Iterable[Modifier] = ()
    turns: int | None = None
    hardness: int = 0

    def __post_init__(self) -> None:
        HARDNESS.check(self.hardness)
        _TURNS_LEFT.check_optional(self.turns)
        modifiers = check_each(self.modifiers, Modifier, MODIFIERS)
        store(self, conditions=check_conditions(self.conditions), modifiers=modifiers)


@dataclass(frozen=True)
class Fighter:
    """A character as it stands. Without `reserves` it has all its vitality, chakra and armour.

    Of `conditions`, those that are not `Temporary` have no time limit. `bleeding` is in levels.
    """

    character: Character
    reserves: Reserves | None = None
    _: KW_ONLY
    conditions: Iterable[str | Condition | Temporary] = ()
    bleeding: int = 0
    kawarimi_used: bool = False

    def __post_init__(self) -> None:
        check_kind(self.character, Character, Phrase("Fighter"))
        if self.reserves is not None:
            check_kind(self.reserves, Reserves, Phrase("Reserves"))
        bleeding.LEVELS.check(self.bleeding)
        check_flags(kawarimi_used=self.kawarimi_used)
        if self.conditions != ():
            given = self.conditions
            listed = (given,) if isinstance(given, str) else check_list(given, CONDITIONS.what)
            store(self, conditions=tuple(map(_as_temporary, listed)))

    @property
    def temporaries(self) -> tuple[Temporary, ...]:
        return tuple(map(_as_temporary, self.conditions))


def _as_temporary(given: str | Condition | Temporary) -> Temporary:
    return given if isinstance(given, Temporary) else Temporary(conditions=[given])


@dataclass(frozen=True, slots=True, kw_only=True)
class LeftOut:
    """Something that `fighter` has and the odds ignore. `names` says which, if it has several."""

    kind: Omission
    fighter: str = ""
    names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Did:
    """Something that a fighter chose, so many `times` in the average fight."""

    name: str
    kind: Literal["attack", "manoeuvre", "state", "effect", "escape", "defence"]
    times: float


@dataclass(frozen=True, slots=True)
class FighterOdds:
    """`vitality` is at the start. `kept` is its mean after a win; None if its side never wins.

    A `harmless` fighter has no attack that does damage and that it can pay for. `did` has what it
    chose most often.
    """

    name: str
    vitality: int
    falls: float
    kept: float | None
    harmless: bool
    did: tuple[Did, ...] = ()


@dataclass(frozen=True, slots=True)
class FightOdds:
    """`win`, `loss` and `stalemate` are for `us`, and add up to 1.

    `rounds` holds the chance that a side wins in each round, so it leaves out a stalemate.
    `margin` is half the 95 % interval of `win`; it and `runs` are None for a computed duel.
    `counted` lists the rules that have a part in this fight, beyond attack and defence.
    """

    win: float
    loss: float
    stalemate: float
    us: tuple[FighterOdds, ...]
    them: tuple[FighterOdds, ...]
    rounds: dict[int, float]
    method: Literal["computed", "simulated"]
    runs: int | None
    margin: float | None
    first: Side | None
    edition: str
    _: KW_ONLY
    reach: int = USUAL_REACH
    counted: tuple[Rule, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    @property
    def mean_rounds(self) -> float | None:
        """The mean length of the fights that somebody wins."""
        decided = sum(self.rounds.values())
        return sum(n * chance for n, chance in self.rounds.items()) / decided if decided else None


@dataclass(slots=True)
class Tally:
    """Weights that a method adds up: chances, or counts of runs.

    `falls` and `kept` (vitality times weight, after a win) are by fighter, our side first.
    `did` has the weight of each choice, by the id of who made it. Allowing for the dice's luck
    turns `lucky_wins` into losses, takes off `lucky_falls`, and leaves a share of the margin.
    """

    wins: list[float]
    stalemate: float
    falls: list[float]
    kept: list[float]
    rounds: dict[int, float]
    did: dict[str, dict[Any, float]] = field(default_factory=dict)
    lucky_wins: float = 0.0
    lucky_falls: list[float] | None = None
    margin_left: float = 1.0

    def attacked(self, who: str, name: str, weight: float) -> None:
        own = self.did.setdefault(who, {})
        own[name, "attack"] = own.get((name, "attack"), 0) + weight


class Effort(NamedTuple):
    """The most work that one answer may take. A turn is one fighter's, in a plain run."""

    runs: int  # of a plain fight, unless the caller asks for a number
    played: int  # the same, of any other
    turns: int  # a long fight gets fewer runs, to stay under these
    pairings: tuple[int, int]  # of an attack with a different target: if plain, and if not
    rounds: int | None  # of one run; None leaves it to the simulation's own limit


THOROUGH = Effort(
    runs=100_000, played=10_000, turns=60_000_000, pairings=(10_000, 10_000), rounds=None
)
QUICK = Effort(runs=10_000, played=2400, turns=15_000_000, pairings=(4000, 600), rounds=200)
