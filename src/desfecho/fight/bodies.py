"""A fighter in one run of a fight: its form, and its numbers."""

from collections.abc import Sequence

from desfecho.fight.actions import ALL_ACTIONS
from desfecho.fight.cast import Member
from desfecho.fight.forms import Form, Look


class Body:
    """`chakra` leaves out the point that it keeps. `horizon` is the even part of its outlook.

    `price` is the worth of a point of its vitality, and `pace` that of its usual attack.
    """

    __slots__ = (
        *("member", "who", "side", "form", "look", "vitality", "absorption", "chakra", "bleeding"),
        *("actions", "horizon", "has_acted", "partners", "price", "pace", "did", "bare"),
    )

    def __init__(
        self, member: Member, form: Form, price: float, pace: float, did: dict[tuple[str, str], int]
    ) -> None:
        left = member.standing.reserves
        self.member, self.who, self.side = member, member.who, member.side
        self.form, self.price, self.pace, self.did = form, price, pace, did
        self.bare = form.bare
        self.look: Look = form.look
        self.vitality, self.absorption = left.vitality or 0, left.absorption
        self.chakra = (left.chakra or 0) - member.kept_chakra
        self.bleeding = member.standing.wounds.levels
        self.actions, self.horizon, self.has_acted = ALL_ACTIONS, 0, False
        self.partners: list[Body] = []


Lines = Sequence[Sequence[Body]]  # of each side, those standing
