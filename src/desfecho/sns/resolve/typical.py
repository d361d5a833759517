"""How a sheet fares against a typical enemy of its level, for comparing ways to spend points."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from desfecho.errors import Refusal
from desfecho.frozen import replace
from desfecho.sns.content.activities import Attack, Technique
from desfecho.sns.content.predicates import atoms_of
from desfecho.sns.core.editions import edition_named
from desfecho.sns.core.modifiers import precision_of
from desfecho.sns.ninja.character import Character
from desfecho.sns.ninja.minions import quick_minion
from desfecho.sns.resolve.defences import AUTOMATIC
from desfecho.sns.resolve.matchup import Matchup

_NOBODY = Character("-")


class Strike(NamedTuple):
    precision: int
    base_damage: int


def strike(sheet: Character, attack: Attack, edition: str) -> Strike:
    """An attack's numbers with the sheet's modifiers, against nobody in particular."""
    own = (each for each in attack.when if not any(atom.rival for atom in atoms_of(each)))
    attack = replace(attack, when=tuple(own))
    odds = Matchup(sheet, attack, _NOBODY, edition=edition).odds(AUTOMATIC)
    return Strike(odds.precision.value, odds.working.base)


@lru_cache(maxsize=32)
def typical_enemy(level: int) -> Character:
    """The numbers of a quick minion (SNS-53), without a minion's weaknesses."""
    return replace(quick_minion(level), minion=False)


class Chance(NamedTuple):
    hit: Fraction
    mean_damage: Fraction


def _chance(attacker: Character, attack: Attack, target: Character, edition: str) -> Chance | None:
    with suppress(Refusal):  # a sheet lacks a number
        odds = Matchup(attacker, attack, target, edition=edition).odds()
        return Chance(odds.outcomes["hit"], odds.mean_damage)
    return None


def chance_to_hit(sheet: Character, attack: Attack, edition: str) -> Chance | None:
    """Against the typical enemy's dodge. None for an attack that is resisted, not dodged."""
    if sheet.level is None or attack.resist_only:
        return None
    return _chance(sheet, attack, typical_enemy(sheet.level), edition)


def dodge_difficulty(sheet: Character, edition: str) -> int | None:
    """SNS-19: what a plain attack must reach, with the sheet's modifiers counted."""
    enemy = typical_enemy(1)
    with suppress(Refusal):
        return Matchup(enemy, enemy.all_attacks[0], sheet, edition=edition).odds("dodge").difficulty
    return None


def defence_precision(sheet: Character, technique: Technique, edition: str) -> int | None:
    """With the sheet's modifiers. None if it meets no plain attack, close or at range."""
    enemy = typical_enemy(1)
    for attack in enemy.all_attacks:
        with suppress(Refusal):
            matchup = Matchup(enemy, attack, sheet.ready_for(technique), edition=edition)
            rating = matchup.defence(technique.name).rating
            return precision_of(rating, (), edition_named(edition)).value
    return None


def chance_to_be_hit(sheet: Character, edition: str) -> Chance | None:
    """By the typical enemy's melee attack, against the sheet's standing defence."""
    if sheet.level is None:
        return None
    enemy = typical_enemy(sheet.level)
    return _chance(enemy, enemy.all_attacks[0], sheet, edition)
