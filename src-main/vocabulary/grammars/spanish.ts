import { type Grammar, parseIrregularForms } from './grammar'

const ACUTE = '\u0301'

/** Pluralisation adds or removes the written accent: `canción`, `canciones`; `joven`, `jóvenes`. */
function moveAccent(stem: string): string[] {
  const unaccented = stem.normalize('NFD').replace(ACUTE, '')
  return [unaccented, unaccented.replace(/[aeiou](?=[ns]$)/, `$&${ACUTE}`)].map((spelling) => spelling.normalize('NFC'))
}

/** `cuent-`, `piens-`, `busqu-`, `conozc-`, `incluy-`. */
function listVerbStems(stem: string): string[] {
  return [
    stem.replace(/ue(?=[^aeiou]+$)/, 'o'),
    stem.replace(/ie(?=[^aeiou]+$)/, 'e'),
    stem.replace(/qu$/, 'c').replace(/gu$/, 'g').replace(/zc$/, 'c').replace(/uy$/, 'u'),
    stem.replace(/c$/, 'z').replace('ú', 'u').replace('í', 'i')
  ]
}

const CLITICS = ['se', 'lo', 'la', 'le', 'los', 'las', 'les', 'me', 'nos']
const appendClitics = (...suffixes: string[]): string =>
  suffixes.flatMap((suffix) => CLITICS.map((clitic) => suffix + clitic)).join(' ')
const ER_IR_SUFFIXES = `o e en es a an ió ó ieron eron ía ían íamos ido idos ida idas iendo endo iera ieran iese iesen
  ${appendClitics('iéndo')}`

export const grammar: Grammar = {
  functionWords: `ante bajo cabe entre hacia mediante según tras e u aunque mientras pues sino si así aún aun además
    embargo tan tanto ahí allí aquí ahora antes después luego entonces siempre nunca casi solo sólo menos cómo cuál
    cuándo dónde quién cuales quienes cuyo cuya cuyos cuyas cada todo toda todos todas otra otros otras mismo misma
    mismos mismas algo alguien algún alguno alguna algunos algunas nada nadie ningún ninguno ninguna mucho mucha muchos
    muchas poca pocos pocas varios varias ambos ambas cualquier tal tales unos unas este esta esto estos estas éste ésta
    éstos éstas esa esos esas aquel aquella aquello aquellos aquellas yo ello ellos ellas usted ustedes nosotros les os
    mis tu tus nuestro nuestra nuestros nuestras suyo suya dentro través ser es son soy somos era eran fue fueron sido
    siendo sea sean será serán sería serían fuera fueran fuese estar está están estoy estamos estaba estaban estuvo
    estuvieron esté estén estará estaría estando haber ha han he has hemos hay había habían hubo habrá habrán habría
    habrían haya hayan hubiera hubieran hubiese habido habiendo puede pueden puedo podemos podía podían pudo pudieron
    podrá podrán podría podrían pueda puedan pudiera debe deben debemos debería deberían`,
  contextWords: {
    singular: 'el un una del al su este esta ese esa cada',
    plural: 'los las unos unas sus estos estas',
    determiners: 'la',
    prepositions: 'de en con por sin'
  },
  linkingPrepositions: 'de del por a',
  articles: 'la los las',
  adverbs: /..mente$|^partir$/,
  plurals: {
    rules: [
      { suffixes: 's', stem: /..[^s]$/ },
      { suffixes: 'es', stem: /..[^aeiouz]$/, alternate: moveAccent },
      { suffixes: 'ces', replacement: 'z', stem: /../ }
    ]
  },
  verbs: {
    rules: [
      {
        suffixes: `o a an amos e en emos é ó aron aba aban ábamos ado ados ada adas ando ará arán aré aremos aría arían ara aran ase
          asen ${appendClitics('ar', 'ándo')}`,
        replacement: 'ar',
        stem: /^us|.../,
        alternate: listVerbStems
      },
      {
        suffixes: `${ER_IR_SUFFIXES} emos erá erán ería erían ${appendClitics('er')}`,
        replacement: 'er',
        alternate: listVerbStems
      },
      {
        suffixes: `${ER_IR_SUFFIXES} imos irá irán iría irían ${appendClitics('ir')}`,
        replacement: 'ir',
        alternate: (stem) => [...listVerbStems(stem), stem.replace(/i(?=[^aeiou]+u?$)/, 'e')]
      },
      { suffixes: 'jo jeron', replacement: 'cir', stem: /du$/ },
      { suffixes: 'uvo uvieron uviera endrá endrán endría enga engan engo', replacement: 'ener', stem: /t$/ },
      { suffixes: 'uso usieron uesto ondrá ondría onga ongan ongo', replacement: 'oner', stem: /p$/ },
      { suffixes: 'to', replacement: 'bir', stem: /scri$/ }
    ],
    irregular: parseIrregularForms({
      hacer: 'hizo hicieron haga hagan hará haría hiciera',
      decir: 'dice dicen dijo dijeron dicho diciendo diría',
      dar: 'da dan dio dieron dado dando daba',
      ver: 've ven vio vieron visto veía viendo',
      ir: 'va van vamos iba iban ido',
      morir: 'murió murieron',
      querer: 'quiso quisiera',
      jugar: 'juega juegan'
    })
  },
  adjectives: { rules: [{ suffixes: 'a as', replacement: 'o' }] }
}
