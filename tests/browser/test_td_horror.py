"""Horror, recovery, ammunition, a horde and a secret bite, with everyone on a phone."""

from playwright.sync_api import expect

from tests.browser.people import found, playing, seated
from tests.web.helpers import Visitor


def test_a_night_of_horror(server, person):
    gm = found(server, "td")
    ana, narrator = playing(person(), gm, "Ana", "marta"), seated(person(), gm)

    narrator.choose("Horror")
    narrator.composer.get_by_label("O que houve").select_option("murder")
    narrator.composer.get_by_label("Vítima mais próxima").select_option("stranger")
    expect(narrator.composer.locator(".witness")).to_contain_text("Horror sobe de 4 para 9")
    narrator.look("horror-scene")
    narrator.tap("Aplicar a cena")
    ana.choose("Sangue frio", "Boa de mira", "Tornozelo torcido", within=ana.prompt)
    expect(ana.prompt.locator(".pool")).to_contain_text("2 dados")  # a wound's name takes a die
    ana.look("horror-bearing")
    ana.go("Diário")  # the questions follow her to any panel
    server.throws(2, 1)
    ana.tap("Rolar", ana.prompt)
    expect(ana.latest).to_contain_text("Horror sobe de 4 para 8")
    expect(ana.prompt).to_be_in_viewport()
    ana.look("horror-naming")
    ana.pause()  # a phone's keyboard would cover the result
    expect(ana.prompt.get_by_label("Perturbação leve")).not_to_be_focused()
    ana.prompt.get_by_label("Perturbação leve").fill("Insônia")
    ana.tap("Definir")

    marta = narrator.card("Marta")
    narrator.unfold("Adicionar condição", marta)
    marta.get_by_label("Condição").fill("Mordida")
    narrator.pause()
    marta.get_by_label("Condição").press("Enter")  # it publishes nothing until this is chosen
    expect(marta.get_by_label("Quem sabe")).to_have_attribute("aria-invalid", "true")
    narrator.look("who-knows")
    marta.get_by_label("Quem sabe").select_option("narrator")
    narrator.tap("Adicionar", marta)
    expect(marta).to_contain_text("Mordida (curta, só o narrador sabe)")
    expect(marta.get_by_label("Quem sabe")).to_be_hidden()

    own = ana.card("Marta")
    ana.unfold("Itens e trunfos", own)
    own.get_by_label("Item contado").fill("Balas")
    own.get_by_label("Quantidade").fill("6")
    ana.tap("Guardar o item")
    ana.tap("Balas: um a menos")
    expect(own).to_contain_text("Balas 5")
    for shown in ("Um favor (trunfo)", "Marta já tem “Um favor”."):
        own.get_by_label("Trunfo", exact=True).fill("Um favor")
        ana.pause()
        ana.tap("Anotar o trunfo")
        expect(own.get_by_text(shown)).to_be_visible()
    ana.unfold("Recuperar", own)
    ana.choose("Sangue frio", "Boa de mira", within=own)
    expect(own.locator(".chance")).to_contain_text("Horror depois 8: 75 %")
    ana.look("horror-card", whole=True)
    ana.tap("Declarar", own)
    expect(own.get_by_role("button", name="Declarar")).to_be_hidden()
    server.throws(2, 4, 2)
    narrator.go("Jogar")
    narrator.tap("Aprovar")
    expect(ana.latest).to_contain_text("Horror cai de 8 para 7")

    narrator.add("errante", 2)
    expect(narrator.page.locator(".character").first).to_contain_text("Marta")
    narrator.unfold("Ficha e opções", zombie := narrator.card("Zumbi errante 1"))
    expect(zombie.get_by_label("Horror: um a menos")).to_be_disabled()
    narrator.go("Jogar")
    ana.go("Jogar")
    ana.composer.get_by_label("Outra meta").fill("8")
    ana.composer.get_by_label("Outra meta").fill("")
    ana.tap("Rolar")
    expect(ana.page.get_by_role("alert")).to_have_text("Escolha uma meta.")
    ana.choose("Balas (5)", "Alvos", "Zumbi errante 1", "Zumbi errante 2")
    server.throws(2)
    ana.tap("Rolar")
    expect(narrator.prompt).to_contain_text("Zumbi errante 1")
    expect(narrator.page.locator(".prompt.mine")).to_have_count(1)
    server.throws(1, 2)
    narrator.tap("Os 2 reagem assim", narrator.prompt)
    expect(ana.latest).to_contain_text("Parcial contra Zumbi errante 2")
    expect(ana.card("Marta")).to_contain_text("Balas 4")

    # What the narrator adjusted stays when the declaration is sent back.
    narrator.go("Mesa")
    narrator.switch("Aprovação")
    narrator.unfold("Regras da casa", narrator.page)
    narrator.switch("Alcançar a meta")
    narrator.look("horror-house-rules")
    ana.go("Jogar")
    ana.choose("Boa de mira", "Só rolar")
    ana.tap("Declarar")
    narrator.go("Jogar")
    narrator.choose("3", within=narrator.prompt)
    narrator.unfold("Ajustar", narrator.prompt)
    narrator.prompt.get_by_label("Boa de mira", exact=True).uncheck()
    narrator.tap("Devolver")
    expect(ana.prompt).to_contain_text("Marta contra a meta 3")
    expect(ana.prompt.get_by_label("Boa de mira", exact=True)).not_to_be_checked()
    ana.tap("Declarar", ana.prompt)
    ana.tap("Retirar a declaração", ana.entry("contra a meta 3"))
    expect(ana.log).to_contain_text("não tentou")

    narrator.choose("Teste", "Marta")
    server.throws(2)
    narrator.tap("Rolar")
    expect(ana.log).to_contain_text("quem narra jogou por Marta")
    assert "Mordida" not in ana.page.content()


def test_each_counted_item_has_a_line_of_its_own(server, person):
    ana = Visitor(server).found("td").invite("Ana")
    hero = ana.add("osvaldo")
    for name in ("Gás", "Pilhas"):
        ana.do("td_item", character=hero, name=name, by=2)
    card = seated(person(), ana).card("Osvaldo")
    first, second = (each.bounding_box() for each in card.locator(".counted .stepper").all())
    assert first["x"] == second["x"] and first["y"] < second["y"]
