"""What the odds of one fight take in, and what its fighters have that they leave out."""

from collections.abc import Iterable, Iterator

from desfecho.fight.cast import Cast, Member
from desfecho.fight.moves import manoeuvres_of, needs_a_map
from desfecho.fight.records import LeftOut, Omission, Rule
from desfecho.fight.repertoire import SITUATIONAL, does_something, uses_of
from desfecho.sns import Activity, Character, Status
from desfecho.sns.ninja.minions import summoned_by


def _rules_of(member: Member) -> Iterator[tuple[Rule, object]]:
    standing, sheet = member.standing, member.standing.character
    yield "hardness", sheet.total_hardness
    yield "absorption", standing.reserves.absorption
    yield "kawarimi", sheet.kawarimi
    yield "minions", sheet.minion
    yield "bleeding", standing.wounds.levels
    yield "conditions", standing.borne
    yield "partners", member.leader
    for use in uses_of(sheet):
        match each := use.usual:
            case Activity():
                yield "healing", each.healing
                yield "partners", summoned_by(each)
            case Status():
                yield "states", does_something(each)
    for attack in sheet.all_attacks:
        yield "several_targets", attack.most_targets > 1
        yield "blows", attack.most_blows > 1
        yield "conditions", attack.consequences
        yield "bleeding", attack.lethal and standing.edition.critical_bleeds
    yield "several_targets", sheet.aptitudes and any(each.area for each in manoeuvres_of(sheet))
    yield "barriers", any(each.hardness is not None for each in sheet.all_techniques)


def counted(cast: Cast) -> tuple[Rule, ...]:
    found = {rule for each in cast.fighting for rule, is_there in _rules_of(each) if is_there}
    found |= {"order"} if cast.round else set()
    return tuple(rule for rule in Rule.__args__ if rule in found)  # type: ignore[attr-defined]


def _omissions(sheet: Character) -> Iterator[tuple[Omission, Iterable[str]]]:
    usual = [each.usual for each in uses_of(sheet)]
    effects = [e.name for e in usual if isinstance(e, Activity) and not (e.does or e.on_use)]
    narrated = (each.name for each in sheet.taken if each.entry.automated == "narrated")
    yield "effects", (*narrated, *effects)
    partly = [each.name for each in sheet.taken if each.entry.automated == "partly"]
    partly += (each.name for each in usual if getattr(each, "left", None))  # type: ignore[union-attr]
    yield "partly", (each for each in partly if each not in effects)
    placed = [each.name for each in usual if SITUATIONAL in getattr(each, "tags", ())]  # type: ignore[union-attr]
    yield "map", (*placed, *(each.name for each in manoeuvres_of(sheet) if needs_a_map(each)))


def left_out(cast: Cast) -> tuple[LeftOut, ...]:
    """Of those who stand. Copies of a sheet are told once."""
    found: list[LeftOut] = []
    for sheet in (each.standing.character for each in cast.fighting if each.model is each):
        for kind, listed in _omissions(sheet) if sheet.taken or sheet.powers else ():
            if names := tuple(dict.fromkeys(listed)):
                found.append(LeftOut(kind=kind, fighter=sheet.name, names=names))
        if sheet.kawarimi is None and not sheet.minion:
            found.append(LeftOut(kind="kawarimi", fighter=sheet.name))
    return tuple(dict.fromkeys(found))
