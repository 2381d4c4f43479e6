import type { Grammar } from './grammar'

export const grammar: Grammar = {
  functionWords: `após contra desde durante sob sobre porque pois embora enquanto onde assim ainda então sempre nunca
    antes menos cada todo toda todos todas outro outra outros outras mesma algum alguma alguns algumas nenhum nada uns
    neste nesta deste desta nesse nessa desse dessa cujo cuja ser é são era eram foi foram sido sendo seja sejam será
    serão seria estar está estão estava estavam há havia pode podem deve devem`,
  contextWords: {
    singular: 'um uma do da no na ao pelo pela seu sua este esta cada',
    plural: 'os as dos das nos nas aos pelos pelas seus suas',
    determiners: 'o a',
    prepositions: 'de em com por sem'
  },
  linkingPrepositions: 'de do da dos das por',
  adverbs: /..mente$|^partir$/,
  plurals: {
    rules: [
      { suffixes: 's', stem: /..[^s]$/ },
      { suffixes: 'es', stem: /..[rsz]$/ },
      { suffixes: 'ões ães', replacement: 'ão', stem: /./ },
      { suffixes: 'ns', replacement: 'm', stem: /../ },
      { suffixes: 'is', replacement: 'l', stem: /.[aeu]$/ },
      { suffixes: 'éis', replacement: 'el' },
      { suffixes: 'eses', replacement: 'ês', stem: /./ }
    ]
  },
  verbs: {
    rules: [
      { suffixes: 'o a am amos e em ei ou aram ava avam ado ando ará arão aria ariam asse', replacement: 'ar' },
      { suffixes: 'o e em emos a am eu eram ia iam ido endo erá erão eria eriam esse', replacement: 'er' },
      { suffixes: 'o e em imos a am iu iram ia iam ido indo irá irão iria iriam isse', replacement: 'ir' }
    ]
  },
  adjectives: { rules: [{ suffixes: 'a as', replacement: 'o' }] }
}
