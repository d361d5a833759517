"""Random commands from random seats, and what must hold after every one."""

import json
import random
import tempfile
from collections import Counter
from contextlib import closing, suppress
from math import inf
from pathlib import Path
from typing import get_args

import pytest

from desfecho.errors import Refusal
from desfecho.table import shapes
from desfecho.table.core import view
from desfecho.table.core.game import GAMES
from desfecho.table.core.referee import HANDLERS, forecast
from desfecho.table.storage.store import dump
from desfecho.text.language import language
from tests.mangling import rounds
from tests.table.helpers import GM, Table, lasting, open_tables, repeatable, shown, worded_odds
from tests.table.moves import FORESEEABLE, Moves, seat_a_cast

COMMANDS_IN_AN_EVENING = 160
COMMANDS = {
    get_args(command.model_fields["type"].annotation)[0]: command
    for command in get_args(get_args(shapes.AnyCommand)[0])
}


def records(state):
    fight = [state.fight] if state.fight else []
    return [
        *(state.settings, *fight, *state.seats.values(), *state.pieces.values()),
        *(*state.waiting.values(), *(state.changed or ())),
    ]


def track_values(state):
    return {
        (piece.id, track): state.game.tracks[track].get(piece)
        for piece in state.pieces.values()
        for track in state.game.tracks
    }


def as_seen(state, probes):
    """Every seat's board, and the odds of some declarations."""
    boards = [view.board(state, seat) for seat in (None, *sorted(state.seats.values(), key=repr))]
    seen = [
        dict(board)
        | {"seq": 0, "last": None}
        | {
            part: {each.id: each for each in getattr(board, part)}
            for part in ("seats", "characters")
        }
        for board in boards
    ]
    for seat, kind, fields in probes:
        if kind in FORESEEABLE and seat in state.seats:
            try:
                command = shapes.COMMANDS.validate_python({"type": kind, **fields})
                seen.append(forecast(state, state.seats[seat], command))
            except Refusal as refusal:
                seen.append(str(refusal))
    return json.loads(json.dumps(seen, default=repr))


