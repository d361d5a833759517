"""The attacks that a fighter can make as it stands, and the defences that each may meet."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from desfecho.errors import BadInput, Forbidden, Refusal
from desfecho.fight.actions import spending
from desfecho.fight.events import Events
from desfecho.fight.forms import Look
from desfecho.fight.guards import Guard
from desfecho.fight.repertoire import SITUATIONAL, awaited, is_anyones, is_trained, techniques_of
from desfecho.fight.steps import Event
from desfecho.fight.strikes import Strike, free_defence, is_free, unopposed
from desfecho.sns import Approach, Attack, Character, Defence, Matchup
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.pack import book_entry
from desfecho.sns.content.predicates import holds
from desfecho.sns.core import terms
from desfecho.sns.core.modifiers import as_rating
from desfecho.sns.core.turns import FREE
from desfecho.sns.ninja.uses import FREE_LEVEL
from desfecho.sns.play.exchanges import Attempted
from desfecho.sns.play.following import cause_of
from desfecho.sns.play.outcomes import Followed
from desfecho.sns.play.scene import Scene
from desfecho.sns.play.standing import Standing
from desfecho.sns.resolve.approach import Attempt, known_manoeuvres
from desfecho.sns.resolve.attacks import check_blows
from desfecho.sns.resolve.consequences import Follows


class Recipe(NamedTuple):
    """A way to attack. With no `level`, its usual one. Its `blows` may be `spread` over enemies."""

    name: str
    level: int | None = None
    manoeuvre: str | None = None
    blows: int = 1
    spread: bool = False
    shared: int = 1  # the standard actions of its team in this round


def needs_a_map(manoeuvre: Manoeuvre) -> bool:
    """A quick attack waits for an opening, which the narrator judges unless a clause does."""
    is_quick = manoeuvre.kind in ("attack", "extra") and manoeuvre.action in ("reaction", "partial")
    return SITUATIONAL in manoeuvre.tags or (is_quick and not awaited(manoeuvre.when))


def manoeuvres_of(sheet: Character) -> Iterator[Manoeuvre]:
    """Of those that anyone knows, only the ones that leave something on their target."""
    for key in known_manoeuvres(sheet):
        with suppress(Refusal):
            row = sheet.manoeuvre(key)
            is_common = not book_entry("manoeuvre", key).needs
            if not is_common or row.has_trait("finishing") or (row.on_hit and is_trained(sheet)):
                yield row


def plain_recipes(sheet: Character) -> Iterator[Recipe]:
    for attack in (each for each in sheet.all_attacks if SITUATIONAL not in each.tags):
        spreads = attack.area or (attack.most_targets > 1 and attack.spread in ("each", "chain"))
        for level in (None, *[FREE_LEVEL] * (FREE_LEVEL in attack.levels)):
            if not attack.area:
                yield Recipe(attack.name, level, None, attack.least_blows)
            if spreads:
                yield Recipe(attack.name, level, spread=True)


def variants(recipe: Recipe, attack: Attack, manoeuvres: list[Manoeuvre]) -> Iterator[Recipe]:
    """Cheaper, in more blows, spread out, and with each manoeuvre."""
    if (lowest := min(filter(None, attack.levels), default=None)) and attack.chakra:
        yield recipe._replace(level=lowest)
    if attack.most_blows > 1:
        yield recipe._replace(blows=attack.most_blows)
        yield recipe._replace(blows=attack.most_blows, spread=True)
    if attack.most_targets > 1:
        yield recipe._replace(spread=True)
    for row in manoeuvres:
        yield recipe._replace(manoeuvre=row.name, spread=recipe.spread or row.area)
        if row.kind == "extra" and attack.most_blows > 1:
            yield recipe._replace(manoeuvre=row.name, blows=attack.most_blows)


class Move:
    """A recipe in the hands of one look. Making it is refused if the rules forbid it."""

    def __init__(self, look: Look, recipe: Recipe, reach: int, events: Events) -> None:
        standing, sheet = look.standing, look.standing.character
        self.look, self.recipe, self.events = look, recipe, events
        self.written = sheet.attack_named(recipe.name, recipe.level)
        self.approach = Approach(
            conditions=standing.conditions,
            manoeuvres=filter(None, [recipe.manoeuvre]),
            shared_by=recipe.shared,
            minion=sheet.minion,
            size=sheet.current_size,
        )
        self.attempt = attempt = Attempt(self.written, self.approach, standing.edition, sheet)
        attempt.check()
        standing.check_can_use(self.written)
        check_blows(recipe.blows, attempt)
        self.attack = attack = attempt.shaped()
        if not attack.least_blows <= recipe.blows <= attack.most_blows:
            raise Forbidden("SNS-43", "This attack cannot be split into blows. Make it once.")
        if attack.chakra and standing.reserves.chakra is None:
            raise sheet.lacks(terms.CHAKRA.what)
        self.costs, self.cost = attempt.costs, attack.cost
        self.spending = spending(*(each.action for each in self.costs))
        self.takes_no_action = not self.spending[0]
        self.chakra, self.blows = attack.chakra, recipe.blows
        rows = (attack, *attempt.manoeuvres)
        self.vitality = sum(each.vitality for each in rows)
        self.is_limited = any(each.uses or each.pool or each.consumes for each in rows)
        self.is_steady = not (
            self.vitality or any(each.uses or each.on_use or each.consumes for each in rows)
        )
        most = recipe.blows if recipe.blows > 1 else attack.most_targets
        self.most_targets = min(most, reach) if recipe.spread else 1
        self.sort = attack.kind, attack.area, attack.melee_weight, attack.defences, attack.blockable
        self.is_chain = attack.spread == "chain"
        self.is_divided = recipe.blows > 1 or attack.spread in ("shared", "missiles")
        whole = [each.name for each in attempt.manoeuvres if each.kind == "attack"]
        self.name, self.kind = (whole[0], "manoeuvre") if whole else (recipe.name, "attack")
        self.worths: dict[tuple[Look, int, int], list[float] | None] = {}
        self.aims: dict[tuple[Look, int, int], Aim | None] = {}

    @cached_property
    def attempted(self) -> Event:
        """Attacks that do nothing of their own to their maker share one."""
        attempt, rows = self.attempt, (self.written, *self.attempt.manoeuvres)
        is_idle = not (self.vitality or self.is_limited or any(each.on_use for each in rows))
        key = ("attempted", attempt.stance) if is_idle else self
        return self.events.named(key, lambda _, ids: [Attempted(ids[0], attempt)])

    def followed(self, follows: Follows) -> Event:
        """The ids are the target's and the attacker's."""
        attack = self.attack
        return self.events.named(
            (follows, cause_of(None, attack)),
            lambda _, ids: [Followed(ids[0], cause_of(ids[1], attack), follows)],
        )

    def aim(self, target: Look, place: int = 0, among: int = 1, usual: str = "") -> "Aim | None":
        """None if it cannot be made on this target, whose `usual` free defence may be known."""
        key = (target, place if self.is_divided or self.is_chain else 0, among)
        if key not in self.aims:
            try:
                aim = Aim(self, *key, usual)
                self.aims[key] = (
                    aim if holds(self.attack.when, aim.free.strike.clash.facts) else None
                )
            except Refusal as refusal:
                is_optional = self.recipe.manoeuvre or self.attack.resist_only
                is_optional = is_optional or is_anyones(self.look.standing.character, self.written)
                if isinstance(refusal, BadInput) and not is_optional:
                    raise
                self.aims[key] = None
        return self.aims[key]


class Aim:
    """One strike of a move on one look. `free` is the best defence that costs nothing."""

    def __init__(self, move: Move, target: Look, place: int, among: int, usual: str) -> None:
        self._guards: dict[str, Guard | None] = {}
        self.move, self.target, self.place, self.among = move, target, place, among
        matchup = self._matchup(target.standing)
        self.matchup = matchup._placed(place, among, move.blows > 1) if among > 1 else matchup
        if defence := unopposed(self.matchup):
            self.free = Guard(self, "", self.matchup.allowed(defence))
        elif guard := usual and self.guard(usual):
            self.free = guard
        else:
            size = target.member.size
            self.free = min(self._free(), key=lambda each: _danger(each.strike, size))

    @cached_property
    def harm(self) -> float:
        return self.free.strike.harm(self.target.member.size)

    def _matchup(self, target: Standing) -> Matchup:
        move, scene = self.move, Scene({"own": self.move.look.standing, "other": target})
        return scene.matchup("own", move.written, "other", approach=move.approach)

    def allows_kawarimi(self, target: Standing) -> bool:
        return self._matchup(target).option("kawarimi").refusal is None

    def _legal(self, name: str) -> Defence | None:
        return self.matchup.option(name).defence

    def guard(self, name: str) -> Guard | None:
        """None if that defence is illegal."""
        if name not in self._guards:
            defence = None if unopposed(self.matchup) else self._legal(name)
            self._guards[name] = Guard(self, name, defence) if defence else None
        return self._guards[name]

    def _free(self) -> Iterator[Guard]:
        matchup, sheet = self.matchup, self.matchup.target
        if not is_trained(sheet):
            usual = free_defence(matchup)
            yield Guard(self, usual.kind, usual)
            return
        opposed = [each for each in map(self._legal, ("block", "anticipate")) if each]
        if free := [each for each in opposed if is_free(each, matchup)]:
            best = max(free, key=lambda each: as_rating(each.rating).likely)
            yield Guard(self, best.kind, best)
        if dodge := self._legal("dodge") if free else matchup.defence("dodge"):
            yield Guard(self, "dodge", dodge)

    @cached_property
    def others(self) -> list[Guard]:
        """The defences that cost something or may run out."""
        if not self.free.name:
            return []
        sheet = self.matchup.target
        names = techniques_of(sheet)
        names += ["anticipate"] * (is_trained(sheet) or sheet.defence == "anticipate")
        names += ["kawarimi"] * bool(sheet.kawarimi)
        legal = filter(None, map(self.guard, names))
        return [each for each in legal if each.defence.technique or each.cost != FREE]


def _danger(strike: Strike, size: int) -> tuple[float, float]:
    return strike.harm(size), sum(chance for each, chance in strike.chances.items() if each.hit)
