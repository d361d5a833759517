"""Asking for a fight's odds: checking the question and choosing the method."""

from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from math import ceil, nextafter, sqrt
from operator import sub
from statistics import NormalDist
from typing import Any, NamedTuple

from desfecho.dice.sources import SEED
from desfecho.errors import BadInput, Phrase
from desfecho.fight import coverage
from desfecho.fight.cast import Cast, Member
from desfecho.fight.plain import Plain, plain_fight
from desfecho.fight.records import (
    FIRST,
    HOUSE_RULES,
    MOST_FIGHTERS,
    REACH,
    RUNS,
    THOROUGH,
    USUAL_REACH,
    Did,
    Effort,
    Fighter,
    FighterOdds,
    FightOdds,
    Tally,
    check_count,
)
from desfecho.limits import check_list
from desfecho.sns import Attack, Character
from desfecho.sns.core.editions import DEFAULT_EDITION, EDITIONS, Edition, edition_named
from desfecho.sns.play.standing import Standing

_FIGHTERS = Phrase("Fighters")
_LEAST_RUNS = 400  # however clear the winner, the chances to fall need as many
_MOST_TOLD = 4
_RARELY = 0.15
Progress = Callable[[int, int], None] | None
_Z = NormalDist().inv_cdf(0.975)
Counts = Iterable[tuple[Tally, int | None, int | None]]


class Estimate(NamedTuple):
    """The odds so far, and how many `runs` there will be in the end."""

    odds: FightOdds
    runs: int | None

    @property
    def is_final(self) -> bool:
        return self.odds.runs == self.runs


def odds(
    us: Iterable[Character | Fighter],
    them: Iterable[Character | Fighter],
    *,
    first: str | None = None,
    runs: int | None = None,
    seed: int | None = None,
    edition: str | Edition = DEFAULT_EDITION,
    progress: Callable[[int, int], None] | None = None,
    reach: int = USUAL_REACH,
) -> FightOdds:
    """How a fight to the end is likely to go.

    `first` ("us" or "them") stands in for initiative. `runs` asks for a simulation even of a
    duel. A simulation calls `progress(done, runs)` as it goes. One attack reaches at most `reach`
    enemies.
    """
    for found, planned in estimates(THOROUGH, us, them, first, runs, seed, edition, reach):
        if progress and found.runs and planned:
            progress(found.runs, planned)
    return found


def estimates(
    effort: Effort,
    us: Iterable[Character | Fighter | Standing],
    them: Iterable[Character | Fighter | Standing],
    first: str | None = None,
    runs: int | None = None,
    seed: int | None = None,
    edition: str | Edition = DEFAULT_EDITION,
    reach: int = USUAL_REACH,
) -> Iterator[Estimate]:
    """Closer and closer, from one simulation. Whoever has seen enough stops asking."""
    sides = _side(us), _side(them)
    check_count(len(sides[0]) + len(sides[1]))
    RUNS.check_optional(runs)
    if seed is not None:
        seed = SEED.check(seed) - SEED.low  # numpy takes no negative seed
    rules = edition_named(edition)
    cast = Cast(sides, None if first is None else FIRST.read(first), rules, REACH.check(reach))
    _check_size(cast, effort.pairings[0])
    if plain := plain_fight(cast):
        counts, harmless = _plainly(plain, effort, runs, seed)
    else:
        _check_size(cast, effort.pairings[1])
        counts, harmless = _played(cast, effort, runs, seed)
    about = {
        "first": cast.first,
        "edition": next((name for name, each in EDITIONS.items() if each == rules), HOUSE_RULES),
        "reach": reach,
        "counted": coverage.counted(cast),
        "left_out": coverage.left_out(cast),
    }
    for tally, done, planned in counts:
        found = _odds_of(tally, done, cast, harmless, bool(plain), about)
        # Allowing for luck, or a lopsided fight, reaches the margin in fewer runs.
        if done and planned and found.margin and not (plain or runs):
            needed = done * (found.margin / _margin(0.5, effort.played)) ** 2
            planned = min(planned, max(done, _LEAST_RUNS, ceil(needed)))
        yield Estimate(found, planned)
        if done == planned:
            return


