import { readFile, writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import sharp from 'sharp'
import { faultOf } from '#contract/faults.ts'
import { MOST_MAKER_TEAMS, makerLook } from '#contract/posters.ts'
import draw from '#publishing/posters/draw.thread.ts'
import { lostLettersWarning } from '#rules/incomplete-names.ts'
import { wordPage } from '#rules/poster-words.ts'
import { pageCount, posterPage, sheetPoster } from '#rules/posters.ts'
import { inEnglish } from '#rules/reader.ts'
import type { Figure } from '#rules/sheets/figures.ts'
import type { StandingsRow } from '#rules/standings.ts'
import { printable } from './terminal.ts'

export type ImageOptions = Partial<
  Record<'image' | 'title' | 'organizer' | 'colour' | 'design' | 'size' | 'logo', string>
>

/** A long table goes on in table-2.png and so on. What was written is said on standard error, which leaves a pipe clean. */
export async function saveImage(
  file: string,
  table: ImageOptions & { rows: StandingsRow[]; matches: number; figures?: Figure[] },
): Promise<void> {
  try {
    const { data: look, error } = makerLook.safeParse(table)
    if (!look) throw new Error(inEnglish(faultOf(error.issues[0])))
    if (table.rows.length > MOST_MAKER_TEAMS)
      throw new Error(`The sheet has more than ${MOST_MAKER_TEAMS} teams. Split it by groups`)
    const { size, design } = look
    const { logo } = table
    const uploads: Record<string, Buffer> = {}
    if (logo) {
      const picture = await readFile(logo)
      uploads[logo] = await sharp(picture).autoOrient().png().toBuffer()
    }
    const poster = sheetPoster({ ...table, ...look }, logo)
    const ending = extname(file)
    if (ending.toLowerCase() !== '.png') throw new Error('The image is a PNG, so its name must end in .png')
    for (let page = 1; page <= pageCount(poster, size); page++) {
      const name = page === 1 ? file : `${file.slice(0, -ending.length)}-${page}${ending}`
      const worded = wordPage(posterPage(poster, size, page), inEnglish)
      const { png, incompleteNames } = await draw({ poster: worded, size, design, uploads })
      await writeFile(name, png)
      console.error(`Wrote ${name}`)
      if (incompleteNames.length > 0) console.error(printable(inEnglish(lostLettersWarning(incompleteNames))))
    }
  } catch (error) {
    console.error(`${file} cannot be made. ${(error as Error).message}`)
    process.exitCode = 1
  }
}
