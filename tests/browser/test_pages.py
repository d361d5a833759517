"""The pages around a scene: the home page, sheets, seats, and a connection that comes and goes."""

import httpx
import pytest
from playwright.sync_api import expect

from desfecho import sheets, sns, td
from desfecho.sns.core.social import ALL_ATTRIBUTES
from tests.browser.people import found, playing, seated


def test_the_home_page_rolls_and_shows_odds_with_no_table(server, person):
    visitor = person()
    page = visitor.page
    page.goto(server.url)
    visitor.choose("3", "Reação")
    expect(visitor.composer.locator(".chart")).to_contain_text("Sucesso52 %")
    server.throws(1, 4, 3, 6, 2, 1)
    visitor.tap("Rolar")
    expect(page.locator("#result")).to_contain_text("Falha: 1 ponto contra 2")
    visitor.look("home-td", whole=True)

    page.get_by_role("link", name="Shinobi no Sho").click()
    visitor.tap("English")
    visitor.choose("Attack")
    expect(visitor.composer.locator(".chart:visible").first).to_contain_text("Hit56.3 %")
    server.throws(4, 8)
    visitor.tap("Roll the dice")
    expect(page.locator("#result")).to_contain_text("Hit: 15 damage at grade 3")
    visitor.look("home-sns", whole=True)
    visitor.choose("Free roll")
    page.get_by_label("What to roll").fill("2d8+")
    visitor.tap("Roll the dice")
    expect(page.get_by_role("alert")).to_contain_text("At position 5")

    wide = person(laptop=True, dark=True, locale="fr-FR")
    wide.page.goto(f"{server.url}/?game=sns")
    expect(wide.composer).to_contain_text("Success")
    wide.look("home-laptop")


def downloaded(who, card):
    who.unfold("Ficha e opções", card)
    with who.page.expect_download() as download:
        card.get_by_role("link", name="Baixar").click()
    return sheets.load(download.value.path())


@pytest.mark.parametrize("game", ["td", "sns"])
def test_saving_the_form_unchanged_keeps_the_whole_sheet(server, person, game, tmp_path):
    sheet = {
        "td": td.Character(
            "No",
            "<b>Cabo</b>",
            ("Mira, de longe", "007"),
            (td.Condition("Febre", "long"),),
            (td.Artefact("Escudo", "low", "extreme"), td.Artefact("Lanterna")),
            conviction=0,
            horror=0,
            notes="Linha um\n\nlinha três",
        ),
        "sns": sns.Character(
            "No",
            size="large",
            attributes={"strength": 0, "spirit": 2},
            abilities={"cc": -1},
            skills={"medicine": 0, "Sr. Escalar": 4},
            vitality=30,
            initiative=0,
            attacks=(
                sns.Attack("Garra", weapon=0, weight="heavy", fixed=2, critical_from=13),
                sns.Attack("Raio", "power", "cc", 7, damage=0, chakra=2, action="move"),
                sns.Attack("Névoa", "power", damage=3, blockable=True, automatic=True),
            ),
            techniques=(sns.Technique("Troca", "reaction", 1, "esq", 9),),
            defence="Troca",
            deflects=True,
            modifiers=(
                sns.Modifier(-2, "Veneno", "Garra", "de noite", enemy=True, active=False),
                sns.Modifier(1, "", "Sr. Escalar"),
            ),
        ),
    }[game]
    path = tmp_path / "ficha.yaml"
    path.write_text(sheets.dumps(sheet), encoding="utf-16")
    narrator = seated(person(), found(server, game))
    narrator.open_import()
    narrator.page.get_by_label("Escolher um arquivo").set_input_files(path)
    narrator.tap("Adicionar à mesa")
    narrator.unfold("Ficha e opções", narrator.card("No"))
    narrator.look(f"{game}-sheet", whole=True)
    narrator.page.get_by_role("link", name="Editar").click()
    narrator.look(f"{game}-editor", whole=True)
    narrator.tap("Salvar")
    assert downloaded(narrator, narrator.card("No")) == sheet


def test_a_character_is_made_in_the_form_and_a_mistake_loses_nothing(server, person):
    player = playing(person(), found(server, "sns"), "Ana")
    page = player.page
    page.get_by_role("link", name="Criar do zero").click()
    page.get_by_label("Nome", exact=True).fill("Yumi")
    player.tap("Atributos")
    page.get_by_label("Força", exact=True).fill("4444")
    player.tap("Extras")
    player.tap("Adicionar ataque")
    page.locator("[data-row]").get_by_label("Nome").fill("Chute")
    player.tap("Salvar")
    expect(page.get_by_role("alert")).to_contain_text("Força: use no máximo 1000")
    expect(page.get_by_label("Força", exact=True)).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Força", exact=True).fill("4")
    player.tap("Salvar")
    attributes = dict.fromkeys(ALL_ATTRIBUTES, 0) | {"strength": 4}
    attacks = (sns.Attack("Chute"),)
    made = sns.Character(
        "Yumi", 4, attributes=attributes, attacks=attacks, kawarimi=True, edition="2018"
    )
    assert downloaded(player, player.card("Yumi")) == made


def free_roll(who, expression):
    who.go("Jogar")
    who.choose("Rolagem livre")
    who.page.get_by_label("O que rolar").fill(expression)


