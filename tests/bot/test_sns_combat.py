"""Shinobi no Sho's attacks, conditions and turns, played in a channel."""

from desfecho.bot.games import GAMES
from desfecho.table.core.game import GAMES as TABLE_GAMES
from tests.bot.helpers import controls, labels, private, replies, simulated, text, until
from tests.bot.loopback import on_loopback
from tests.bot.test_connection import a_table
from tests.bot.test_limits import sheet_file

OPTIONS = "Manoeuvres and situation"


def listed(message, hint, chosen=False):
    (menu,) = [each for each in controls(message) if each.get("placeholder") == hint]
    return [each["label"] for each in menu["options"] if each["default"] or not chosen]


def turn(world):
    return world.saying("▶")


async def table(world, **samples):
    await world.gm("table start", game="Shinobi no Sho", edition="4.1b")
    for person, sample in samples.items():
        await getattr(world, person)("table join")
        await getattr(world, person)("character add", sample=sample)


def test_every_prompt_of_every_game_has_buttons():
    assert GAMES.keys() == TABLE_GAMES.keys()
    for key, game in TABLE_GAMES.items():
        kinds = {prompt for kind in game.entry_kinds.values() for prompt in kind.prompts}
        assert kinds - {"faces"} == set(GAMES[key].prompts)


@simulated
async def test_a_fight_of_three_rounds(world):
    gm, ana, bia = world.gm, world.ana, world.bia
    await table(world, ana="itsuki", bia="genzaburo")
    assert "Minion 1, Minion 2" in private(await gm("fight minions", count=4, level=4))
    await gm("fight start", surprised="Minion 1")
    assert "Round 1 · surprise · Genzaburo's turn" in text(turn(world))
    assert "\nMinion · 4 of 4 fighting · Off guard" in text(turn(world))

    # Round 1: Genzaburo waits for Itsuki's fire, which is paid for once.
    (own,) = replies(await bia.click(turn(world), "Other actions"))
    await bia.click(own, "Delay")
    assert "delaying" in text(turn(world))
    world.dice.faces = [4, 4]
    await ana("sns attack", attack="Boca do forno", target="Minion 1, minion 2", level=4)
    assert "Chakra 60 → 56" in text(world.saying("Itsuki attacks Minion 1, Minion 2"))
    assert "2 of 4 fighting" in text(turn(world))
    assert "⚠️" in private(await ana.click(turn(world), "Genzaburo acts now"))
    await bia.click(turn(world), "Genzaburo acts now")
    await bia("sns condition", name="corpo de bronze")
    assert "Chakra 48/52" in text(turn(world))
    for _ in range(2):
        if "Round 1" in text(turn(world)):
            await gm.click(turn(world), "End turn")

    # Round 2: upkeep, clones, and minions who attack one after the other.
    assert "Round 2 · Genzaburo's turn" in text(turn(world))
    assert "Chakra 46/52" in text(turn(world))
    await bia.click(turn(world), "End turn")
    (own,) = replies(await gm.click(turn(world), "Other actions"))
    assert {"1 clone", "2 clones"} <= set(labels(own))
    await ana("sns clones", count=2)
    (own,) = replies(await ana.click(turn(world), "Other actions"))
    assert "1 clone" not in labels(own)
    await ana.click(own, "Use 2 standard actions")
    assert "damage is divided by 2" in text(turn(world))
    assert "+ Itsuki (clone) · 2 of 2 fighting" in text(turn(world))
    await ana.click(turn(world), "End turn")
    assert "Minion's turn" in text(turn(world))
    world.dice.faces = [8, 8]
    await gm("sns attack", attack="Melee attack", target="Itsuki")
    await ana.click(world.saying("Minion 3 attacks Itsuki"), "Kawarimi")
    assert "Kawarimi" in text(world.saying("Minion 3 attacks"))
    await gm("sns attack", attack="Melee attack", target="Genzaburo")
    await bia.click(world.saying("Minion 4 attacks Genzaburo"), "Block")
    await ana("sns condition", name="Sangramento", level=2)
    await ana("sns condition", name="Prone")
    await gm("fight next")

    # Round 3: first aid, then bleeding asks for its test.
    (own,) = replies(await bia.click(turn(world), "Other actions"))
    assert "% to end one level" in text(own)
    world.dice.faces = [8, 8]
    await bia.click(own, "First aid: Itsuki")
    await bia.click(turn(world), "End turn")
    assert "Round 3 · Itsuki's turn" in text(turn(world))
    await ana.click(turn(world), "Stand up (move action)")
    prompt = world.saying("% to end one level")
    assert labels(prompt) == ["Roll the dice", "Do not test", "More"]
    world.dice.faces = [8, 8]
    await ana.click(prompt, "Roll the dice")
    assert not {"Bleeding", "Prone"} & set(text(turn(world)).split())

    assert "End the fight first" in private(await gm("sns rest"))
    await gm("fight end")
    await gm("sns mission", rank="C", experience=100)
    assert "360 ryo and 100 experience each" in text(world.saying("have earned a level"))
    reward = world.saying("have earned a level")
    assert "None of your characters" in private(await gm.click(reward, "Go up a level"))
    (told,) = replies(await bia.click(reward, "Go up a level"))
    assert "/seat#" in text(told) and "Attributes 84/90" in text(told)
    assert [each.filename for each in told.attachments] == ["desfecho.yaml"]
    assert "Experience 100 → 0" in text(world.saying("Genzaburo goes up to level 17"))
    assert "None of your characters" in private(await bia.click(reward, "Go up a level"))
    await gm("sns rest")
    assert "clone" not in private(await gm("table status"))


