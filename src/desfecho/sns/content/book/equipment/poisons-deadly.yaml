# Poisons of level V. No number of successes ends them, and their tests wait for a fight's turns.
entries:
  - kind: status
    name: Colapso do veneno
    english: Poison collapse
    always:
      includes: paralysed
      turns: 1
      on end:
        - fell: yes
        - status: {name: Morre em 3 dias sem tratamento, english: Dies in 3 days unless treated, tags: poison, includes: unconscious}

  - kind: item
    name: Morte Rubra
    english: Red Death
    page: 47
    price: 200
    automated: partly
    about:
      pt: Nível V. Na arma ou na comida; Vigor contra 16 + ½ Venefício, ou −3 nos testes por 1 hora, e 15 de Vitalidade a cada nova falha. Na terceira falha fica paralisado, e depois inconsciente com Vitalidade 0.
      en: Level V. On a weapon or in food; Vigour against 16 + ½ Poisons, or −3 to tests for an hour, and 15 vitality at each further failure. The third failure paralyses, and then leaves it unconscious at 0 vitality.
    left:
      pt: Os testes fora de uma luta, e a morte depois de 3 dias sem tratamento.
      en: The tests outside a fight, and the death after 3 days untreated.
    needs: [poisons 18, Dokujutsu 8]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Morte Rubra agindo}
    activities:
      - {needs: poisons 1, tags: situational, does: {status: Morte Rubra agindo}}

  - kind: status
    name: Morte Rubra agindo
    english: Red Death working
    always:
      like: Envenenado
      on end: {status: Morte Rubra no sangue}

  - kind: status
    name: Morte Rubra no sangue
    english: Red Death in the blood
    always:
      tags: [poison, Morte Rubra]
      traits: its own cause
      duration: removed
      each turn:
        test: vigour
        at: "16 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Sangue fervendo
          - {when: while Sangue fervendo, harm: 15}
          - spend: Morte Rubra
          - {when: spent Morte Rubra 2, end: Morte Rubra, renew: Morte Rubra, status: Colapso do veneno}

  - kind: status
    name: Sangue fervendo
    english: Boiling blood
    always:
      tags: [poison, Morte Rubra]
      duration: rest
      traits: spares resistance
      adjusts: {to: tests, by: -3, group: Morte Rubra}

  - kind: item
    name: Veneno do Escorpião Vermelho
    english: Red Scorpion Venom
    page: 47
    price: 200
    automated: partly
    about:
      pt: Nível V. Na arma; Vigor contra 16 + ½ Venefício, ou −3 nos testes por um dia, 10 de Vitalidade por turno e um turno paralisado. Na terceira falha fica paralisado, e depois inconsciente com Vitalidade 0.
      en: Level V. On a weapon; Vigour against 16 + ½ Poisons, or −3 to tests for a day, 10 vitality a turn and one turn paralysed. The third failure paralyses, and then leaves it unconscious at 0 vitality.
    left:
      pt: Os testes fora de uma luta, e a morte depois de 3 dias sem tratamento.
      en: The tests outside a fight, and the death after 3 days untreated.
    needs: [poisons 18, Dokujutsu 8]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Veneno do Escorpião Vermelho agindo}

  - kind: status
    name: Veneno do Escorpião Vermelho agindo
    english: Red Scorpion Venom working
    always:
      like: Envenenado
      on end: {status: Veneno do Escorpião Vermelho no sangue}

  - kind: status
    name: Veneno do Escorpião Vermelho no sangue
    english: Red Scorpion Venom in the blood
    always:
      tags: [poison, Veneno do Escorpião Vermelho]
      traits: its own cause
      duration: removed
      each turn:
        test: vigour
        at: "16 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Agonia do escorpião
          - {when: not while Agonia do escorpião, harm: 10, give: paralysed, turns: 1}
          - spend: Veneno do Escorpião Vermelho
          - {when: spent Veneno do Escorpião Vermelho 2, end: Veneno do Escorpião Vermelho, renew: Veneno do Escorpião Vermelho, status: Colapso do veneno}

  - kind: status
    name: Agonia do escorpião
    english: Scorpion agony
    always:
      tags: [poison, Veneno do Escorpião Vermelho]
      duration: rest
      traits: spares resistance
      adjusts: {to: tests, by: -3, group: Veneno do Escorpião Vermelho}
      vitality each turn: -10

  - kind: item
    name: Veneno da Salamandra Negra
    english: Black Salamander Venom
    page: 47
    price: 200
    automated: partly
    about:
      pt: Nível V. Na arma; Vigor contra 16 + ½ Venefício, ou −3 nos testes por um dia, 10 de Vitalidade por turno e um turno paralisado. Na terceira falha fica paralisado, e depois inconsciente com Vitalidade 0.
      en: Level V. On a weapon; Vigour against 16 + ½ Poisons, or −3 to tests for a day, 10 vitality a turn and one turn paralysed. The third failure paralyses, and then leaves it unconscious at 0 vitality.
    left:
      pt: Os testes fora de uma luta, e a morte depois de 3 dias sem tratamento.
      en: The tests outside a fight, and the death after 3 days untreated.
    needs: [poisons 18, Dokujutsu 8]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Veneno da Salamandra Negra agindo}

  - kind: status
    name: Veneno da Salamandra Negra agindo
    english: Black Salamander Venom working
    always:
      like: Envenenado
      on end: {status: Veneno da Salamandra Negra no sangue}

  - kind: status
    name: Veneno da Salamandra Negra no sangue
    english: Black Salamander Venom in the blood
    always:
      tags: [poison, Veneno da Salamandra Negra]
      traits: its own cause
      duration: removed
      each turn:
        test: vigour
        at: "16 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Agonia da salamandra
          - {when: not while Agonia da salamandra, harm: 10, give: paralysed, turns: 1}
          - spend: Veneno da Salamandra Negra
          - {when: spent Veneno da Salamandra Negra 2, end: Veneno da Salamandra Negra, renew: Veneno da Salamandra Negra, status: Colapso do veneno}

  - kind: status
    name: Agonia da salamandra
    english: Salamander agony
    always:
      tags: [poison, Veneno da Salamandra Negra]
      duration: rest
      traits: spares resistance
      adjusts: {to: tests, by: -3, group: Veneno da Salamandra Negra}
      vitality each turn: -10
