"""The kinds of entry that every game has."""

from collections.abc import Iterable

from desfecho.dice.notation import FreeRoll, ThrownGroup, roll
from desfecho.dice.parser import parse
from desfecho.dice.sources import MOST_SIDES
from desfecho.errors import BadInput
from desfecho.table.core import commands
from desfecho.table.core.draft import Draft
from desfecho.table.core.game import EntryKind, Game
from desfecho.table.core.records import MOST_PARTIES, Entry

MOST_WRITTEN_OUT = 50_000  # characters, over all the repeats of a free roll


def settle_free_roll(draft: Draft, entry: Entry) -> None:
    command = entry.declared
    assert isinstance(command, commands.FreeRoll)
    notation, repeats, *_ = parse(command.expression)
    if repeats * len(notation) > MOST_WRITTEN_OUT:
        raise BadInput("This roll is too long to repeat that many times. Repeat it less.")
    entry.free = draft.roll(entry, (0,), lambda dice: roll(command.expression, dice=dice))
    if entry.free:
        entry.parties[0].faces = ()


def are_dice(chains: Iterable[tuple[int, ...]], sides: int) -> bool:
    return all(chain and min(chain) >= 1 and max(chain) <= sides for chain in chains)


def _is_free_roll(rolled: FreeRoll) -> bool:
    parts = (part for working in rolled.workings for part in working.parts)
    return all(
        part.sides <= MOST_SIDES and bool(part.dice) and are_dice(part.dice, part.sides)
        for part in parts
        if isinstance(part, ThrownGroup)
    )


SHARED_KINDS = {
    "free": EntryKind(
        declared_by=commands.FreeRoll,
        parties=range(1, 2),
        prompts=("faces",),
        resume=settle_free_roll,
        is_sound=lambda entry: entry.free is None or _is_free_roll(entry.free),
    ),
    "change": EntryKind(),
    "story": EntryKind(parties=range(1, 2)),
    "scene": EntryKind(),
    "rules": EntryKind(),
    "edit": EntryKind(parties=range(1, 2)),
    "arrival": EntryKind(parties=range(1, MOST_PARTIES)),
    "removal": EntryKind(parties=range(1, MOST_PARTIES)),
}


def kind_of(game: Game, entry: Entry) -> EntryKind:
    return game.entry_kinds.get(entry.kind) or SHARED_KINDS[entry.kind]