class Evening:
    undone = 0.15  # the share of commands that are taken back
    watched = inf  # how many commands of each kind are followed by a look from every seat
    moves = Moves
    seat_a_cast = staticmethod(seat_a_cast)

    def __init__(self, game, seed, reached):
        self.game, self.seed, self.reached = game, seed, reached
        self.ever_open, self.marks = False, {}

    def play(self):
        rng = random.Random(self.seed)
        with (
            tempfile.TemporaryDirectory() as folder,
            repeatable(self.seed) as clock,
            closing(open_tables(Path(folder), self.seed)) as self.tables,
        ):
            self.table = Table.new(self.tables, self.game)
            self.seat_a_cast(self.table, rng)
            for given in range(COMMANDS_IN_AN_EVENING):
                clock.move_on(given % 2)  # so that some commands share a second
                self.give(rng, *self.moves(self.table, rng).next())
            self.check_stored()
            self.check_all_can_be_taken_back()

    def give(self, rng, seat, kind, fields):
        t, before = self.table, self.table.state
        frozen = [*map(dump, records(before))]
        if kind in FORESEEABLE:
            with suppress(Refusal):
                self.check_told(seat, worded_odds(t.odds(seat, kind, **fields)))
        try:
            receipt = t.send(seat, kind, **fields)
        except Refusal as refusal:
            self.check_told(seat, language("pt").word(refusal))
            assert t.state is before
            receipt = None
        assert [*map(dump, records(before))] == frozen, "a committed record was changed in place"
        if receipt:
            self.reached[kind] += 1
            self.check_allowed(before, seat, kind, fields)
            self.note_openness()
            if self.reached[kind] <= self.watched:
                self.check_seen()
            self.note_depth()
            probes = [self.moves(t, rng).declare() for _ in range(2)]
            undoing, stepping_back = (rng.random() < self.undone for _ in range(2))
            # These may also settle a waiting roll, which is undone by its own entry.
            settles = kind in ("remove_character", "remove_characters", "defend", "escape", "try")
            undoing &= not settles or len(t.state.changed) == 1
            if t.state.last_entry and [*t.ids(2), 0][1] == before.last_entry and undoing:
                self.check_undo(before, kind, probes)
            elif t.state.last_step and t.state.last_step.event == t.state.seq and stepping_back:
                t.do(GM, "undo", event=t.state.seq)
                assert as_seen(t.state, probes) == as_seen(before, probes)
                assert (t.state.pieces, t.state.last_step) == (before.pieces, before.last_step)
                if self.reached[kind] <= self.watched:
                    self.check_seen()
                self.reached["stepped back"] += 1

    def check_allowed(self, before, seat, kind, fields):
        if seat == GM:
            return
        assert not COMMANDS[kind].narrator_only and not fields.get("secret")
        assert self.table.state.settings.open_numbers == before.settings.open_numbers
        if character := fields.get("character") or fields.get("clone"):
            piece = before.pieces[character]
            # Whoever keeps up a condition on someone else may let it go.
            keepers = [each.keeper for each in piece.conditions] if kind == "end_condition" else []
            played = (before.pieces.get(each) for each in (character, *keepers))
            assert seat in [each.owner for each in played if each]
        if prompt := fields.get("prompt"):
            assert prompt in [each.id for each in view.prompts(before, before.seats[seat])]

    def is_marked(self, sheet):
        if id(sheet) not in self.marks:  # the sheet is kept, so that no other takes its id
            self.marks[id(sheet)] = ("Segredo" in repr(sheet), sheet)
        return self.marks[id(sheet)][0]

    def note_openness(self):
        """Gives the characters with a secret."""
        marked = [each for each in self.table.state.pieces.values() if self.is_marked(each.sheet)]
        self.ever_open = self.ever_open or not all(each.hidden for each in marked)
        return marked

    def check_told(self, seat, text):
        state, marked = self.table.state, self.note_openness()
        if seat != GM and not (self.ever_open or state.settings.open_numbers):
            assert "Segredo" not in text
            self.reached["a secret kept"] += bool(marked)

    def watched_seats(self):
        return (None, *self.table.state.seats.values())

    def check_seen(self):
        state = self.table.state
        for seat in self.watched_seats():
            board = view.board(state, seat)
            seen = [each for entry in state.changed if (each := view.entry(state, seat, entry))]
            self.check_told(seat and seat.id, shown(board, seen))
            if seat and seat.narrator:
                continue
            for each in (*seen, *board.prompts):
                entry = shapes.Entry.model_validate(each.entry)
                assert not entry.secret
                for party in entry.parties:
                    if state.is_hidden(party.character):
                        assert not (party.roll or party.side or party.choice or party.faces)
                        assert not (party.difficulty or party.initiative)
                assert not any(state.is_hidden(effect.character) for effect in entry.effects)
            for each in shapes.Board.model_validate(board).characters:
                assert not (state.is_hidden(each.id) and (each.sheet or each.vitality))

    def check_undo(self, before, kind, probes):
        t = self.table
        last = t.entry(t.state.last_entry)
        # What else a command such as a removal changed is taken back by stepping back.
        if COMMANDS[kind].part_of_entry and "undo" in t.seen(GM, last.id).can:
            t.do(GM, "undo", entry=last.id)
            assert track_values(t.state) == track_values(before), (kind, last.effects)
            assert (t.state.fight, t.state.waiting) == (before.fight, before.waiting)
            assert as_seen(t.state, probes) == as_seen(before, probes)
            self.reached["tracks restored"] += bool(last.effects)

    def note_depth(self):
        state = self.table.state
        self.reached.update(f"prompt {kind}" for kind, _ in self.table.waiting_for())
        self.reached["three waiting"] += len(state.waiting) >= 3
        self.reached["second round"] += bool(state.fight and state.fight.round > 1)
        for entry in state.changed:
            self.reached["left out"] += any(party.skipped for party in entry.parties)
            self.reached["secret waiting"] += entry.secret and entry.waiting
            if getattr(entry, "blow", None):
                self.reached.update((f"defence {entry.blow.defence}", entry.blow.left))

    def check_stored(self):
        t, store = self.table, self.tables.store
        assert store.load(t.id) == store.replay(t.id) == lasting(t.state)
        copy = t.imported()
        assert copy.export() == t.export()
        assert (copy.state.pieces, copy.state.waiting) == (t.state.pieces, t.state.waiting)
        self.check_told(None, t.everything(None))

    def check_all_can_be_taken_back(self):
        """No prompt is stuck: the narrator can cancel each."""
        while self.table.prompts(GM):
            self.table.answer(GM, "cancel")
        assert self.table.state.waiting == {}


DEPTHS = {
    "td": {f"prompt {kind}" for kind in GAMES["td"].entry_kinds["td"].prompts},
    "sns": {
        *("prompt defend", "prompt faces", "second round", "out", "unconscious"),
        *(
            f"defence {k}"
            for k in ("dodge", "block", "anticipate", "technique", "none", "helpless")
        ),
    },
}
COMMON = {
    "stepped back",
    "three waiting",
    "left out",
    "secret waiting",
    "tracks restored",
    "a secret kept",
}


class SearchingEvening(Evening):
    """Played for the sake of the rare commands."""

    watched = 10


@pytest.mark.parametrize("game", ["td", "sns"])
def test_random_evenings(game):
    """A few evenings, and as many more as it takes to reach the rarest commands."""
    every_command = {
        kind
        for kind, each in COMMANDS.items()
        if issubclass(each, (*HANDLERS, *GAMES[game].handlers))
    }
    wanted, reached = every_command | DEPTHS[game] | COMMON, Counter()
    for seed in range(60 + rounds(6)):
        if seed < rounds(6):
            Evening(game, seed, reached).play()
        elif wanted - set(+reached):
            SearchingEvening(game, seed, reached).play()
    assert wanted - set(+reached) == set()
