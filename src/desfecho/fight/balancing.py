"""Finding how many enemies, and of what level, make a fight as hard as asked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from desfecho.errors import BadInput, Phrase
from desfecho.fight.api import estimates
from desfecho.fight.ready_made import KINDS, MINION, made_for_level
from desfecho.fight.records import (
    MOST_FIGHTERS,
    QUICK,
    STEADY_SEED,
    USUAL_REACH,
    Fighter,
    FightOdds,
)
from desfecho.limits import check_list
from desfecho.names import Term, Vocabulary
from desfecho.sns import Character
from desfecho.sns.core.editions import DEFAULT_EDITION, Edition
from desfecho.sns.play.standing import Standing

DIFFICULTIES: Vocabulary[str] = Vocabulary(
    Phrase("Difficulty"),
    {
        "easy": Term("Easy", "Fácil"),
        "even": Term("Even", "Equilibrada", "equilibrado", "parelha"),
        "deadly": Term("Deadly", "Mortal"),
    },
)
CHANCES = {"easy": 0.9, "even": 0.65, "deadly": 0.35}
NEAR = 0.05
MOST_NINJAS = 10
_HIGHEST_LEVEL, _USUAL_LEVEL = 30, 6
_MOST_TRIES, _FURTHEST = 28, 5
_CLOSE_MARGIN = 0.035
_LEAST_RUNS = 20
Point = tuple[int, int]  # a number and a level


@dataclass(frozen=True, slots=True)
class Enemies:
    kind: str
    level: int
    copies: int


@dataclass(frozen=True, slots=True)
class Balanced:
    """`wanted` is the chance to win that was asked for, and `odds` are those of `them`."""

    them: tuple[Enemies, ...]
    wanted: float
    odds: FightOdds


def _enemies(kinds: Sequence[str], party: int, number: int, level: int) -> tuple[Enemies, ...]:
    """With minions, `number` is theirs, which makes finer steps; a ninja then faces each two."""
    ninjas = [each for each in kinds if each != MINION]
    total = max(len(ninjas), min(MOST_NINJAS, party // 2)) if MINION in kinds else number
    copies = {kind: len(range(n, total, len(ninjas))) for n, kind in enumerate(ninjas)}
    return tuple(Enemies(kind, level, copies.get(kind, number)) for kind in kinds)


class _Search:
    """More enemies, and stronger ones, lower the chance. It walks along where that crosses."""

    def __init__(self, win: Callable[[Point], float], wanted: float, limits: tuple[range, range]):
        self._win, self._wanted, self._limits = win, wanted, limits
        self.found: dict[Point, float] = {}

    def nearest(self) -> Point:
        return min(self.found, key=lambda each: abs(self.found[each] - self._wanted))

    @property
    def is_done(self) -> bool:
        is_near = self.found and abs(self.found[self.nearest()] - self._wanted) <= NEAR
        return bool(is_near) or len(self.found) >= _MOST_TRIES

    def cross(self, start: Point, axis: int) -> Point:
        """Along one axis, in longer and longer strides, then by halves. Gives where it stops."""
        limit = self._limits[axis]
        low, high, at, stride = limit.start - 1, limit.stop, start, 1
        while not self.is_done and at[1 - axis] in self._limits[1 - axis]:
            if at not in self.found:
                self.found[at] = self._win(at)
            is_easy = self.found[at] > self._wanted
            low, high = (at[axis], high) if is_easy else (low, at[axis])
            if high - low < 2:
                break
            further = at[axis] + (stride if is_easy else -stride)
            is_between = low in limit and high in limit
            value = (low + high) // 2 if is_between else max(low + 1, min(high - 1, further))
            at, stride = (value, at[1]) if axis == 0 else (at[0], value), 2 * stride
        return at

    def around(self, start: Point, axis: int) -> None:
        more = fewer = self.cross(start, axis)
        for _ in range(_FURTHEST):
            more, fewer = (
                self.cross(self._beside(at, axis, step), axis)
                for at, step in ((more, 1), (fewer, -1))
            )

    def _beside(self, at: Point, axis: int, step: int) -> Point:
        """Where to start on the next line. A level is worth about half as many enemies again."""
        if axis:
            return at[0] + step, at[1]
        numbers = self._limits[0]
        return max(numbers.start, min(numbers[-1], round(at[0] / 1.5**step))), at[1] + step


def balance(
    us: Iterable[Character | Fighter | Standing],
    kinds: Iterable[str],
    difficulty: str,
    *,
    first: str | None = None,
    edition: str | Edition = DEFAULT_EDITION,
    reach: int = USUAL_REACH,
    lang: str = "en",
    progress: Callable[[int, int], None] | None = None,
) -> Balanced:
    """The enemies of these `kinds` that come nearest to an "easy", "even" or "deadly" fight."""
    party = check_list(us, Phrase("Fighters"), MOST_FIGHTERS - 1)
    picked = list(dict.fromkeys(map(KINDS.read, check_list(kinds, KINDS.what))))
    wanted = CHANCES[DIFFICULTIES.read(difficulty)]
    if not picked:
        raise BadInput("Choose at least one kind of enemy.")
    has_minions, room = MINION in picked, MOST_FIGHTERS - len(party)
    least = 1 if has_minions else len(picked)
    most = room - MOST_NINJAS * (len(picked) > 1) if has_minions else min(MOST_NINJAS, room)
    numbers = range(least, max(least, most) + 1)

    tried: dict[Point, FightOdds] = {}

    def win(point: Point, may_give_up: bool = True) -> float:
        """It plays on only while this point could be near."""
        listed = _enemies(picked, len(party), *point)
        them = [made_for_level(e.kind, e.level, lang) for e in listed for _ in range(e.copies)]
        for odds, _ in estimates(QUICK, party, them, first, None, STEADY_SEED, edition, reach):
            tried[point], margin = odds, odds.margin or 0
            if progress:
                progress(len(search.found), _MOST_TRIES)
            is_far = (odds.runs or 0) >= _LEAST_RUNS and abs(odds.win - wanted) > NEAR + margin
            if margin <= _CLOSE_MARGIN or (is_far and may_give_up):
                break
        return tried[point].win

    sheets = (each.sheet if isinstance(each, Standing) else each for each in party)
    levels = [n for each in sheets if (n := getattr(getattr(each, "character", each), "level", 0))]
    number = len(party) * (3 if picked == [MINION] else 1)
    level = min(_HIGHEST_LEVEL, round(fmean(levels or [_USUAL_LEVEL])))
    start = max(numbers.start, min(numbers[-1], number)), level
    search = _Search(win, wanted, (numbers, range(1, _HIGHEST_LEVEL + 1)))
    search.around(start, axis=int(not has_minions))
    finished: set[Point] = set()
    while (best := search.nearest()) not in finished:
        finished.add(best)
        if (tried[best].margin or 0) > _CLOSE_MARGIN:
            search.found[best] = win(best, may_give_up=False)
    return Balanced(_enemies(picked, len(party), *best), wanted, tried[best])
