"""One attack in a run: its dice, each target's defence, and all that follows."""

from bisect import bisect
from collections.abc import Sequence
from random import Random

from desfecho.fight.actions import spending
from desfecho.fight.arena import Arena
from desfecho.fight.bodies import Body
from desfecho.fight.guards import Guard
from desfecho.fight.luck import Luck
from desfecho.fight.moves import Aim, Move
from desfecho.fight.strikes import Lots
from desfecho.sns.core.rules import NATURALS
from desfecho.sns.resolve.attack_chances import Ending

_NATURALS = Lots(NATURALS)


class Striking:
    def __init__(self, arena: Arena, random: Random, luck: Luck) -> None:
        self._arena, self._tactics = arena, arena.tactics
        self._random, self._luck = random.random, luck

    def attack(self, body: Body, move: Move, rough: Move, targets: Sequence[Body]) -> None:
        random, count = self._random, max(len(targets), move.blows)
        if len(targets) == 1 and targets[0].partners:  # nobody can tell a copy from its maker
            alike = [e for e in targets[0].partners if e.member.is_copy and e.vitality > 0]
            targets = [(*targets, *alike)[int(random() * (len(alike) + 1))]]
        aiming = self._tactics.ranking.aim
        aims = [aiming(move, targets[n % len(targets)].look, n, count) for n in range(count)]
        self._arena.happen_to(move.attempted, (body.form,))
        self._luck.weigh(self._arena.lines)
        natural = None
        if count > move.blows:
            natural = _NATURALS.values[bisect(_NATURALS.bounds, random())]
        landed, critical, unbroken = False, False, True
        for place, aim in enumerate(aims):
            if aim is None:
                continue
            target = targets[place % len(targets)]
            earlier = (landed, critical) if landed and natural is None else None
            guard = self._tactics.guard(aim, rough, target)
            ending = self._strike(
                body, target, aim, guard, natural, earlier, unbroken or bool(natural)
            )
            if ending.hit:
                landed, critical = True, critical or ending.grade == 4
            elif move.is_chain:
                return
            else:
                unbroken = False

    def _strike(
        self,
        body: Body,
        target: Body,
        aim: Aim,
        guard: Guard,
        natural: int | None,
        earlier: tuple[bool, bool] | None,
        unbroken: bool,
    ) -> Ending:
        strike = guard.strike.after(*earlier) if earlier else guard.strike
        lots = strike.lots if natural is None else strike.lots_after(natural)
        ending = lots.values[bisect(lots.bounds, self._random())]
        # A chain goes on only with a good roll, so its later strikes are better than average.
        if not (natural and aim.place and aim.move.is_chain):
            self._luck.note(target, strike, ending)
        if guard is not aim.free:
            target.did[guard.name, "defence"] += 1
            if strike.is_paid[ending.hit]:
                target.actions -= spending(guard.cost.action)[target.actions & target.look.actions]
                target.chakra -= guard.cost.chakra
        sent_back = followed = None
        if strike.has_follows:
            then = guard.follows(ending, unbroken)
            sent_back, followed = then.values[bisect(then.bounds, self._random())]
        if sent_back:
            self._arena.happen(sent_back, target, body)
        if guard is not aim.free or target.form.items:
            own = guard.defence.technique
            if own and (own.on_success or own.on_use):
                self._arena.happen(guard.met[ending.hit], target, body)
            else:  # only who attacks matters, and not how it stands
                self._arena.happen_to(guard.met[ending.hit], (target.form, body.bare))
        if not ending.hit and guard.answers:
            answers = guard.answer_lots
            if answer := answers.values[bisect(answers.bounds, self._random())]:
                self._arena.happen(answer, target, body)
        if ending.damage:
            if target.member.notes_blows:
                self._arena.happen(guard.noted(ending), target)
            target.bleeding += ending.bleeding_levels
            if target.member.survives and 0 < target.vitality <= ending.damage - target.absorption:
                self._arena.fell(target, ending)
            else:
                self._arena.hurt(target, ending.damage, aim.move.attack.lethal)
        if followed:
            self._arena.happen(followed, target, body)
        return ending
