"""Who is in a fight, as they stand, and in what order they may act."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from operator import attrgetter

from desfecho.dice.sources import GivenDice
from desfecho.errors import BadInput
from desfecho.fight.records import Fighter, Side, unnumbered
from desfecho.frozen import replace
from desfecho.names import fold
from desfecho.sns import Attack, Character, Condition
from desfecho.sns.content.conditions import check_conditions
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.pack import book_entry
from desfecho.sns.content.predicates import Clause
from desfecho.sns.content.statuses import Status
from desfecho.sns.content.templates import Template, parts_of
from desfecho.sns.core import terms
from desfecho.sns.core.bleeding import DIFFICULTIES, Bleeding
from desfecho.sns.core.durations import Clock, Moment
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.rounds import Round
from desfecho.sns.core.rules import SIDES
from desfecho.sns.core.turns import in_order, roll_initiative
from desfecho.sns.ninja.features import names_of
from desfecho.sns.play.exchanges import notes_blows
from desfecho.sns.play.held import Held, Tally
from desfecho.sns.play.passing import initiative_bonus
from desfecho.sns.play.scene import KAWARIMI
from desfecho.sns.play.standing import Standing
from desfecho.sns.resolve.approach import known_manoeuvres
from desfecho.sns.resolve.checks import test_odds

_all_but_name = attrgetter(*(each.name for each in fields(Character) if each.name != "name"))
_BEFORE = Clock()
_UNHURT = Bleeding()


@dataclass(eq=False)
class Member:
    """Copies of a sheet on one side have one `model`: the first of them.

    `size` is its vitality and absorption. A `fleeting` one is gone when its `leader` falls.
    """

    who: str
    side: int
    standing: Standing
    vitality: int
    size: int
    model: "Member" = field(init=False)
    leader: str | None = None
    fleeting: bool = False
    is_copy: bool = False

    @cached_property
    def most_vitality(self) -> int:
        return self.standing.sheet.max_vitality or self.vitality

    @cached_property
    def most_chakra(self) -> int:
        return self.standing.sheet.max_chakra or 0

    @cached_property
    def templates(self) -> tuple[Template, ...]:
        """Of all that it can do."""
        sheet = self.standing.character
        rows = (book_entry("manoeuvre", key).manoeuvre for key in known_manoeuvres(sheet))
        return (*(each.template for each in sheet.arsenal.uses), *filter(None, rows))

    @cached_property
    def parts(self) -> list[Template | Clause]:
        """At any depth, of all that it can do and that it always has."""
        always = (each.entry.always for each in self.standing.sheet.taken)
        return list(parts_of((*self.templates, *always), (Template, Clause)))

    @cached_property
    def stances(self) -> frozenset[str]:
        """Every word for the states that it can switch on."""
        return frozenset().union(*map(names_of, self.standing.character.arsenal.usual(Status)))

    @cached_property
    def statuses(self) -> frozenset[str]:
        """Those, and the names of the statuses that its entries give."""
        given = (e for e in self.parts if isinstance(e, Template) and e.build is Status)
        return self.stances | {fold(each.get("name") or each.get("like", "")) for each in given}

    @cached_property
    def notes_blows(self) -> bool:
        return notes_blows(self.standing.character)

    @cached_property
    def states(self) -> frozenset[str]:
        return frozenset(self.standing.character.arsenal.names(Status))

    @cached_property
    def arming(self) -> frozenset[str]:
        """The states that an attack or a manoeuvre needs."""
        return self.needed_by(Attack, Manoeuvre)

    def needed_by(self, *kinds: type) -> frozenset[str]:
        listed = (each for each in self.templates if each.build in kinds)
        needed = {fold(name) for each in listed for name in each.get("requires", ())}
        states = (e for e in self.standing.character.arsenal.usual(Status))
        return frozenset(each.name for each in states if needed & names_of(each))

    @cached_property
    def survives(self) -> bool:
        """Whether some blow that would fell it may not."""
        sheet = self.standing.character
        return any(each.survives_with for each in (*sheet.statuses, *sheet.arsenal.usual(Status)))

    @cached_property
    def reads_time(self) -> bool:
        return any("turns left" in each.names for each in self.templates)

    @cached_property
    def kept_chakra(self) -> int:
        """Nobody spends the last point, where that would exhaust it."""
        standing = self.standing
        return int(bool(standing.edition.falling_gives_conditions and standing.sheet.max_chakra))


def _held(fighter: Fighter, who: str) -> Iterator[Held]:
    for status in fighter.character.active:
        yield Held(id=status.name, kind="own", name=status.name, own=status)
    for place, each in enumerate(fighter.temporaries):
        until = None
        if each.turns is not None:
            until = Moment(fight=1, round=each.turns or 1, fighter=who)
            until = until if each.turns else replace(until, edge="start")
        condition: Condition
        for condition in check_conditions(each.conditions):
            name, level, scope = condition.name, condition.level, condition.scope
            yield Held(id=name, kind="book", name=name, level=level, scope=scope, until=until)
        if each.modifiers or each.hardness:
            own = Status(name=f"#{place}", modifiers=tuple(each.modifiers), hardness=each.hardness)
            yield Held(id=own.name, kind="stance", name=own.name, own=own, until=until)


def standing_of(fighter: Fighter, who: str, edition: Edition) -> Standing:
    sheet, used = fighter.character.under(edition), fighter.kawarimi_used
    return Standing(
        id=who,
        sheet=sheet,
        reserves=fighter.reserves or sheet.reserves(),
        edition=edition,
        clock=_BEFORE,
        wounds=Bleeding(levels=fighter.bleeding) if fighter.bleeding else _UNHURT,
        borne=tuple(_held(fighter, who)) if fighter.conditions or sheet.active else (),
        tallies=(Tally(id="", what=KAWARIMI, until=Moment()),) if used else (),
    )


def chance_to_stop_bleeding(standing: Standing) -> float:
    if standing.sheet.minion or standing.sheet.value("vigour") is None:
        return 0.0
    rating, difficulty = standing.rating("vigour"), DIFFICULTIES["vigour"]
    odds = test_odds(rating, difficulty=difficulty, edition=standing.edition)
    return float(odds.outcomes["success"])


def _are_copies(one: Character, other: Character) -> bool:
    """A table numbers the copies of a sheet: Bandit 1, Bandit 2."""
    named_alike = unnumbered(one.name) == unnumbered(other.name)
    return one is other or (named_alike and _all_but_name(one) == _all_but_name(other))


class Cast:
    """`listed` has those asked about, our side first. `members` gains the partners that arrive.

    `round` is the one under way, if everyone in the fight has a place in it.
    """

    def __init__(
        self,
        sides: Sequence[Sequence[Fighter | Standing]],
        first: Side | None,
        edition: Edition,
        reach: int,
    ) -> None:
        self.first, self.edition, self.reach = first, edition, reach
        self.members: dict[str, Member] = {}
        for side, fighters in enumerate(sides):
            for given in fighters:
                if isinstance(given, Fighter):
                    given = standing_of(given, f"@{len(self.members)}", edition)
                elif given.edition != edition:
                    given = replace(given, edition=edition)
                self.add(given, side)
        self.listed = list(self.members.values())
        for each in self.listed:
            if leader := self.members.get(each.leader or ""):
                alike = each.standing.sheet.attributes == leader.standing.sheet.attributes
                each.is_copy = each.fleeting = alike and each.standing.sheet.minion
            else:
                each.leader = None
        self.fighting = [each for each in self.listed if each.vitality]
        if len({each.side for each in self.fighting if not each.fleeting}) < 2:
            raise BadInput("Each side needs at least one fighter who is still standing.")
        now = self.listed[0].standing.clock.round
        goes_on = now and not first and all(each.who in now.order for each in self.fighting)
        self.round: Round | None = now if goes_on else None

    def add(self, standing: Standing, side: int) -> Member:
        left = standing.reserves
        if left.vitality is None:
            raise standing.sheet.lacks(terms.VITALITY.what)
        vitality = left.vitality > 0 and terms.VITALITY.check(left.vitality)
        terms.CHAKRA.check_optional(left.chakra)
        member = Member(standing.id, side, standing, vitality or 0, vitality + left.absorption)
        member.leader, member.model = standing.leader, member
        for other in self.members.values():
            is_model = other.model is other and other.side == side
            if is_model and _are_copies(other.standing.sheet, standing.sheet):
                member.model = other
                break
        self.members[member.who] = member
        return member

    def check_initiative(self, striking: Sequence[Member]) -> None:
        """The order matters only among fighters who strike."""
        for each in striking if len(striking) > 1 and not (self.first or self.round) else ():
            if each.standing.character.initiative_bonus is None and not each.leader:
                raise BadInput(
                    "{problem} Or say which side acts first.",
                    problem=each.standing.sheet.lacks(terms.INITIATIVE.what),
                )

    def places(self, members: Sequence[Member]) -> list[tuple[int, ...]]:
        """Each one's place in the order for each face of its die. Equal places are a toss-up."""
        if self.first:
            late = 1 if self.first == "us" else 0
            places = (self.listed.index(m) + len(self.listed) * (m.side == late) for m in members)
            return [(place,) * SIDES for place in places]
        bonuses = [initiative_bonus(each.standing) or 0 for each in members]
        by_bonus = _places(frozenset(bonuses))
        return [by_bonus[bonus] for bonus in bonuses]

    def rolls_with(self, members: Sequence[Member]) -> list[int]:
        """Whose die each one uses: minions of one sheet share theirs."""
        keys = [m.model if m.standing.sheet.minion else n for n, m in enumerate(members)]
        return [keys.index(key) for key in keys]


@lru_cache(maxsize=64)
def _places(bonuses: frozenset[int]) -> dict[int, tuple[int, ...]]:
    """Every possible initiative roll, as the rules rank them. None of these tie."""
    faces = range(1, SIDES + 1)
    rolls = [roll_initiative(0, bonus, GivenDice([face])) for bonus in bonuses for face in faces]
    place = {(roll.bonus, roll.face): n for n, roll in enumerate(in_order(rolls, GivenDice([])))}
    return {bonus: tuple(place[bonus, face] for face in faces) for bonus in bonuses}
