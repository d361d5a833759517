"""Whole fights played with dice through `Exchange.roll` and `apply`, on a real scene and clock.

Only the choices are the planner's. `seconds_choosing` lets a benchmark leave those out.
"""

import time
from contextlib import contextmanager
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from desfecho import RandomDice, fight, sns
from desfecho.fight import events
from desfecho.fight.actions import STANDARD, bits_of
from desfecho.fight.cast import Cast
from desfecho.fight.moves import Move
from desfecho.fight.run import MOST_IN_A_TURN, Run
from desfecho.fight.tactics import Tactics
from desfecho.sns.core.bleeding import DIFFICULTIES
from desfecho.sns.core.durations import Clock
from desfecho.sns.core.rounds import first_round
from desfecho.sns.play import passing, trials
from desfecho.sns.play.exchanges import outcomes_of
from desfecho.sns.play.outcomes import Ended, Staunched
from desfecho.sns.play.scene import Scene, apply

MOST_ROUNDS = 40


def with_ways_out(held):
    """A table offers a condition's own, such as standing up, as commands."""
    return replace(held, escapes=held.escapes or held.status.escapes)


class Fight:
    """It does not play partners."""

    def __init__(self, us, them, first=None, edition="2018", reach=3):
        sides = [
            [each if isinstance(each, fight.Fighter) else fight.Fighter(each) for each in side]
            for side in (us, them)
        ]
        self.cast = Cast(sides, first, sns.edition_named(edition), reach)
        self.tactics = Tactics(self.cast)
        self.mirror = Run(self.tactics, Random(1))  # never played: the tactics read its bodies
        self.dice, self.random, self.seconds_choosing = RandomDice(1), Random(1), 0

    @contextmanager
    def choosing(self):
        start, mirror = time.thread_time(), self.mirror
        for who, body in mirror.bodies.items():
            standing, left = self.scene[who], self.scene[who].reserves
            body.vitality, body.absorption = left.vitality, left.absorption
            body.chakra = (left.chakra or 0) - body.member.kept_chakra
            body.bleeding, body.actions = standing.wounds.levels, bits_of(left.actions)
            body.has_acted = who in standing.clock.round.ended
            if self.seen.get(who) is not standing:
                self.seen[who], body.form = standing, self.tactics.forms.of(standing)
                body.look = body.form.look
        mirror.watch()
        yield mirror.bodies
        self.seconds_choosing += time.thread_time() - start

    def apply(self, *outcomes):
        self.scene = after = apply(self.scene, *outcomes)
        self.last_deed = self.now.number if outcomes else self.last_deed
        for trial in after.trials:
            if not trials.is_idle(self.scene, trial):
                self.attempt(trial)
        if lapsed := list(passing.lapses(self.scene)):
            self.apply(*lapsed)

    def attempt(self, trial):
        if not trial.subjects or trials.rating_for(self.scene, trial):
            roll = trial.subjects and trials.roll(self.scene, trial, self.dice)
            self.apply(
                trials.Began(trial), trials.Tried(trial, not roll or roll.outcome == "success")
            )

    def move_to(self, now):
        before, self.now = self.scene[now.turn].clock, now
        self.scene = self.scene.at(Clock(fights=1, round=now))
        for who in now.order:
            for held in passing.run_out(self.scene[who], before):
                self.apply(passing.RanOut(who, held))

    def standing_sides(self):
        stands = (m for m in self.cast.listed if self.scene[m.who].reserves.state == "standing")
        return {each.side for each in stands}

    def play(self):
        """The side that wins or None, the rounds, and everyone's vitality."""
        self.mirror.set_up()
        self.scene, self.seen = Scene({m.who: m.standing for m in self.cast.listed}), {}
        members = self.cast.listed
        if self.cast.first:
            order = sorted(members, key=lambda each: each.side != (self.cast.first == "them"))
        else:
            heads = self.cast.rolls_with(members)
            bonuses = [passing.initiative_bonus(each.standing) or 0 for each in members]
            rolls = sns.initiative(bonuses, dice=self.dice)
            order = [m for r in rolls for m, h in zip(members, heads, strict=True) if h == r.index]
        self.move_to(first_round([each.who for each in order]))
        number, self.last_deed = 0, 0
        while len(self.standing_sides()) == 2 and self.now.number <= MOST_ROUNDS:
            if (number := self.now.number) > self.last_deed + 3:
                break
            if self.now.turn == order[0].who:
                with self.choosing():
                    self.tactics.look_ahead(self.mirror.lines)
            self.turn(self.now.turn)
            if len(self.standing_sides()) == 2:
                self.move_to(self.now.passed())
        sides = self.standing_sides()
        left = [self.scene[each.who].reserves.vitality for each in members]
        return sides.pop() if len(sides) == 1 else None, number, left

    def turn(self, who):
        if self.scene[who].bleeding:
            self.apply(passing.Bled(who))
            own = self.scene[who]
            if own.sheet.value("vigour") is not None and not own.sheet.minion:
                options = {"difficulty": DIFFICULTIES["vigour"], "edition": own.edition}
                if sns.test(own.rating("vigour"), dice=self.dice, **options).outcome == "success":
                    self.apply(Staunched(who, one_level=True))
        for due in passing.at_turn_start(self.scene, who):
            if isinstance(due, passing.Kept) and not self.keeps(who, due):
                self.apply(*(Ended(bearer, [held]) for bearer, held in due.kept))
            else:
                self.apply(due)
        if self.scene[who].reserves.state == "standing":
            self.act(who)
        self.apply(*passing.at_turn_end(self.scene, who))

    def keeps(self, who, due):
        with self.choosing() as bodies:
            body, ticks = bodies[who], events.ticks(self.scene, due)
            bearers, cost = [bodies[each] for each, _ in due.kept], due.held.cost_each_turn
            is_alone = len(self.mirror.lines[body.side]) == 1
            wants = self.tactics.keeps(body, cost, ticks, bearers, is_alone)
            return wants and cost.chakra <= max(0, body.chakra)

    def act(self, who):
        mirror, done = self.mirror, []
        if passing.acts_at_random(self.scene[who]):
            behaviour = passing.behaviour_on(passing.confusion_face(self.dice))
            with self.choosing() as bodies:
                others = [each for line in mirror.lines for each in line if each.who != who]
                choice = self.tactics.lashing_out(bodies[who], self.random.choice(others))
            if behaviour == "attacks_nearest" and choice:
                self.attack(who, choice)
            if behaviour != "acts_freely":
                return
        while len(done) < MOST_IN_A_TURN and len(self.standing_sides()) == 2:
            with self.choosing() as bodies:
                body = bodies[who]
                allies = mirror.sides[body.side]
                choice = body.vitality > 0 and self.tactics.choose(body, allies, mirror.lines, done)
            if not choice:
                return
            done.append((choice.what.name, choice.what.kind))
            (self.attack if isinstance(choice.what, Move) else self.do)(who, choice)
            for target in choice.targets if isinstance(choice.what, Move) else ():
                self.follow_up(target.who, who, 0)
                self.follow_up(who, target.who, 1)
            if choice.spends & STANDARD and choice.what.kind != "escape":
                return

    def follow_up(self, who, enemy, shared):
        with self.choosing() as bodies:
            choice = self.tactics.follow_up(bodies[who], bodies[enemy], self.mirror.lines, shared)
        if choice:
            (self.attack if isinstance(choice.what, Move) else self.do)(who, choice)

    def do(self, who, choice):
        deed, targets = choice.what, [each.who for each in choice.targets]
        if deed.test:
            bearer, wanted = self.scene[targets[0]], deed.test.trial
            helper = None if who == bearer.id else who
            ways = (
                way
                for held in map(with_ways_out, bearer.held)
                for way in trials.ways_out(bearer, held, helper)
            )
            self.attempt(next(e for e in ways if (e.name, e.way) == (wanted.name, wanted.way)))
        elif isinstance(deed.usable, sns.Activity):
            self.apply(sns.Used(who, deed.usable, tuple(targets)))
        else:
            event = deed.event if self.random.random() < deed.chance else deed.otherwise
            self.apply(*event.outcomes(self.scene, [who, *targets]))

    def attack(self, who, choice):
        move, count = choice.what, max(len(choice.targets), choice.what.blows)
        targets = [choice.targets[n % len(choice.targets)].who for n in range(count)]
        for target in choice.targets:
            with self.choosing():
                state = self.tactics.bracing(choice, target)
            if state:
                self.do(target.who, state)
        guards = []
        with self.choosing() as bodies:
            for place, target in enumerate(targets):
                aim = self.tactics.ranking.aim(move, bodies[target].look, place, count)
                guards.append(aim and self.tactics.guard(aim, choice.rough, bodies[target]))
        targets = [target for target, guard in zip(targets, guards, strict=True) if guard]
        guards = list(filter(None, guards))
        attack = self.scene[who].character.attack_named(move.recipe.name, move.recipe.level)
        matchups = [self.scene.matchup(who, attack, e, approach=move.approach) for e in targets]
        exchange = sns.Exchange(matchups, blows=move.blows > 1)
        takes = {each.strike.clash.take for each in guards}
        results = exchange.roll(
            [each.name or each.defence for each in guards],
            take=takes.pop() if len(takes) == 1 else None,
            dice=self.dice,
        )
        self.apply(*outcomes_of(exchange, results, who, targets))


def assert_agrees(us, them, played, simulated=1000, **options):
    """The chance to win, the length and each chance to fall, within four standard errors."""
    odds = fight.odds(us, them, runs=simulated, seed=1, **options)
    bout = Fight(us, them, **options)
    ends = [bout.play() for _ in range(played)]
    errors = 4 * sqrt(1 / played + 1 / simulated)

    def assert_near(values, expected):
        assert abs(fmean(values) - expected) <= errors * max(pstdev(values), 0.2)

    assert_near([winner == 0 for winner, *_ in ends], odds.win)
    assert_near([rounds for winner, rounds, _ in ends if winner is not None], odds.mean_rounds)
    for place, each in enumerate(odds.us + odds.them):
        assert_near([left[place] <= 0 for *_, left in ends], each.falls)
    return odds
