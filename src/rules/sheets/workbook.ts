import { strToU8, zipSync } from 'fflate'
import readWorkbookTabs from 'read-excel-file/universal'
import { msg } from '../messages.ts'
import { checkRowCount, refuse, SheetError, tidyCell } from './cells.ts'
import type { Grid } from './grid.ts'
import { unpackXml } from './unpack.ts'

export const MOST_CELLS = 5_000_000
const MOST_TABS = 500
const DAMAGED = msg('The workbook is damaged, or is not an Excel workbook. Save it as .xlsx or CSV')

export function isWorkbook([a, b, c]: Uint8Array): boolean {
  return (a === 0x50 && b === 0x4b && c === 3) || (a === 0xd0 && b === 0xcf && c === 0x11)
}

export async function readWorkbook(bytes: Uint8Array, cellText = asText): Promise<Grid[]> {
  // Excel wraps a workbook with a password in the container of its old format.
  if (bytes[0] === 0xd0) {
    const isLocked = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage')
    refuse(
      isLocked
        ? msg('The workbook has a password. Save a copy without one')
        : msg('This is an old .xls workbook. Save it as .xlsx or CSV'),
    )
  }
  try {
    const tabs = await readWorkbookTabs(repack(unpackXml(bytes)))
    // Several tabs can point at one part, which was measured once.
    checkExtent(tabs.map(({ data }) => ({ rows: data.length, columns: data[0]?.length ?? 0 })))
    return tabs.map(({ sheet, data }) => ({ tab: tidyCell(sheet), rows: data.map((row) => row.map(cellText)) }))
  } catch (error) {
    if (error instanceof SheetError) throw error
    return refuse(DAMAGED)
  }
}

/** The library gets a zip of just what was measured, so no second index in the file can lead it elsewhere. */
function repack(parts: Map<string, string>): ArrayBuffer {
  if (parts.has('content.xml')) refuse(msg('This is an OpenDocument file. Save it as .xlsx or CSV'))
  const index = `${parts.get('xl/workbook.xml')}${parts.get('xl/_rels/workbook.xml.rels')}`
  if (count(index, /[<:](?:sheet|Relationship)\s/g) > 2 * MOST_TABS + 20)
    refuse(msg('The workbook has more than 500 tabs'))
  const trimmed = [...parts].map(([name, xml]) => ({ name, xml: xml.includes('sheetData') ? trimTab(xml) : xml }))
  checkExtent(trimmed.filter(({ xml }) => xml.includes('sheetData')).map(({ xml }) => measure(xml)))
  const zip = zipSync(Object.fromEntries(trimmed.map(({ name, xml }) => [name, strToU8(xml)])), { level: 0 })
  return zip.slice().buffer
}

/** Drops cells and rows that hold only formatting. Keeps errors such as #REF!, which the library would read as empty. */
function trimTab(xml: string): string {
  return xml
    .replace(/<c [^<>]*\/>/g, '')
    .replace(/<row [^<>]*(?:\/>|><\/row>)/g, '')
    .replaceAll(' t="e"', ' t="str"')
}

/** The library fills the whole rectangle up to the farthest cell, so that is measured first. */
function measure(xml: string): { rows: number; columns: number } {
  let rows = count(xml, /[<:]row[\s/>]/g)
  let columns = 0
  for (const [, letters = '', digits] of xml.matchAll(/(?<![\w.-]|\sxmlns:)r\s*=\s*["'](?:([A-Z]{0,3})(\d+)["'])?/g)) {
    if (!digits) refuse(DAMAGED)
    rows = Math.max(rows, Number(digits))
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)
    columns = Math.max(columns, column)
  }
  return { rows, columns }
}

function checkExtent(tabs: { rows: number; columns: number }[]): void {
  checkRowCount(tabs.reduce((sum, { rows }) => sum + rows, 0))
  if (tabs.reduce((sum, { rows, columns }) => sum + rows * columns, 0) > MOST_CELLS) {
    refuse(msg('The workbook spreads over more than 5 million cells. Delete what lies far from the table'))
  }
}

function count(text: string, pattern: RegExp): number {
  let found = 0
  for (const _ of text.matchAll(pattern)) found++
  return found
}

export function asText(value: unknown): string {
  if (value === null) return ''
  return value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '') : tidyCell(String(value))
}
