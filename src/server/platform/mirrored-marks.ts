import { inflateSync } from 'node:zlib'

// satori 0.64 shapes text rightly, but then moves a mark down by as much as it should go up (`cursorY + dy` in its
// font.ts), so that कीर्ति reads as कीतिं. It is given fonts whose vertical offsets are mirrored, which cancels that out.
// The layouts are those of the WOFF 1.0 and OpenType GPOS specifications.

const WOFF = { lengthAt: 8, tableCountAt: 12, directoryAt: 44, entryBytes: 20 }
const LOOKUP = { single: 1, pair: 2, cursive: 3, markToBase: 4, markToLigature: 5, markToMark: 6, extension: 9 }
const X_PLACEMENT = 1
const Y_PLACEMENT = 2

/** Where each of `count` records of `bytes` begins. */
const recordsAt = (start: number, count: number, bytes: number) =>
  Array.from({ length: count }, (_, index) => start + index * bytes)

const bytesOfValue = (format: number) => 2 * format.toString(2).replaceAll('0', '').length

/** Where a value record holds its vertical offset, if it has one. */
function heightInValue(value: number, format: number): number[] {
  return format & Y_PLACEMENT ? [value + bytesOfValue(format & X_PLACEMENT)] : []
}

/** Where a GPOS table holds a vertical offset or the height of an anchor. */
function findHeights(gpos: Buffer): number[] {
  const read = (at: number) => gpos.readUInt16BE(at)
  /** The tables that `offsets` lead to from `base`. An offset of 0 leads nowhere. */
  const follow = (base: number, offsets: number[]) => offsets.filter(read).map((offset) => base + read(offset))
  const listed = (base: number, countAt: number) => follow(base, recordsAt(countAt + 2, read(countAt), 2))
  const inAnchors = (base: number, offsets: number[]) => follow(base, offsets).map((anchor) => anchor + 4)

  function inSingle(table: number): number[] {
    const format = read(table + 4)
    const values = read(table) === 1 ? [table + 6] : recordsAt(table + 8, read(table + 6), bytesOfValue(format))
    return values.flatMap((value) => heightInValue(value, format))
  }

  function inPairs(table: number): number[] {
    const first = read(table + 4)
    const second = read(table + 6)
    if (!((first | second) & Y_PLACEMENT)) return []
    const bytes = bytesOfValue(first) + bytesOfValue(second)
    const pairs =
      read(table) === 1
        ? listed(table, table + 8).flatMap((set) => recordsAt(set + 4, read(set), bytes + 2))
        : recordsAt(table + 16, read(table + 12) * read(table + 14), bytes)
    return pairs.flatMap((pair) => [
      ...heightInValue(pair, first),
      ...heightInValue(pair + bytesOfValue(first), second),
    ])
  }

  function inAttachments(table: number, isToLigatures: boolean): number[] {
    const classes = read(table + 6)
    const marks = table + read(table + 8)
    const bases = table + read(table + 10)
    const grids = isToLigatures ? listed(bases, bases) : [bases]
    return [
      ...inAnchors(marks, recordsAt(marks + 4, read(marks), 4)),
      ...grids.flatMap((grid) => inAnchors(grid, recordsAt(grid + 2, read(grid) * classes, 2))),
    ]
  }

  function inSubtable(table: number, type: number): number[] {
    switch (type) {
      case LOOKUP.single:
        return inSingle(table)
      case LOOKUP.pair:
        return inPairs(table)
      case LOOKUP.cursive:
        return inAnchors(table, recordsAt(table + 6, read(table + 4) * 2, 2))
      case LOOKUP.markToBase:
      case LOOKUP.markToLigature:
      case LOOKUP.markToMark:
        return inAttachments(table, type === LOOKUP.markToLigature)
      case LOOKUP.extension:
        return inSubtable(table + gpos.readUInt32BE(table + 4), read(table + 2))
      default:
        return []
    }
  }

  const lookups = follow(0, [8]).flatMap((list) => listed(list, list))
  return lookups.flatMap((lookup) => listed(lookup, lookup + 4).flatMap((table) => inSubtable(table, read(lookup))))
}

/** The same WOFF file, with a mirrored copy of its GPOS table at its end in place of its own. */
export function withMirroredMarks(woff: Buffer): Buffer {
  const entries = recordsAt(WOFF.directoryAt, woff.readUInt16BE(WOFF.tableCountAt), WOFF.entryBytes)
  const entry = entries.find((at) => woff.toString('latin1', at, at + 4) === 'GPOS')
  if (!entry) return woff
  const start = woff.readUInt32BE(entry + 4)
  const stored = woff.subarray(start, start + woff.readUInt32BE(entry + 8))
  const isCompressed = stored.length < woff.readUInt32BE(entry + 12)
  const gpos = isCompressed ? inflateSync(stored) : Buffer.from(stored)
  // Lookups share anchors.
  for (const at of new Set(findHeights(gpos))) gpos.writeInt16BE(-gpos.readInt16BE(at), at)

  const mirrored = Buffer.concat([woff, gpos])
  mirrored.writeUInt32BE(mirrored.length, WOFF.lengthAt)
  mirrored.writeUInt32BE(woff.length, entry + 4)
  mirrored.writeUInt32BE(gpos.length, entry + 8)
  return mirrored
}