def test_seats_move_between_devices_and_can_be_taken_away(person):
    narrator = person(laptop=True)
    link = narrator.open_table("td", "Lugares")
    phone = person().join(link, "Ana", "Marta")
    phone.go("Mesa")
    phone.tap("Link pessoal")
    personal = phone.page.get_by_label("Link", exact=True).input_value()
    tablet = person()
    tablet.page.goto(personal)
    tablet.look("personal-link")
    tablet.tap("Sentar à mesa")
    expect(tablet.composer).to_contain_text("Boa de mira")

    narrator.go("Mesa")
    narrator.tap("Renovar convite")
    narrator.tap("Fechar")
    late = person()
    late.page.goto(link)
    late.page.get_by_label("Seu nome").fill("Beto")
    late.tap("Sentar à mesa")
    expect(late.page.get_by_role("alert")).to_contain_text("não vale mais")
    late.look("join")
    narrator.tap("Remover", narrator.page.locator("#setup"))
    expect(tablet.page.get_by_text("Você não tem lugar nesta mesa")).to_be_visible()
    tablet.look("refused")


def test_live_updates_keep_what_is_being_typed_and_chosen(server, person):
    gm = found(server, "td")
    ana, narrator = playing(person(), gm, "Ana", "marta"), seated(person(laptop=True), gm)
    ana.choose("Sangue frio")
    ana.composer.get_by_role("radio", name="5", exact=True).check()
    ana.unfold("Mais opções", ana.composer)
    intent = ana.composer.get_by_label("O que você tenta")
    intent.press_sequentially("Arrombo a")
    narrator.add("errante", 2)
    marta = narrator.card("Marta")
    narrator.unfold("Adicionar condição", marta)
    marta.get_by_label("Condição").fill("<img src=x onerror=alert(1)>")
    marta.get_by_label("Quem sabe").select_option("all")
    narrator.tap("Adicionar", marta)
    expect(ana.composer).to_contain_text("<img src=x onerror=alert(1)>")
    ana.page.keyboard.type(" porta")
    expect(intent).to_have_value("Arrombo a porta")
    ana.tap("Rolar")
    expect(narrator.entry("Marta contra a meta 5")).to_contain_text("+1 Sangue frio")


def test_a_double_tap_or_a_lost_answer_rolls_once(server, person):
    narrator = seated(person(), found(server, "td"))
    free_roll(narrator, "d6 primeiro")
    narrator.page.get_by_role("button", name="Rolar", exact=True).dblclick(delay=60)
    expect(narrator.latest).to_contain_text("primeiro")
    narrator.pause()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    narrator.page.route("**/commands", lose_the_answer, times=1)
    free_roll(narrator, "d6 segundo")
    with narrator.page.expect_response("**/commands"):
        narrator.tap("Rolar")
    narrator.page.reload()
    expect(narrator.log.locator(".entry")).to_have_count(2)


def test_a_phone_that_slept_catches_up_and_a_table_moves_by_file(server, person):
    narrator = person(laptop=True)
    ana = person().join(narrator.open_table("td", "Sono"), "Ana", "Marta")
    cookies = {each["name"]: each["value"] for each in narrator.page.context.cookies()}
    ana.page.context.set_offline(True)
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ana.page.get_by_text("Sem conexão")).to_be_visible()
    commands = narrator.page.url.replace("/t/", "/api/tables/") + "/commands"
    with httpx.Client(cookies=cookies, trust_env=False) as client:
        for command in [{"type": "free_roll", "expression": "d6"}] * 40 + [
            {"type": "td_ask", "goal": 3}
        ]:
            client.post(commands, json=command).raise_for_status()
    ana.page.context.set_offline(False)
    expect(ana.prompt).to_contain_text("meta 3")
    ana.go("Diário")
    ana.tap("Mostrar registros mais antigos")
    expect(ana.log.locator(".number")).to_have_text([f"#{n}" for n in range(41, 0, -1)])

    narrator.go("Mesa")
    with narrator.page.expect_download() as download:
        narrator.page.get_by_role("link", name="A mesa inteira").click()
    elsewhere = person(laptop=True)
    elsewhere.page.goto(server.url)
    elsewhere.page.locator("[data-upload]").set_input_files(download.value.path())
    expect(elsewhere.page.locator(".prompt")).to_contain_text("Esperando Ana")
    assert elsewhere.page.url != narrator.page.url


def test_a_player_with_no_sheet_defends_with_odds_and_rolls_again(server, person):
    gm = found(server, "sns")
    ana, narrator = playing(person(), gm, "Ana"), seated(person(), gm)
    ana.page.get_by_role("link", name="Criar do zero").click()
    narrator.choose("Ataque")
    narrator.tap("Atacar Ana", exact=False)
    expect(ana.page.get_by_text("A mesa espera a sua resposta")).to_be_visible()
    ana.page.get_by_role("link", name="Cancelar").click()
    expect(ana.prompt.get_by_role("button", name="Esquiva")).to_contain_text("43,8 % de evitar")
    expect(ana.prompt.get_by_role("button", name="Antecipar")).to_contain_text("ação parcial")
    ana.look("sns-no-sheet")
    server.throws(4, 4, 6, 6)
    ana.tap("Técnica", ana.prompt, exact=False)
    expect(narrator.latest).to_contain_text("Ana evita o golpe (Técnica)")
    narrator.look("sns-narrator-phone")
    narrator.tap("Rolar de novo", narrator.page.locator(".dock"))
    expect(ana.prompt).to_contain_text("como você se defende?")


def test_the_odds_follow_the_goal_that_the_narrator_adjusts(server, person):
    gm = found(server, "td")
    ana, narrator = playing(person(), gm, "Ana"), seated(person(), gm)
    narrator.go("Mesa")
    narrator.switch("Aprovação")
    ana.go("Jogar")
    ana.tap("Declarar")
    expect(narrator.prompt).to_contain_text("Sucesso 9 %")
    narrator.unfold("Ajustar", narrator.prompt)
    narrator.prompt.locator("[type=radio][name=goal][value='1']").check()
    expect(narrator.prompt).to_contain_text("Sucesso 33,3 %")
    narrator.look("td-adjusting")
