"""Whose turn it is (SNS-31, SNS-50). Whatever moves in the order, everyone acts once a round."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field

from desfecho.errors import Forbidden
from desfecho.frozen import frozen, replace
from desfecho.sns.core.terms import Action
from desfecho.sns.core.turns import ROUND_ACTIONS

# SNS-50: a standard action can be spent as the move action, so this is one or the other.
_SURPRISE_ACTIONS: tuple[Action, ...] = ("partial", "standard")


@frozen(kw_only=True)
class Round:
    """One round of a fight. Fighters with the same value in `teams` share a turn (SNS-54).

    `started` and `ended` are this round's turns. A delayed turn has started and not ended.
    """

    order: tuple[str, ...]
    turn: str
    number: int = 1
    started: tuple[str, ...] = ()
    ended: tuple[str, ...] = ()
    delayed: tuple[str, ...] = ()
    surprised: tuple[str, ...] = ()
    teams: Mapping[str, str] = field(default_factory=dict)

    def actions_of(self, fighter: str) -> tuple[Action, ...]:
        if fighter in self.surprised:
            return ()
        return _SURPRISE_ACTIONS if self.surprised else ROUND_ACTIONS

    def _team(self, fighter: str) -> str:
        return self.teams.get(fighter, fighter)

    def sharing(self, fighter: str) -> tuple[str, ...]:
        """All who act on this fighter's turn."""
        return tuple(each for each in self.order if self._team(each) == self._team(fighter))

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The order, in teams."""
        teams: dict[str, tuple[str, ...]] = {}
        for each in self.order:
            teams[self._team(each)] = (*teams.get(self._team(each), ()), each)
        return tuple(teams.values())

    def _and_team(self, listed: tuple[str, ...], fighter: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*listed, *self.sharing(fighter))))

    @property
    def waiting(self) -> list[str]:
        """Who has yet to act, with those who delayed last."""
        done = set(map(self._team, (*self.ended, *self.surprised)))
        delayed = set(map(self._team, self.delayed))
        left = [each for each in self.order if self._team(each) not in done]
        return sorted(left, key=lambda each: self._team(each) in delayed)

    def _giving_turn(self, fighter: str) -> "Round":
        team = self.sharing(fighter)
        return replace(
            self,
            turn=team[0],
            started=self._and_team(self.started, fighter),
            delayed=tuple(each for each in self.delayed if each not in team),
        )

    def passed(self) -> "Round":
        """End the present turn. The next is the first in the order who has yet to act."""
        after = replace(self, ended=self._and_team(self.ended, self.turn))
        if waiting := after.waiting:
            return after._giving_turn(waiting[0])
        fresh = Round(order=self.order, turn="", number=self.number + 1, teams=self.teams)
        return fresh._giving_turn(self.order[0])

    def delaying(self) -> "Round":
        """Put the present turn off until its fighter steps in, or else until the round's end."""
        others = [each for each in self.waiting if self._team(each) != self._team(self.turn)]
        if not others:
            raise nobody_to_wait_for()
        put_off = replace(self, delayed=self._and_team(self.delayed, self.turn))
        return put_off._giving_turn(others[0])

    def stepping_in(self, fighter: str) -> "Round":
        """A delayed turn goes on now. The turn that it interrupts is still to be played."""
        if fighter not in self.delayed:
            raise Forbidden("SNS-50", "Only someone who delayed can step in. Wait for the turn.")
        return self._giving_turn(fighter)

    def with_latecomers(self, fighters: Iterable[str]) -> "Round":
        """Those whose place has gone by without their acting hold a delayed turn."""
        gone_by, delayed = self.order[: self.order.index(self.turn)], self.delayed
        for each in set(self.waiting).intersection(fighters, gone_by):
            if self._team(each) != self._team(self.turn):
                delayed = self._and_team(delayed, each)
        in_order = tuple(each for each in self.order if each in delayed)
        return replace(self, delayed=in_order).with_teams_in_step()

    def sitting_out(self, fighters: Collection[str]) -> "Round":
        """SNS-31: in the book, whoever joins a fight first acts in the next round."""
        late = tuple(each for each in self.order if each in fighters)
        return replace(
            self, started=(*self.started, *late), ended=(*self.ended, *late)
        ).with_teams_in_step()

    def with_teams_in_step(self) -> "Round":
        """A new member of a team is as far through the round as its first member is."""

        def of_teams(listed: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each for row in self.rows if row[0] in listed for each in row)

        return replace(
            self,
            started=self._and_team(of_teams(self.started), self.turn),
            ended=of_teams(self.ended),
            delayed=of_teams(self.delayed),
            surprised=of_teams(self.surprised),
        )


def nobody_to_wait_for() -> Forbidden:
    return Forbidden(
        "SNS-50", "Nobody else is left to act in this round. Act now, or end the turn."
    )


def first_round(
    order: Sequence[str], surprised: Sequence[str] = (), teams: Mapping[str, str] | None = None
) -> Round:
    """Those who share a turn are surprised together."""
    calm = Round(order=tuple(order), turn="", teams=teams or {})
    caught = {each for fighter in surprised for each in calm.sharing(fighter)}
    first = replace(calm, surprised=tuple(each for each in order if each in caught))
    if not (ready := first.waiting):
        raise Forbidden("SNS-50", "Not everyone can be surprised. Leave out whoever surprises.")
    return first._giving_turn(ready[0])


def is_pressure(present_round: Round | None) -> bool:
    """SNS-11: a fight is pressure, until the narrator says otherwise."""
    return present_round is not None
