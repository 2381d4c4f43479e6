import { describe, expect, it } from 'vitest'
import { listEntries } from '../annotate/support'

describe('inflections', () => {
  it.each([
    ['en', 'house houses city cities child children box boxes', 'house city child box'],
    ['en', 'hope hoping hop hopping write wrote', 'hope hop write'],
    ['en', 'micrometastasis micrometastases', 'micrometastasis'],
    ['es', 'ciudad ciudades canción canciones luz luces joven jóvenes', 'ciudad canción luz joven'],
    ['es', 'pensar piensan buscar busqué nuevo nuevas', 'pensar buscar nuevo'],
    ['it', 'immagine immagini foglio fogli banca banche uomo uomini', 'immagine foglio banca uomo'],
    ['fr', 'cheval chevaux jeu jeux acheter achètent actif active', 'cheval jeu acheter actif'],
    ['nl', "huis huizen kat katten naam namen auto auto's kind kinderen", 'huis kat naam auto kind'],
    ['nl', 'maken gemaakt groot grote mogelijkheid mogelijkheden', 'maken groot mogelijkheid'],
    ['de', 'Haus Häuser Stadt Städten Frau Frauen Apfel Äpfel Ergebnis Ergebnisse', 'haus stadt frau apfel ergebnis'],
    ['de', 'kaufen gekauft klein kleine Jahr Jahren annehmen annahm', 'kaufen klein jahr annehmen'],
    ['pt', 'nação nações animal animais homem homens', 'nação animal homem'],
    ['ru', 'город городами стол столе', 'город стол'],
    ['fi', 'talo taloissa', 'talo']
  ])('lemmatises %s: %s', async (language, text, lemmas) => {
    expect(await listEntries(language, text)).toEqual(lemmas.split(' ').flatMap((base) => [base, base]))
  })

  it.each([
    ['en', 'They build the building. The building fell.', 'build building building fell'],
    ['en', 'It is a species, and a species is no specie.', 'species species specie'],
    ['en', 'Then William met Williams, and William thanked Williams.', 'william met williams william thanked williams'],
    ['es', 'Hay que casar la casa con el caso.', 'casar casa caso'],
    ['it', 'La parte e una parte, ma che parta.', 'parte parte parta'],
    ['nl', 'bom bom bommen boom bomen', 'bom bom bom boom boom'],
    ['fr', 'Le cours et un cours de la cour.', 'cours cours cour'],
    ['de', 'Der Spieler und das Spiel, eine Reise und eine Reise mit Reis.', 'spieler spiel reise reise reis']
  ])('does not conflate in %s: %s', async (language, text, entries) => {
    expect(await listEntries(language, text)).toEqual(entries.split(' '))
  })

  it('merges the plural of a noun that only heads compounds, but not `goods` with the adjective', async () => {
    const text = `${'Cell cycle. Good cell. '.repeat(30)}The cycles. The goods.`
    expect((await listEntries('en', text)).slice(-2)).toEqual(['cycle', 'goods'])
  })

  it('does not generate an unattested lemma', async () => {
    expect(await listEntries('es', 'ciudades')).toEqual(['ciudades'])
  })

  it('induces the suffixes of a language without a grammar or stemmer', async () => {
    const stems = [...'bcdfghjklmnprstwz'].flatMap((letter) => [`${letter}alon`, `${letter}urek`])
    const text = stems.map((stem) => `${stem} ${stem}ami`).join(' ')
    expect(await listEntries('sk', `${text} balonik`)).toEqual([...stems.flatMap((stem) => [stem, stem]), 'balonik'])
  })
})