@simulated
async def test_a_turn_is_not_skipped_by_typing_twice_or_after_its_player(world):
    gm, ana = world.gm, world.ana
    await table(world, ana="genzaburo")
    await gm("character add", sample="bandido", copies=3)
    world.dice.faces = [8, 3, 2, 1]
    await gm("fight start")
    await ana("fight next")
    assert "⚠️" in private(await ana("fight next"))
    (asked,) = replies(await gm("fight next"))
    assert "Bandido 1's turn" in text(asked)
    assert "Bandido 1's turn" in text(turn(world))
    await gm.click(asked, "End it anyway")
    await gm("sns condition", name="Prone", character="Bandido 2")
    await gm("fight delay")
    (asked,) = replies(await gm("fight delay"))
    assert "Bandido 3's turn" in text(turn(world))
    await gm.click(asked, "Delay it anyway")
    assert "Bandido 2's turn" in text(turn(world))


@simulated
async def test_a_barrier_is_raised_at_a_lower_level(world):
    await table(world, ana="itsuki")
    await world.gm("character add", sample="bandido")
    thrown = {"precision": 6, "damage": 3, "situation": "Ranged attack"}
    await world.gm("sns attack", character="Bandido", target="Itsuki", **thrown)
    prompt, hint = world.last, "A barrier at a lower level"
    assert "Parede de barro (precision 13, move action + 5 chakra" in text(prompt)
    cheapest, _ = listed(prompt, hint)
    assert cheapest == "Parede de barro, level 3 (move action + 3 chakra, hardness 10)"
    assert "⚠️" in private(await world.bia.pick(prompt, hint, cheapest))
    await world.ana.pick(prompt, hint)
    await world.ana.pick(prompt, hint, cheapest)
    assert "Chakra 60 → 57" in text(world.saying("Bandido attacks Itsuki"))


