"""A fighter without its numbers, and the standing that takes its place before the rules."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, cast

from desfecho.fight.cast import Cast, Member
from desfecho.frozen import replace
from desfecho.sns import Character, Reserves, Status
from desfecho.sns.content.statuses import Usable
from desfecho.sns.core.bleeding import Bleeding
from desfecho.sns.core.durations import Clock, Edge, Moment
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.rounds import Round
from desfecho.sns.play.held import Held, Tally
from desfecho.sns.play.scene import KAWARIMI, Scene
from desfecho.sns.play.standing import Standing

PLENTY = 5000
WELL, BADLY_HURT, DOWN = PLENTY, PLENTY - 1000, 0  # a form's health is its stand-in's vitality
ALL_BLEEDING = 500
ROUND_END: tuple[str, Edge] = ("", "end")
_PASSED = Moment(fight=0)
_WOUNDS = Bleeding(levels=ALL_BLEEDING)


class Left(NamedTuple):
    """How many `edge`s of a fighter's turn are still to come. With no fighter, of the round."""

    fighter: str
    edge: Edge
    edges: int


class Item(NamedTuple):
    """A status by its id, or a tally by its name. `waits` is for its bearer's first turn."""

    name: str
    until: Left | None
    waits: Left | None = None
    uses: int = 0


class Key(NamedTuple):
    who: str
    items: tuple[Item, ...]
    tallies: tuple[Item, ...]
    health: int
    drained: bool


class RoomySheet:
    """A sheet whose vitality and chakra have room for any gain, and which forgets no form."""

    def __init__(self, member: Member) -> None:
        self._sheet = sheet = member.standing.sheet
        self.max_vitality, self.max_chakra = 2 * PLENTY, sheet.max_chakra and 2 * PLENTY
        self.reads_time = member.reads_time
        self._known: dict[object, tuple[object, Character]] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sheet, name)

    def under(self, rules: Edition, statuses: Iterable[Status], spent: dict[str, int]) -> Character:
        on, spent = tuple(statuses), {what: n for what, n in spent.items() if what != KAWARIMI}
        key = (*(on if self.reads_time else map(id, on)), *spent.items())
        if key not in self._known:
            self._known[key] = on, self._sheet.under(rules, on, spent)
        return self._known[key][1]


class _StandIn(Standing):
    def _as_it_runs(self, held: Held) -> Status:
        """Each count of turns would be another character, so only for one whose formulas ask."""
        is_read = cast(RoomySheet, self.sheet).reads_time and held.source in (None, self.id)
        return super()._as_it_runs(held) if is_read else held.status


class Probe(Scene):
    def consume(self, who: str, item: str, count: int) -> None:
        if self[who].sheet.stock(item):
            self.tally(who, item_key(item), "scene", count)


def item_key(item: str) -> str:
    """The tally of those used up. No character reads it."""
    return f"item:{item}"


def is_in_stock(standing: Standing, usable: Usable) -> bool:
    """As in the rules, what the sheet does not list is not counted."""
    rows = standing.sheet.stock(usable.consumes) if usable.consumes else []
    left = sum(each.count for each in rows) - standing.counts[item_key(usable.consumes)]
    return not rows or usable.points <= left


def left_until(moment: Moment | None, clock: Clock, cast: Cast) -> Left | None:
    if moment is None or moment.fight is None:
        return None
    now, edges = clock.round, moment.round
    if now and moment.fight == clock.fights:
        gone = (*(now.started if moment.edge == "start" else now.ended), *now.surprised)
        edges = moment.round - now.number + (moment.fighter not in gone)
    whose = (moment.fighter, moment.edge) if moment.fighter in cast.members else ROUND_END
    return Left(*whose, max(1, edges))


def _moment(left: Left | None, acting: str) -> Moment | None:
    if left is None or not left.edges:
        return left and _PASSED
    has_started = left[:2] == (acting, "start")
    return Moment(fight=1, round=left.edges + has_started, fighter=left.fighter, edge=left.edge)


def stand_in(
    member: Member, sheet: RoomySheet, key: Key, borne: Sequence[Held], acting: str
) -> Standing:
    chakra = None if member.standing.reserves.chakra is None else 0 if key.drained else PLENTY
    return _StandIn(
        id=key.who,
        sheet=cast(Character, sheet),
        reserves=Reserves(
            key.health,
            chakra,
            absorption=2 * PLENTY * (key.health in (WELL, BADLY_HURT, DOWN)),
        ),
        edition=member.standing.edition,
        clock=Clock(fights=1, round=Round(order=(), turn=acting, started=(acting,))),
        wounds=_WOUNDS,
        borne=tuple(
            replace(
                held,
                until=_moment(item.until, acting),
                first_turn=_moment(item.waits, acting) or _PASSED,
            )
            for held, item in zip(borne, key.items, strict=True)
        ),
        tallies=tuple(
            Tally(
                id=e.name,
                what=e.name,
                until=_moment(e.until, acting) or Moment(),
                count=e.uses,
            )
            for e in key.tallies
        ),
    )
