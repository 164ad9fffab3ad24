import { open } from 'node:fs/promises'
import { Refusal } from '#contract/refusals.ts'
import { whyUnreadable } from '#platform/files.ts'
import { readPictureAt } from '#play/screen-reader/index.ts'
import { inEnglish } from '#rules/reader.ts'
import { type Card, MOST_PAGES, type ScreenRow } from '#rules/screens/cards.ts'
import { describeMissing, mergePages } from '#rules/screens/merge-pages.ts'
import { type Column, formatTable, printable } from './terminal.ts'

const COLUMNS: Column<ScreenRow>[] = [
  { heading: 'Place', cell: (row) => row.placement },
  { heading: 'Kills', cell: (row) => row.kills },
  {
    heading: 'Players',
    text: true,
    cell: (row) => row.players.map(({ name, kills }) => `${name} (${kills})`).join(', '),
  },
  { heading: '', text: true, cell: (row) => inEnglish(row.doubt ?? '') },
]

function fail(message: string): void {
  console.error(printable(message))
  process.exitCode = 1
}

/** Gives the cause where the file is no picture. */
async function readFile(file: string): Promise<Card[] | { cause: string }> {
  try {
    // The image library would call a missing file an unreadable image.
    const handle = await open(file)
    await handle.close()
    return await readPictureAt(file)
  } catch (error) {
    if (error instanceof Refusal) return { cause: error.message }
    if (error instanceof Error && 'syscall' in error) return { cause: whyUnreadable(error) }
    throw error
  }
}

export async function printScreens(files: string[], { json }: { json?: boolean }): Promise<void> {
  if (files.length > MOST_PAGES) return fail(`A match has at most ${MOST_PAGES} pages, and ${files.length} were given.`)
  const pages: Card[][] = []
  for (const file of files) {
    const read = await readFile(file)
    if ('cause' in read) return fail(`${file} cannot be read. ${read.cause}.`)
    pages.push(read)
  }

  const { rows, notices, missingPlaces } = mergePages(pages)
  for (const notice of [...notices, ...describeMissing(missingPlaces)]) console.error(inEnglish(notice))
  if (rows.length === 0) return fail('No result was found. Use the screen that lists each team with its kills.')
  const listed = rows.map(({ placement, kills, players, doubt }) => ({
    placement,
    kills,
    players,
    doubt: doubt && inEnglish(doubt),
  }))
  console.log(json ? JSON.stringify(listed, null, 2) : formatTable(COLUMNS, rows))
}
