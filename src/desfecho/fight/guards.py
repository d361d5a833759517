"""One defence against one strike, and the events that each of its endings brings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from desfecho.fight.steps import Event
from desfecho.fight.strikes import Lots, Strike, strike_of
from desfecho.frozen import replace
from desfecho.sns import Defence
from desfecho.sns.content.statuses import Consequence
from desfecho.sns.content.words import words_of
from desfecho.sns.core.rules import grade
from desfecho.sns.core.turns import FREE
from desfecho.sns.play import exchanges
from desfecho.sns.play.following import cause_of, mirrors_of
from desfecho.sns.play.held import Cause
from desfecho.sns.play.outcomes import Followed
from desfecho.sns.play.scene import Outcome, Scene
from desfecho.sns.resolve.attack_chances import Ending, Stop, stop_weights
from desfecho.sns.resolve.clash import is_resisted
from desfecho.sns.resolve.consequences import Follows
from desfecho.sns.resolve.defences import cost_of

if TYPE_CHECKING:
    from desfecho.fight.moves import Aim


class Aftermath(NamedTuple):
    """`sent_back` comes before the target has been attacked, and `followed` after the damage."""

    sent_back: Event | None
    followed: Event | None


class Guard:
    """`name` is empty if the target has no say. Events are about the target, then the attacker."""

    def __init__(self, aim: "Aim", name: str, defence: Defence) -> None:
        self._aim, self.name, self.defence = aim, name, defence
        move = aim.move
        self._named = move.events.named
        self.cost = cost_of(defence, move.attempt.edition) or FREE
        self.is_kawarimi = defence.kind == "kawarimi"
        self.strike: Strike = strike_of(aim.matchup, defence, move.is_divided or aim.among == 1)
        self.risk = defence.technique.vitality if defence.technique else 0
        self._follows: dict[tuple[Ending, bool], Lots[Aftermath]] = {}

    def follows(self, ending: Ending, unbroken: bool) -> Lots[Aftermath]:
        if (key := (ending, unbroken)) not in self._follows:
            move, chances = self._aim.move, defaultdict[Aftermath, float](float)
            for each, chance in self.strike.follows(ending, unbroken).items():
                followed = move.followed(each) if each else None
                chances[Aftermath(self.sent_back(ending, each), followed)] += chance
            self._follows[key] = Lots(chances)
        return self._follows[key]

    @cached_property
    def _mirrored(self) -> Consequence | None:
        """The attack's test, if its only target would send that back."""
        aim = self._aim
        if aim.among > aim.move.blows or not aim.target.form.items:
            return None
        if not mirrors_of(aim.target.standing, cause_of(None, aim.move.attack)):
            return None
        tests = filter(is_resisted, self.strike.clash.threats(True, 4, True))
        return next((each for each in tests if each.on_failure), None)

    def sent_back(self, ending: Ending, follows: Follows) -> Event | None:
        test, attack = self._mirrored, self._aim.move.attack
        if test is None or test.on_failure[0] in follows:
            return None
        if not (ending.hit or self.defence.kind == "resistance"):
            return None
        return self._named(
            ("sent back", test, cause_of(None, attack), attack.chakra),
            lambda _, ids: [
                exchanges.Resisted(ids[0], cause_of(ids[1], attack), test, attack.chakra)
            ],
        )

    def noted(self, ending: Ending) -> Event:
        attack, at, damage = self._aim.move.attack, ending.grade, ending.damage
        return self._named(
            exchanges.noted("", attack, at, damage),
            lambda _, ids: [exchanges.noted(ids[0], attack, at, damage)],
        )

    def _met(self, hit: bool) -> Event:
        attack, own = self._aim.move.attack, self.defence.technique
        facts = words_of(attack), attack.has_trait("finishing"), self.is_kawarimi
        acts = own and (own.uses or own.pool or own.vitality or own.on_use)
        spent = own if acts and self.strike.is_paid[hit] else None
        answers = own if own and own.on_success and not hit else None
        blast = exchanges.battering(attack, self.strike.clash.working)

        def outcomes(_: Scene, ids: Sequence[str]) -> Iterator[Outcome]:
            yield exchanges.Attacked(ids[0], ids[1], *facts, spent)
            if answers:
                yield Followed(ids[1], cause_of(ids[0], answers), answers.on_success)
            yield Followed(ids[0], Cause(), blast)

        return self._named(("met", facts, spent, answers, blast), outcomes)

    @cached_property
    def met(self) -> tuple[Event, Event]:
        """What being attacked does, on a miss and on a hit."""
        return self._met(False), self._met(True)

    def _answer(self, stop: Stop, of_statuses: exchanges.Answers) -> Event | None:
        own = self.defence.technique
        answers = tuple((cause_of(None, status), then) for status, then in of_statuses.to(stop))
        struck = (own.strikes, grade(stop.natural)) if own and own.strikes and stop.natural else ()

        def outcomes(_: Scene, ids: Sequence[str]) -> Iterator[Outcome]:
            if struck:
                yield exchanges.Struck(ids[1], ids[0], *struck)
            for cause, follows in answers:
                yield Followed(ids[1], replace(cause, who=ids[0]), follows)

        return self._named(("answers", struck, answers), outcomes) if struck or answers else None

    @cached_property
    def answers(self) -> dict[Event | None, float]:
        """What the defender does back, given a miss. Empty if it never does anything."""
        aim, own = self._aim, self.defence.technique
        answers = exchanges.Answers(aim.target.standing, aim.move.attempt, self.defence.kind, own)
        if not (answers or (own and own.strikes)):
            return {}
        weights = stop_weights(self.strike.clash, answers.reads_margin)
        whole, chances = sum(weights.values()), defaultdict[Event | None, float](float)
        for stop, ways in weights.items():
            if ways:
                chances[stop and self._answer(stop, answers)] += float(ways / whole)
        return chances if any(chances) else {}

    @cached_property
    def answer_lots(self) -> Lots[Event | None]:
        return Lots(self.answers)