@simulated
async def test_an_attack_with_no_target_opens_lists(world):
    ana = world.ana
    await table(world, ana="itsuki")
    await world.gm("character add", sample="bandido", copies=2)
    (panel,) = replies(await ana("sns attack"))
    assert panel.ephemeral
    assert "Bandido 1 · likely" in text(panel)
    assert "%" not in text(panel)
    assert labels(panel) == ["Attack Bandido 1", "Attack Bandido 2"]
    trip, charge = (
        next(each for each in listed(panel, OPTIONS) if each.startswith(name))
        for name in ("Trip (-2", "Charge (+1")
    )
    await ana.pick(panel, OPTIONS, trip)
    await ana.pick(panel, OPTIONS, trip, charge)
    assert "do not go together" in text(panel)
    assert listed(panel, OPTIONS, chosen=True) == [trip]

    await ana.pick(panel, "Which attack?", "Boca do forno")
    assert trip not in listed(panel, OPTIONS)
    await ana.pick(panel, "Level used", "level 4")
    assert "4 chakra" in text(panel)
    await ana.pick(panel, OPTIONS, "Concealment (total)")
    await ana.pick(panel, OPTIONS, "Concealment (partial)", "Concealment (total)")
    assert listed(panel, OPTIONS, chosen=True) == ["Concealment (partial)"]
    await ana.pick(panel, "Against whom?", "Bandido 1", "Bandido 2")
    await ana.click(panel, "Attack 2 targets")
    assert "Chakra 60 → 56" in text(world.saying("Itsuki attacks Bandido 1, Bandido 2"))

    (panel,) = replies(await ana("odds attack", attack="Ninja-tō", manoeuvre="derrubar"))
    await world.restart()
    world.dice.faces = [8, 7]
    await ana.click(panel, "Attack Bandido 2")
    assert "Prone" in private(await ana("table status"))


@simulated
async def test_an_attacks_options_can_be_typed(world):
    ana, bia = world.ana, world.bia
    assert "Area attack" in await ana.suggested("sns attack", "situation")
    alone = await ana("sns attack", precision=8, damage=6, vs=3, situation="alvo com cobertura")
    assert "cover" in text(alone.response).lower()
    await table(world, ana="itsuki", bia="genzaburo")
    assert await ana.suggested("sns attack", "attack", "forno") == ["Boca do forno"]
    assert await ana.suggested("sns attack", "manoeuvre", attack="Shuriken") == []
    assert await ana.suggested("sns attack", "manoeuvre", "pow", attack="Ninja-tō") == []
    assert await bia.suggested("sns attack", "manoeuvre", "pow", attack="Bastão") == [
        "Power attack"
    ]
    assert "Flanking" not in await ana.suggested("sns attack", "situation", attack="Shuriken")
    both = "Strike to kill, Strike to knock out"
    assert "contradicts" in private(await bia("sns attack", attack="Bastão", situation=both))
    odds = private(await bia("odds attack", attack="Bastão", target="Itsuki", manoeuvre="Charge"))
    assert "full action" in odds
    assert "+1 Charge" in odds
    assert "Feint" not in world.transcript
    await bia("sns test", manoeuvre="feint", targets="Itsuki")
    assert "feint" in text(world.last).lower()
    await bia("sns attack", attack="Bastão", target="Itsuki", blows=2)
    await ana.click(world.saying("how do you defend"), "Dodge")
    assert "2 blows" in text(world.saying("Genzaburo attacks Itsuki"))


@simulated
async def test_a_defence_is_sent_at_the_price_shown(world):
    await table(world, ana="itsuki", gm="bandido")
    await world.gm("fight start")
    await world.gm("sns attack", precision=9, damage=3, situation="Ranged attack", target="Itsuki")
    prompt = world.saying("how do you defend")
    assert "Parede de barro (move action + 5 chakra, hardness 12" in text(prompt)
    (stale,) = replies(await world.ana.click(prompt, "More"))
    await world.ana("sns condition", name="Prone")
    await world.ana.click(turn(world), "Stand up (move action)")
    assert "⚠️" in private(await world.ana.click(stale, "Parede de barro"))
    prompt = world.saying("how do you defend")
    assert "Parede de barro (standard action + 5 chakra" in text(prompt)
    await world.ana.click(prompt, "Parede de barro")
    assert "Chakra 55/60" in text(turn(world))


