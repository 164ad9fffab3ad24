import { LINEUP_SIZE } from '../games.ts'
import { joined, msg, type Words } from '../messages.ts'
import { findMissingPlaces, listPlaces, MOST_LIKELY_KILLS } from '../result-doubts.ts'
import { sumOfKills } from '../results.ts'
import type { Card, CardPlayer, ScreenRow } from './cards.ts'
import { bestOf } from './geometry.ts'
import { shareOfSamePlayers } from './likeness.ts'

/** A picture's cards, or why there are none. One that is `notRead` serves only as evidence. */
export type Page = Card[] | 'notRead' | 'tooHeavy' | 'failed'

export interface MatchReading {
  /** In the order of their places. */
  rows: ScreenRow[]
  /** About pages that were passed over. */
  notices: Words[]
  missingPlaces: number[]
}

const isCut = ({ isCutAbove, isCutBelow }: Card) => isCutAbove || isCutBelow
const sureCounts = ({ players }: Card) => players.filter(({ isSure }) => isSure).length
const isSameTeam = (a: Card, b: Card) => shareOfSamePlayers(a.players, b.players) >= 0.5
const isTwin = (a: Card, b: Card) => shareOfSamePlayers(a.players, b.players) > 0.7

/** Either could be one misreading, but not two counts at once. */
function contradicts(a: Card, b: Card): boolean {
  if (a.place !== b.place || !a.isPlaceSure || !b.isPlaceSure || isCut(a) || isCut(b)) return false
  const differing = a.players.filter(({ kills, isSure }, index) => {
    const other = b.players[index]
    return isSure && other?.isSure && other.kills !== kills
  })
  return (
    shareOfSamePlayers(a.players, b.players) === 0 || (a.players.length === b.players.length && differing.length > 1)
  )
}

/** The top places repeat on every page, so a page of another match gives itself away. */
function pagesOfOneMatch(pages: readonly Card[][]): Card[][] {
  const agreeing = pages.map((page) =>
    pages.filter((other) => other === page || !page.some((a) => other.some((b) => contradicts(a, b)))),
  )
  const withCards = agreeing.filter((_, index) => pages[index]?.length)
  return bestOf(withCards, (group) => group.length) ?? []
}

/** In a solo or duo match, a card is whole with its one or two players, wherever the list ends. */
function uncutSmallTeams(pages: readonly Page[]): readonly Page[] {
  const cards = pages.flatMap((page) => (typeof page === 'string' ? [] : page))
  const whole = cards.filter((card) => !isCut(card))
  const mostPlayers = Math.max(...cards.map(({ players }) => players.length))
  if (whole.length < 3 || mostPlayers > LINEUP_SIZE.duo) return pages
  const uncut = (card: Card) =>
    card.players.length < mostPlayers || (card.isCutAbove && card.isCutBelow)
      ? card
      : { ...card, isCutAbove: false, isCutBelow: false }
  return pages.map((page) => (typeof page === 'string' ? page : page.map(uncut)))
}

/** A card whose number is unsure goes by its players, if another page is sure of theirs. */
function cardsByPlace(cards: readonly Card[]): Map<number, Card[]> {
  const sure = cards.filter(({ isPlaceSure }) => isPlaceSure)
  const byPlace = new Map<number, Card[]>()
  for (const card of cards) {
    const twin = card.isPlaceSure ? card : sure.find((other) => isTwin(card, other))
    const { place } = twin ?? card
    if (place !== null) byPlace.set(place, [...(byPlace.get(place) ?? []), card])
  }
  return byPlace
}

const isSameSpot = (a: CardPlayer, b: CardPlayer) => a.column === b.column && Math.abs(a.row - b.row) < 0.45

/** Each player's readings: from the whole cards if there are any, or else from the parts that pages show. */
function readingsOfPlayers(cards: readonly Card[], best: Card): { readings: CardPlayer[][]; isWhole: boolean } {
  if (!isCut(best)) {
    const alike = cards.filter((card) => !isCut(card) && card.players.length === best.players.length)
    const readings = best.players.map((_, index) => alike.flatMap(({ players }) => players[index] ?? []))
    return { readings, isWhole: true }
  }
  const readings: CardPlayer[][] = []
  for (const player of cards.flatMap(({ players }) => players)) {
    const same = readings.find(([first]) => first && isSameSpot(first, player))
    if (same) same.push(player)
    else readings.push([player])
  }
  readings.sort(([a], [b]) => (a && b ? Math.round(a.row - b.row) || a.column - b.column : 0))
  const hasBothEnds = cards.some(({ isCutAbove }) => !isCutAbove) && cards.some(({ isCutBelow }) => !isCutBelow)
  const partsOverlap = readings.some((same) => same.length === cards.length)
  return { readings, isWhole: readings.length === LINEUP_SIZE.squad || (hasBothEnds && partsOverlap) }
}

