/** Maps each Universal part of speech to a pattern of tags. The first match wins. */
type TagSet = Readonly<Record<string, string>>

export const UNIVERSAL_TAGS: readonly string[] =
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' ')

/** The Penn Treebank's tags, and TreeTagger's variant of them. */
const PENN: TagSet = {
  NOUN: 'NNS?',
  PROPN: 'N?NPS?',
  VERB: 'V[BHV][DGNPZ]?',
  AUX: 'MD',
  ADJ: 'JJ[RS]?|AFX',
  ADV: 'W?RB[RS]?',
  ADP: 'IN|RP',
  DET: '[PW]?DT',
  PRON: '(PR?|W)P\\$?|EX',
  NUM: 'CD',
  CCONJ: 'CC',
  SCONJ: 'IN/that',
  PART: 'TO|POS',
  INTJ: 'UH',
  SYM: '[#$]',
  PUNCT: 'SENT|HYPH|NFP|-[LR]RB-',
  X: 'FW|LS|XX|ADD|GW'
}

const TREETAGGER_SPANISH: TagSet = {
  NOUN: 'NC|NMEA|NMON|UMMX',
  PROPN: 'NP|ACRNM',
  VERB: 'V(CLI|L)(adj|fin|ger|inf)',
  AUX: 'V[EHMS](adj|fin|ger|inf)',
  ADJ: 'ORD',
  ADV: 'NEG',
  ADP: 'PREP(/DEL)?|PAL|PDEL',
  DET: 'ART|DM|QU|PPO',
  PRON: 'PP[CX]|REL|INT|SE',
  NUM: 'CARD',
  CCONJ: 'CC(AD|NEG)?',
  SCONJ: 'CQUE|CSUB[FIX]',
  INTJ: 'ITJN',
  SYM: 'PERCT',
  PUNCT: 'FS|CM|COLON|SEMICOLON|DASH|DOTS|[LR]P|QT|(BACK)?SLASH',
  X: 'ALF[PS]|CODE|FO|PE|PNC'
}

/** As in AnCora and FreeLing: `ncms000`, or just `nc` or `n`. */
const EAGLES: TagSet = {
  PROPN: 'np\\w*|NP0\\w+',
  NOUN: 'n(c\\w*)?|NC[CFMN]\\w+',
  AUX: 'v[as]\\w*|V[AS][GIMNPS]\\w+',
  VERB: 'v(m\\w*)?|VM[GIMNPS]\\w+',
  ADJ: 'a([oq]\\w*)?|A[OQ]0\\w+',
  ADV: 'r[gn]?|R[GN]',
  ADP: 's(p\\w*)?|SP\\w*',
  DET: 'd([adeinpt]\\w*)?|D[ADEINPT]\\d\\w+',
  PRON: 'p([0deinprtx]\\w*)?|P[0DEINPRTX]\\d\\w+',
  NUM: '[wzWZ][a-z]?',
  SCONJ: 'cs|CS',
  CCONJ: 'cc?',
  INTJ: 'i|I',
  PUNCT: '[fF][a-z]{0,2}'
}

/** Stein's tags for TreeTagger's French and Italian, and Baroni's for its Italian. */
const STEIN: TagSet = {
  NOUN: 'NOM',
  PROPN: 'NAM|NPR',
  VERB: 'VER(:.+)?',
  AUX: '(AUX|VER2):.+',
  ADV: 'ADV:.+|NEG|WH',
  ADP: 'PR[EP](:det)?|ARTPRE',
  DET: 'DET:.+|ART',
  PRON: 'PRO(:.+)?|CLI',
  CCONJ: '[CK]ON',
  SCONJ: 'CHE',
  INTJ: 'INT',
  PUNCT: 'SENT|P[OU]N(:cit)?',
  X: 'ABR|FW|LS|NOCAT'
}

const TREETAGGER_DUTCH: TagSet = {
  PROPN: 'nounprop',
  NOUN: 'noun.+',
  VERB: 'verb.+',
  ADJ: 'adj.*|num__ord',
  ADV: 'adv.*|pronadv',
  ADP: 'prep.*',
  DET: 'det__.+',
  PRON: 'pron.+',
  NUM: 'num__card',
  CCONJ: 'conjcoord',
  SCONJ: 'conjsubo',
  PART: 'partte',
  INTJ: 'int',
  PUNCT: 'punc'
}

const STTS: TagSet = {
  NOUN: 'NN',
  PROPN: 'NE',
  VERB: 'VV[A-Z]+',
  AUX: 'V[AM][A-Z]+',
  ADJ: 'ADJ[AD]',
  ADV: 'P(RO|W)?AV',
  ADP: 'APPR(ART)?|APPO|APZR|PTKVZ',
  DET: 'ART|P(D|I|ID|POS|REL|W)AT',
  PRON: 'P(D|I|POS|REL|W)S|PPER|PRF',
  NUM: 'CARD',
  CCONJ: 'KON|KOKOM',
  SCONJ: 'KOU[IS]',
  PART: 'PTK(A|ANT|NEG|ZU)',
  INTJ: 'ITJ',
  X: 'FM|TRUNC|XY'
}

/** The Penn Chinese Treebank's tags, on which MaltParser's Chinese is trained. */
const PENN_CHINESE: TagSet = {
  NOUN: 'N[NT]',
  PROPN: 'NR',
  VERB: 'V[EV]',
  AUX: 'VC',
  ADJ: 'JJ|VA',
  ADV: 'AD',
  ADP: 'P|LC|BA|[LS]B',
  DET: 'DT',
  PRON: 'PN',
  NUM: '[CO]D',
  CCONJ: 'CC',
  SCONJ: 'CS',
  PART: 'DE[CGRV]|AS|SP|MSP|ETC|M',
  INTJ: 'IJ|ON',
  PUNCT: 'PU',
  X: 'FW|URL'
}

/** The Lancaster corpus's tags, on which TreeTagger's Chinese is trained. */
const LANCASTER_CHINESE: TagSet = {
  PROPN: 'n[hirstz]',
  NOUN: 'n[gl]?|[av]n|s|tg?|j',
  VERB: 'v[dg]?',
  ADJ: 'a[dg]?|bg?|z',
  ADV: 'dg?',
  ADP: 'p|f|nd',
  PRON: 'rg?',
  NUM: 'mg?',
  CCONJ: 'c',
  PART: '[hkquy]',
  INTJ: '[eo]',
  PUNCT: 'ew|wp?',
  X: '[gilx]|nx|ws'
}

export const TAG_SETS: ReadonlyMap<string, readonly TagSet[]> = new Map([
  ['en', [PENN]],
  ['es', [TREETAGGER_SPANISH, EAGLES]],
  ['it', [STEIN]],
  ['fr', [STEIN]],
  ['nl', [TREETAGGER_DUTCH]],
  ['de', [STTS]],
  ['zh', [PENN_CHINESE, LANCASTER_CHINESE]]
])
