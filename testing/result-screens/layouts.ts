import type { DrawnTeam } from './matches.ts'
import type { Typesetter } from './type.ts'

// The games' result screens, drawn by us from their layouts alone. The board is 1200 units wide.

export interface CardSetting {
  team: DrawnTeam
  place: number
  width: number
  height: number
  isInList: boolean
  type: Typesetter
}

export interface Layout {
  height: number
  backdrop: string
  /** The places that every page repeats. */
  top: { places: number; width: number; cardHeight: number }
  listCardHeight: number
  drawCard(card: CardSetting): string
}

export const BOARD_WIDTH = 1200

const box = (width: number, height: number, fill: string) =>
  `<rect width="${width}" height="${height - 4}" fill="${fill}"/>`
const badge = (x: number, y: number) =>
  `<path transform="translate(${x} ${y})" fill="#d9b84a" d="M-32-22-10-10 0-24 10-10 32-22 18 12 0 24-18 12Z"/>`

function stackedCard(one: string, many: string, listFill: string) {
  return ({ team, place, width, height, isInList, type }: CardSetting): string => {
    const rows = team.players.map(({ name, kills }, index) => {
      const y = height / 2 + (index - 1.5) * 41
      const count = `${kills} ${kills === 1 ? one : many}`
      const nameText = type.write(name, 130, isInList ? y - 6 : y, { height: isInList ? 15 : 17 })
      return nameText + type.write(count, width - 35, y, { height: isInList ? 14 : 17, fill: '#aaa49c', align: 'end' })
    })
    const number = type.write(String(place), 44, height / 2, { height: isInList ? 32 : 26, align: 'middle' })
    return (
      box(width, height, isInList ? listFill : '#14110a') +
      (place === 1 ? badge(44, height / 2) : number) +
      rows.join('')
    )
  }
}

function eliminations(type: Typesetter, kills: number, x: number, y: number): string {
  const count = type.write(String(kills), x, y, { height: 17, fill: '#f5b70a' })
  return count + type.write('Eliminations', x + type.widthOf(String(kills), 17) + 4, y + 1, { height: 13 })
}

function freeFireFrame({ place, width, height, type }: CardSetting): string {
  const isMedal = place <= 3
  const style = { height: isMedal ? 44 : 18, fill: place === 1 ? '#ffd21e' : '#fff', align: 'middle' } as const
  const number = type.write(String(place), 34, height / 2, style)
  return box(width, height - 4, isMedal ? '#574306' : '#0c0b0dd0') + number
}

function twoByTwoCard(card: CardSetting): string {
  const { team, height, isInList, type } = card
  const players = team.players.map(({ name, kills }, index) => {
    const y = height / 2 + (Math.floor(index / 2) - 0.5) * (isInList ? 34 : 39)
    const x = isInList ? 140 + (index % 2) * 222 : 165 + (index % 2) * 296
    const nameHeight = Math.min(13, (13 * 140) / type.widthOf(name, 13))
    return type.write(name, x, y, { height: nameHeight, align: 'middle' }) + eliminations(type, kills, x + 84, y)
  })
  return freeFireFrame(card) + players.join('')
}

function namedCard(card: CardSetting): string {
  const { team, width, height, type } = card
  const players = team.players.map(({ name, kills }, index) => {
    const y = height / 2 + (index - 1) * 31
    return type.write(name, 110, y, { height: 13 }) + eliminations(type, kills, width - 150, y)
  })
  const heading = type.write(team.name, 110, height / 2 - 64, { height: 15, fill: '#ffd21e' })
  return freeFireFrame(card) + heading + players.join('')
}

export const LAYOUTS = {
  bgmiPhone: {
    height: 504,
    backdrop: '#050604',
    top: { places: 2, width: 628, cardHeight: 223 },
    listCardHeight: 163,
    drawCard: stackedCard('finish', 'finishes', 'url(#gold)'),
  },
  bgmiTablet: {
    height: 668,
    backdrop: '#000',
    top: { places: 3, width: 628, cardHeight: 223 },
    listCardHeight: 168,
    drawCard: stackedCard('kill', 'kills', '#060608'),
  },
  freeFire: {
    height: 480,
    backdrop: 'url(#scenery)',
    top: { places: 5, width: 660, cardHeight: 97 },
    listCardHeight: 84,
    drawCard: twoByTwoCard,
  },
  freeFireNamed: {
    height: 540,
    backdrop: 'url(#scenery)',
    top: { places: 3, width: 592, cardHeight: 180 },
    listCardHeight: 180,
    drawCard: namedCard,
  },
} satisfies Record<string, Layout>
export type LayoutName = keyof typeof LAYOUTS
