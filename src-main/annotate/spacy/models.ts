import { InputError } from '../../core/errors'
import { getPrimaryLanguage } from '../../core/language-names'

export type SpacyModel = {
  readonly language: string
  readonly name: string
  /** As the meta.json of its version 3.8 states it. */
  readonly licence: string
}

const LANGUAGES_BY_LICENCE: Readonly<Record<string, string>> = {
  MIT: 'de en nb ru uk zh',
  'CC BY-SA 4.0': 'da fi hr ja ko lt mk nl pt ro sl sv',
  'CC BY-NC-SA 3.0 (no commercial use)': 'el it',
  'GNU GPL 3.0': 'ca es pl',
  'LGPL-LR': 'fr'
}

/** The model that `crosslex setup spacy` installs for each language. */
export const SPACY_MODELS: readonly SpacyModel[] = Object.entries(LANGUAGES_BY_LICENCE)
  .flatMap(([licence, languages]) =>
    languages.split(' ').map((language) => {
      const name = `${language}_${language === 'en' || language === 'zh' ? 'core_web_sm' : 'core_news_md'}`
      return { language, name, licence }
    })
  )
  .sort((a, b) => (a.language < b.language ? -1 : 1))

export function toSpacyLanguage(language: string): string {
  return getPrimaryLanguage(language).replace(/^no$/, 'nb')
}

export function getDefaultModel(language: string): SpacyModel {
  const model = SPACY_MODELS.find((model) => model.language === toSpacyLanguage(language))
  if (model !== undefined) return model
  const supported = SPACY_MODELS.map((model) => model.language).join(', ')
  throw new InputError(
    `spaCy has no model for "${language}", only for ${supported}. Use --annotator builtin, or import CoNLL-U files.`
  )
}

/** The default model of `language` if it is installed, else any installed model of it that has a parser. */
export function chooseModel(language: string, installed: readonly string[]): string | undefined {
  const candidates = installed.filter(
    (name) => name.startsWith(`${toSpacyLanguage(language)}_`) && !/_(ent|sent)_/.test(name)
  )
  return candidates.find((name) => SPACY_MODELS.some((model) => model.name === name)) ?? candidates.sort()[0]
}
