# An evolution takes a pick of its own, and changes its effect from its level on (SNS-61).
entries:
  - kind: evolution
    name: Criar Arma 6
    english: Create Weapon 6
    aliases: [Criar Arma Nv 6, Criar Arma Nível 6]
    of: Criar Arma
    level: 6
    page: 96
    about:
      pt: Também cria armas pesadas, e para os maiores que médio.
      en: Also makes heavy weapons, and for those larger than medium.

  - kind: evolution
    name: Orbe 7
    english: Orb 7
    aliases: [Orbe Nv 7, Orbe Nível 7]
    of: Orbe
    level: 7
    page: 96
    about:
      pt: Custa metade do chakra, e não aceita aptidões de técnica.
      en: Costs half the chakra, and takes no technique aptitudes.
    attacks: {chakra: level/2, tags: no meta}

  - kind: evolution
    name: Raio 5
    english: Ray 5
    aliases: [Raio Nv 5, Raio Nível 5]
    of: Raio
    level: 5
    page: 96
    about:
      pt: Um alvo para cada 2 níveis do poder.
      en: One target for each 2 levels of the power.
    attacks: {targets: power//2}

  - kind: evolution
    name: Raio 8
    english: Ray 8
    aliases: [Raio Nv 8, Raio Nível 8]
    of: Raio
    level: 8
    page: 96
    about:
      pt: Com uma ação completa, +2 de dano num só alvo.
      en: For a full action, +2 damage to one target.
    attacks: {name: Raio concentrado, english: Focused Ray, like: Raio, action: full, damage: 2 level + 2}

  - kind: evolution
    name: Restringente 6
    english: Snare 6
    aliases: [Restringente Nv 6, Restringente Nível 6]
    of: Restringente
    level: 6
    page: 97
    about:
      pt: As vítimas ficam impedidas em vez de lentas.
      en: Its victims are restrained instead of slowed.
    attacks: {condition: restrained}

  - kind: evolution
    name: Barreira 6
    english: Barrier 6
    aliases: [Barreira Nv 6, Barreira Nível 6]
    of: Barreira
    level: 6
    page: 98
    about:
      pt: Vira uma redoma, que também enjaula um inimigo com CD −2.
      en: Becomes a dome, which can also cage an enemy at CD −2.
    attacks:
      name: Jaula
      english: Cage
      adjusts: {to: attack, by: -2}
      on hit: {status: {name: Enjaulado, english: Caged, duration: scene, shows: yes}}
    automated: partly
    left:
      pt: Quebrar a jaula (a dureza da Barreira), e sustentar a que não for sólida.
      en: Breaking the cage (the Barrier's hardness), and sustaining one that is not solid.

  - kind: evolution
    name: Barreira 9
    english: Barrier 9
    aliases: [Barreira Nv 9, Barreira Nível 9]
    of: Barreira
    level: 9
    page: 98
    about:
      pt: "+2 de dureza."
      en: "+2 hardness."
    techniques: {hardness: common + 2}

  - kind: evolution
    name: Flechas 6
    english: Arrows 6
    aliases: [Flechas Nv 6, Flechas Nível 6]
    of: Flechas
    level: 6
    page: 98
    about:
      pt: Se um alvo único esquiva ou antecipa, você pode rolar de novo, por metade do dano.
      en: If a lone target dodges or anticipates, you may roll again, for half the damage.
    attacks:
      - on miss:
          when: [not targets 2, dodge or anticipate]
          to: user
          status: {name: Flechas perdidas, english: Stray arrows, turns: 1, traits: ends when attacking}
      - name: Flechas de novo
        english: Arrows again
        while: Flechas perdidas
        action: reaction
        chakra: 0
        damage: 2 level
        halved: yes
        defences: [dodge, anticipate]
        left: &again
          pt: Quem antecipou fica com a rolagem que já fez, sem pagar de novo.
          en: One who anticipated keeps the roll that it made, and does not pay again.
    automated: partly
    left: *again

  - kind: evolution
    name: Flechas 9
    english: Arrows 9
    aliases: [Flechas Nv 9, Flechas Nível 9]
    of: Flechas
    level: 9
    page: 98
    about:
      pt: A segunda rolagem causa o dano inteiro.
      en: The second roll deals the whole damage.
    attacks: {name: Flechas de novo, halved: no}

  - kind: evolution
    name: Lança 6
    english: Lance 6
    aliases: [Lança Nv 6, Lança Nível 6]
    of: Lança
    level: 6
    page: 98
    about:
      pt: Ignora cobertura, inclusive a de quem está caído.
      en: Ignores cover, that of the prone included.
    attacks: {traits: ignores cover}

  - kind: evolution
    name: Lança 9
    english: Lance 9
    aliases: [Lança Nv 9, Lança Nível 9]
    of: Lança
    level: 9
    page: 98
    about:
      pt: Antes da defesa, o alvo testa Prontidão ou fica desprevenido.
      en: Before its defence, the target tests Alertness or is off guard.
    attacks:
      before: {test: alertness, at: 9 + common, on failure: off guard}

  - kind: evolution
    name: Ricochete 9
    english: Ricochet 9
    aliases: [Ricochete Nv 9, Ricochete Nível 9]
    of: Ricochete
    level: 9
    page: 99
    about:
      pt: "+1 de dano a cada novo alvo, até +5."
      en: "+1 damage with each further target, up to +5."
    attacks:
      adjusts:
        - {to: damage, by: 1, when: place 2, group: ricochet}
        - {to: damage, by: 2, when: place 3, group: ricochet}
        - {to: damage, by: 3, when: place 4, group: ricochet}
        - {to: damage, by: 4, when: place 5, group: ricochet}
        - {to: damage, by: 5, when: place 6, group: ricochet}

  - kind: evolution
    name: Coluna 7
    english: Column 7
    aliases: [Coluna Nv 7, Coluna Nível 7]
    of: Coluna
    level: 7
    page: 99
    about:
      pt: Você escolhe quem é atingido dentro da área.
      en: You choose who is hit within the area.

  - kind: evolution
    name: Coluna 10
    english: Column 10
    aliases: [Coluna Nv 10, Coluna Nível 10]
    of: Coluna
    level: 10
    page: 100
    about:
      pt: Antes da defesa, o alvo testa Prontidão ou se defende com −2.
      en: Before its defence, the target tests Alertness or defends at −2.
    attacks:
      before: {test: alertness, at: 9 + common, on failure: {give: weakened, weakness: 2, scope: defence}}

  - kind: evolution
    name: Nuvem 7
    english: Cloud 7
    aliases: [Nuvem Nv 7, Nuvem Nível 7]
    of: Nuvem
    level: 7
    page: 101
    about:
      pt: É sustentada, sem concentração.
      en: It is sustained, with no concentration.
    activities: {does: {status: {like: Na nuvem, duration: sustained}}}

  - kind: evolution
    name: Nuvem 10
    english: Cloud 10
    aliases: [Nuvem Nv 10, Nuvem Nível 10]
    of: Nuvem
    level: 10
    page: 101
    about:
      pt: O dano fixo dobra, e a nuvem tem +3 de dureza.
      en: Its fixed damage doubles, and the cloud has +3 hardness.
    activities:
      does:
        status:
          like: Na nuvem
          duration: sustained
          each turn: {test: vigour, at: 7 + common, on failure: {damage: 2 level, give: slowed, turns: 1}}

  - kind: evolution
    name: Sopro Destrutivo 7
    english: Destructive Breath 7
    aliases: [Sopro Destrutivo Nv 7, Sopro Destrutivo Nível 7, Sopro 7, Sopro Nv 7]
    of: Sopro Destrutivo
    level: 7
    page: 101
    about:
      pt: Quem esquiva ou antecipa testa Acrobacia ou sofre o dano em grau 1, se não estiver acelerado.
      en: One who dodges or anticipates tests Acrobatics or takes the damage at grade 1, unless accelerated.
    attacks:
      on miss:
        when: [dodge or anticipate, not rival while Acelerado]
        test: acrobatics
        at: 9 + common
        on failure: {grade: 1}

  - kind: evolution
    name: Sopro Destrutivo 10
    english: Destructive Breath 10
    aliases: [Sopro Destrutivo Nv 10, Sopro Destrutivo Nível 10, Sopro 10, Sopro Nv 10]
    of: Sopro Destrutivo
    level: 10
    page: 101
    about:
      pt: Esse dano chega ao grau 2, se a rolagem do ataque chegou.
      en: That damage reaches grade 2, if the attack's roll did.
    attacks:
      left: &remaining
        pt: Dobrar o dano de quem falha na Acrobacia, se a rolagem do ataque daria grau 2 ou mais.
        en: Doubling the damage to one who fails Acrobatics, if the attack's roll would be grade 2 or more.
    automated: narrated
    left: *remaining

  - kind: evolution
    name: Correnteza 8
    english: Current 8
    aliases: [Correnteza Nv 8, Correnteza Nível 8]
    of: Correnteza
    level: 8
    page: 101
    about:
      pt: "Quem é empurrado contra um obstáculo fica atordoado: use Colisão nele."
      en: "One pushed into an obstacle is stunned: use Collision on it."
    activities:
      name: Colisão
      english: Collision
      tags: situational
      action: reaction
      chakra: 0
      targets: 100
      does: {give: stunned, until: end}

  - kind: evolution
    name: Míssil 8
    english: Missile 8
    aliases: [Míssil Nv 8, Míssil Nível 8]
    of: Míssil
    level: 8
    page: 102
    about:
      pt: Após acertar, duas rolagens, com +1 de dano por acerto.
      en: After a hit, two rolls, with +1 damage for each that hits.
    attacks: {follow ups: 2}

  - kind: evolution
    name: Míssil 10
    english: Missile 10
    aliases: [Míssil Nv 10, Míssil Nível 10]
    of: Míssil
    level: 10
    page: 102
    about:
      pt: Após acertar, quatro rolagens.
      en: After a hit, four rolls.
    attacks: {follow ups: 4}

  - kind: evolution
    name: Onda Explosiva 8
    english: Blast Wave 8
    aliases: [Onda Explosiva Nv 8, Onda Explosiva Nível 8]
    of: Onda Explosiva
    level: 8
    page: 102
    about:
      pt: Quem falha no Vigor é empurrado e também fica caído.
      en: One who fails the Vigour test is pushed, and also prone.
    attacks: {condition: prone}

  - kind: evolution
    name: Algemar 8
    english: Shackle 8
    aliases: [Algemar Nv 8, Algemar Nível 8]
    of: Algemar
    level: 8
    page: 102
    about:
      pt: É sustentado, sem concentração.
      en: It is sustained, with no concentration.
    attacks: {condition lasts: sustained}

  - kind: evolution
    name: Algemar 10
    english: Shackle 10
    aliases: [Algemar Nv 10, Algemar Nível 10]
    of: Algemar
    level: 10
    page: 102
    about:
      pt: Até três alvos. Quem já estava algemado fica indefeso.
      en: Up to three targets. One already shackled is helpless.
    attacks:
      targets: 3
      on hit:
        - spend: Algemas
        - when: [rival spent Algemas, rival is restrained]
          give: helpless
          duration: sustained
          escapes: {test: [strength, escape], at: 9 + common}

  - kind: evolution
    name: Imergir 4
    english: Submerge 4
    aliases: [Imergir Nv 4, Imergir Nível 4]
    of: Imergir
    level: 4
    page: 104
    about:
      pt: Imerso, move-se com metade do deslocamento e enxerga normalmente.
      en: Submerged, it moves at half its speed and sees as usual.

  - kind: evolution
    name: Tremor 4
    aliases: [Tremor Nv 4, Tremor Nível 4]
    of: Tremor
    level: 4
    page: 104
    about:
      pt: A área passa de 2 m ao tamanho comum.
      en: Its area grows from 2 m to the common size.

  - kind: evolution
    name: Pele de Pedra 9
    english: Stone Skin 9
    aliases: [Pele de Pedra Nv 9, Pele de Pedra Nível 9]
    of: Pele de Pedra
    level: 9
    page: 104
    about:
      pt: Sustentada, dá 2 de dureza de corpo, e o Soco de Pedra não pode ser bloqueado.
      en: Sustained, it gives 2 body hardness, and Stone Fist cannot be blocked.
    states:
      - hardness: 2
      - name: Soco de Pedra
        traits:
          - {name: blocks powers, when: [rival ranged, rival damaging, not rival beam]}
          - {name: either lethality, when: unarmed}
          - {name: unblockable, when: unarmed}
          - lends its element

  - kind: evolution
    name: Lâmina de Vento 10
    english: Wind Blade 10
    aliases: [Lâmina de Vento Nv 10, Lâmina de Vento Nível 10]
    of: Lâmina de Vento
    level: 10
    page: 107
    about:
      pt: Quem falha na Prontidão fica desprevenido.
      en: One who fails the Alertness test is off guard.
    attacks:
      before:
        when: [not rival while sees chakra, not rival has Kagura Shingan]
        test: alertness
        at: 9 + common
        on failure: off guard

  - kind: evolution
    name: Inflamável 8
    english: Flammable 8
    aliases: [Inflamável Nv 8, Inflamável Nível 8]
    of: Inflamável
    level: 8
    page: 108
    about:
      pt: Qualquer ataque à distância de Katon ou Raiton serve para a Combustão.
      en: Any ranged attack of Katon or Raiton serves for Combustion.

  - kind: evolution
    name: Lâmina de Raios 5
    english: Lightning Blade 5
    aliases: [Lâmina de Raios Nv 5, Lâmina de Raios Nível 5]
    of: Lâmina de Raios
    level: 5
    page: 110
    about:
      pt: Preparar é ação parcial. Numa investida, +2 de dano, e +1 por nível acima de 5.
      en: Readying it is a partial action. In a charge, +2 damage, and +1 for each level past 5.
    attacks:
      tags: charges
      adjusts:
        - {to: least grade, by: 2, when: rival is off guard}
        - {to: damage, by: level - 3, when: using charge}
      on miss:
        when: [using charge, dodge or anticipate, not while Acelerado, not has Nidan Sharingan]
        to: user
        status: {name: Aberto a ataque oportuno, english: Open to an opportunity attack, turns: 1, shows: yes}
    states: {action: partial}

  - kind: evolution
    name: Lâmina de Raios 7
    english: Lightning Blade 7
    aliases: [Lâmina de Raios Nv 7, Lâmina de Raios Nível 7]
    of: Lâmina de Raios
    level: 7
    page: 110
    about:
      pt: Ignora toda a dureza; de uma barreira de Raiton, metade, e de uma de Fuuton, nada.
      en: Ignores all hardness; half of a Raiton barrier's, and none of a Fuuton one's.
    attacks: {pierce: 1000, traits: pierces barriers}

  - kind: evolution
    name: Lâmina de Raios 9
    english: Lightning Blade 9
    aliases: [Lâmina de Raios Nv 9, Lâmina de Raios Nível 9]
    of: Lâmina de Raios
    level: 9
    page: 110
    about:
      pt: O crítico começa um número antes.
      en: It is critical from one lower.
    attacks: {critical: 14}

  - kind: evolution
    name: Arma Elétrica 8
    english: Electric Weapon 8
    aliases: [Arma Elétrica Nv 8, Arma Elétrica Nível 8]
    of: Arma Elétrica
    level: 8
    page: 111
    about:
      pt: Destrói a arma comum que a bloqueia ou é bloqueada por ela.
      en: Destroys a common weapon that blocks it or is blocked by it.
    states:
      left: &broken
        pt: A arma comum destruída num bloqueio, e o acerto automático que vem com isso.
        en: The common weapon destroyed in a block, and the automatic hit that comes with it.
    automated: narrated
    left: *broken

  - kind: evolution
    name: Névoa 5
    english: Mist 5
    aliases: [Névoa Nv 5, Névoa Nível 5]
    of: Névoa
    level: 5
    page: 112
    about:
      pt: Camuflagem parcial no corpo a corpo, e total à distância.
      en: Partial concealment in melee, and total at range.
    activities:
      does:
        status:
          like: Na névoa
          adjusts:
            - {to: concealment, by: 1, when: [not rival while Byakugan, not rival while Sensor]}
            - {to: concealment, by: 2, when: [not rival melee, not rival while Byakugan, not rival while Sensor]}
    automated: partly
    left:
      pt: Deixar desprevenido quem é atacado de longe sem enxergar, salvo com Lutar às Cegas ou um sensor.
      en: Making off guard one who is attacked from afar and cannot see, unless by Blind Fighting or a sensor.

  - kind: evolution
    name: Prisão de Água 9
    english: Water Prison 9
    aliases: [Prisão de Água Nv 9, Prisão de Água Nível 9]
    of: Prisão de Água
    level: 9
    page: 113
    about:
      pt: A prisão sufoca, e por um clone de água é sustentada.
      en: The prison suffocates, and through a water clone is sustained.
    attacks:
      left: &drowning
        pt: O sufocamento (Vigor, dificuldade comum −2), e quebrar a prisão (metade da dureza comum).
        en: Suffocation (Vigour, at common difficulty −2), and breaking the prison (half of common hardness).
    automated: narrated
    left: *drowning

  - kind: evolution
    name: Colisão de Ondas 8
    english: Crashing Waves 8
    aliases: [Colisão de Ondas Nv 8, Colisão de Ondas Nível 8]
    of: Colisão de Ondas
    level: 8
    page: 114
    about:
      pt: 14 de dano.
      en: 14 damage.
    attacks: {damage: 14}

  - kind: evolution
    name: Colisão de Ondas 10
    english: Crashing Waves 10
    aliases: [Colisão de Ondas Nv 10, Colisão de Ondas Nível 10]
    of: Colisão de Ondas
    level: 10
    page: 114
    about:
      pt: 18 de dano, e só se sai nadando com um teste.
      en: 18 damage, and swimming out always takes a test.
    attacks: {damage: 18}
