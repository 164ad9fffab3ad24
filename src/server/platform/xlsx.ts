import { Zip, ZipDeflate } from 'fflate'

// Writes a workbook of one sheet, compressing it row by row. The libraries for this are unkept, or hold the whole
// sheet's markup in memory, which for a large tournament is more than the rest of the server takes.

export type Cell = string | number | null

/** In characters. A long answer would otherwise push every other column off the screen. */
const WIDEST_COLUMN = 64
/** Excel calls a file with a longer cell damaged. */
const LONGEST_TEXT = 32_767
const COMPRESS_EVERY = 64 * 1024
/** Control characters but for tabs and line ends, halves of a surrogate pair, and what Unicode leaves unassigned for good. */
const NOT_IN_XML = /(?![\t\n\r\x85])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFFFD]/gu
/** A reader would take `_x0041_` for an A, unless its first underscore is itself written in that way. */
const START_OF_A_CODE = /_(?=x[\da-f]{1,4}_)/gi

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
const SCHEMAS = 'http://schemas.openxmlformats.org'
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="xml" ContentType="application/xml"/>
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${TYPES}.sheet.main+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPES}.worksheet+xml"/>
    <Override PartName="/xl/sharedStrings.xml" ContentType="${TYPES}.sharedStrings+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${TYPES}.styles+xml"/>
  </Types>`,
  '_rels/.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/officeDocument" Target="xl/workbook.xml"/>
  </Relationships>`,
  'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet1.xml"/>
    <Relationship Id="rId2" Type="${RELATIONSHIPS}/sharedStrings" Target="sharedStrings.xml"/>
    <Relationship Id="rId3" Type="${RELATIONSHIPS}/styles" Target="styles.xml"/>
  </Relationships>`,
  'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet r:id="rId1" sheetId="1" name="Sheet1"/></sheets>
  </workbook>`,
  // Style 1 is the text format, so that a cell does not become a formula when someone edits it.
  'xl/styles.xml': `<styleSheet xmlns="${SPREADSHEET}">
    <numFmts count="1"><numFmt numFmtId="100" formatCode="@"/></numFmts>
    <fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf/></cellStyleXfs>
    <cellXfs count="2"><xf xfId="0"/><xf xfId="0" numFmtId="100" applyNumberFormat="1"/></cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
}

/** The first row is the headings, and stays in view. */
export function writeXlsx(rows: Cell[][]): Buffer {
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  for (const [name, xml] of Object.entries(FIXED_PARTS)) addPart(zip, name, [xml])
  const textNumbers = new Map<string, number>()
  addPart(zip, 'xl/worksheets/sheet1.xml', sheetXml(rows, textNumbers))
  addPart(zip, 'xl/sharedStrings.xml', textsXml(textNumbers.keys()))
  zip.end()
  return Buffer.concat(chunks)
}

function addPart(zip: Zip, name: string, pieces: Iterable<string>): void {
  const part = new ZipDeflate(name)
  zip.add(part)
  let pending = DECLARATION
  for (const piece of pieces) {
    pending += piece
    if (pending.length < COMPRESS_EVERY) continue
    part.push(Buffer.from(pending))
    pending = ''
  }
  part.push(Buffer.from(pending), true)
}

/** A cell names its text by a number, which this adds to `textNumbers`. */
function* sheetXml(rows: Cell[][], textNumbers: Map<string, number>): Generator<string> {
  function cellXml(value: Cell, address: string): string {
    if (value === null) return ''
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`
    if (value === '') return `<c r="${address}" s="1"/>`
    if (!textNumbers.has(value)) textNumbers.set(value, textNumbers.size)
    return `<c r="${address}" s="1" t="s"><v>${textNumbers.get(value)}</v></c>`
  }

  yield `<worksheet xmlns="${SPREADSHEET}"><sheetViews><sheetView tabSelected="1" workbookViewId="0">`
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>'
  for (const column of rows[0]?.keys() ?? []) {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 6)
    const width = Math.min(longest + 2, WIDEST_COLUMN)
    yield `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`
  }
  yield '</cols><sheetData>'
  for (const [index, row] of rows.entries()) {
    const cells = row.map((value, column) => cellXml(value, `${columnLetters(column)}${index + 1}`))
    yield `<row r="${index + 1}">${cells.join('')}</row>`
  }
  yield '</sheetData></worksheet>'
}

function* textsXml(texts: Iterable<string>): Generator<string> {
  yield `<sst xmlns="${SPREADSHEET}">`
  for (const text of texts) {
    const escaped = text
      .slice(0, LONGEST_TEXT)
      .replace(NOT_IN_XML, '')
      .replace(START_OF_A_CODE, '_x005F_')
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;')
    yield `<si><t xml:space="preserve">${escaped}</t></si>`
  }
  yield '</sst>'
}

/** Column 0 is A, and 26 is AA. */
function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last
}
