import { msg, type Words } from '../messages.ts'

/** Apart from the reader, so that a page can check a file without loading that. */
export const MOST_SHEET_BYTES = 5 * 1024 * 1024
/** For the maker, which is open to visitors. */
export const MOST_MAKER_BYTES = 1024 * 1024
/** In one upload. The limits on bytes are for all of them together. */
export const MOST_FILES = 100
/** Of the lines that are not counted, in one list on a screen. */
export const MOST_PASSED_OVER = 200

/** The first `most` lines, and then how many more there are. */
export function atMost(lines: readonly Words[], most: number): Words[] {
  return lines.length > most
    ? [...lines.slice(0, most), msg('And {count} more', { count: lines.length - most })]
    : [...lines]
}
