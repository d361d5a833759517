"""A mission's pay and experience, given to the party in one step (SNS-67)."""

from typing import Annotated, Literal

from pydantic import Field

from desfecho.sns.ninja.missions import AWARD, TEAM, Rank, has_earned_a_level, has_risen, pay_for
from desfecho.table.core import tracks
from desfecho.table.core.commands import NarratorCommand
from desfecho.table.core.errors import Conflict
from desfecho.table.core.fields import Id, Within
from desfecho.table.core.game import EntryKind, Handlers
from desfecho.table.core.soundness import MOST_CHARACTERS
from desfecho.table.sns.records import Draft
from desfecho.table.sns.turns.resting import party_of


class RewardMission(NarratorCommand):
    """Pay those in `who`, by default the players' characters in the scene, and give `experience`.

    A small `team` earns more. It is by default those who are paid. Partners are not paid.
    """

    type: Literal["reward_mission"]
    rank: Rank
    experience: Annotated[int, Within(AWARD)] = 0
    who: Annotated[tuple[Id, ...], Field(max_length=MOST_CHARACTERS)] = ()
    team: Annotated[int, Within(TEAM)] | None = None


def _reward(draft: Draft, command: RewardMission) -> None:
    state = draft.state
    ninjas = [p for p in party_of(draft, command.who) if not p.partner_of and p.state != "dead"]
    if not ninjas:
        raise Conflict("No player has a character in the scene. Choose who is paid.")
    pay = pay_for(command.rank, max(len(ninjas), command.team or 0))
    seen = (piece for piece in ninjas if not state.is_offstage(piece.id))
    entry = draft.new_entry("reward", parties=tuple(map(state.party, seen)), rank=command.rank)
    for piece in ninjas:
        sheet = piece.sheet
        tracks.change(draft, entry, piece.id, "money", sheet.money + pay)
        tracks.change(draft, entry, piece.id, "experience", sheet.experience + command.experience)
    for party in entry.parties:
        party.earned_level = has_earned_a_level(state.pieces[party.character or ""].sheet)


def note_new_levels(draft: Draft) -> None:
    """On the change that tells what a higher level did to a ninja's numbers."""
    for entry in (each for each in draft.entries if each.kind == "change" and each.effects):
        was, now = (e.pieces.get(entry.effects[0].character) for e in (draft.before, draft.state))
        if was and now and entry.status == "standing" and has_risen(was.sheet, now.sheet):
            entry.new_level = now.sheet.level or 0


HANDLERS: Handlers = {RewardMission: _reward}
ENTRY_KINDS = {
    "reward": EntryKind(parties=range(MOST_CHARACTERS + 1), is_sound=lambda entry: bool(entry.rank))
}
