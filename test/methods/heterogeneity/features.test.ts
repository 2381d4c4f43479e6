import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { contextStage } from '../../../src-main/methods/heterogeneity/context-stage'
import { dependencyStage } from '../../../src-main/methods/heterogeneity/dependency-stage'
import { HeterogeneityCounter } from '../../../src-main/methods/heterogeneity/heterogeneity-counter'
import { parseSentences } from '../../annotate/support'
import { runStage } from '../../support/run-stage'
import { computeVectors, PARSED } from './support'

const UNIVERSAL = parseSentences(
  'The/the/DET/3/det big//ADJ/3/amod dog//NOUN/4/nsubj eats/eat/VERB/0/root the//DET/6/det bone//NOUN/4/obj .//PUNCT/4/punct',
  'Big/big/ADJ/2/amod dogs/dog/NOUN/3/nsubj eat//VERB/0/root dog//NOUN/5/compound food//NOUN/3/obj',
  'Old/old/ADJ/2/amod dog//NOUN/3/nsubj:pass eats/eat/VERB/0/root food//NOUN/3/obj of//ADP/6/case dogs/dog/NOUN/4/nmod:poss',
  'Cats/cat/NOUN/2/nsubj see//VERB/0/root 2//NUM/4/nummod dogs/dog/NOUN/2/obj'
)

describe('context heterogeneity', () => {
  it('matches values worked out by hand', async () => {
    // Left of dog: big, big, eat, old, food, see. Right: eats, eat, food, eats. Left of food: dog, eats.
    const [vectors] = await computeVectors(contextStage, [UNIVERSAL, UNIVERSAL])
    expect(vectors).toEqual({ dog: [5 / 6, 3 / 4], food: [1, 1], bone: [1, 0], cat: [0, 1] })
  })

  it('works on raw text, removes only 的 from Chinese, and drops sentences of more than 30 words', async () => {
    const english = `Red houses. A red house. ${'Blue '.repeat(30)}house. ${'The green '.repeat(29)}house.`
    const vectors = await computeVectors(contextStage, ['我的电脑。我的电脑。你的电脑。', english], {
      corpus: { languages: ['zh', 'en'] }
    })
    expect([vectors[0]['电脑'], vectors[1].house]).toEqual([
      [2 / 3, 0],
      [2 / 3, 0]
    ])
  })
})

describe('dependency heterogeneity', () => {
  it('matches values worked out by hand', async () => {
    // Heads of dog as NMOD: food, food; as SUB: eats, eat, eats; as OBJ: see. Its modifiers: big, big, old.
    const [vectors] = await computeVectors(dependencyStage, [UNIVERSAL, UNIVERSAL])
    expect(vectors).toEqual({
      dog: [1 / 2, 2 / 3, 1, 2 / 3],
      food: [0, 0, 1, 1],
      bone: [0, 0, 1, 0],
      cat: [0, 1, 0, 0]
    })
  })

  it("joins two nouns through a preposition in spaCy's English and German", async () => {
    const english = parseSentences(
      'food//NOUN/4/nsubjpass of//ADP/1/prep dogs/dog/NOUN/2/pobj puts//VERB/0/ROOT food//NOUN/4/dobj on//ADP/4/prep floor//NOUN/6/pobj',
      'dog//NOUN/2/poss food//NOUN/0/ROOT'
    )
    const german = parseSentences(
      'Das//DET/2/nk Haus//NOUN/5/sb am//ADP/2/mnr See//NOUN/3/nk hat//VERB/0/ROOT Licht//NOUN/5/oa bei//ADP/5/mo Nacht//NOUN/7/nk',
      'jedes//DET/2/nk Licht//NOUN/0/ROOT'
    )
    expect(
      await computeVectors(dependencyStage, [german, english], { corpus: { ...PARSED, languages: ['de', 'en'] } })
    ).toEqual([
      { haus: [0, 1, 0, 1], see: [1, 0, 0, 0], licht: [0, 0, 1, 0], nacht: [0, 0, 0, 0] },
      { food: [0, 1, 1, 1], dog: [1 / 2, 0, 0, 0], floor: [0, 0, 0, 0] }
    ])
  })

  it('names the map where a relation never occurs, and takes the labels of a user', async () => {
    const malt = parseSentences('old//ADJ/2/NMOD dog//NOUN/3/SUB eats//VERB/0/ROOT food//NOUN/3/THING')
    await expect(computeVectors(dependencyStage, [UNIVERSAL, malt])).rejects.toThrow(
      /No OBJ relation occurs on the target side under the label map "MaltParser".*THING.*label-map/
    )
    const settings = {
      'label-map': [
        ['thing', 'obj'],
        ['nmod:poss', 'NONE']
      ]
    }
    const [universal, mapped] = await computeVectors(dependencyStage, [UNIVERSAL, malt], { corpus: PARSED, settings })
    expect([universal.dog[0], mapped]).toEqual([1, { dog: [0, 1, 0, 1], food: [0, 0, 1, 0] }])
  })

  it('refuses an unknown relation in label-map before it reads anything', async () => {
    const options = { corpus: PARSED, settings: { 'label-map': [['obj', 'OBJECT']] } }
    await expect(runStage(dependencyStage, options)).rejects.toThrow('Did you mean "OBJ"')
  })
})

it('counts distinct neighbours as a set does, also beyond its first buffer', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200_000 }), (range) => {
      const counter = new HeterogeneityCounter(3)
      const seen = [new Set(), new Set()]
      for (let index = 0; index < 200_000; index++) {
        counter.add(index % 2, (index * 7919) % range)
        seen[index % 2].add((index * 7919) % range)
      }
      expect([...counter.computeRatios()]).toEqual([seen[0].size / 100_000, seen[1].size / 100_000, 0])
    }),
    { seed: 1, numRuns: 6 }
  )
})