@simulated
async def test_kawarimi_that_is_not_on_the_sheet_is_under_more(world):
    await table(world, ana="aiko")
    await world.gm("sns attack", precision=9, damage=3, target="Aiko")
    assert "Kawarimi" not in labels(world.last)
    (own,) = replies(await world.ana.click(world.last, "More"))
    await world.ana.click(own, "Kawarimi")
    assert "Kawarimi" in text(world.saying("Gui attacks Aiko"))


@simulated
async def test_a_target_that_became_helpless_is_hit_with_one_tap(world):
    await table(world, ana="aiko")
    await world.gm("sns attack", precision=9, damage=3, target="Aiko")
    await world.gm("sns condition", name="Paralysed", character="Aiko")
    await world.gm.click(world.saying("the attack hits"), "Roll the dice")
    assert "Automatic hit" in text(world.saying("Gui attacks Aiko"))


@simulated
async def test_the_narrator_answers_for_all_and_shows_no_number(world):
    gm, ana = world.gm, world.ana
    await table(world, ana="itsuki")
    await gm("character add", sample="chefe", copies=2)
    chiefs = ["Chefe dos bandidos 1", "Chefe dos bandidos 2"]
    for name in chiefs:
        await gm("character settings", character=name, unprompted=False)
    await ana("sns attack", attack="Boca do forno", target=", ".join(chiefs))
    prompt = world.last
    assert "Only the narrator" in private(await ana.click(prompt, "Narrator: answer for all"))
    assert "%" not in world.transcript
    world.dice.faces = [4, 4]
    await gm.click(prompt, "Narrator: answer for all")
    assert "how do you defend" not in world.transcript
    await gm("sns ask", skill="Stealth", difficulty="12", who=", ".join(chiefs))
    await gm.click(world.last, "Narrator: answer for all")
    assert "waiting" not in world.transcript
    await gm("fight start")
    assert "/45" in private(await gm("fight status"))
    assert "45" not in world.transcript
    assert "Stealth 3" not in world.transcript


@simulated
async def test_a_test_asked_of_several_and_a_number_that_a_sheet_lacks(world):
    gm, ana, bia = world.gm, world.ana, world.bia
    await table(world, ana="itsuki")
    await bia("table join")
    await gm("sns ask", skill="Prontidão", difficulty="15")
    (odds,) = replies(await ana.click(world.saying("Itsuki: test"), "Odds and options"))
    assert "84.4" in text(odds)
    world.dice.faces = [2, 2, 3, 3]
    await ana.fill(odds, "Bonus or penalty", bonus="2")
    assert "Success: 15 against 15" in text(world.saying("Itsuki tests"))
    await bia.fill(world.saying("Bia: test"), "Roll the dice", precision="4")
    assert "Failure: 10 against 15" in text(world.saying("Bia tests"))
    await gm("table undo")
    assert "Roll the dice" in labels(world.saying("Bia: test"))

    await gm("character add", sample="bandido")
    await ana("sns test", skill="Stealth", targets="Bandido", their_skill="Alertness")
    await gm.fill(world.last, "Type the number", precision="3")
    assert "Roll again" in labels(world.last)


