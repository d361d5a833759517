"""Shinobi no Sho: 2d8 + precision, four defences, damage grades."""

from typing import TYPE_CHECKING

from desfecho.lazy import load_on_first_use
from desfecho.sns.content.activities import Activity, Attack, Technique
from desfecho.sns.content.conditions import Condition
from desfecho.sns.content.statuses import Consequence, Status
from desfecho.sns.core.damage import Damage
from desfecho.sns.core.editions import edition_named
from desfecho.sns.core.modifiers import Modifier
from desfecho.sns.core.turns import Cost, Reserves, initiative
from desfecho.sns.resolve.approach import Approach
from desfecho.sns.resolve.attack_chances import AttackOdds
from desfecho.sns.resolve.attack_rolls import AttackResult
from desfecho.sns.resolve.attacks import (
    area_attack,
    area_attack_odds,
    attack,
    attack_odds,
    multiple_attack,
    multiple_attack_odds,
)
from desfecho.sns.resolve.checks import CheckResult, test, test_odds
from desfecho.sns.resolve.contests import OpposedResult, compare, opposed, opposed_odds
from desfecho.sns.resolve.defences import (
    AUTOMATIC,
    KAWARIMI,
    Defence,
    Target,
    anticipate,
    block,
    dodge,
    helpless,
    technique,
)

OwnCondition = Status  # a status that a sheet writes out

__all__ = [
    "AUTOMATIC",
    "KAWARIMI",
    "Activity",
    "Approach",
    "Aptitude",
    "Attack",
    "AttackOdds",
    "AttackResult",
    "Bonus",
    "Character",
    "CheckResult",
    "Condition",
    "Consequence",
    "Cost",
    "Damage",
    "Defence",
    "Effect",
    "Exchange",
    "Item",
    "Matchup",
    "Modifier",
    "OpposedResult",
    "OwnCondition",
    "Power",
    "Reserves",
    "Scene",
    "Standing",
    "Started",
    "Status",
    "Target",
    "Technique",
    "Used",
    "Weapon",
    "anticipate",
    "apply",
    "area_attack",
    "area_attack_odds",
    "attack",
    "attack_odds",
    "block",
    "clone_of",
    "compare",
    "dodge",
    "edition_named",
    "helpless",
    "initiative",
    "multiple_attack",
    "multiple_attack_odds",
    "opposed",
    "opposed_odds",
    "outcomes_of",
    "quick_minion",
    "starting_point",
    "technique",
    "test",
    "test_odds",
]

if TYPE_CHECKING:
    from desfecho.sns.ninja.character import Character
    from desfecho.sns.ninja.choices import Aptitude, Bonus, Effect, Item, Power, Weapon
    from desfecho.sns.ninja.minions import clone_of, quick_minion
    from desfecho.sns.ninja.starting_points import starting_point
    from desfecho.sns.play.exchanges import outcomes_of
    from desfecho.sns.play.outcomes import Started, Used
    from desfecho.sns.play.scene import Scene, apply
    from desfecho.sns.play.standing import Standing
    from desfecho.sns.resolve.exchange import Exchange
    from desfecho.sns.resolve.matchup import Matchup
else:
    _LAZY = {
        "ninja.character": ("Character",),
        "ninja.choices": ("Aptitude", "Bonus", "Effect", "Item", "Power", "Weapon"),
        "ninja.minions": ("clone_of", "quick_minion"),
        "ninja.starting_points": ("starting_point",),
        "play.exchanges": ("outcomes_of",),
        "play.outcomes": ("Started", "Used"),
        "play.scene": ("Scene", "apply"),
        "play.standing": ("Standing",),
        "resolve.exchange": ("Exchange",),
        "resolve.matchup": ("Matchup",),
    }
    load_on_first_use(globals(), _LAZY)
