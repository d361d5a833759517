"""Which of a fighter's attacks are worth weighing each turn, and what it deals and suffers.

Worth is a share of a side's vitality, so that what one side loses compares with the other's loss.
"""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from statistics import fmean

from desfecho.errors import BadInput, Refusal
from desfecho.fight.cast import Member
from desfecho.fight.events import Events
from desfecho.fight.forms import Forms, Look
from desfecho.fight.moves import (
    Aim,
    Move,
    Recipe,
    manoeuvres_of,
    needs_a_map,
    plain_recipes,
    variants,
)
from desfecho.fight.stand_ins import PLENTY
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.play.passing import confusion_odds

_VARIED = 2  # so many of the best attacks are also tried at other levels and with manoeuvres
_FURTHER_TARGET = 0.6  # what an area's second and later targets count for, as enemies fall
_CONFUSED = {behaviour: float(chance) for behaviour, chance in confusion_odds().items()}
Score = Callable[[Move], float]


def best_of(moves: Iterable[Move], score: Score) -> Iterator[Move]:
    """The best, the best that is free, and the one that gains most for its chakra."""
    scores = {move: worth for move in moves if (worth := round(score(move), 9)) > 0}
    ranked = sorted(scores, key=lambda move: (-scores[move], move.chakra))
    yield from ranked[:1]
    free = [move for move in ranked if not move.chakra][:1]
    yield from free
    floor = scores[free[0]] if free else 0
    if paid := [move for move in ranked if move.chakra and scores[move] > floor]:
        yield max(paid, key=lambda move: (scores[move] - floor) / move.chakra)
        yield from [min(paid, key=lambda move: move.chakra)] * (not free)


def _are_hurt_alike(one: Look, other: Look) -> bool:
    first, second = one.standing.character, other.standing.character
    return first.minion == second.minion and first.total_hardness == second.total_hardness


