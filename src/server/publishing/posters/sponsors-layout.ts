import type { Poster, PosterSize, PosterSponsor } from '#rules/posters.ts'
import { type Area, box, caption, type Node, type Setting, stack, text, wholePicture } from './layout-parts.ts'

/** A tile's size where there is room, and how many stand side by side. */
const TILES = {
  square: { width: 220, height: 60, across: 6 },
  story: { width: 324, height: 84, across: 3 },
  wide: { width: 250, height: 68, across: 6 },
}
const ABOVE = 14
const GAP = 10
const LABEL_WIDTH = 170

/** What the sponsors take from the height of the content. */
export function heightOfSponsors(count: number, size: PosterSize): number {
  if (count === 0) return 0
  const { height, across } = TILES[size]
  return ABOVE + Math.ceil(count / across) * (height + GAP) - GAP
}

export function sponsorStrip({ sponsors = [], sponsorsLabel = '' }: Poster, setting: Setting, width: number): Node {
  const { size, palette } = setting
  const lineCount = Math.ceil(sponsors.length / TILES[size].across)
  const across = Math.ceil(sponsors.length / lineCount)
  const tile = {
    width: Math.min(TILES[size].width, Math.floor((width - (across - 1) * GAP) / across)),
    height: TILES[size].height,
  }
  const tilesWidth = across * (tile.width + GAP) - GAP
  const hasRoomForLabel = tilesWidth + LABEL_WIDTH <= width
  const tiles = sponsors.map((sponsor) => sponsorTile(sponsor, setting, tile))
  const lines = Array.from({ length: lineCount }, (_, line) =>
    box({ gap: GAP }, ...tiles.slice(line * across, (line + 1) * across)),
  )
  return box(
    {
      width,
      marginTop: ABOVE,
      alignItems: 'center',
      justifyContent: 'center',
    },
    hasRoomForLabel &&
      text(
        { ...caption(22, palette.quiet), maxWidth: LABEL_WIDTH - GAP, marginRight: GAP },
        sponsorsLabel.toUpperCase(),
      ),
    stack({ gap: GAP, alignItems: 'center' }, ...lines),
  )
}

function sponsorTile({ logoUrl, ground }: PosterSponsor, { design, logoOf }: Setting, tile: Area): Node {
  const source = logoOf(logoUrl)
  return box(
    {
      ...tile,
      boxSizing: 'border-box',
      alignItems: 'center',
      justifyContent: 'center',
      backgroundColor: ground,
      // A tile can have the colour of the page.
      border: '1px solid rgba(128, 136, 152, 0.45)',
      borderRadius: { arena: 4, paper: 0, blaze: 12 }[design],
    },
    source && wholePicture(source, { width: tile.width - 20, height: tile.height - 14 }),
  )
}
