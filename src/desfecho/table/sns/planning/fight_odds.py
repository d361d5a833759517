"""The odds of a whole fight between a table's characters as they stand, for the narrator."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from desfecho import fight
from desfecho.fight.api import estimates
from desfecho.fight.records import HOUSE_RULES, QUICK, STEADY_SEED, THOROUGH
from desfecho.sns.play.standing import Standing
from desfecho.table.core import state as shared
from desfecho.table.core.errors import Conflict, other_game
from desfecho.table.core.records import NARRATOR, Seat
from desfecho.table.sns import in_play
from desfecho.table.sns.records import Piece, State
from desfecho.table.sns.scene import standing_of
from desfecho.table.sns.turns import spending


def narrated(table: shared.State, seat: Seat) -> State:
    """The table, if it is of this game and the seat is its narrator's."""
    shared.check_narrator(seat)
    if table.settings.game != "sns":
        raise other_game()
    return cast(State, table)


def can_fight(piece: Piece) -> bool:
    """A partner fights only beside its owner."""
    return piece.state == "standing" and not piece.partner_of


def with_partners(state: State, pieces: Iterable[Piece]) -> list[Standing]:
    team = (each for piece in pieces for each in spending.with_partners(state, piece))
    listed = {each.id: each for each in team if not each.partner_of or each.state == "standing"}
    return [replace(standing_of(state, each), present=True) for each in listed.values()]


def at_table(odds: fight.FightOdds, state: State) -> fight.FightOdds:
    return replace(odds, edition=state.settings.edition) if odds.edition == HOUSE_RULES else odds


def odds_of_fight(table: shared.State, seat: Seat) -> fight.FightOdds:
    """The players' characters against the narrator's, of those present. Slow: use a thread."""
    state = narrated(table, seat)
    pieces = [each for each in state.pieces.values() if each.present and can_fight(each)]
    us = with_partners(state, (each for each in pieces if each.owner != NARRATOR))
    them = with_partners(state, (each for each in pieces if each.owner == NARRATOR))
    if not us or not them:
        raise Conflict("This needs a player's character and one of yours, present and standing.")
    effort = QUICK._replace(runs=THOROUGH.runs, turns=THOROUGH.turns, rounds=THOROUGH.rounds)
    *_, last = estimates(effort, us, them, seed=STEADY_SEED, edition=in_play.edition_of(state))
    return at_table(last.odds, state)
