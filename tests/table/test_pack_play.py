"""The whole pack at a table: every entry is used, told, kept secret, stored and taken back."""

import random
from collections import Counter
from contextlib import closing
from functools import cache
from itertools import takewhile

import pytest

from desfecho import sns
from desfecho.table.sns.scene import standing_of
from tests.mangling import rounds
from tests.table import pack_moves
from tests.table.helpers import GM, Table, open_tables, repeatable
from tests.table.moves import Moves
from tests.table.pack_moves import ON_A_SHEET, PackMoves, entries, restricted_to, sheet_of
from tests.table.test_random_play import Evening

COMMON = [each for each in entries(*ON_A_SHEET) if not each.of]
POWERS = [each for each in COMMON if each.kind == "power"]
OTHERS = [each for each in COMMON if each.kind != "power"]
SHEETS = {
    **{each.name: [each, *restricted_to(each)] for each in entries("clan", "hijutsu")},
    **{each.name: [each, *restricted_to(each)] for each in POWERS},
    **{f"others {place}": OTHERS[place::8] for place in range(8)},
}


class ClanEvening(Evening):
    moves = PackMoves
    seat_a_cast = staticmethod(pack_moves.seat_a_clan_party)


class Tryout(Evening):
    """A hidden ninja uses each thing that it has on a player's, and the narrator steps back."""

    undone = 0

    def watched_seats(self):
        return (self.table.seat(self.table.ana),)

    def try_each(self, folder, sheet):
        with repeatable(self.seed), closing(open_tables(folder, self.seed)) as self.tables:
            t = self.table = Table.new(self.tables, "sns", edition="4.1b")
            self.user, self.rival = t.add(GM, sheet), t.add(t.ana, sheet_of([], vitality=900))
            uses = standing_of(t.state, t.piece(self.user)).character.arsenal.uses
            for use in filter(pack_moves.usable, uses):
                self.try_one(use)
            self.check_stored()

    def try_one(self, use):
        t, rng, before = self.table, random.Random(0), self.table.state
        for state in use.usual.requires:
            self.give(rng, GM, "activate", {"character": self.user, "name": state, "free": True})
        kind, fields = pack_moves.command_for(use, self.user, [self.rival])
        self.give(rng, GM, kind, fields | ({"bonus": 30} if use.kind is sns.Attack else {}))
        for prompt in t.prompts(GM)[:3]:
            answer = {"defend": "defend", "trial": "try"}.get(prompt.kind, "cancel")
            self.give(rng, GM, answer, {"prompt": prompt.id})
        for entry, _ in Moves(t, rng).newest(20):
            if entry == before.last_entry:
                break
            if "undo" in t.seen(GM, entry).can:
                t.do(GM, "undo", entry=entry)
        assert (t.state.pieces, t.state.waiting) == (before.pieces, {}), use.name


@cache
def effects_to_try(power):
    """Two of its own, and those that no earlier power has."""
    earlier = takewhile(lambda each: each is not power, entries("power"))
    tried = {effect.key for each in earlier for effect in effects_to_try(each)}
    every = pack_moves.effects_of(power)
    return [each for place, each in enumerate(every) if place < 2 or each.key not in tried]


def test_every_entry_is_on_one_of_those_sheets():
    listed = {each for chosen in SHEETS.values() for each in chosen}
    listed |= {e for each in listed if each.kind == "power" for e in effects_to_try(each)}
    assert [e.name for e in entries(*ON_A_SHEET, "effect", "evolution") if e not in listed] == []


@pytest.mark.parametrize("name", SHEETS)
def test_all_that_an_entry_grants_is_played_and_taken_back(name, tmp_path):
    reached = Counter()
    sheet = sheet_of(SHEETS[name], effects=effects_to_try, **pack_moves.marked_secret())
    Tryout("sns", 1, reached).try_each(tmp_path, sheet)
    assert reached["sns_attack"] and reached["a secret kept"]


@pytest.mark.parametrize("seed", range(rounds(3)))
def test_random_evenings_of_clan_characters(seed):
    reached = Counter()
    ClanEvening("sns", seed, reached).play()
    assert (
        reached["sns_attack"]
        and reached["activate"] + reached["use_power"]
        and reached["a secret kept"]
    )
