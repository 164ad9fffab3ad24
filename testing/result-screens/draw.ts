import sharp from 'sharp'
import { BOARD_WIDTH, LAYOUTS, type Layout, type LayoutName } from './layouts.ts'
import type { DrawnTeam } from './matches.ts'
import { type FontName, typesetter } from './type.ts'

export interface Device {
  layout: LayoutName
  font?: FontName
  width?: number
  height?: number
  quality?: number
  /** How far the list moves from page to page, as a share of what it shows. */
  scroll?: number
  /** In degrees, as in a photo of the screen. */
  tilt?: number
}

const PAINTS = `
  <linearGradient id="gold"><stop stop-color="#a98d2c"/><stop offset=".5" stop-color="#5c4220"/><stop offset="1" stop-color="#45311a"/></linearGradient>
  <pattern id="scenery" width="310" height="230" patternUnits="userSpaceOnUse" patternTransform="rotate(17)">
    <rect width="310" height="230" fill="#4a4548"/><circle cx="90" cy="70" r="62" fill="#6d7c99"/>
    <path d="M150 220 230 40 300 200Z" fill="#5b3a33"/><path d="M40 150v34M262 12v22" stroke="#ddd" stroke-width="3"/>
  </pattern>`
const GUTTER = 16

function drawPage(
  teams: DrawnTeam[],
  scrolled: number,
  { layout: name, font = 'rajdhani', width = 1600, height = 720 }: Device,
) {
  const layout: Layout = LAYOUTS[name]
  const { top, listCardHeight } = layout
  const type = typesetter(font)
  const listLeft = top.width + GUTTER
  const cards = teams.map((team, index) => {
    const isInList = index >= top.places
    const size = isInList
      ? { width: BOARD_WIDTH - listLeft, height: listCardHeight }
      : { width: top.width, height: top.cardHeight }
    const y = isInList ? (index - top.places) * listCardHeight - scrolled : index * top.cardHeight
    if (y > layout.height || y < -size.height) return ''
    const card = layout.drawCard({ team, place: index + 1, isInList, type, ...size })
    return `<svg x="${isInList ? listLeft : 0}" y="${y}" width="${size.width}" height="${size.height}">${card}</svg>`
  })
  const scale = Math.min((width * 0.94) / BOARD_WIDTH, (height * 0.7) / layout.height)
  const corner = `${(width - BOARD_WIDTH * scale) / 2} ${(height - layout.height * scale) / 2}`
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><defs>${PAINTS}</defs>
    <rect width="100%" height="100%" fill="${layout.backdrop}"/>
    <g transform="translate(${corner}) scale(${scale})">
      <svg width="${BOARD_WIDTH}" height="${layout.height}">${cards.join('')}</svg>
      ${type.write('Continue', BOARD_WIDTH, layout.height + 50, { height: 18, align: 'end' })}
    </g></svg>`
}

/** The JPEGs that a player takes while scrolling from the top of the list to its end. */
export async function drawPages(teams: DrawnTeam[], device: Device): Promise<Buffer[]> {
  const { quality = 85, scroll = 0.9, tilt = 0 } = device
  const { top, listCardHeight, height } = LAYOUTS[device.layout]
  const end = Math.max(0, (teams.length - top.places) * listCardHeight - height)
  const pages: Buffer[] = []
  for (let index = 0; index <= Math.ceil(end / (height * scroll)); index++) {
    const svg = drawPage(teams, Math.min(end, index * height * scroll), device)
    pages.push(await sharp(Buffer.from(svg)).rotate(tilt, { background: '#222' }).jpeg({ quality }).toBuffer())
  }
  return pages
}
