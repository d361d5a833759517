"""Generated requests and mangled files: no 500, no hang, and answers as the OpenAPI file says."""

import json
import random
from functools import cache

import pytest
import schemathesis
from hypothesis import Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.pytest.lazy import get_all_tests
from schemathesis.specs.openapi import checks
from schemathesis.transport.requests import ManagedCookiesSession

from desfecho import sheets
from desfecho.table.core.game import GAMES
from desfecho.web.app import create_app
from tests.mangling import EFFORT, ODD, mangled_bytes, mangled_data, rounds
from tests.table.test_random_play import COMMANDS
from tests.web.helpers import Visitor, ok
from tests.web.test_pages import furnish

A = "/api/tables/{table}"
TAKE_COMMANDS = ["/api/roll", "/api/odds", f"{A}/odds", f"{A}/commands"]
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
SESSION = ManagedCookiesSession()  # it keeps its connection, and no cookies
SESSION.trust_env = False


@cache
def description():
    return create_app(None).openapi()


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(description()).exclude(path_regex="/(stream|updates)$")


def played(visitor, game):
    gm, ana, hero, act = furnish(visitor, game, "Texto")
    ok(ana.post(f"{A}/commands", act))
    ana.roll("2#3d6!kh2")
    return gm, ana, hero


@pytest.fixture(scope="module")
def both_games(server):
    return [played(Visitor(server), game) for game in ("td", "sns")]


def test_the_description_is_served_and_whole(visitor, schema):
    assert ok(visitor.get("/api/openapi.json")) == description()
    schema.validate()
    listed = [each for path in description()["paths"].values() for each in path.values()]
    assert [each["operationId"] for each in listed if "description" not in each] == []
    assert "HTTPValidationError" not in json.dumps(description())


def check(case, gm, hero):
    if case.method.upper() == "DELETE":
        gm = gm.found()
    for name, real in (("table", gm.table), ("character", hero)):
        if name in (case.path_parameters or ()):
            case.path_parameters[name] = real
    headers = {"Authorization": f"Bearer {gm.token}"}
    return case.call_and_validate(
        session=SESSION, base_url=gm.server.url, headers=headers, checks=CHECKS, timeout=20
    )


@pytest.fixture
def fuzz(both_games, subtests):
    """Schemathesis's own `parametrize` would make the cases in every process, as it collects."""

    def in_each_game(case):
        for gm, _, hero in both_games:
            check(case, gm, hero)

    def each_operation(schema, **options):
        chosen = settings(max_examples=rounds(8), **options)
        made = [
            *get_all_tests(schema=schema, test_func=in_each_game, settings=chosen, given_kwargs={})
        ]
        assert made
        for operation, test in (each.ok() for each in made):
            with subtests.test(operation.label):
                test()

    return each_operation


def test_generated_requests(schema, fuzz):
    fuzz(schema.exclude(path=TAKE_COMMANDS))


def test_generated_commands(schema, fuzz):
    # Schemathesis takes minutes to list the limits of every command, so only the long form asks.
    fuzz(schema.include(path=TAKE_COMMANDS), phases=list(Phase) if EFFORT else [Phase.generate])


def resolved(shape):
    name = shape.get("$ref", "").rpartition("/")[2]
    return description()["components"]["schemas"].get(name, shape)


def limits(shape):
    """The values at the ends of what a field allows. The first is the plainest."""
    shape = resolved(shape)
    if "anyOf" in shape:
        return [value for each in shape["anyOf"] for value in limits(each)]
    if "const" in shape or "enum" in shape:
        return shape.get("enum") or [shape["const"]]
    match shape.get("type"):
        case "integer":
            return [1, int(shape.get("minimum", -(10**30))), int(shape.get("maximum", 10**30))]
        case "string":
            return ["x", "", "x" * shape.get("maxLength", 600)]
        case "boolean":
            return [True, False]
        case "array":
            items = limits(shape.get("items", {}))
            return [items[:1], [], items[-1:] * shape.get("maxItems", 2)]
        case "object":
            return [
                {name: limits(shape["properties"][name])[0] for name in shape.get("required", ())}
            ]
    return [None]


@pytest.mark.parametrize("path", TAKE_COMMANDS)
def test_each_field_of_each_command_at_a_limit_or_with_an_odd_value(visitor, schema, path):
    rng, statuses = random.Random(1), set()
    body = description()["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    tables = {game: played(visitor, game) for game in ("td", "sns")}
    for command in map(resolved, body["schema"]["oneOf"]):
        fields, (plain,) = command["properties"], limits(command)
        kind = fields["type"]["const"]
        own = [key for key in tables if COMMANDS[kind] in GAMES[key].handlers]
        game = rng.choice(own or [*tables])
        gm, _, hero = played(visitor, game) if kind == "remove_character" else tables[game]
        plain |= {"type": kind} | (
            {"character": hero} if "character" in fields and "{table}" in path else {}
        )
        for name in [*fields] * rounds(3):
            value = rng.choice(limits(fields[name]) if rng.random() < 0.7 else ODD)
            blanks = {"path_parameters": {"table": gm.table}} if "{table}" in path else {}
            case = schema[path]["POST"].Case(body=plain | {name: value}, **blanks)
            statuses.add(check(case, gm, hero).status_code)
    assert {200, 422} <= statuses


def survives(gm):
    """Whatever got in can be shown, played and taken out again."""
    answers = [gm.get(path) for path in ("/t/{table}", f"{A}/log.md", f"{A}/export")]
    assert [each.status_code for each in answers] == [200] * 3
    for prompt in gm.board["prompts"]:
        answers += [gm.send(kind, prompt=prompt["id"]) for kind in ("defend", "td_answer")]
    for entry in gm.log:
        answers += [gm.send(kind, entry=entry["id"]) for kind in ("again", "undo")]
    answers.append(gm.get("/t/{table}"))
    assert max(each.status_code for each in answers) < 500


@pytest.mark.parametrize("game", ["td", "sns"])
def test_mangled_sheets(visitor, game):
    rng, gm, statuses = random.Random(1), visitor.found(game), set()
    for _ in range(rounds(100)):
        sheet = rng.choice(list(sheets.samples(game).values()))
        content = mangled_bytes(rng, sheets.dumps(sheet, "pt").encode())
        if rng.random() < 0.5:
            content = mangled_data(rng, sheets.to_data(sheet))
        answer = gm.post(f"{A}/sheets", content=content)
        statuses.add(answer.status_code)
        if answer.status_code == 200:
            (character,) = answer.json()["characters"]
            for path in ("/t/{table}", f"/t/{{table}}/sheet?character={character}"):
                assert gm.get(path).status_code == 200, content
            gm.do("remove_character", character=character)
    assert statuses == {200, 422}


@pytest.mark.parametrize("game", ["td", "sns"])
def test_mangled_tables(visitor, game):
    gm, _, _ = played(visitor, game)
    rng, export, statuses = random.Random(1), gm.get(f"{A}/export"), set()
    for number in range(rounds(80)):
        content = (
            mangled_data(rng, export.json()) if number % 4 else mangled_bytes(rng, export.content)
        )
        answer = visitor.post("/api/import", content=content)
        statuses.add(answer.status_code)
        if answer.status_code == 200:
            survives(imported := visitor.admitted(answer))
            imported.request("DELETE", A)
    assert statuses == {200, 422}
