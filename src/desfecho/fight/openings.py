"""What a fighter can do only once it, or another, bears something: a counter, or a next step."""

from collections.abc import Iterator
from typing import NamedTuple

from desfecho.fight.cast import Member
from desfecho.fight.deeds import Deed, Deeds
from desfecho.fight.forms import Form, Look
from desfecho.fight.moves import Move, Recipe
from desfecho.fight.ranking import Ranking
from desfecho.fight.repertoire import SITUATIONAL, awaited
from desfecho.names import fold
from desfecho.sns import Attack, Status, Technique
from desfecho.sns.content.index import MANOEUVRES
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.pack import book_entry
from desfecho.sns.content.predicates import Facts, When, atoms_of, holds, undecided, unmet
from desfecho.sns.content.templates import Template
from desfecho.sns.resolve.approach import needs_of


class Waiting(NamedTuple):
    """Its `own` clauses are about its user alone, and the `rival` ones are not."""

    name: str
    kind: type
    own: When
    rival: When


def _waiting(name: str, kind: type, when: When) -> Waiting:
    rival = tuple(each for each in when if any(atom.rival for atom in atoms_of(each)))
    return Waiting(name, kind, tuple(each for each in when if each not in rival), rival)


def _within_reach(clause: str, sheet: Facts) -> str:
    """Of "while Poised or spirit 9", a sheet with less spirit can meet only the first."""
    texts = (atom.text for atom in atoms_of(clause))
    left = (e for e in texts if awaited((e,)) or undecided((e,), sheet) is not None)
    return " or ".join(left) or clause


def _awaited_by(template: Template, member: Member) -> When:
    """One of its own states that it requires is switched on for it, and so is not waited for."""
    required = (each for each in template.get("requires", ()) if fold(each) not in member.stances)
    clauses = (*template.get("when", ()), *template.get("needs", ()))
    sheet = Facts(member.standing.character)
    left = (_within_reach(each, sheet) for each in clauses)
    return (*awaited(tuple(left)), *(f"while {each}" for each in required))


def _all_that_waits(member: Member) -> Iterator[Waiting]:
    sheet = member.standing.character

    def can_come(needs: When) -> bool:
        lacking = tuple(unmet(needs, sheet))
        names = ({atom.name for atom in atoms_of(each)} for each in lacking)
        return awaited(lacking) == lacking and all(each & member.statuses for each in names)

    for use in (*sheet.arsenal.uses, *sheet.arsenal.locked):
        template = use.template
        if use.kind is Technique or SITUATIONAL in template.get("tags", ()):
            continue
        if (when := _awaited_by(template, member)) and can_come(template.get("needs", ())):
            yield _waiting(use.name, use.kind, when)
    for key in MANOEUVRES:
        needs = needs_of(key)
        own = book_entry("manoeuvre", key).manoeuvre if needs and can_come(needs) else None
        if own and (when := (*awaited(needs), *_awaited_by(own, member))):
            yield _waiting(key, Manoeuvre, when)


class Openings:
    def __init__(self, ranking: Ranking, deeds: Deeds) -> None:
        self._ranking, self._deeds = ranking, deeds
        self._weighed: dict[object, list[Deed]] = {}
        self._listed: dict[Member, list[Waiting]] = {}
        self._ready: dict[Look, list[Waiting]] = {}
        self._open: dict[tuple[Look, Look], list[Waiting]] = {}
        self._moves: dict[tuple[Look, Look], list[Move]] = {}

    def ready(self, look: Look) -> list[Waiting]:
        """What waits for nothing more of its user."""
        if (found := self._ready.get(look)) is None:
            if (member := look.member) not in self._listed:
                self._listed[member] = list(_all_that_waits(member))
            lent = (each.copied for each in look.form.held if each.copied)
            listed = (*self._listed[member], *(_waiting(e.name, Attack, e.when) for e in lent))
            found = [e for e in listed if look.can_act and holds(e.own, look.facts)]
            self._ready[look] = found
        return found

    def between(self, look: Look, target: Look) -> list[Waiting]:
        if (found := self._open.get((look, target))) is None:
            facts = look.facts._replace(rival=target.facts)
            found = [each for each in self.ready(look) if holds(each.rival, facts)]
            self._open[look, target] = found
        return found

    def moves(self, look: Look, target: Look) -> list[Move]:
        """The attacks among those."""
        if (found := self._moves.get((look, target))) is None:
            recipes = [r for each in self.between(look, target) for r in self._recipes(look, each)]
            found = self._moves[look, target] = self._ranking.moves(look, recipes)
        return found

    def deeds(self, doer: Form, target: Form) -> list[Deed]:
        """The rest. Each is weighed again only if something that it waits for may differ."""
        found, look, other = [], doer.look, target.look
        for each in (each for each in self.between(look, other) if each.kind is not Attack):
            rival = None if target is doer else other.as_target
            own = look if each.own and each.kind is not Status else look.untroubled
            if (key := (each, own, rival)) not in self._weighed:
                self._weighed[key] = self._deeds.opened(doer, target, each.name, each.kind)
            found += self._weighed[key]
        return found

    def _recipes(self, look: Look, waiting: Waiting) -> Iterator[Recipe]:
        if waiting.kind is Attack:
            yield Recipe(waiting.name)
        elif waiting.kind is Manoeuvre:
            for move in self._ranking.usual(look):
                yield move.recipe._replace(manoeuvre=waiting.name, spread=False)
