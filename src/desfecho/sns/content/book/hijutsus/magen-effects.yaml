# Magen's afflictions and phantasms.
entries:
  - kind: effect
    name: Amedrontar
    english: Frighten
    page: 235
    level: 2
    about:
      pt: "Aflição: assustado."
      en: "An affliction: frightened."
    attacks:
      - like: Ilusão mental
        when: not rival spent Amedrontar
        on hit:
          - status: {like: Aflição, name: Amedrontar, english: Frighten, includes: frightened}
            spend: Amedrontar

  - kind: evolution
    name: Amedrontar 5
    english: Frighten 5
    of: Amedrontar
    page: 235
    level: 5
    about:
      pt: A vítima fica amedrontada.
      en: The victim is scared.
    attacks:
      - on hit:
          - status: {like: Aflição, name: Amedrontar, english: Frighten, includes: scared}
            spend: Amedrontar

  - kind: evolution
    name: Amedrontar 8
    english: Frighten 8
    of: Amedrontar
    page: 235
    level: 8
    about:
      pt: A vítima fica aterrorizada.
      en: The victim is terrified.
    attacks:
      - on hit:
          - status: {like: Aflição, name: Amedrontar, english: Frighten, includes: terrified}
            spend: Amedrontar

  - kind: effect
    name: Fadigar
    english: Weary
    page: 236
    level: 2
    about:
      pt: "Aflição: fatigado, sem somar a outro cansaço."
      en: "An affliction: fatigued, adding to no other tiredness."
    attacks:
      - like: Ilusão mental
        when: not rival spent Fadigar
        on hit:
          - status: {like: Aflição, name: Fadigar, english: Weary, includes: fatigued}
            spend: Fadigar

  - kind: evolution
    name: Fadigar 5
    english: Weary 5
    of: Fadigar
    page: 236
    level: 5
    about:
      pt: A vítima fica exausta.
      en: The victim is exhausted.
    attacks:
      - on hit:
          - status: {like: Aflição, name: Fadigar, english: Weary, includes: exhausted}
            spend: Fadigar

  - kind: effect
    name: Desequilibrar
    english: Unbalance
    page: 236
    level: 3
    about:
      pt: "Aflição: caído, sem poder se levantar até o fim do seu próximo turno."
      en: "An affliction: prone, and unable to rise until its next turn ends."
    attacks:
      - like: Ilusão mental
        when: not rival spent Desequilibrar
        on hit:
          - status: {like: Aflição, name: Desequilibrar, english: Unbalance, includes: prone, turns: 1, on end: prone}
            spend: Desequilibrar

  - kind: evolution
    name: Desequilibrar 6
    english: Unbalance 6
    of: Desequilibrar
    page: 236
    level: 6
    about:
      pt: Não se levanta por dois turnos.
      en: It cannot rise for two turns.
    attacks:
      - on hit:
          - status: {like: Aflição, name: Desequilibrar, english: Unbalance, includes: prone, on end: prone}
            spend: Desequilibrar

  - kind: effect
    name: Falsa Velocidade
    english: False Speed
    page: 237
    level: 3
    about:
      pt: "Fantasma, por 2 de chakra e a ação de uma finta: quem não nota fica fintado até o fim do seu turno, mesmo à distância."
      en: "A phantasm, for 2 chakra and a feint's action: one who does not notice is feinted until your turn ends, even at range."
    attacks:
      - chakra: 2
        when: not rival while sees chakra
        resist: intelligence
        resist difficulty: 8 + common
        on hit: {give: feinted, turns: 1, whose: user}
        stages: {level: "100 - 100 [Ponto Cego]", action: move}

  - kind: effect
    name: Aliviamento
    english: False Relief
    page: 237
    level: 4
    about:
      pt: "Aflição: desprevenido, mesmo depois de atacado."
      en: "An affliction: off guard, even once attacked."
    attacks:
      - like: Ilusão mental
        when: not rival spent Aliviamento
        on hit:
          - status: {like: Aflição, name: Aliviamento, english: False Relief, includes: off guard}
            spend: Aliviamento

  - kind: evolution
    name: Aliviamento 7
    english: False Relief 7
    of: Aliviamento
    page: 237
    level: 7
    about:
      pt: Dura 3 turnos.
      en: It lasts 3 turns.
    attacks:
      - on hit:
          - status: {like: Aflição, name: Aliviamento, english: False Relief, includes: off guard, turns: 3}
            spend: Aliviamento

  - kind: evolution
    name: Aliviamento 10
    english: False Relief 10
    of: Aliviamento
    page: 237
    level: 10
    about:
      pt: Não pode ser resistido.
      en: It cannot be resisted.
    activities:
      - name: Aliviamento irresistível
        english: Irresistible Relief
        targets: 20
        when: not rival spent Aliviamento
        does:
          - status: {like: Aflição, name: Aliviamento, english: False Relief, includes: off guard, turns: 3}
            spend: Aliviamento

  - kind: effect
    name: Falsa Posição
    english: False Position
    page: 237
    level: 4
    about:
      pt: Fantasma sustentado. Cada inimigo testa antes de atacar você, já no lançamento ou ao chegar. Se não nota, você tem camuflagem parcial contra ele, que testa de novo a cada acerto, 1 mais fácil por vez. Quem nota fica imune na cena.
      en: A sustained phantasm. Each enemy tests before it attacks you, at the casting or on arriving. Against one who does not notice you have partial concealment, and it tests again with each hit, 1 easier each time. One who notices is immune for the scene.
    attacks:
      - targets: 20
        when: [not rival while sees chakra, not rival spent Falsa Posição or rival while Mira iludida]
        resist: intelligence
        resist difficulty: 8 + common
        on use: {status: {name: Falsa Posição, english: False Position, duration: sustained}}
        on hit:
          spend: Falsa Posição
          status:
            name: Mira iludida
            english: Misled aim
            duration: scene
            adjusts: {to: rival concealment, by: "1 + steps(level, 7)", when: rival while Falsa Posição}
            lasts while: not while sees chakra
            on hit:
              when: rival while Falsa Posição
              to: user
              test: intelligence
              at: 8 + common
              eased by: Falsa Posição
              on success: {to: user, end: Mira iludida}
              on failure: {to: user, spend: Falsa Posição}
        on miss: {spend: Falsa Posição, end: Mira iludida}

      - name: Iludir quem chega
        english: Mislead a newcomer
        like: Falsa Posição
        needs: while Falsa Posição
        when: [not rival while sees chakra, not rival spent Falsa Posição]
        tags: situational
        action: reaction
        chakra: 0
        on use: []

  - kind: evolution
    name: Falsa Posição 7
    english: False Position 7
    of: Falsa Posição
    page: 237
    level: 7
    about:
      pt: A camuflagem é total.
      en: The concealment is total.

  - kind: evolution
    name: Falsa Posição 10
    english: False Position 10
    of: Falsa Posição
    page: 237
    level: 10
    automated: partly
    about:
      pt: Você escolhe para onde vai o ataque que erra.
      en: You choose where an attack that misses goes.
    left:
      pt: Quem é atingido pelo ataque desviado.
      en: Whom the misdirected attack hits.
    attacks:
      - left: {pt: Quem é atingido pelo ataque desviado., en: Whom the misdirected attack hits.}

  - kind: effect
    name: Atordoar
    english: Stun
    page: 238
    level: 5
    about:
      pt: "Aflição: atordoado até o fim do seu próximo turno. Pode ser repetido."
      en: "An affliction: stunned until its next turn ends. It can be repeated."
    attacks:
      - like: Ilusão mental
        on hit:
          - status: {like: Aflição, name: Atordoar, english: Stun, includes: stunned, turns: 1}

  - kind: evolution
    name: Atordoar 8
    english: Stun 8
    of: Atordoar
    page: 238
    level: 8
    about:
      pt: Também desprevenida, enquanto durar.
      en: Off guard too, while it lasts.
    attacks:
      - on hit:
          - status: {like: Aflição, name: Atordoar, english: Stun, includes: [stunned, off guard], turns: 1}