def _odds_of(
    tally: Tally,
    runs: int | None,
    cast: Cast,
    harmless: list[Member],
    is_plain: bool,
    about: dict[str, Any],
) -> FightOdds:
    whole = sum(tally.wins) + tally.stalemate
    possible = sum(weight > 0 for weight in (*tally.wins, tally.stalemate))

    # Rounding must not give exactly 1 while another outcome is possible.
    highest = nextafter(1, 0) if possible > 1 and runs is None else 1.0

    def chance(weight: float) -> float:
        return min(weight / whole, highest)

    sides: tuple[list[FighterOdds], ...] = [], []
    fell = map(sub, tally.falls, tally.lucky_falls or repeat(0))
    for member, falls, kept in zip(cast.listed, fell, tally.kept, strict=True):
        wins, vitality = tally.wins[member.side], member.vitality
        fall = chance(falls) if vitality or not is_plain else 1.0
        name, mean_kept = member.standing.name, kept / wins if wins else None
        did = _mostly(tally.did.get(member.who, {}), whole)
        own = FighterOdds(name, vitality, fall, mean_kept, member in harmless, did)
        sides[member.side].append(own)
    wins, losses = tally.wins
    return FightOdds(
        win=chance(wins - tally.lucky_wins),
        loss=chance(losses + tally.lucky_wins),
        stalemate=chance(tally.stalemate),
        us=tuple(sides[0]),
        them=tuple(sides[1]),
        rounds={number: weight / whole for number, weight in sorted(tally.rounds.items())},
        method="computed" if runs is None else "simulated",
        runs=runs,
        margin=None if runs is None else _margin(wins / whole, runs) * tally.margin_left,
        **about,
    )


def _check_size(cast: Cast, most: int) -> None:
    models = [each for each in cast.fighting if each.model is each]
    kinds = [sum(each.side == side for each in models) for side in (0, 1)]
    pairs = sum(len(e.standing.character.arsenal.names(Attack)) * kinds[1 - e.side] for e in models)
    if pairs > most:
        raise BadInput(
            "This fight has too many pairs of attack and target. "
            "About {most} different sheets like these would fit.",
            most=int(len(models) * sqrt(most / pairs)),
        )


def _plainly(
    plain: Plain, effort: Effort, runs: int | None, seed: int | None
) -> tuple[Counts, list[Member]]:
    # Here, so that importing this package does not load numpy.
    from desfecho.fight import batch, duel, simulation

    cast = plain.cast
    harmless = list(filter(plain.is_harmless, cast.listed))
    cast.check_initiative([each for each in cast.listed if each not in harmless])
    if runs is None and (tally := duel.compute(plain)):
        return [(tally, None, None)], harmless
    player = batch.Batches(plain, seed, simulation.most_rounds(len(cast.fighting), effort))
    return simulation.simulate(player, runs, effort.runs, effort), harmless


def _played(
    cast: Cast, effort: Effort, runs: int | None, seed: int | None
) -> tuple[Counts, list[Member]]:
    from desfecho.fight import simulation, tactics

    chooser = tactics.Tactics(cast)
    harmless = [each for each in cast.listed if not (each.vitality and chooser.can_hurt(each))]
    cast.check_initiative([each for each in cast.listed if each not in harmless])
    player = simulation.Runs(chooser, seed, simulation.most_rounds(len(cast.fighting), effort))
    return simulation.simulate(player, runs, effort.played, effort), harmless


def _mostly(did: dict[Any, float], runs: float) -> tuple[Did, ...]:
    often = sorted(did.items(), key=lambda each: -each[1])[:_MOST_TOLD]
    return tuple(
        Did(name, kind, times / runs) for (name, kind), times in often if times >= _RARELY * runs
    )


def _side(members: Iterable[Character | Fighter | Standing]) -> list[Fighter | Standing]:
    fighters = []
    for each in check_list(members, _FIGHTERS, MOST_FIGHTERS):
        if getattr(each, "game", "sns") != "sns":
            raise BadInput(
                "Fight odds are for Shinobi no Sho, and {name}'s sheet is for another game.",
                name=getattr(each, "name", ""),
            )
        fighters.append(each if isinstance(each, Fighter | Standing) else Fighter(each))
    return fighters


def _margin(chance: float, runs: int) -> float:
    """Half of Wilson's interval, which does not shrink to nothing when one side wins every run."""
    return _Z * sqrt(runs * chance * (1 - chance) + _Z**2 / 4) / (runs + _Z**2)
