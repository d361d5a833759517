# Poisons of levels II to IV, by the rulings in `poisons.yaml`.
entries:
  - kind: item
    name: Sonífero Efetivo
    english: Effective Soporific
    page: 47
    price: 50
    about:
      pt: Nível II. Dado à vítima; Vigor contra 13 + ½ Venefício, ou −1 em LM, Percepção e suas perícias, e sono. Dura até o descanso (2 horas). Dorme 6 turnos depois da primeira falha, até ser acordado.
      en: Level II. Given to its victim; Vigour against 13 + ½ Poisons, or −1 to LM, Perception and its skills, and sleep. It lasts until a rest (2 hours). It sleeps 6 turns after its first failure, until woken.
    needs: [poisons 12]
    tags: consumable
    activities:
      - needs: poisons 1
        tags: situational
        does:
          - {when: fighting, status: Sonífero Efetivo agindo}
          - when: not fighting
            test: vigour
            at: "13 + poisons/2 + min(1, [Dokujutsu])"
            on failure: [{status: Sonolento}, {status: {like: Sono do veneno, tags: [poison, Sonífero Efetivo], escapes: {by another: yes, action: standard}}}]

  - kind: status
    name: Sonífero Efetivo agindo
    english: Effective Soporific working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Sonífero Efetivo no sangue}
        - when: not fighting
          test: vigour
          at: "13 + poisons/2 + min(1, [Dokujutsu])"
          on failure: [{status: Sonolento}, {status: {like: Sono do veneno, tags: [poison, Sonífero Efetivo], escapes: {by another: yes, action: standard}}}]

  - kind: status
    name: Sonífero Efetivo no sangue
    english: Effective Soporific in the blood
    always:
      tags: [poison, Sonífero Efetivo]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "13 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Sonolento
          - when: not while Sonolento
            status:
              name: Adormecendo
              english: Falling asleep
              tags: [poison, Sonífero Efetivo]
              turns: 6
              on end:
                when: while Sonolento
                status: {like: Sono do veneno, tags: [poison, Sonífero Efetivo], escapes: {by another: yes, action: standard}}
        on success:
          - spend: Sonífero Efetivo
          - {when: spent Sonífero Efetivo 2, end: Sonífero Efetivo, renew: Sonífero Efetivo}
          - when: [spent Sonífero Efetivo 2, while Sonolento]
            status:
              name: Sonífero Efetivo contido
              english: Effective Soporific held off
              tags: [poison, Sonífero Efetivo]
              duration: scene
              on end: {when: while Veneno no corpo, status: Sonolento}
          - {when: [spent Sonífero Efetivo 2, while Sonolento], status: Veneno no corpo}

  - kind: status
    name: Sonolento
    english: Drowsy
    always:
      tags: [poison, Sonífero Efetivo]
      duration: rest
      traits: spares resistance
      adjusts: {to: [lm, perception, search, alertness, tracking], by: -1, group: Sonífero Efetivo}

  - kind: item
    name: Veneno Paralisante Efetivo
    english: Effective Paralysing Poison
    page: 47
    price: 50
    about:
      pt: Nível II. Na arma; Vigor contra 13 + ½ Venefício, ou tonto. Dura até o descanso (4 horas).
      en: Level II. On a weapon; Vigour against 13 + ½ Poisons, or dizzy. It lasts until a rest (4 hours).
    needs: [poisons 12]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Veneno Paralisante Efetivo agindo}

  - kind: status
    name: Veneno Paralisante Efetivo agindo
    english: Effective Paralysing Poison working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Veneno Paralisante Efetivo no sangue}
        - when: not fighting
          test: vigour
          at: "13 + poisons/2 + min(1, [Dokujutsu])"
          on failure: {status: Tontura do veneno}

  - kind: status
    name: Veneno Paralisante Efetivo no sangue
    english: Effective Paralysing Poison in the blood
    always:
      tags: [poison, Veneno Paralisante Efetivo]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "13 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Tontura do veneno
        on success:
          - spend: Veneno Paralisante Efetivo
          - {when: spent Veneno Paralisante Efetivo 2, end: Veneno Paralisante Efetivo, renew: Veneno Paralisante Efetivo}
          - when: [spent Veneno Paralisante Efetivo 2, while Tontura do veneno]
            status:
              name: Veneno Paralisante Efetivo contido
              english: Effective Paralysing Poison held off
              tags: [poison, Veneno Paralisante Efetivo]
              duration: scene
              on end: {when: while Veneno no corpo, status: Tontura do veneno}
          - {when: [spent Veneno Paralisante Efetivo 2, while Tontura do veneno], status: Veneno no corpo}

  - kind: status
    name: Tontura do veneno
    english: Poison dizziness
    always:
      tags: [poison, Veneno Paralisante Efetivo]
      duration: rest
      includes: dizzy

  - kind: item
    name: Veneno Artificial Potente
    english: Potent Artificial Poison
    page: 47
    price: 75
    about:
      pt: Nível III. Na arma; Vigor contra 14 + ½ Venefício, ou −2 nos testes, menos nos de resistência. Dura até o descanso (4 horas).
      en: Level III. On a weapon; Vigour against 14 + ½ Poisons, or −2 to tests, but for those to resist. It lasts until a rest (4 hours).
    needs: [poisons 14]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Veneno Artificial Potente agindo}

  - kind: status
    name: Veneno Artificial Potente agindo
    english: Potent Artificial Poison working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Veneno Artificial Potente no sangue}
        - when: not fighting
          test: vigour
          at: "14 + poisons/2 + min(1, [Dokujutsu])"
          on failure: {status: Dor forte do veneno}

  - kind: status
    name: Veneno Artificial Potente no sangue
    english: Potent Artificial Poison in the blood
    always:
      tags: [poison, Veneno Artificial Potente]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "14 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Dor forte do veneno
        on success:
          - spend: Veneno Artificial Potente
          - {when: spent Veneno Artificial Potente 2, end: Veneno Artificial Potente, renew: Veneno Artificial Potente}
          - when: [spent Veneno Artificial Potente 2, while Dor forte do veneno]
            status:
              name: Veneno Artificial Potente contido
              english: Potent Artificial Poison held off
              tags: [poison, Veneno Artificial Potente]
              duration: scene
              on end: {when: while Veneno no corpo, status: Dor forte do veneno}
          - {when: [spent Veneno Artificial Potente 2, while Dor forte do veneno], status: Veneno no corpo}

  - kind: status
    name: Dor forte do veneno
    english: Sharp poison pain
    always:
      tags: [poison, Veneno Artificial Potente]
      duration: rest
      traits: spares resistance
      adjusts: {to: tests, by: -2, group: Veneno Artificial Potente}

  - kind: item
    name: Sonífero Potente
    english: Potent Soporific
    page: 47
    price: 100
    about:
      pt: Nível IV. Dado à vítima; Vigor contra 15 + ½ Venefício, ou −2 em LM, Percepção e suas perícias, e sono. Dura até o descanso (2 horas). Dorme 4 turnos depois da primeira falha, até ser acordado.
      en: Level IV. Given to its victim; Vigour against 15 + ½ Poisons, or −2 to LM, Perception and its skills, and sleep. It lasts until a rest (2 hours). It sleeps 4 turns after its first failure, until woken.
    needs: [poisons 16]
    tags: consumable
    activities:
      - needs: poisons 1
        tags: situational
        does:
          - {when: fighting, status: Sonífero Potente agindo}
          - when: not fighting
            test: vigour
            at: "15 + poisons/2 + min(1, [Dokujutsu])"
            on failure: [{status: Muito sonolento}, {status: {like: Sono do veneno, tags: [poison, Sonífero Potente], escapes: {by another: yes, action: full}}}]

  - kind: status
    name: Sonífero Potente agindo
    english: Potent Soporific working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Sonífero Potente no sangue}
        - when: not fighting
          test: vigour
          at: "15 + poisons/2 + min(1, [Dokujutsu])"
          on failure: [{status: Muito sonolento}, {status: {like: Sono do veneno, tags: [poison, Sonífero Potente], escapes: {by another: yes, action: full}}}]

  - kind: status
    name: Sonífero Potente no sangue
    english: Potent Soporific in the blood
    always:
      tags: [poison, Sonífero Potente]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "15 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Muito sonolento
          - when: not while Muito sonolento
            status:
              name: Adormecendo
              english: Falling asleep
              tags: [poison, Sonífero Potente]
              turns: 4
              on end:
                when: while Muito sonolento
                status: {like: Sono do veneno, tags: [poison, Sonífero Potente], escapes: {by another: yes, action: full}}
        on success:
          - spend: Sonífero Potente
          - {when: spent Sonífero Potente 2, end: Sonífero Potente, renew: Sonífero Potente}
          - when: [spent Sonífero Potente 2, while Muito sonolento]
            status:
              name: Sonífero Potente contido
              english: Potent Soporific held off
              tags: [poison, Sonífero Potente]
              duration: scene
              on end: {when: while Veneno no corpo, status: Muito sonolento}
          - {when: [spent Sonífero Potente 2, while Muito sonolento], status: Veneno no corpo}

  - kind: status
    name: Muito sonolento
    english: Very drowsy
    always:
      tags: [poison, Sonífero Potente]
      duration: rest
      traits: spares resistance
      adjusts: {to: [lm, perception, search, alertness, tracking], by: -2, group: Sonífero Potente}

  - kind: item
    name: Veneno Paralisante Potente
    english: Potent Paralysing Poison
    page: 47
    price: 100
    automated: partly
    about:
      pt: Nível IV. Na arma; Vigor contra 15 + ½ Venefício, ou tonto. Dura até o descanso (4 horas).
      en: Level IV. On a weapon; Vigour against 15 + ½ Poisons, or dizzy. It lasts until a rest (4 hours).
    left:
      pt: Falhar por 4 ou mais atordoa por 1 turno.
      en: Failing by 4 or more stuns for 1 turn.
    needs: [poisons 16]
    tags: consumable
    states:
      - like: Arma envenenada
        needs: poisons 1
        on hit: {when: [sharp, damaging, grade 3], status: Veneno Paralisante Potente agindo}

  - kind: status
    name: Veneno Paralisante Potente agindo
    english: Potent Paralysing Poison working
    always:
      like: Envenenado
      on end:
        - {when: fighting, status: Veneno Paralisante Potente no sangue}
        - when: not fighting
          test: vigour
          at: "15 + poisons/2 + min(1, [Dokujutsu])"
          on failure: {status: Espasmos do veneno}

  - kind: status
    name: Veneno Paralisante Potente no sangue
    english: Potent Paralysing Poison in the blood
    always:
      tags: [poison, Veneno Paralisante Potente]
      traits: its own cause
      duration: scene
      each turn:
        test: vigour
        at: "15 + poisons/2 + min(1, [Dokujutsu])"
        on failure:
          - status: Espasmos do veneno
        on success:
          - spend: Veneno Paralisante Potente
          - {when: spent Veneno Paralisante Potente 2, end: Veneno Paralisante Potente, renew: Veneno Paralisante Potente}
          - when: [spent Veneno Paralisante Potente 2, while Espasmos do veneno]
            status:
              name: Veneno Paralisante Potente contido
              english: Potent Paralysing Poison held off
              tags: [poison, Veneno Paralisante Potente]
              duration: scene
              on end: {when: while Veneno no corpo, status: Espasmos do veneno}
          - {when: [spent Veneno Paralisante Potente 2, while Espasmos do veneno], status: Veneno no corpo}

  - kind: status
    name: Espasmos do veneno
    english: Poison spasms
    always:
      tags: [poison, Veneno Paralisante Potente]
      duration: rest
      includes: dizzy
