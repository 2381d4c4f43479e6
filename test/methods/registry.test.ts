import { expect, test } from 'vitest'
import { extract } from '../../src-main/experiments/runs/extract'
import { getMethod, getRegisteredMethod, METHODS, REGISTERED_METHODS } from '../../src-main/methods/registry'
import { checkRequirements } from '../../src-main/methods/requirements'
import { createScratchDirectory } from '../support/scratch'
import { createRecorder, openSession } from '../support/session'
import { createToyPairs, toJsonLines } from '../support/toy-corpus'

const languages = ['es', 'en'] as const

test('imported methods are registered, but cannot be selected by name', () => {
  const unselectable = REGISTERED_METHODS.filter((method) => !METHODS.includes(method))
  expect(unselectable.map(({ name }) => name)).toEqual(['imported-ranking', 'imported-vectors'])
  expect(getRegisteredMethod('imported-vectors').title).toBe('imported vectors')
  expect(() => getMethod('imported-vectors')).toThrow('imported-vectors')
  expect(getMethod('Topic-BC').name).toBe('topic-bc')
})

test.each([
  ['dependency-heterogeneity', {}, /needs a parser.*crosslex setup spacy es en/],
  ['combined-heterogeneity', {}, /needs a parser.*crosslex setup spacy es en/],
  ['context-heterogeneity', { phrases: true }, 'phrases=false']
])('planning refuses %s with %j before any stage starts', async (method, settings, message) => {
  const resolvePath = createScratchDirectory({ 'pairs.jsonl': toJsonLines(createToyPairs()) })
  const request = {
    corpus: { languages, sources: [{ path: resolvePath('pairs.jsonl') }] },
    methods: [method],
    settings
  }
  const recorder = createRecorder()
  await expect(extract(await openSession(), request, recorder)).rejects.toThrow(message)
  expect(recorder.events.filter(({ type }) => type === 'started')).toEqual([])
})

test('dependency heterogeneity accepts parsed files, but not tagged files or phrases', () => {
  const createCheck = (annotation: 'tagged' | 'parsed', phrases: boolean) => () =>
    checkRequirements(getMethod('dependency-heterogeneity'), {
      settings: { annotator: 'imported', phrases },
      corpus: { languages, annotation }
    })
  expect(createCheck('parsed', false)).not.toThrow()
  expect(createCheck('tagged', false)).toThrow("the corpus's files hold no dependencies")
  expect(createCheck('parsed', true)).toThrow('phrases=false')
})
