"""What the rules do to fighters, asked of `apply` once and then remembered.

A fighter's vitality, absorption, chakra, bleeding and actions are plain numbers. All else about it
is its `Form`. An `Event` is applied to stand-ins whose numbers are too large to run out, and the
`Step` that comes of it has the new forms, and what to add to each number.
"""

from bisect import bisect
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count

from desfecho.fight.actions import bits_of
from desfecho.fight.cast import Cast, Member, chance_to_stop_bleeding
from desfecho.fight.stand_ins import (
    BADLY_HURT,
    DOWN,
    WELL,
    Item,
    Key,
    Left,
    Probe,
    RoomySheet,
    item_key,
    left_until,
    stand_in,
)
from desfecho.fight.steps import NOTHING, Event, Step, Test
from desfecho.frozen import replace
from desfecho.sns import Reserves
from desfecho.sns.content.conditions import condition_for, restricted_by
from desfecho.sns.content.predicates import SITUATIONS, Clause, Facts, atoms_of
from desfecho.sns.core.durations import Edge
from desfecho.sns.core.turns import DEAD
from desfecho.sns.play import passing, trials
from desfecho.sns.play.held import Held
from desfecho.sns.play.scene import KAWARIMI, Scene, Trial, apply
from desfecho.sns.play.standing import Standing, overruling
from desfecho.sns.play.standing import _is_counted as is_counted

_BADLY_HURT = "badly hurt"


def _is_broken_by_damage(held: Held, bearer: Member, form: "Form") -> bool:
    """Only what an enemy gave counts."""
    giver = form.forms.cast.members.get(held.source or "")
    return bool(held.own and held.own.breaks_at and giver and giver.side != bearer.side)


class Look:
    """What an attack by or on a fighter depends on. Copies of a sheet share theirs.

    Rolls are made between exact looks. Choices are weighed between rougher ones, which are few.
    """

    def __init__(self, member: Member, form: "Form", standing: Standing) -> None:
        self.member, self.form, self.standing = member, form, standing
        self.actions = bits_of(standing.actions)
        self.can_act, self.is_helpless = standing.can_act, standing.is_helpless
        self.acts_at_random = passing.acts_at_random(standing)
        self.wakes = bool(restricted_by(standing.conditions, "ends when attacked"))
        self.names = form.names
        self.breaks_free = any(_is_broken_by_damage(each, member, form) for each in form.held)
        self.is_left_alone = self.wakes or (self.breaks_free and not self.is_helpless)

    def _with_states(self, names: Container[str], health: int) -> "Look":
        form = self.form
        own = (h for h in form.held if h.name in names and h.source in (None, form.who))
        items = tuple(sorted(Item(each.id, None) for each in own))
        return form.forms.form(Key(form.who, items, (), health, False)).look

    @cached_property
    def untroubled(self) -> "Look":
        """With its own states alone, and all their time."""
        return self._with_states(self.member.states, self.form.health)

    @cached_property
    def armed(self) -> "Look":
        """With only the states that some attack needs."""
        return self._with_states(self.member.arming, WELL)

    @cached_property
    def as_target(self) -> "Look":
        """With nothing on, unless it is helpless or hardened."""
        fresh, forms = self._with_states((), self.form.health), self.form.forms
        hardness = self.standing.character.total_hardness
        if not self.is_helpless and hardness == fresh.standing.character.total_hardness:
            return fresh
        return forms.rough_targets.setdefault((fresh, self.is_helpless, hardness), self)

    @cached_property
    def facts(self) -> Facts:
        return self.standing.facts()

    @cached_property
    def stops_bleeding(self) -> float:
        return chance_to_stop_bleeding(self.standing)


class Form:
    """`links` are those who keep up or feed on what it bears. `timed` has the edges it counts."""

    def __init__(self, forms: "Forms", key: Key) -> None:
        self.forms, self.key = forms, key
        self.who, self.items, self.tallies, self.health, self.drained = key
        self.down = self.health == DOWN
        self.held = [forms.bare[each.name] for each in self.items]
        feeding = (h.source for h in self.held if h.own and (h.own.each_turn or h.own.on_end))
        linked = dict.fromkeys((*(each.keeper for each in self.held), *feeding))
        self.links = tuple(w for w in linked if w and w != self.who and w in forms.cast.members)
        self.may_lapse = any(
            each.keeper or (each.own and (self.down or each.own.lasts_while)) for each in self.held
        )
        self.is_gripped = any(each.duration == "grip" for each in self.held)
        self.has_escapes = any(each.escapes for each in self.held)
        lefts = (left for each in (*self.items, *self.tallies) for left in each[1:3] if left)
        self.timed: dict[tuple[str, Edge], Form | None] = {left[:2]: None for left in lefts}
        self.runs_out = any(e.until and not e.until.edges for e in (*self.items, *self.tallies))
        self.is_marked = bool(self.timed or self.links or self.may_lapse or self.items)
        self._being: dict[tuple[int, bool], Form] = {}
        self.standings: dict[str, Standing] = {}

    @cached_property
    def look(self) -> Look:
        return self.forms.look(self)

    @cached_property
    def names(self) -> frozenset[str]:
        """Of what it bears; and of their groups, since another of a group would take its place."""
        groups = (f"group:{h.own.group}" for h in self.held if h.own and h.own.group)
        return frozenset((*(each.name for each in self.held), *groups))

    @cached_property
    def untimed(self) -> Key:
        """The same for forms that differ only in how long their statuses have left."""
        return self.key._replace(items=tuple(each._replace(until=None) for each in self.items))

    @cached_property
    def bare(self) -> "Form":
        return self.forms.bare_form(self.who)

    def aged(self, edge: tuple[str, Edge]) -> "Form":
        def less(left: Left | None) -> Left | None:
            return (
                left._replace(edges=max(0, left.edges - 1)) if left and left[:2] == edge else left
            )

        def older(items: tuple[Item, ...]) -> tuple[Item, ...]:
            aged = (each._replace(until=less(each.until), waits=less(each.waits)) for each in items)
            return tuple(e if e.waits and e.waits.edges else e._replace(waits=None) for e in aged)

        key = self.key._replace(items=older(self.items), tallies=older(self.tallies))
        self.timed[edge] = after = self.forms.form(key)
        return after

    def being(self, health: int, drained: bool) -> "Form":
        if (health, drained) not in self._being:
            key = self.key._replace(health=health, drained=drained)
            self._being[health, drained] = self.forms.form(key)
        return self._being[health, drained]