class Ranking:
    def __init__(self, forms: Forms, events: Events) -> None:
        self._forms, self._events, self._cast = forms, events, forms.cast
        self._moves: dict[tuple[Look, Recipe], Move | None] = {}
        self._every: dict[tuple[Look, Member], list[Move]] = {}
        self._steady: dict[tuple[Look, Member], list[Recipe]] = {}
        self._manoeuvres: dict[Member, list[Manoeuvre]] = {}
        self._usual: dict[object, str] = {}
        self._offence: dict[Look, tuple[float, float, int]] = {}
        self._exposure: dict[tuple[Look, Member], float] = {}
        self.sides = [[m for m in self._cast.fighting if m.side == side] for side in (0, 1)]
        self.chiefs = [max(side, key=lambda each: each.size).model for side in self.sides]
        damage = {each: self._usual_damage(each) for each in self._cast.fighting}
        self._typical = [fmean(damage[each] for each in self.sides[1 - side]) for side in (0, 1)]
        self._middling = [sorted(s, key=damage.__getitem__)[len(s) // 2].model for s in self.sides]
        self._totals = [
            sum(max(each.size, typical) for each in side if not each.fleeting) or 1
            for side, typical in zip(self.sides, self._typical, strict=True)
        ]

    def fresh(self, member: Member) -> Look:
        """With nothing on."""
        return self._forms.bare_form(member.who).look

    def _usual_damage(self, member: Member) -> float:
        enemy = self.chiefs[1 - member.side]
        aims = (move.aim(self.fresh(enemy)) for move in self.steady(self.fresh(member), enemy))
        return max((aim.free.strike.harm(PLENTY) for aim in aims if aim), default=0)

    def price(self, member: Member) -> float:
        """Of a point of its vitality. One who falls to any hit is worth a whole attack."""
        size = max(1, member.size if member.vitality else member.standing.sheet.max_vitality or 0)
        return max(1, self._typical[member.side] / size) / self._totals[member.side]

    def typical(self, side: int) -> float:
        """The worth of a usual attack on this side."""
        return self._typical[side] / self._totals[side]

    def manoeuvres(self, member: Member) -> list[Manoeuvre]:
        if member not in self._manoeuvres:
            known = manoeuvres_of(self.fresh(member).standing.character)
            self._manoeuvres[member] = [each for each in known if not needs_a_map(each)]
        return self._manoeuvres[member]

    def move(self, look: Look, recipe: Recipe) -> Move | None:
        if (key := (look, recipe)) not in self._moves:
            try:
                self._moves[key] = Move(look, recipe, self._cast.reach, self._events)
            except Refusal as refusal:
                if isinstance(refusal, BadInput) and recipe == Recipe(recipe.name):
                    raise
                self._moves[key] = None
        return self._moves[key]

    def moves(self, look: Look, recipes: Iterable[Recipe]) -> list[Move]:
        made = (self.move(look, each) for each in dict.fromkeys(recipes) if look.can_act)
        return [each for each in made if each]

    def aim(self, move: Move, target: Look, place: int, among: int) -> Aim | None:
        """A fighter keeps to the free defence that was best when it first met such an attack."""
        if aim := move.aims.get((target, place, among)):
            return aim
        key = (move.look.member, move.sort, target.member)
        aim = move.aim(target, place, among, self._usual.get(key, ""))
        if aim and key not in self._usual and not target.form.items:
            self._usual[key] = aim.free.name
        return aim

    def reached(self, move: Move) -> int:
        return min(move.most_targets, len(self.sides[1 - move.look.member.side]))

    def harm(self, move: Move, target: Look, among: int | None = None) -> float:
        """To so many enemies that are all like this one; by default, to as many as it reaches."""
        among = min(among or move.most_targets, self.reached(move))
        strikes = max(among, move.blows)
        aim = self.aim(move, target, 0, strikes)
        if aim is None or move.is_divided:
            is_spread_thin = among > 1 and not target.standing.sheet.minion
            return aim.harm * strikes if aim and not is_spread_thin else 0
        return aim.harm * (1 + (among - 1) * _FURTHER_TARGET)

    def every(self, look: Look, enemy: Member) -> list[Move]:
        """Each attack, and other ways to make the best few.

        Against an enemy much like its side's chief, only the ways that were best against that one.
        """
        if (key := (look, enemy)) not in self._every:
            target = self.fresh(enemy)
            plain = self.moves(look, plain_recipes(look.standing.character))
            chief = self.chiefs[enemy.side]
            if enemy is chief or not _are_hurt_alike(target, self.fresh(chief)):
                others = self.moves(look, self._varied(look.member, plain, target))
            else:
                others = self.steady(look, chief)
            self._every[key] = list(dict.fromkeys((*plain, *others)))
        return self._every[key]

    def _varied(self, member: Member, plain: list[Move], target: Look) -> Iterator[Recipe]:
        ranked = sorted(plain, key=lambda move: -self.harm(move, target))
        varied = ranked[:_VARIED] + [each for each in ranked if not each.chakra][:1]
        closest = [each for each in ranked if each.attack.in_melee and not each.attack.area][:1]
        rows = [each for each in self.manoeuvres(member) if each.kind in ("attack", "extra")]
        hurting = [each for each in rows if not (each.harmless and each.melee)]
        for move in plain:
            own = rows if move in closest else hurting if move in varied else []
            if move in varied + closest or move.attack.harmless or move.attack.resist_only:
                others = variants(move.recipe, move.written, own)
                yield from (each for each in others if move.written.levels != (each.level,))

    def shortlist(
        self,
        look: Look,
        enemy: Member,
        known: dict[tuple[Look, Member], list[Recipe]],
        pick: Callable[[list[Move], Look], Iterable[Move]],
    ) -> list[Move]:
        """Picked once for each set of states that arm it."""
        if (key := (look.armed, enemy)) not in known:
            picked = pick(self.every(*key), self.fresh(enemy))
            known[key] = list(dict.fromkeys(move.recipe for move in picked))
        return self.moves(look, known[key])

    def _pick_steady(self, moves: list[Move], target: Look) -> Iterator[Move]:
        steady = [each for each in moves if each.is_steady]
        yield from best_of(steady, lambda move: self.harm(move, target))

    def steady(self, look: Look, enemy: Member) -> list[Move]:
        """The best for damage, of those that it can make turn after turn."""
        return self.shortlist(look, enemy, self._steady, self._pick_steady)

    def usual(self, look: Look) -> list[Move]:
        """Its best few, with the best in melee: those to which it would add a manoeuvre."""
        chief = self.chiefs[1 - look.member.side]
        every = (each for each in self.every(look.armed, chief) if not each.recipe.manoeuvre)
        close = [e for e in every if e.attack.in_melee and e.is_steady and not e.attack.area]
        best = self._pick_steady(close, self.fresh(chief))
        return [*self.steady(look, chief), *best]

    def offence(self, look: Look) -> tuple[float, float, int]:
        """The worth of its best attack and of its best free one, and the chakra that one takes."""
        if look not in self._offence:
            enemy = self.chiefs[1 - look.member.side]
            price = self.price(enemy) * (self._confused(look.member) if look.acts_at_random else 1)
            chakra = look.standing.reserves.chakra and look.member.standing.reserves.chakra
            moves = [each for each in self.steady(look, enemy) if each.chakra <= (chakra or 0)]
            moves = [each for n, each in enumerate(moves) if not (n and each.chakra)]
            worths = [(self.harm(each, self.fresh(enemy)) * price, each.chakra) for each in moves]
            best, cost = max(worths, default=(0.0, 0))
            free = max((worth for worth, paid in worths if not paid), default=0.0)
            self._offence[look] = best, free, cost
        return self._offence[look]

    def _confused(self, member: Member) -> float:
        """The share of its attacks that is left to one who may lash out at anyone."""
        enemies, friends = len(self.sides[1 - member.side]), len(self.sides[member.side]) - 1
        net = (enemies - friends) / (enemies + friends)
        return _CONFUSED["acts_freely"] + _CONFUSED["attacks_nearest"] * net

    def rounds_undisturbed(self, look: Look, in_front: bool) -> float:
        """Until an attack sets it free. Only those on several targets reach one who is behind."""
        member, spared = look.member, 1.0
        for enemy in self.sides[1 - member.side] if look.wakes or look.breaks_free else ():
            for move in self.steady(self.fresh(enemy.model), self.chiefs[member.side])[:1]:
                aim = self.aim(move, self.fresh(member), 0, move.blows)
                if aim and (in_front or move.most_targets > 1):
                    misses = sum(p for end, p in aim.free.strike.chances.items() if not end.damage)
                    spared *= 0 if look.wakes else misses**move.blows
        return spared / (1 - spared) if spared < 1 else inf

    def finishing(self, look: Look, enemy: Member) -> list[Move]:
        """What only the helpless can be dealt."""
        rows = [each for each in self.manoeuvres(look.member) if each.has_trait("finishing")]
        plain = (move.recipe for move in self.steady(look, enemy))
        return self.moves(look, (Recipe(r.name, r.level, m.name) for r in plain for m in rows))

    def exposure(self, look: Look, attacker: Member) -> float:
        """The worth of one enemy's best attack on it. A middling one stands for its whole side."""
        attacker = self._middling[attacker.side]
        if (key := (look, attacker.model)) not in self._exposure:
            own, victim = self.fresh(attacker.model), look.member
            moves = self.steady(own, self.chiefs[victim.side])[:1]
            moves += self.finishing(own, self.chiefs[victim.side]) if look.is_helpless else ()
            harm = max((self.harm(move, look, 1) for move in moves), default=0)
            self._exposure[key] = harm * self.price(victim)
        return self._exposure[key]
