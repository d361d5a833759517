"""Planning an encounter: the odds of a fight that is not there yet, and bringing it on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from desfecho import fight, sheets, sns
from desfecho.errors import BadInput, Phrase
from desfecho.fight import records
from desfecho.fight.api import Progress, estimates
from desfecho.fight.balancing import MOST_NINJAS, Balanced
from desfecho.fight.ready_made import KINDS, MINION, made_for_level
from desfecho.limits import Limit
from desfecho.names import pick as pick_named
from desfecho.sns.core.editions import DEFAULT_EDITION, Edition
from desfecho.sns.play.standing import Standing
from desfecho.table.core import characters
from desfecho.table.core.commands import NarratorCommand
from desfecho.table.core.draft import new_id
from desfecho.table.core.errors import Conflict
from desfecho.table.core.fields import Id, Model, Name, Within
from desfecho.table.core.game import Handlers
from desfecho.table.core.records import NARRATOR
from desfecho.table.core.soundness import MOST_CHARACTERS
from desfecho.table.sns import in_play
from desfecho.table.sns.planning import fight_odds
from desfecho.table.sns.records import Draft, EditionName, Level, Piece, State

Lang = Literal["pt", "en"]
COUNT = Limit(Phrase("Copies"), 0, records.MOST_FIGHTERS)
Fighters = sns.Character | Standing
MOST_BROUGHT = MOST_NINJAS  # new whole sheets in one step, during which its table waits


class Pick(Model):
    """So many `copies` of a `sample`, of a `kind` at a `level`, or of the table's `characters`.

    A `kind` is minion, taijutsu, ninjutsu or genjutsu. Of `characters`, the first `copies` take
    part as they stand, and any more are unhurt copies of the last.
    """

    sample: Name | None = None
    kind: Name | None = None
    level: Level | None = None
    characters: Annotated[tuple[Id, ...], Field(max_length=MOST_CHARACTERS)] = ()
    copies: Annotated[int, Within(COUNT)] = 1


Picks = Annotated[tuple[Pick, ...], Field(max_length=MOST_CHARACTERS + records.MOST_FIGHTERS)]


class Plan(Model):
    """A fight to give the odds of. At a table, `us` is the players' characters unless given.

    `reach` is how many enemies an area catches. `edition` is the table's, or else 2018.
    """

    us: Picks | None = None
    them: Picks
    first: records.Side | None = None
    reach: Annotated[int, Within(records.REACH)] = records.USUAL_REACH
    edition: EditionName | None = None


class Wish(Model):
    """A fight to find enemies for: of these `kinds`, and easy, even or deadly."""

    us: Picks | None = None
    kinds: Annotated[tuple[Name, ...], Field(max_length=len(KINDS))]
    difficulty: Name
    first: records.Side | None = None
    reach: Annotated[int, Within(records.REACH)] = records.USUAL_REACH
    edition: EditionName | None = None


class BringEnemies(NarratorCommand):
    """Put a plan's enemies in the scene. `characters` past a pick's `copies` leave it.

    `lang` is that of the names and attacks of those made from a `kind`.
    """

    part_of_entry = False
    type: Literal["bring_enemies"]
    them: Picks = ()
    lang: Lang = "pt"

    @property
    def may_be_slow(self) -> bool:
        return True


class _Picked(NamedTuple):
    """The table's characters that a pick takes and leaves, and the new ones that it adds."""

    taken: list[Piece]
    left: list[Piece]
    sheet: sns.Character | None
    added: int


def _pieces(state: State | None, ids: Sequence[str]) -> list[Piece]:
    if state is None:
        raise BadInput("With no table there are no characters. Use a sample or a kind.")
    if any(each not in state.pieces for each in ids):
        raise Conflict("A character in this plan has left the table. Reload the page.")
    return [state.pieces[each] for each in ids]


def _picked(state: State | None, pick: Pick, lang: str) -> _Picked:
    sources = (pick.sample, pick.kind, pick.characters)
    if sum(map(bool, sources)) != 1 or bool(pick.kind) != bool(pick.level):
        raise BadInput("Give exactly one of a sample, a kind with its level, and characters.")
    if pick.characters:
        pieces = _pieces(state, pick.characters)
        added = max(0, pick.copies - len(pieces))
        return _Picked(pieces[: pick.copies], pieces[pick.copies :], pieces[-1].sheet, added)
    if pick.kind and pick.level:
        kind = KINDS.read(pick.kind)
        made = made_for_level(kind, pick.level, lang) if pick.copies else None
        return _Picked([], [], made, pick.copies)
    sample = pick_named(pick.sample or "", sheets.samples("sns", lang=lang), Phrase("Sample"))
    assert isinstance(sample, sns.Character)
    return _Picked([], [], sample, pick.copies)


