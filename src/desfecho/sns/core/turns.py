"""What a fight uses up, and who goes when (SNS-30 to SNS-32, SNS-40, SNS-44, SNS-50)."""

from collections.abc import Sequence
from dataclasses import field
from itertools import groupby
from operator import attrgetter
from typing import Literal

from desfecho.dice.sources import Dice, DiceArgument, close_dice, never_settles, open_dice
from desfecho.errors import BadInput, Forbidden, Phrase, Refusal, without_frames
from desfecho.frozen import frozen, replace
from desfecho.limits import Limit, check_flags, check_kind, check_list
from desfecho.sns.core.rules import SIDES
from desfecho.sns.core.terms import ABSORPTION, ACTIONS, CHAKRA, INITIATIVE, VITALITY, Action

VitalState = Literal["standing", "out", "unconscious", "dying", "dead"]
ROUND_ACTIONS: tuple[Action, ...] = ("partial", "move", "standard")
_AMOUNT = Limit(Phrase("Damage or healing"), 0, 1_000_000)
_VITALITY_LEFT = Limit(VITALITY.what, -(10**9), 10**9)
_CHAKRA_LEFT = Limit(CHAKRA.what, 0, 10**9)
_MOST_TIES = 100
DEAD = -21
_NON_LETHAL_FLOOR = -10  # SNS-40: one above dying
_SIZE = {action: size for size, action in enumerate(ACTIONS)}


@frozen()
class Cost:
    action: Action = "reaction"
    chakra: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "action", ACTIONS.read(self.action))
        CHAKRA.check(self.chakra)


FREE = Cost()


def vital_state(vitality: int) -> VitalState:
    if vitality >= 0:
        return "standing" if vitality else "out"
    return "dead" if vitality <= DEAD else "dying" if vitality <= -11 else "unconscious"


def restored(left: int, amount: int, maximum: int) -> int:
    """SNS-30: recovery stops at the maximum, and takes nothing from what is already above it."""
    return max(left, min(left + amount, maximum))


def wounded(vitality: int, damage: int, lethal: bool = True) -> int:
    """SNS-30: the loss that takes the last point stops at 0, and only a later one goes below."""
    if vitality > 0:
        return max(0, vitality - damage)
    return vitality - damage if lethal else min(vitality, max(vitality - damage, _NON_LETHAL_FLOOR))


def actions_spent(left: Sequence[Action], needed: Action) -> tuple[Action, ...] | None:
    """SNS-32 and SNS-50: which of the actions `left` pay for one. None if they cannot."""
    if needed == "reaction":
        return ()
    if needed == "full":
        return ("move", "standard") if "move" in left and "standard" in left else None
    large_enough = [each for each in left if _SIZE[each] >= _SIZE[needed]]
    return (min(large_enough, key=_SIZE.__getitem__),) if large_enough else None


@frozen()
class Reserves:
    """What a character has left. A number that its sheet cannot give is None."""

    vitality: int | None
    chakra: int | None
    actions: tuple[Action, ...] = ROUND_ACTIONS
    absorption: int = field(default=0, kw_only=True)

    def __post_init__(self) -> None:
        ABSORPTION.check(self.absorption)
        _VITALITY_LEFT.check_optional(self.vitality)
        _CHAKRA_LEFT.check_optional(self.chakra)
        if self.actions is not ROUND_ACTIONS:
            actions = tuple(map(ACTIONS.read, check_list(self.actions, ACTIONS.what)))
            if "full" in actions:
                raise BadInput("A full action is the standard and the move action. List those two.")
            object.__setattr__(self, "actions", actions)

    @property
    def state(self) -> VitalState:
        return "standing" if self.vitality is None else vital_state(self.vitality)

    def hurt(self, damage: int, *, lethal: bool = True) -> "Reserves":
        """SNS-44: the armour's absorption is lost first. SNS-40: non-lethal stops at -10."""
        check_flags(lethal=lethal)
        absorbed = min(self.absorption, _AMOUNT.check(damage))
        vitality = (
            None if self.vitality is None else wounded(self.vitality, damage - absorbed, lethal)
        )
        return replace(self, vitality=vitality, absorption=self.absorption - absorbed)

    def healed(self, amount: int, maximum: int) -> "Reserves":
        _AMOUNT.check(amount)
        if self.vitality is None:
            return self
        VITALITY.check(maximum)
        return replace(self, vitality=restored(self.vitality, amount, maximum))

    def new_round(self) -> "Reserves":
        return replace(self, actions=ROUND_ACTIONS)

    def shortfall(self, cost: Cost) -> Refusal | None:
        """Why `cost` cannot be paid, or None if it can."""
        check_kind(cost, Cost, Phrase("Cost"))
        try:
            check_enough(self, cost)
        except Refusal as refusal:
            return without_frames(refusal)
        return None

    def paying(self, cost: Cost) -> "Reserves":
        """Pay with the smallest action that is large enough."""
        check_kind(cost, Cost, Phrase("Cost"))
        check_enough(self, cost)
        actions = list(self.actions)
        for spent in actions_spent(self.actions, cost.action) or ():
            actions.remove(spent)
        chakra = None if self.chakra is None else self.chakra - cost.chakra
        return Reserves(self.vitality, chakra, tuple(actions), absorption=self.absorption)


def check_enough(left: Reserves, cost: Cost) -> None:
    if cost.chakra and left.chakra is None:
        raise BadInput("This costs chakra, and the sheet gives neither chakra nor spirit.")
    if cost.chakra > (left.chakra or 0):
        raise Forbidden(
            "SNS-30",
            "This costs {cost} chakra, with only {left} left.",
            cost=cost.chakra,
            left=left.chakra,
        )
    if actions_spent(left.actions, cost.action) is None:
        raise Forbidden(
            "SNS-32",
            "No action is left for this in this round (needed: {action}).",
            action=ACTIONS[cost.action],
        )


@frozen(slots=True)
class Initiative:
    """One fighter's roll. `index` is its place in the bonuses given."""

    index: int
    bonus: int
    face: int
    total: int
    tie_breaks: tuple[int, ...] = ()

    @property
    def rank(self) -> tuple[int, ...]:
        return self.total, self.bonus, *self.tie_breaks


def initiative(bonuses: Sequence[int], *, dice: DiceArgument = None) -> tuple[Initiative, ...]:
    """SNS-31: the fighters in order of play, from their initiative bonuses."""
    checked = [INITIATIVE.check(bonus) for bonus in check_list(bonuses, INITIATIVE.what)]
    source = open_dice(dice)
    rolls = [roll_initiative(index, bonus, source) for index, bonus in enumerate(checked)]
    order = in_order(rolls, source)
    close_dice(source)
    return tuple(order)


def roll_initiative(index: int, bonus: int, source: Dice) -> Initiative:
    face = source.throw(1, SIDES, index)[0]
    return Initiative(index, bonus, face, face + bonus)


def in_order(rolls: Sequence[Initiative], source: Dice) -> list[Initiative]:
    order, rank = [], attrgetter("rank")
    for _, group in groupby(sorted(rolls, key=rank, reverse=True), key=rank):
        tied = list(group)
        if len(tied) > 1:
            if len(tied[0].tie_breaks) >= _MOST_TIES:
                raise never_settles()
            again = [
                replace(roll, tie_breaks=(*roll.tie_breaks, *source.throw(1, SIDES, roll.index)))
                for roll in tied
            ]
            tied = in_order(again, source)
        order += tied
    return order
