"""What a mission pays, and when experience earns a level (SNS-67)."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from desfecho.errors import BadInput, Phrase
from desfecho.limits import Limit
from desfecho.sns.ninja.sheet import Sheet

S = TypeVar("S", bound=Sheet)
Rank = Literal["D", "C", "B", "A", "S"]
USUAL_TEAM = 4
EXPERIENCE_PER_LEVEL = 100
TEAM = Limit(Phrase("Team size"), 1, 100)
AWARD = Limit(Phrase("Experience"), 0, EXPERIENCE_PER_LEVEL)


class Pay(NamedTuple):
    """In ryo: to `each` ninja, with a `bonus` for every member that the team was short of."""

    each: int
    bonus: int


PAY: dict[Rank, Pay] = {
    "D": Pay(100, 10),
    "C": Pay(300, 30),
    "B": Pay(600, 60),
    "A": Pay(1000, 100),
    "S": Pay(2000, 300),
}


def pay_for(rank: Rank, team: int) -> int:
    return PAY[rank].each + PAY[rank].bonus * max(0, USUAL_TEAM - team)


def has_earned_a_level(sheet: Sheet) -> bool:
    return sheet.experience >= EXPERIENCE_PER_LEVEL


def has_risen(old: Sheet, new: Sheet) -> bool:
    return old.level is not None and (new.level or 0) > old.level


def a_level_higher(sheet: S) -> S:
    """Its new points are still to be spent."""
    if sheet.level is None:
        raise BadInput("{name} has no campaign level. Put one on the sheet.", name=sheet.name)
    return replace(sheet, level=sheet.level + 1)


def experience_after_edit(old: Sheet, new: Sheet) -> int:
    """Taking the level that it earned starts the count again, unless the edit set it too."""
    is_spent = has_risen(old, new) and has_earned_a_level(old) and new.experience == old.experience
    return 0 if is_spent else new.experience