def _read(state: State | None, picks: Sequence[Pick], lang: str) -> list[_Picked]:
    records.check_count(sum(pick.copies for pick in picks))
    ids = [each for pick in picks for each in pick.characters]
    if len(ids) != len(set(ids)):
        raise BadInput("A character is in this plan twice. Raise its copies instead.")
    ready_made = {(KINDS.read(e.kind), e.level) for e in picks if e.kind and e.copies}
    if sum(kind != MINION for kind, _ in ready_made) > MOST_NINJAS:  # before any is made
        raise BadInput(
            "A plan can have at most {most} different ready-made ninjas. Use copies of those.",
            most=MOST_NINJAS,
        )
    return [_picked(state, pick, lang) for pick in picks]


class PlanOdds(NamedTuple):
    """`counts` has how many of the fighters each pick gave: those of `us`, then of `them`."""

    odds: fight.FightOdds
    counts: list[int]
    is_final: bool


def _fighters(
    state: State | None, us: Picks | None, them: Picks, lang: str
) -> tuple[list[list[Fighters]], list[list[Fighters]]]:
    """Of each side, by pick. A character brings its partners."""
    if us is None:
        party = groups(state, enemies=False) if state else []
        us = tuple(Pick(characters=(each.id,)) for (each,) in party if each.present)
    by_pick: list[list[Fighters]] = [
        [
            *(fight_odds.with_partners(state, each.taken) if state else ()),
            *([each.sheet] * each.added if each.sheet else ()),
        ]
        for each in _read(state, (*us, *them), lang)
    ]
    return by_pick[: len(us)], by_pick[len(us) :]


def _edition(state: State | None, asked: str | None) -> str | Edition:
    return asked or (in_play.edition_of(state) if state else DEFAULT_EDITION)


def estimates_of_plan(state: State | None, plan: Plan, lang: str) -> Iterator[PlanOdds]:
    """For the narrator, or with no table. They can take seconds: use a thread."""
    us, them = _fighters(state, plan.us, plan.them, lang)
    edition, counts = _edition(state, plan.edition), [*map(len, us + them)]
    sides, seed = (chain(*us), chain(*them)), records.STEADY_SEED
    for each in estimates(records.QUICK, *sides, plan.first, None, seed, edition, plan.reach):
        odds = fight_odds.at_table(each.odds, state) if state else each.odds
        yield PlanOdds(odds, counts, each.is_final)


def balanced(state: State | None, wish: Wish, lang: str, progress: Progress = None) -> Balanced:
    """For the narrator, or with no table. It takes seconds: use a thread."""
    found = fight.balance(
        chain(*_fighters(state, wish.us, (), lang)[0]),
        wish.kinds,
        wish.difficulty,
        first=wish.first,
        edition=_edition(state, wish.edition),
        reach=wish.reach,
        lang=lang,
        progress=progress,
    )
    return replace(found, odds=fight_odds.at_table(found.odds, state)) if state else found


def groups(state: State, enemies: bool) -> list[list[Piece]]:
    """Who could fight on one side. The narrator's copies of a sheet go together, present first."""
    found: dict[str, list[Piece]] = defaultdict(list)
    for piece in sorted(state.pieces.values(), key=lambda each: not each.present):
        if fight_odds.can_fight(piece) and (piece.owner == NARRATOR) == enemies:
            alike = f"{records.unnumbered(piece.name)}/{piece.sheet.testable}"
            found[alike if enemies else piece.id].append(piece)
    return list(found.values())


def _bring(draft: Draft, command: BringEnemies) -> None:
    whole = (pick for pick in command.them if KINDS.find(pick.kind or "-") != MINION)
    records.check_count(sum(pick.copies for pick in command.them))
    if sum(max(0, pick.copies - len(pick.characters)) for pick in whole) > MOST_BROUGHT:
        raise BadInput(
            "Bring in at most {most} new enemies at a time, besides minions.", most=MOST_BROUGHT
        )
    picked = _read(draft.state, command.them, command.lang)
    if not any(each.taken or each.added for each in picked):
        raise BadInput("The plan has no enemies. Add one first.")
    for taken, left, sheet, added in picked:
        for piece in (*taken, *left):
            if piece.owner != NARRATOR:
                raise Conflict("{name} is a player's, and so not an enemy.", name=piece.name)
            if piece.present != (present := piece in taken):
                draft.update(piece, present=present)
        if sheet and added:
            # Those who come during a fight roll their own initiative.
            group = taken[-1].group if taken and not draft.state.fight else None
            group = group or (new_id() if sheet.minion else None)
            characters.add_copies(draft, sheet, added, group=group)


HANDLERS: Handlers = {BringEnemies: _bring}
