import { type Grammar, parseIrregularForms } from './grammar'

/** `achèt-`, `possèd-`, `appell-`, `emploi-`, `commenç-`, `mange-`. */
function listVerbStems(stem: string): string[] {
  return [
    stem.replace(/è(?=[^aeiou]+$)/, 'e'),
    stem.replace(/è(?=[^aeiou]+$)/, 'é'),
    stem.replace(/(?<=e)([lt])\1$/, '$1'),
    stem
      .replace(/(?<=[aou])i$/, 'y')
      .replace(/ç$/, 'c')
      .replace(/ge$/, 'g')
  ]
}

export const grammar: Grammar = {
  functionWords: `après avant chez contre depuis dès devant entre envers jusque lors malgré parmi pendant selon sous vers
    via afin ainsi alors aussi autant car cependant comme comment déjà donc dont encore enfin ensuite jamais là lorsque
    moins ni non parce peu plus plutôt pourquoi pourtant puis puisque quand quoi si souvent tandis tant toujours
    toutefois très trop assez beaucoup aucun aucune autre autres ça celle celles celui ceux certain certains certaines
    chacun chacune chaque ci elles lequel laquelle lesquels lesquelles auquel mêmes plusieurs quelque quelques rien tel
    telle tels telles tous tout toute toutes peut peuvent pouvait pourrait pourra puisse pu doit doivent devait devrait`,
  contentWords: 'faire',
  contextWords: {
    singular: "le la l' un une du au ce cet cette son sa chaque",
    plural: 'les des aux ces ses leurs plusieurs',
    determiners: 'leur',
    prepositions: "de d' par sans"
  },
  linkingPrepositions: "de d' du des à",
  articles: "la l'",
  adverbs: /(?:[ae]m|que|lle|ive|use|ale|ecte)ment$|^partir$/,
  plurals: {
    rules: [
      { suffixes: 's', stem: /..[^s]$/ },
      { suffixes: 'x', stem: /.[aeo]u$/ },
      { suffixes: 'aux', replacement: 'al' },
      { suffixes: 'aux', replacement: 'ail' }
    ],
    irregular: parseIrregularForms({ œil: 'yeux', ciel: 'cieux' })
  },
  verbs: {
    rules: [
      {
        suffixes: 'e ent ez ons é és ée ées a èrent ait aient ant era eront erait eraient',
        replacement: 'er',
        alternate: listVerbStems
      },
      {
        suffixes: 'i ie it is irent issent issez isse issait issaient issant ira iront irait ent ait ant',
        replacement: 'ir'
      },
      {
        suffixes: '- ent ez e u ue it irent ait aient ant ra ront rait',
        replacement: 're',
        stem: /..(?:[nr]d|tt|iv|mp)$/
      },
      { suffixes: 't te sent se sit sirent sait saient sant ra', replacement: 're', stem: /.ui$/ },
      { suffixes: 'ient iennent ienne int inrent enu enue enait enant iendra', replacement: 'enir', stem: /[tv]$/ },
      { suffixes: 'end ennent enne is ise it irent enait enant', replacement: 'endre', stem: /pr$/ },
      { suffixes: 'et is ise it irent', replacement: 'ettre', stem: /m$/ },
      { suffixes: 't te vent vit vait vant', replacement: 're', stem: /cri$/ },
      { suffixes: 'aît ait aissent aissait u ue ut', replacement: 'aître', stem: /(?:conn|par)$/ },
      { suffixes: 'oit oivent u ue ut', replacement: 'cevoir', stem: /ç$/, alternate: (stem) => [stem.slice(0, -1)] }
    ],
    irregular: parseIrregularForms({
      faire: 'font fit firent faite faisait faisaient faisant fera ferait fasse',
      dire: 'dit dite disent disait',
      voir: 'voit voient vu voyait',
      aller: 'va vont',
      vouloir: 'veut veulent voulu voulait voulut',
      mourir: 'meurt meurent mourut',
      naître: 'né née naît naquit'
    })
  },
  adjectives: {
    rules: [
      { suffixes: 'e', stem: /..[adilnrstué]$/ },
      { suffixes: 'ne', stem: /..n$/ },
      { suffixes: 'le', stem: /..l$/ },
      { suffixes: 've', replacement: 'f' },
      { suffixes: 'euse', replacement: 'eux' },
      { suffixes: 'ère', replacement: 'er' }
    ]
  }
}
