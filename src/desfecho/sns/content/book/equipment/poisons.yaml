# Poisons, from the skill Venefício. A price is that of one dose's ingredients.
# Rulings: the difficulty follows the skill of whoever applies it, a coat lasts for the scene,
# hours last until a rest, and outside a fight one test decides. Each dose has its own tests and
# damage, but one poison's penalty counts once.
entries:
  - kind: status
    name: Arma envenenada
    english: Poisoned weapon
    always: {duration: scene, group: Arma envenenada, lasts while: not while Energizar or has Dokujutsu}

  - kind: status
    name: Envenenado
    english: Poisoned
    always: {turns: "2 - min(1, [Dokujutsu])", traits: a dose}

  # An antidote or a rest ends this too, and then nothing that was held off comes back.
  - kind: status
    name: Veneno no corpo
    english: Poison in the body
    always: {tags: poison, duration: rest}

  - kind: status
    name: Sono do veneno
    english: Drugged sleep
    always: {includes: unconscious, duration: rest}

  - kind: item
    name: Antídoto
    english: Antidote
    aliases: [Antídotos, Antidotes]
    page: 47
    automated: partly
    about:
      pt: Em 2 turnos tira os venenos, e deixa fatigado até o descanso. Custa o mesmo que o veneno.
      en: In 2 turns it ends poisons, and leaves its taker fatigued until a rest. It costs what the poison does.
    left:
      pt: Só serve contra o veneno para o qual foi feito.
      en: It works only on the poison that it was made for.
    tags: consumable
    activities:
      - does:
          status:
            name: Antídoto agindo
            english: Antidote working
            turns: 2
            on end: [{end: poison}, {give: fatigued, stacks: no}]

  - kind: item
    name: Veneno Debilitante
    english: Sickening Poison
    page: 47
    price: 10
    automated: partly
    about:
      pt: Nível 0. Dado à vítima; Vigor contra 11 + ½ Venefício, ou −1 nos testes sociais.
      en: Level 0. Given to its victim; Vigour against 11 + ½ Poisons, or −1 to social tests.
    left:
      pt: Encerrar o efeito depois de 2 dias, ou com um teste de Medicina.
      en: Ending the effect after 2 days, or with a Medicine test.
    needs: [poisons 4]
    tags: consumable
    activities:
      - needs: poisons 1
        tags: situational
        does:
          - {when: fighting, status: Veneno Debilitante agindo}
          - when: not fighting
            test: vigour
            at: "11 + poisons/2 + min(1, [Dokujutsu])"
            on failure: {status: Dor de barriga}

  - kind: status
    name: Veneno Debilitante agindo
    english: Sickening Poison working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Veneno Debilitante no sangue}
        - when: not fighting
          test: vigour
          at: "11 + poisons/2 + min(1, [Dokujutsu])"
          on failure: {status: Dor de barriga}

  - kind: status
    name: Veneno Debilitante no sangue
    english: Sickening Poison in the blood
    always:
      tags: [poison, Veneno Debilitante]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "11 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Dor de barriga
        on success:
          - spend: Veneno Debilitante
          - {when: spent Veneno Debilitante 2, end: Veneno Debilitante, renew: Veneno Debilitante}
          - when: [spent Veneno Debilitante 2, while Dor de barriga]
            status:
              name: Veneno Debilitante contido
              english: Sickening Poison held off
              tags: [poison, Veneno Debilitante]
              duration: scene
              on end: {when: while Veneno no corpo, status: Dor de barriga}
          - {when: [spent Veneno Debilitante 2, while Dor de barriga], status: Veneno no corpo}

  - kind: status
    name: Dor de barriga
    english: Stomach ache
    always:
      tags: [poison, Veneno Debilitante]
      traits: spares resistance
      adjusts: {to: [charisma, manipulation, acting, bargaining, gather information, bluffing, intimidation, change attitude], by: -1, group: Veneno Debilitante}

  - kind: item
    name: Veneno Urticante
    english: Itching Poison
    page: 47
    price: 10
    about:
      pt: Nível 0. Dado à vítima; Vigor contra 11 + ½ Venefício, ou −1 nos testes sociais. Dura até o descanso (5 horas).
      en: Level 0. Given to its victim; Vigour against 11 + ½ Poisons, or −1 to social tests. It lasts until a rest (5 hours).
    needs: [poisons 4]
    tags: consumable
    activities:
      - needs: poisons 1
        tags: situational
        does:
          - {when: fighting, status: Veneno Urticante agindo}
          - when: not fighting
            test: vigour
            at: "11 + poisons/2 + min(1, [Dokujutsu])"
            on failure: {status: Urticária}

  - kind: status
    name: Veneno Urticante agindo
    english: Itching Poison working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Veneno Urticante no sangue}
        - when: not fighting
          test: vigour
          at: "11 + poisons/2 + min(1, [Dokujutsu])"
          on failure: {status: Urticária}

  - kind: status
    name: Veneno Urticante no sangue
    english: Itching Poison in the blood
    always:
      tags: [poison, Veneno Urticante]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "11 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Urticária
        on success:
          - spend: Veneno Urticante
          - {when: spent Veneno Urticante 2, end: Veneno Urticante, renew: Veneno Urticante}
          - when: [spent Veneno Urticante 2, while Urticária]
            status:
              name: Veneno Urticante contido
              english: Itching Poison held off
              tags: [poison, Veneno Urticante]
              duration: scene
              on end: {when: while Veneno no corpo, status: Urticária}
          - {when: [spent Veneno Urticante 2, while Urticária], status: Veneno no corpo}

  - kind: status
    name: Urticária
    english: Rash
    always:
      tags: [poison, Veneno Urticante]
      duration: rest
      traits: spares resistance
      adjusts: {to: [charisma, manipulation, acting, bargaining, gather information, bluffing, intimidation, change attitude], by: -1, group: Veneno Urticante}

  - kind: item
    name: Veneno Artificial
    english: Artificial Poison
    page: 47
    price: 10
    about:
      pt: Nível 0. Na arma; Vigor contra 11 + ½ Venefício, ou −1 nos testes, menos nos de resistência. Dura até o descanso (4 horas).
      en: Level 0. On a weapon; Vigour against 11 + ½ Poisons, or −1 to tests, but for those to resist. It lasts until a rest (4 hours).
    needs: [poisons 4]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Veneno Artificial agindo}

  - kind: status
    name: Veneno Artificial agindo
    english: Artificial Poison working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Veneno Artificial no sangue}
        - when: not fighting
          test: vigour
          at: "11 + poisons/2 + min(1, [Dokujutsu])"
          on failure: {status: Dor do veneno}

  - kind: status
    name: Veneno Artificial no sangue
    english: Artificial Poison in the blood
    always:
      tags: [poison, Veneno Artificial]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "11 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Dor do veneno
        on success:
          - spend: Veneno Artificial
          - {when: spent Veneno Artificial 2, end: Veneno Artificial, renew: Veneno Artificial}
          - when: [spent Veneno Artificial 2, while Dor do veneno]
            status:
              name: Veneno Artificial contido
              english: Artificial Poison held off
              tags: [poison, Veneno Artificial]
              duration: scene
              on end: {when: while Veneno no corpo, status: Dor do veneno}
          - {when: [spent Veneno Artificial 2, while Dor do veneno], status: Veneno no corpo}

  - kind: status
    name: Dor do veneno
    english: Poison pain
    always:
      tags: [poison, Veneno Artificial]
      duration: rest
      traits: spares resistance
      adjusts: {to: tests, by: -1, group: Veneno Artificial}

  - kind: item
    name: Sonífero Menor
    english: Lesser Soporific
    page: 47
    price: 25
    about:
      pt: Nível I. Dado à vítima; Vigor contra 12 + ½ Venefício, ou sono. Dura até o descanso (2 horas). Dorme 6 turnos depois da primeira falha, até ser acordado.
      en: Level I. Given to its victim; Vigour against 12 + ½ Poisons, or sleep. It lasts until a rest (2 hours). It sleeps 6 turns after its first failure, until woken.
    needs: [poisons 10]
    tags: consumable
    activities:
      - needs: poisons 1
        tags: situational
        does:
          - {when: fighting, status: Sonífero Menor agindo}
          - when: not fighting
            test: vigour
            at: "12 + poisons/2 + min(1, [Dokujutsu])"
            on failure: [{status: Sono leve}, {status: {like: Sono do veneno, tags: [poison, Sonífero Menor], escapes: {by another: yes, action: move}}}]

  - kind: status
    name: Sonífero Menor agindo
    english: Lesser Soporific working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Sonífero Menor no sangue}
        - when: not fighting
          test: vigour
          at: "12 + poisons/2 + min(1, [Dokujutsu])"
          on failure: [{status: Sono leve}, {status: {like: Sono do veneno, tags: [poison, Sonífero Menor], escapes: {by another: yes, action: move}}}]

  - kind: status
    name: Sonífero Menor no sangue
    english: Lesser Soporific in the blood
    always:
      tags: [poison, Sonífero Menor]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "12 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Sono leve
          - when: not while Sono leve
            status:
              name: Adormecendo
              english: Falling asleep
              tags: [poison, Sonífero Menor]
              turns: 6
              on end:
                when: while Sono leve
                status: {like: Sono do veneno, tags: [poison, Sonífero Menor], escapes: {by another: yes, action: move}}
        on success:
          - spend: Sonífero Menor
          - {when: spent Sonífero Menor 2, end: Sonífero Menor, renew: Sonífero Menor}
          - when: [spent Sonífero Menor 2, while Sono leve]
            status:
              name: Sonífero Menor contido
              english: Lesser Soporific held off
              tags: [poison, Sonífero Menor]
              duration: scene
              on end: {when: while Veneno no corpo, status: Sono leve}
          - {when: [spent Sonífero Menor 2, while Sono leve], status: Veneno no corpo}

  - kind: status
    name: Sono leve
    english: Sleepy
    always:
      tags: [poison, Sonífero Menor]
      duration: rest

  - kind: item
    name: Veneno Paralisante Menor
    english: Lesser Paralysing Poison
    page: 47
    price: 25
    about:
      pt: Nível I. Na arma; Vigor contra 12 + ½ Venefício, ou fatigado. Dura até o descanso (4 horas).
      en: Level I. On a weapon; Vigour against 12 + ½ Poisons, or fatigued. It lasts until a rest (4 hours).
    needs: [poisons 10]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Veneno Paralisante Menor agindo}

  - kind: status
    name: Veneno Paralisante Menor agindo
    english: Lesser Paralysing Poison working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Veneno Paralisante Menor no sangue}
        - when: not fighting
          test: vigour
          at: "12 + poisons/2 + min(1, [Dokujutsu])"
          on failure: {status: Cansaço do veneno}

  - kind: status
    name: Veneno Paralisante Menor no sangue
    english: Lesser Paralysing Poison in the blood
    always:
      tags: [poison, Veneno Paralisante Menor]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "12 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Cansaço do veneno
        on success:
          - spend: Veneno Paralisante Menor
          - {when: spent Veneno Paralisante Menor 2, end: Veneno Paralisante Menor, renew: Veneno Paralisante Menor}
          - when: [spent Veneno Paralisante Menor 2, while Cansaço do veneno]
            status:
              name: Veneno Paralisante Menor contido
              english: Lesser Paralysing Poison held off
              tags: [poison, Veneno Paralisante Menor]
              duration: scene
              on end: {when: while Veneno no corpo, status: Cansaço do veneno}
          - {when: [spent Veneno Paralisante Menor 2, while Cansaço do veneno], status: Veneno no corpo}

  - kind: status
    name: Cansaço do veneno
    english: Poison fatigue
    always:
      tags: [poison, Veneno Paralisante Menor]
      duration: rest
      includes: fatigued
