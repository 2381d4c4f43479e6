import { describe, expect, it } from 'vitest'
import { readDirectories, readFiles } from './import'
import { buildChinesePdf, buildDocx, buildPdf, buildTextRun } from './office-files'

async function readSourceDocument(name: string, content: string | Uint8Array) {
  return (await readFiles({ [name]: content, 'other.html': 'x' })).pairs[0].sides[0]
}

describe('DOCX', () => {
  it('keeps split runs whole, and reads breaks, tables and footnotes but no deleted text', async () => {
    const body =
      `<w:p>${buildTextRun('Hy')}${buildTextRun('draulic pump')}<w:r><w:footnoteReference w:id="1"/></w:r><w:r><w:br/></w:r>${buildTextRun('valve')}` +
      `<w:del><w:r><w:delText>gone</w:delText></w:r></w:del><w:ins>${buildTextRun(' seat')}</w:ins></w:p>` +
      `<w:tbl><w:tr><w:tc><w:p>${buildTextRun('a &amp; b')}</w:p></w:tc><w:tc><w:p>${buildTextRun('c')}</w:p></w:tc></w:tr></w:tbl>`
    expect(await readSourceDocument('Manual.DOCX', buildDocx(body, 'A note.'))).toEqual({
      name: 'Manual',
      title: 'Manual',
      text: 'Hydraulic pump\nvalve seat\na & b\nc\nA note.'
    })
  })

  it('rejects a corrupt file and a zip bomb, even if it declares a smaller size', async () => {
    await expect(readSourceDocument('a.docx', 'not a zip')).rejects.toThrow(/a\.docx: this DOCX is damaged/)
    const bomb = Buffer.from(buildDocx(' '.repeat(1e6)))
    const claimedSize = bomb.indexOf('PK\x01\x02', 0, 'latin1') + 24
    bomb.writeUInt32LE(4e9, claimedSize)
    await expect(readSourceDocument('a.docx', bomb)).rejects.toThrow(/over 200 MB/)
    bomb.writeUInt32LE(1000, claimedSize)
    await expect(readSourceDocument('a.docx', bomb)).rejects.toThrow(/damaged/)
  })
})

describe('PDF', () => {
  it('joins lines and broken words, and drops running heads and page numbers', async () => {
    const buildPage = (number: number, ...lines: [string, number][]): [string, number][] => [
      ['Pump manual', 30],
      ...lines,
      [`Page ${number}`, 770]
    ]
    const file = await buildPdf(
      buildPage(1, ['The hydrau-', 100], ['lic pump is self-', 112], ['priming and', 124]),
      buildPage(2, ['quiet.', 100], ['It is self-priming.', 130]),
      buildPage(3, ['The end.', 100])
    )
    expect((await readSourceDocument('a.pdf', file)).text).toBe(
      'The hydraulic pump is self-priming and quiet.\nIt is self-priming.\nThe end.'
    )
  })

  it('reads Chinese in a font that is not embedded', async () => {
    expect((await readSourceDocument('a.pdf', buildChinesePdf('液压泵'))).text).toBe('液压泵')
  })

  it('reports a scan, and refuses a damaged file', async () => {
    const { notes } = await readDirectories({ 'a/scan.pdf': await buildPdf([]), 'b/scan.txt': 'x' })
    expect(notes).toEqual([expect.stringMatching(/OCR\): 1 \(scan\.pdf\)/)])
    await expect(readSourceDocument('a.pdf', 'not a PDF')).rejects.toThrow(/a\.pdf: this PDF is damaged/)
  })
})

describe('HTML', () => {
  it('gives the visible text, one block per line', async () => {
    const html =
      '<title>A &amp; B</title><style>p{}</style><nav><a>Home</a></nav><h1>Pumps</h1><p>A <b>gear</b>box\n turns.' +
      '<script>if (a<b) c()</script><p hidden>no<p>one<br>two<table><tr><td>x<td>y</table><!-- not this -->'
    expect(await readSourceDocument('a.htm', html)).toEqual({
      name: 'a',
      title: 'A & B',
      text: 'Pumps\nA gearbox turns.\none\ntwo\nx\ny'
    })
  })

  it('omits text that a style hides, and puts no space at a line break in Japanese', async () => {
    const html = '<meta charset="utf-8"><p>ポン\n  プ<span style="display: none">no</span>'
    expect((await readSourceDocument('a.html', html)).text).toBe('ポンプ')
  })

  it("uses the page's declared charset", async () => {
    const page = Buffer.from('<meta charset="windows-1252"><p>Größe', 'latin1')
    expect((await readSourceDocument('a.html', page)).text).toBe('Größe')
  })

  it('rejects excessive nesting', async () => {
    await expect(readSourceDocument('a.html', '<div>'.repeat(1e6))).rejects.toThrow(/nest over 5000 deep/)
  })
})

describe('text', () => {
  const files = { 'a/x.txt': 'café', 'b/x.txt': Buffer.from('Größe', 'latin1') }

  it('names --encoding where the bytes are not UTF-8', async () => {
    await expect(readDirectories(files)).rejects.toThrow(/x\.txt: this is not valid utf-8 text.*--encoding/)
  })

  it('takes an encoding for each side', async () => {
    expect((await readDirectories(files, { encoding: 'utf-8, Latin1' })).texts).toEqual([['café', 'Größe']])
  })
})