function settle(readings: readonly CardPlayer[]) {
  const sure = readings.filter(({ isSure }) => isSure)
  const counted = sure.length > 0 ? sure : readings
  const chosen = bestOf(counted, ({ kills }) => counted.filter((other) => other.kills === kills).length)
  const name = bestOf(counted, (reading) => reading.name.length)?.name ?? ''
  const kills = chosen?.kills ?? 0
  return { name, kills, isSure: sure.length > 0 && sure.every((reading) => reading.kills === kills) }
}

function mergeCards(placement: number, cards: readonly Card[], all: readonly Card[], teamSize?: number): ScreenRow {
  const sureOfPlace = (card: Card) => card.isPlaceSure && card.place === placement
  const best = bestOf(cards, (card) => (isCut(card) ? 0 : 100) + card.players.length * 10 + sureCounts(card)) as Card
  const rivals = cards.filter((card) => card !== best && !isCut(card) && !isSameTeam(card, best))
  const own = cards.filter((card) => !rivals.includes(card))
  const { readings, isWhole } = readingsOfPlayers(own, best)
  const players = readings.map(settle)
  const unsure = players.findIndex(({ isSure }) => !isSure)
  const wholeElsewhere = all.filter((card) => card.isPlaceSure && card.place !== placement && !isCut(card))
  const hasNamesEnough = !isCut(best) && best.players.length > 1
  const elsewhere = hasNamesEnough ? wholeElsewhere.find((card) => isTwin(best, card)) : undefined

  const doubts: Words[] = []
  if (rivals.length > 0) doubts.push(msg('Two pages show different players in place {place}.', { place: placement }))
  else if (elsewhere)
    doubts.push(msg('These players seem to be in place {place} too.', { place: String(elsewhere.place) }))
  else if (!own.some(sureOfPlace)) doubts.push(msg('The place is hard to read.'))
  if (!isWhole) doubts.push(msg('The card may be cut off or covered, so kills may be missing.'))
  if (players.length > (teamSize ?? LINEUP_SIZE.squad))
    doubts.push(msg('The card seems to have more players than a team.'))
  const mostPlayers = Math.max(...all.map((card) => card.players.length))
  if (teamSize && mostPlayers <= teamSize / 2)
    doubts.push(msg('No card shows a team of {teamSize}, so kills may be missing.', { teamSize }))
  if (unsure >= 0) doubts.push(describeUnsure(players, unsure))
  const kills = sumOfKills(players)
  if (kills > MOST_LIKELY_KILLS) doubts.push(msg('{kills} kills are unlikely in one match.', { kills }))
  return {
    placement,
    kills,
    players: players.map(({ name, kills }) => ({ name, kills })),
    teamName: own.find(({ teamName }) => teamName)?.teamName ?? null,
    doubt: doubts.length > 0 ? joined(doubts) : null,
    crops: isCut(best) ? partsOf(own) : [best.crop],
  }
}

function describeUnsure(players: readonly { name: string; isSure: boolean }[], index: number): Words {
  const name = players[index]?.name
  const isAlone = players.filter(({ isSure }) => !isSure).length === 1
  return isAlone && name
    ? msg('The kills of {player} are hard to read.', { player: name })
    : msg('Some kills are hard to read.')
}

function partsOf(cards: readonly Card[]): string[] {
  const upper = cards.find(({ isCutBelow }) => isCutBelow)
  const lower = cards.find((card) => card !== upper && card.isCutAbove)
  return [upper, lower].flatMap((card) => card?.crop ?? [])
}

export function describeMissing(missing: readonly number[]): Words[] {
  const places = listPlaces(missing)
  if (missing.length === 0) return []
  return [
    missing.length === 1
      ? msg('No page shows place {place}.', { place: places })
      : msg('No page shows places {places}.', { places }),
  ]
}

function describePage(page: Page, number: number, used: readonly Card[][], placed: readonly Card[]): Words[] {
  if (page === 'notRead') return []
  if (page === 'tooHeavy') return [msg('The server had too little memory free to read picture {number}.', { number })]
  if (page === 'failed')
    return [msg('Picture {number} could not be read, through a fault of ours. Add it again.', { number })]
  if (page.length === 0)
    return [msg('Picture {number} shows no result screen that can be read, and was passed over.', { number })]
  if (!used.includes(page))
    return [msg('Picture {number} seems to be of another match, and was passed over.', { number })]
  return page.every((card) => placed.includes(card))
    ? []
    : [msg('Picture {number} has teams whose places cannot be read.', { number })]
}

/** One match's result from the cards of its pages, which can come in any order. `teamSize` is the event's, if known. */
export function mergePages(given: readonly Page[], teamSize?: number): MatchReading {
  const pages = uncutSmallTeams(given)
  const used = pagesOfOneMatch(pages.filter((page) => typeof page !== 'string'))
  const cards = used.flat()
  const byPlace = cardsByPlace(cards)
  const placed = [...byPlace.values()].flat()
  const rows = [...byPlace].map(([place, own]) => mergeCards(place, own, cards, teamSize))
  rows.sort((a, b) => a.placement - b.placement)
  const notices = pages.flatMap((page, index) => describePage(page, index + 1, used, placed))
  return { rows, notices, missingPlaces: findMissingPlaces(rows.map(({ placement }) => placement)) }
}
