"""The book's entries, and a table's own in front of them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from desfecho.errors import Phrase
from desfecho.frozen import replace
from desfecho.keyed.reading import located, read_record
from desfecho.keyed.tree import tree_of
from desfecho.names import fold, unknown
from desfecho.sns.content.activities import Activity, Attack, Technique
from desfecho.sns.content.entries import ENTRY, Entry
from desfecho.sns.content.formulas import check_amount
from desfecho.sns.content.index import KINDS, compiled, listed
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.predicates import Owner, unmet
from desfecho.sns.content.statuses import Status
from desfecho.sns.content.templates import Scope, Template, flattened, made
from desfecho.sns.core.terms import CHAKRA

_ENTRY = Phrase("Entry")
EFFECT_COST = check_amount("level", CHAKRA)  # SNS-59


@cache
def book_entry(kind: str, key: str) -> Entry:
    import json

    data = json.loads(compiled()["entries"][kind][key][1])
    entry: Entry = located(lambda: read_record(tree_of(data), ENTRY, _ENTRY), data["name"])
    return entry


@lru_cache(maxsize=4096)
def _in_book(name: str, kinds: tuple[str, ...]) -> Entry | None:
    for kind in kinds:
        if key := listed(kind).find(name):
            return book_entry(kind, key)
    return None


def replaced_by(own: Entry) -> Entry | None:
    """The book's entry of that kind and name."""
    return _in_book(fold(own.name), (own.kind,))


def place_of(own: Entry) -> tuple[str, str]:
    """Equal for two entries of which one takes the place of the other."""
    return own.kind, fold((replaced_by(own) or own).name)


def _answering_for(own: Entry, other: Entry | None) -> Entry:
    """With all the names by which sheets and other entries know the one that it replaces."""
    if other is None:
        return own
    aliases = tuple(dict.fromkeys((*own.aliases, *other.term.spellings)))
    english = own.english or other.english
    return replace(own, english=english, aliases=aliases, id=other.key, since=other.since)


class Pack:
    """An entry of its `own` takes the place of the book's, or an earlier own one, of its name."""

    def __init__(self, own: Iterable[Entry] = (), name: str = "") -> None:
        self.name = name
        self.own = tuple({place_of(each): each for each in own}.values())
        self._own = [_answering_for(each, replaced_by(each)) for each in self.own]
        self._named: dict[str, list[Entry]] = {}
        for each in self._own:
            for spelling in each.spellings:
                self._named.setdefault(spelling, []).append(each)

    def find(self, name: str, *kinds: str) -> Entry | None:
        """With no `kinds`, of any."""
        kinds, typed = kinds or tuple(KINDS), fold(name)
        for entry in self._named.get(typed, ()):
            if entry.kind in kinds:
                return entry
        return _in_book(typed, kinds)

    def read(self, name: str, kind: str) -> Entry:
        entry = self.find(name, kind)
        if entry is None:
            raise unknown(name, listed(kind).what, self.spellings(kind), listed(kind).values())
        return entry

    def entries(self, kind: str) -> Iterator[Entry]:
        own = [each for each in self._own if each.kind == kind]
        replaced = {each.key for each in own}
        yield from (book_entry(kind, key) for key in listed(kind) if key not in replaced)
        yield from own

    def open_to(self, owner: Owner, kind: str) -> Iterator[Entry]:
        """Those whose prerequisites it meets. The book's others are not even read."""
        own = [each for each in self._own if each.kind == kind]
        replaced = {each.key for each in own}
        is_met = cache(lambda clause: not unmet((clause,), owner))
        for key, needs in compiled()["needs"][kind].items():
            if key not in replaced and all(map(is_met, needs)):
                yield book_entry(kind, key)
        yield from (each for each in own if not unmet(each.needs, owner))

    def listing(self, kind: str) -> list[Entry]:
        """For people to read: the techniques include those that powers and aptitudes grant."""
        found = list(self.entries(kind))
        for owner in (
            e for k in ("power", "aptitude") for e in self.entries(k) if kind == "technique"
        ):
            named = {each.name: each for each in reversed([*owner.grants]) if "name" in each.values}
            found += (_as_an_entry(owner, each) for each in reversed(named.values()))
        return found

    def spellings(self, *kinds: str) -> list[str]:
        own = (name for each in self.own if each.kind in kinds for name in each.term.spellings)
        return [*own, *(name for kind in kinds for name in listed(kind).spellings)]

    def template(self, name: str, build: type, near: Entry | None = None) -> Template:
        """What `like` names: a grant of the same entry, an entry, or `entry > its grant`."""
        home, _, granted = (each.strip() for each in name.rpartition(">"))
        kinds = ("status", *KINDS) if build is Status else tuple(KINDS)
        entries = [self.find(home or granted, kind) for kind in kinds] if home else [near]
        for entry in filter(None, entries):
            for each in entry.grants:
                if each.build is build and fold(each.get("name", "")) == fold(granted):
                    return each
        for entry in filter(None, (None if home else self.find(name, kind) for kind in kinds)):
            for each in (*entry.grants, *filter(None, (entry.always, entry.manoeuvre))):
                if each.build is build:
                    usual = {"name": entry.name}
                    is_priced = near and entry.kind == "effect" and build in (Attack, Technique)
                    cost = {"chakra": EFFECT_COST} if is_priced and not each.get("like") else {}
                    return each.over(Template(build, {**usual, **cost}))
        raise unknown(name, _ENTRY, self.spellings(*KINDS), ())


def _as_an_entry(owner: Entry, grant: Template) -> Entry:
    does = grant.values.keys() & {"does", "like"} or grant.build is not Activity
    return Entry(
        kind="technique",
        name=grant.name,
        english=grant.get("english", ""),
        of=(owner.name,),
        level=grant.get("from_level", 1),
        needs=grant.get("needs", ()),
        page=grant.get("page", owner.page),
        about=grant.get("about"),
        left=grant.get("left"),
        automated="whole" if "left" not in grant.values else "partly" if does else "narrated",
    )


BOOK = Pack()


def manoeuvre_of(key: str, scope: Callable[[Template], Scope]) -> Manoeuvre:
    entry = book_entry("manoeuvre", key)
    assert entry.manoeuvre
    template = flattened(entry.manoeuvre, BOOK.template)
    usual = Template(Manoeuvre, {"left": entry.left})
    template = template.over(usual).stating(name=key, tags=(*entry.tags, *entry.term.spellings))
    manoeuvre: Manoeuvre = made(template, scope(template))
    return manoeuvre
