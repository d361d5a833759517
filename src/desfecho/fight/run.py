"""One run of a fight: its rounds and turns."""

from collections.abc import Sequence
from random import Random

from desfecho.fight.actions import ALL_ACTIONS, STANDARD, bits_of, spending
from desfecho.fight.arena import Arena
from desfecho.fight.bodies import Body
from desfecho.fight.deeds import Deed
from desfecho.fight.luck import Luck
from desfecho.fight.moves import Move
from desfecho.fight.stand_ins import ROUND_END
from desfecho.fight.striking import Striking
from desfecho.fight.tactics import Choice, Tactics
from desfecho.sns.core.bleeding import LOSS_PER_LEVEL
from desfecho.sns.core.durations import Edge
from desfecho.sns.core.rules import SIDES
from desfecho.sns.core.turns import DEAD, wounded
from desfecho.sns.play.passing import behaviour_on

MOST_IN_A_TURN = 6


class Run(Arena):
    def __init__(self, tactics: Tactics, random: Random) -> None:
        super().__init__(tactics, random)
        cast = self.cast
        self._leaders = [each for each in cast.listed if each.leader not in cast.members]
        self._places, self._rolls_with = cast.places(self._leaders), cast.rolls_with(self._leaders)
        self.luck = Luck()
        self._attack = Striking(self, random, self.luck).attack

    def _order(self) -> list[Body]:
        if now := self.cast.round:
            listed = (self.bodies[who] for who in now.order if who in self.bodies)
            return [each for each in listed if each.member.leader not in self.bodies]
        rolls = [self._random() * SIDES for _ in self._leaders]
        places = [
            self._places[n][int(rolls[own])] + rolls[own] % 1
            for n, own in enumerate(self._rolls_with)
        ]
        order = sorted(range(len(places)), key=places.__getitem__)
        return [self.bodies[self._leaders[n].who] for n in order]

    def play(self, most_rounds: int) -> tuple[int | None, int]:
        """The side that wins, or None for a stalemate; and the round in which it ends."""
        self.set_up()
        self.luck.begin(self.lines)
        order, now = self._order(), self.cast.round
        turns, begun = order, ()
        if now:
            turns = [
                self.bodies[w] for w in (now.turn, *now.waiting) if self.bodies.get(w) in order
            ]
            turns, begun = list(dict.fromkeys(turns)), now.started  # type: ignore[assignment]
            for body in self.bodies.values():
                body.actions = bits_of(body.member.standing.reserves.actions)
                body.has_acted = body not in turns
        for number in range(1, most_rounds + 1):
            self._is_eventful = bool(now) and number == 1
            self.tactics.look_ahead(self.lines)
            for body in turns:
                self._turn(body, body.who in begun)
                if not (self.lines[0] and self.lines[1]):
                    winner = 0 if self.lines[0] else 1 if self.lines[1] else None
                    self.luck.count(winner)
                    return winner, number
            if not self._is_eventful:
                break
            if self._marked:
                self._pass(ROUND_END)
            turns, begun = order, ()
            for body in self.bodies.values():
                body.actions, body.has_acted = ALL_ACTIONS, False
        return None, number

    def _turn(self, leader: Body, has_begun: bool) -> None:
        team = (leader, *leader.partners) if leader.partners else (leader,)
        for body in () if has_begun else team:
            self._acting = body.who
            if self._marked:
                self._pass((body.who, "start"))
            if body.bleeding and body.vitality > DEAD:
                self._bleed(body)
            if body.vitality > 0 or body.form.items:
                self._keep_up(body)
        for body in team if has_begun else ():
            self._take_up(body)
        if leader.partners:
            self._act_together([each for each in team if each.vitality > 0])
        elif leader.vitality > 0:
            self._act(leader)
        for body in team:
            self._acting, body.has_acted = body.who, True
            if body.vitality > 0 or body.form.items:
                self.happen(self._events.turn_end, body, keeping=True)
            self._acting = ""
            if self._marked:
                self._pass((body.who, "end"))

    def _take_up(self, body: Body) -> None:
        """What it has already done in this turn may have left its enemies a counter."""
        self._acting = body.who
        for enemy in self.lines[1 - body.side] if body.actions != ALL_ACTIONS else ():
            self._react(enemy, body, 0)

    def _pass(self, edge: tuple[str, Edge]) -> None:
        for body in self._marked:
            if edge in (form := body.form).timed:
                self._is_eventful = True
                body.form = form = form.timed[edge] or form.aged(edge)
                if form.runs_out:
                    self.happen(self._events.run_out, body)
                else:
                    body.look = form.look

    def _bleed(self, body: Body) -> None:
        self._is_eventful |= body.vitality > 0
        self.set_vitality(body, wounded(body.vitality, LOSS_PER_LEVEL * body.bleeding))
        body.bleeding -= self._random() < body.look.stops_bleeding

    def _keep_up(self, body: Body) -> None:
        event, dropped = self._events.turn_start, []
        if body.form.items or body.who in self._keepers:
            actions, chakra = body.actions & body.look.actions, body.chakra
            for upkeep in self._events.upkeeps(self._among(body, None, True)):
                spends, bearers = spending(upkeep.cost.action)[actions], upkeep.bearers
                is_alone = len(self.lines[body.side]) == 1
                wants = self.tactics.keeps(
                    body, upkeep.cost, upkeep.ticks, [self.bodies[b] for b in bearers], is_alone
                )
                if wants and spends >= 0 and upkeep.cost.chakra <= max(0, chakra):
                    actions, chakra = actions - spends, chakra - upkeep.cost.chakra
                else:
                    dropped.append(upkeep.id)
        self.happen(self._events.dropping(tuple(dropped)) if dropped else event, body, keeping=True)

    def _act_together(self, team: list[Body]) -> None:
        """SNS-54 divides their damage, so they all attack only if that beats the best one alone."""
        busy = [each for each in team if not each.actions & STANDARD]
        able = [each for each in team if each not in busy]

        def worth(body: Body, shared: int) -> float:
            choice = self.tactics.choose(body, self.sides[body.side], self.lines, (), shared)
            return choice.worth if choice else 0

        if able and self.lines[1 - team[0].side]:
            few = [max(able, key=lambda each: worth(each, len(busy) + 1))]
            together = sum(worth(each, len(team)) for each in able)
            acting = able if together >= worth(few[0], len(busy) + 1) else few
            for body in acting:
                self._acting = body.who
                self._act(body, len(busy) + len(acting))

    def _act(self, body: Body, shared: int = 1) -> None:
        lines = self.lines
        done: list[tuple[str, str]] = []
        if body.look.acts_at_random:
            self._is_eventful, behaviour = True, behaviour_on(int(self._random() * SIDES) + 1)
            if behaviour == "attacks_nearest":  # with no map, anyone
                others = [each for line in lines for each in line if each is not body]
                victim = others[int(self._random() * len(others))] if others else None
                if attack := victim and self.tactics.lashing_out(body, victim, shared):
                    self._do(body, attack)
            if behaviour != "acts_freely":
                return
        while len(done) < MOST_IN_A_TURN and body.vitality > 0 and self.lines[1 - body.side]:
            choice = self.tactics.choose(body, self.sides[body.side], self.lines, done, shared)
            if choice is None:
                return
            done.append(did := (choice.what.name, choice.what.kind))
            body.did[did] += 1
            self._do(body, choice)
            if isinstance(choice.what, Move):
                self._follow_up(body, choice.targets, shared)
            if choice.spends & STANDARD and did[1] != "escape":
                return

    def _follow_up(self, body: Body, targets: Sequence[Body], shared: int) -> None:
        """One for each side of the exchange. A follow-up leads to no other."""
        for target in targets:
            if target.form.is_marked or body.form.is_marked:
                self._react(target, body, 0)
                self._react(body, target, shared)

    def _react(self, body: Body, enemy: Body, shared: int) -> None:
        if choice := self.tactics.follow_up(body, enemy, self.lines, shared):
            body.did[choice.what.name, choice.what.kind] += 1
            self._do(body, choice)

    def _do(self, body: Body, choice: Choice) -> None:
        self._is_eventful, what, targets = True, choice.what, choice.targets
        if isinstance(what, Move):
            body.actions -= choice.spends
            body.chakra -= what.chakra
            for target in targets:
                if state := self.tactics.bracing(choice, target):
                    target.did[state.what.name, state.what.kind] += 1
                    self._do(target, state)
            self._attack(body, what, choice.rough or what, targets)
            return
        deed: Deed = what
        event = deed.event
        if deed.otherwise and self._random() >= deed.chance:
            event = deed.otherwise
        elif len(targets) > 1:
            event = self.tactics.deeds.using(deed.usable, len(targets))  # type: ignore[arg-type]
        forms = (body.form, *(each.form for each in targets))
        actions = body.actions - choice.spends
        self._apply(self._forms.step(event, self._acting, forms + self._linked(forms, ())))
        body.actions = actions