@simulated
async def test_conditions_modifiers_powers_and_partners(world):
    gm, ana, bia = world.gm, world.ana, world.bia
    await table(world, ana="aiko", bia="genzaburo")
    assert await bia.suggested("sns condition", "name", "bronze") == ["Corpo de bronze"]
    assert "only its name" in private(await bia("sns condition", name="Corpo de bronze", turns=9))
    assert "there is no “Veneno”" in private(await ana("sns condition", name="Veneno"))
    await ana("sns condition", name="Veneno", vitality_each_turn=-2, turns=2)
    await gm("sns condition", name="debilitado", level=2, duration="scene", character="Aiko")
    await ana("sns new-modifier", name="Névoa", value=2, applies_to="Stealth")
    assert {"Veneno", "Weakened 2", "Névoa"} <= set(await ana.suggested("sns remove", "name"))
    assert "⚠️" in private(await bia("sns remove", name="Veneno", character="Aiko"))
    for name in ("veneno", "nevoa"):
        await ana("sns remove", name=name)
    await gm("table scene")
    assert not {"Veneno", "Weakened 2", "Névoa"} & set(await ana.suggested("sns remove", "name"))

    await ana("character change", track="vitality", by=-30)
    await bia("sns power", name="Iryou Ninjutsu", target="Aiko", level=2)
    (own,) = replies(await bia("sns actions"))
    await bia.click(own, "Go on healing Aiko")
    assert "Vitality 35/49" in private(await ana("table status"))
    assert "Chakra 50/52" in private(await ana("table status"))

    await ana("character add", sheet=sheet_file(game="sns", name="Lobo", initiative=1))
    await ana("sns partner", character="Lobo", owner="Aiko")
    await gm("fight start")
    assert " + Lobo" in text(turn(world))
    (own,) = replies(await bia("sns actions"))
    await bia.click(own, "Total defence")
    assert "Total defence" in text(turn(world))


@simulated
async def test_a_turn_ends_once_and_can_be_stepped_back(world):
    gm, ana = world.gm, world.ana
    await table(world, ana="aiko")
    await gm("fight start")
    (stale,) = replies(await ana("fight status"))
    await gm.click(turn(world), "End turn")
    assert "already over" in private(await ana.click(stale, "End turn"))
    assert "Round 2" in text(turn(world))

    assert "Only the narrator" in private(await ana("table back"))
    (first,), (second,) = replies(await gm("table back")), replies(await gm("table back"))
    assert "ended a turn" in text(first)
    await gm.click(first, "Step back")
    assert "no longer the last thing" in private(await gm.click(second, "Step back"))
    assert "Round 1" in text(turn(world))


@simulated
async def test_story_and_scenes_in_either_game(world):
    await world.table("td", ana="marta")
    await world.gm("table scene", title="A ponte")
    assert text(world.last).startswith("A ponte")
    await world.ana("table story", text="Eu **corro**.")
    assert text(world.last).startswith("Marta\nEu **corro**.")
    form = await world.gm("table story")
    await world.gm.member.submit_modal(form, {"0": "Chove.\n\n" + "_" * 1990})
    assert "Chove." in world.transcript
    assert world.transcript.count("_") == 1990
    assert "⚠️" in private(await world.ana("sns actions"))


async def at_once(server, message, *clicks):
    """SimCord takes one click at a time. The answers, once all are dealt with."""
    heard = [await server.click(name, message, label) for name, label in clicks]
    await until(lambda: all(len(each) > 1 for each in heard))
    return str(heard)


def as_sent(server, answer):
    """A private reply, as the message that a click on it comes from."""
    some = next(iter(server.messages.values()))
    return some | answer.get("data", answer) | {"flags": 64}


@on_loopback
async def test_clicks_at_the_same_moment_do_one_thing(server):
    table = await a_table(server)
    await server.slash("Gui", "character add", answers=3, sample="Ogro")
    server.dice.faces = [8, 1]
    await server.slash("Gui", "fight start")
    state = server.tables.state

    _, panel = await server.slash("Ana", "sns attack", attack="Katana", **{"extra-action": True})
    before = state(table).last_entry
    await at_once(server, as_sent(server, panel), *[("Ana", "Attack Ogro")] * 2)
    assert state(table).last_entry == before + 1

    _, panel = await server.slash("Ana", "sns actions")
    await at_once(server, as_sent(server, panel), ("Ana", "Total defence"), ("Ana", "Feint: Ogro"))
    assert state(table).last_entry == before + 2

    (status,) = await server.slash("Gui", "fight status", answers=1)
    heard = await at_once(server, as_sent(server, status), ("Gui", "End turn"), ("Ana", "End turn"))
    assert heard.count("already over") == 1
    assert state(table).fight.round == 1
