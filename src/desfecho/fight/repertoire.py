"""Which of the things on a sheet have a part in a fight."""

from desfecho.sns import Activity, Attack, Character, Status, Technique
from desfecho.sns.content.predicates import When, atoms_of
from desfecho.sns.ninja.uses import Use

SITUATIONAL = "situational"  # the tag of what turns on distance, or on being unseen
_DOES = (
    *("adjusts", "modifiers", "hardness", "includes", "size", "swaps", "traits", "immune"),
    *("vitality_each_turn", "chakra_each_turn", "each_turn", "each_turn_end", "on_hit", "on_use"),
)


def is_trained(sheet: Character) -> bool:
    """Any other fights as it is written: with its own attacks, and its standing defence."""
    return bool(sheet.aptitudes or sheet.powers)


def uses_of(sheet: Character) -> list[Use]:
    """Of the techniques that anyone knows, one who is not trained uses only the attacks."""
    common = () if is_trained(sheet) else [each.entry for each in sheet.common_entries]
    return [
        use
        for use in sheet.arsenal.uses
        if use.kind is Attack or not any(use.entry is each for each in common)
    ]


def is_anyones(sheet: Character, attack: Attack) -> bool:
    """A sheet that lacks the numbers for such an attack does without it, and is not refused."""
    return sheet.arsenal.use(attack.name, Attack).is_basic


def techniques_of(sheet: Character) -> list[str]:
    return [use.name for use in uses_of(sheet) if isinstance(use.usual, Technique)]


def does_something(usable: Activity | Status) -> bool:
    """False if all that it does is to be on, or to ask for a test."""
    if isinstance(usable, Status):
        return any(getattr(usable, key) for key in _DOES)
    does = (not each.test or each.on_failure or each.on_success for each in usable.does)
    return bool(usable.on_use) or any(does)


def awaited(when: When) -> When:
    """The clauses that only something borne can meet, and so fail as a fight starts."""
    return tuple(
        clause
        for clause in when
        if all(a.verb in ("while", "is", "spent") and not a.negated for a in atoms_of(clause))
    )


def acts_each_turn(status: Status) -> bool:
    return bool(status.each_turn or status.each_turn_end)