class _StandIns(Mapping[str, Standing]):
    """Those in `forms`; anyone else is there as it was at the start."""

    def __init__(self, known: "Forms", forms: Sequence[Form], acting: str) -> None:
        self._known, self._acting, self._forms = known, acting, {each.who: each for each in forms}

    def __getitem__(self, who: str) -> Standing:
        return self._known.stand_in(
            self._forms.get(who) or self._known.bare_form(who), self._acting
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self._forms)

    def __len__(self) -> int:
        return len(self._forms)


class Forms:
    """Equal forms are one object. A status's id comes from what it is, so it is the same in all."""

    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.bare: dict[str, Held] = {}
        self._numbers: dict[Held, int] = {}
        self._forms: dict[Key, Form] = {}
        self._looks: dict[object, Look] = {}
        self._kinds: dict[object, int] = {}
        self._kind_of: dict[str, int] = {}
        self._tests: dict[Trial, Test] = {}
        self._ids = count()
        self._sheets: dict[Member, RoomySheet] = {}
        self.rough_targets: dict[object, Look] = {}
        self._hurt_at: dict[Member, int] = {}
        self.steps = 0

    def form(self, key: Key) -> Form:
        return self._forms.get(key) or self._forms.setdefault(key, Form(self, key))

    def bare_form(self, who: str) -> Form:
        if who not in self.cast.members:
            raise KeyError(who)
        return self.form(Key(who, (), (), WELL, False))

    def badly_hurt_at(self, member: Member) -> int:
        """The most vitality at which it is badly hurt; 0 if nobody's entries ask about that."""
        if member not in self._hurt_at:

            def is_well(vitality: int) -> bool:
                facts = replace(member.standing, reserves=Reserves(vitality, None)).facts()
                return not (facts.situation or {}).get(_BADLY_HURT)

            every = range(1, member.most_vitality * self._minds_wounds + 1)
            self._hurt_at[member] = bisect(every, False, key=is_well)
        return self._hurt_at[member]

    @cached_property
    def _minds_wounds(self) -> bool:
        parts = {
            p for each in self.cast.fighting for p in each.model.parts if isinstance(p, Clause)
        }
        atoms = (atom for clause in parts for atom in atoms_of(clause))
        return any(SITUATIONS.find(atom.name) == _BADLY_HURT for atom in atoms)

    def health(self, member: Member, vitality: int) -> int:
        return (
            DOWN
            if vitality <= 0
            else BADLY_HURT
            if vitality <= self.badly_hurt_at(member)
            else WELL
        )

    def reduced(self, form: Form, *kept: str) -> Form:
        """With its own states alone, and the statuses of these ids."""
        states = self.cast.members[form.who].model.states
        pairs = zip(form.held, form.items, strict=True)
        items = (
            item if held.id in kept else Item(held.id, None)
            for held, item in pairs
            if held.id in kept or (held.name in states and held.source in (None, form.who))
        )
        return self.form(Key(form.who, tuple(items), (), form.health, False))

    def _id(self, held: Held, taken: Iterable[str]) -> str:
        escapes = held.escapes or held.status.escapes  # a book's condition has its own
        bare = replace(held, id="", until=None, first_turn=None, escapes=escapes)
        number = self._numbers.setdefault(bare, len(self._numbers))
        name = next(each for n in count() if (each := f"#{number}.{n}#") not in taken)
        if name not in self.bare:
            self.bare[name] = replace(bare, id=name)
            kind = (held.kind, held.name, held.level, held.scope, held.own, held.against)
            self._kind_of[name] = self._kinds.setdefault(kind, len(self._kinds))
        return name

    def of(self, standing: Standing, health: int | None = None, drained: bool = False) -> Form:
        clock, held, cast = standing.clock, standing.held, self.cast
        if standing.is_surprised and condition_for("surprised") in standing.automatic:
            name = condition_for("surprised")
            held += (Held(id="", kind="book", name=name, until=clock.end_of_round()),)
        # One that has worsened keeps its id in the rules, but is another status here.
        ids = {e.id: e.id for e in held if e.id in self.bare and e.own == self.bare[e.id].own}
        items, taken = [], set(ids)
        for each in held:
            if each.id not in taken:
                ids[each.id] = self._id(each, taken)
                taken.add(ids[each.id])
            is_early = not clock.has_passed(each.first_turn)
            waits = left_until(each.first_turn, clock, cast) if is_early else None
            items.append(Item(ids[each.id], left_until(each.until, clock, cast), waits))
        uses: dict[tuple[str, Left | None], int] = {}
        for tally in (*standing.tallies, *standing.shared):
            parts = [ids.get(part, part) for part in tally.what.split(":")]
            is_stale = any(part in self.bare and part not in taken for part in parts)
            if not (is_stale or clock.has_passed(tally.until)):
                key = ":".join(parts), left_until(tally.until, clock, cast)
                uses[key] = uses.get(key, 0) + tally.count
        tallies = [Item(what, until, None, n) for (what, until), n in uses.items()]
        tallies.sort(key=lambda each: each.name)
        if health is None:
            member = cast.members[standing.id]
            health = self.health(member, standing.reserves.vitality or 0)
            drained = standing.reserves.chakra == 0 and bool(member.kept_chakra)
        return self.form(Key(standing.id, tuple(items), tuple(tallies), health, drained))

    def stand_in(self, form: Form, acting: str = "") -> Standing:
        """As it is during the turn of `acting`; with nobody, between turns."""
        if (known := form.standings.get(acting)) is None:
            member = self.cast.members[form.who]
            if member.model not in self._sheets:
                self._sheets[member.model] = RoomySheet(member.model)
            known = stand_in(member, self._sheets[member.model], form.key, form.held, acting)
            form.standings[acting] = known
        return known

    def look(self, form: Form) -> Look:
        """Only a state of its own keeps its time, which formulas may read."""
        model, held = self.cast.members[form.who].model, zip(form.held, form.items, strict=True)
        timed = model.states if model.reads_time else ()
        timeless = tuple(i if h.name in timed else Item(i.name, None) for h, i in held)
        tallies = tuple(
            Item(each.name, None, None, each.uses)
            for each in form.tallies
            if each.name != KAWARIMI
            and (is_counted(each.name) or each.name.startswith((item_key(""), overruling(""))))
        )
        kinds = tuple(
            sorted((self._kind_of[e.name], e.until.edges if e.until else 0) for e in timeless)
        )
        # A condition that does not worsen is the same from two sources as from one.
        if all(each.kind == "book" and not each.status.worsens for each in form.held):
            kinds = tuple(dict.fromkeys(kinds))
        key = (model, kinds, tallies, form.health, form.drained)
        if key not in self._looks:
            plain = self.form(form.key._replace(items=timeless, tallies=tallies))
            self._looks[key] = Look(model, plain, self.stand_in(plain))
        return self._looks[key]

    def scene(self, forms: Sequence[Form], acting: str) -> Scene:
        return Probe(_StandIns(self, forms, acting), new_id=lambda: str(next(self._ids)))

    def step(self, event: Event, acting: str, forms: tuple[Form, ...]) -> Step:
        """`forms` are of those that the event is about, and then of any linked with them."""
        key = (acting, *forms)
        if (step := event.steps.get(key)) is None:
            step = event.steps[key] = self._step(event, acting, forms)
        return step

    def _step(self, event: Event, acting: str, forms: tuple[Form, ...]) -> Step:
        self.steps += 1
        before = self.scene(forms, acting)
        after = apply(before, *event.outcomes(before, [each.who for each in forms]))
        sums, changed = [], {each.who for each in forms if each.runs_out}
        for who, track, old, new in after.changes:
            if track in ("conditions", "uses"):
                changed.add(who)
            elif track == "vitality" and new <= DEAD:
                sums.append((who, "dead", 0))
            elif track != "stable":
                sums.append((who, track, new if track == "actions" else new - old))
        listed = (each for each in dict.fromkeys(forms) if each.who in changed)
        now = (self.of(after[each.who], each.health, each.drained) for each in listed)
        step = Step(
            tuple(each for each in now if each not in forms),
            tuple(sums),
            tuple(map(self.test, after.trials)),
            tuple(after.arrivals),
        )
        return step if any(step) else NOTHING

    def test(self, trial: Trial) -> Test:
        return self._tests.get(trial) or self._tests.setdefault(trial, Test(trial))

    def chance(self, test: Test, forms: tuple[Form, ...]) -> float | None:
        """Of passing. None if there is nothing to roll for, or nothing to roll with."""
        if forms not in test.chances:
            scene, trial = self.scene(forms, ""), test.trial
            chance = None if trials.is_idle(scene, trial) else trials.chance_to_pass(scene, trial)
            test.chances[forms] = None if chance is None else float(chance)
        return test.chances[forms]
