import type { Wire } from '#contract/calls.ts'
import { namesOf } from '#rules/messages.ts'
import { creditPlayers } from '#rules/screens/credit-players.ts'
import { shareOfSamePlayers } from '#rules/screens/likeness.ts'
import { describeMissing } from '#rules/screens/merge-pages.ts'
import type { Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { cellName, cellsOf, knownPlayers, type LobbyTeam, playerIndexes } from './result-values.ts'

// Between a reading of screenshots and the grid. Beside its cells, a team has three values in the form:
//   card    the place on the screenshots of the card that is shown with it
//   picked  the players of the card that the referee chose for it, who stay the same when the pages change
//   filled  its cells as the reading wrote them, so that what was typed since is told apart and kept
// `leftOut` has the players of each card that the referee gave to no team.

export type Reading = Wire<'GET /matches/:id/reading'>
export type ReadRow = Reading['rows'][number]

const cell = (values: Values, part: string, team: LobbyTeam) => values[cellName(part, team)]?.trim() ?? ''
const figuresOf = (values: Values, team: LobbyTeam) =>
  `${cell(values, 'placement', team)} ${cell(values, 'kills', team)}`
const figuresRead = ({ placement, kills }: ReadRow) => `${placement} ${kills}`

function everyCellOf(values: Values, team: LobbyTeam): string {
  const players = playerIndexes(values, team, 0).map((index) => [
    cell(values, `player${index}`, team),
    cell(values, `kills${index}`, team),
  ])
  return [figuresOf(values, team), ...players].join('|')
}

const cardKey = ({ placement, players }: ReadRow) => [placement, ...players.map(({ name }) => name.trim())].join('\t')

/** The row that a key stands for, now that the pages may have changed. Where several could be, it is none. */
function findCard(key: string, rows: ReadRow[]): ReadRow | undefined {
  const [, ...names] = key.split('\t')
  const players = names.map((name) => ({ name }))
  const hasSameNames = (row: ReadRow) => row.players.map(({ name }) => name).join() === names.join()
  // One name that is only alike can be a clan-mate's.
  const isAlike = (row: ReadRow) => names.length > 1 && shareOfSamePlayers(players, row.players) > 0.5
  for (const fits of [(row: ReadRow) => cardKey(row) === key, hasSameNames, isAlike]) {
    const [first, second] = key ? rows.filter(fits) : []
    if (first) return second ? undefined : first
  }
  return undefined
}

const leftOutKeys = (values: Values) => (values.leftOut ?? '').split('\n').filter(Boolean)

export function teamOfCard(lobby: LobbyTeam[], values: Values, row: ReadRow): LobbyTeam | undefined {
  return lobby.find((team) => cell(values, 'card', team) === String(row.placement))
}

function teamInPlace(lobby: LobbyTeam[], values: Values, row: ReadRow): LobbyTeam | undefined {
  return lobby.find((team) => cell(values, 'placement', team) === String(row.placement))
}

const hasCards = (lobby: LobbyTeam[], values: Values) => lobby.some((team) => cell(values, 'filled', team))

function cellsFromCard(values: Values, team: LobbyTeam, row?: ReadRow): Values {
  const isMatched = row?.entryId === team.entryId
  const finish = row && !isMatched ? { ...row, players: creditPlayers(row.players, knownPlayers(team)) } : row
  const cells = cellsOf(team, finish, values)
  return { ...cells, [cellName('filled', team)]: row ? everyCellOf(cells, team) : '' }
}

/** Each card's team: the one that the referee picked, or else that has its players, or else that was given its place. */
function teamsOfCards(lobby: LobbyTeam[], values: Values, rows: ReadRow[]): Map<LobbyTeam, ReadRow> {
  const leftOut = leftOutKeys(values).map((key) => findCard(key, rows))
  const wanted = rows.filter((row) => !leftOut.includes(row))
  const picks = new Map(lobby.map((team) => [team, findCard(cell(values, 'picked', team), rows)]))
  const ways = [
    (team: LobbyTeam, row: ReadRow) => picks.get(team) === row,
    (team: LobbyTeam, row: ReadRow) => team.entryId === row.entryId,
    (team: LobbyTeam, row: ReadRow) => cell(values, 'placement', team) === String(row.placement),
  ]
  const cards = new Map<LobbyTeam, ReadRow>()
  for (const fits of ways) {
    const open = wanted.filter((row) => ![...cards.values()].includes(row))
    for (const row of open) {
      const team = lobby.find((team) => !cards.has(team) && fits(team, row))
      if (team) cards.set(team, row)
    }
  }
  return cards
}

/** The grid with a reading in it. What the referee has typed stays, and is then shown beside its card. */
export function fillGrid(lobby: LobbyTeam[], earlier: Values, rows: ReadRow[]): Values {
  const values = { ...earlier }
  const hadCards = hasCards(lobby, earlier)
  const untouched = lobby.filter((team) => cell(earlier, 'filled', team) === everyCellOf(earlier, team))
  for (const team of untouched) Object.assign(values, cellsFromCard(values, team))

  const cards = teamsOfCards(lobby, values, rows)
  for (const team of lobby) {
    const row = cards.get(team)
    values[cellName('card', team)] = String(row?.placement ?? '')
    if (!row || cell(values, 'kills', team)) continue
    const holder = teamInPlace(lobby, values, row)
    const hasRoom = holder ? holder === team : !cell(values, 'placement', team)
    if (!hasRoom) continue
    Object.assign(values, cellsFromCard(values, team, row))
    if (!hadCards) values.byPlayer = 'yes'
  }
  return values
}

/** The cells that give a team its card, whatever it had. Whoever else had that place loses it. */
export function takeCard(lobby: LobbyTeam[], values: Values, team: LobbyTeam, row: ReadRow): Values {
  const holder = teamInPlace(lobby, values, row)
  const freed = holder && { [cellName('placement', holder)]: '' }
  const isFirstCard = !hasCards(lobby, values)
  return { ...freed, ...cellsFromCard(values, team, row), ...(isFirstCard && { byPlayer: 'yes' }) }
}

/** The cells that move a card to another team, or to none. Two teams that both have cards swap them. */
export function pickTeam(lobby: LobbyTeam[], values: Values, rows: ReadRow[], row: ReadRow, team?: LobbyTeam): Values {
  const former = teamOfCard(lobby, values, row)
  const swapped = team && rows.find((other) => teamOfCard([team], values, other))
  const bind = (owner: LobbyTeam, card?: ReadRow) => ({
    [cellName('card', owner)]: String(card?.placement ?? ''),
    [cellName('picked', owner)]: card ? cardKey(card) : '',
  })
  const otherKeys = leftOutKeys(values).filter((key) => findCard(key, rows) !== row)
  return {
    leftOut: (team ? otherKeys : [...otherKeys, cardKey(row)]).join('\n'),
    ...(team && { ...takeCard(lobby, values, team, row), ...bind(team, row) }),
    ...(former && { ...cellsFromCard(values, former, swapped), ...bind(former, swapped) }),
  }
}

export const differsFromCard = (values: Values, team: LobbyTeam, row: ReadRow) =>
  figuresOf(values, team) !== figuresRead(row)

/** What still needs the referee's look in one row. A doubtful figure that they have changed has had it. */
export function doubtsOfRow(values: Values, row: ReadRow, team?: LobbyTeam): string[] {
  if (!team) return [t('Choose its team, or it will be left out.'), ...(row.doubt ? [row.doubt] : [])]
  const isGuessed = team.entryId === row.entryId && !findCard(cell(values, 'picked', team), [row])
  const doubts = isGuessed && row.teamDoubt ? [row.teamDoubt] : []
  const differs = differsFromCard(values, team, row)
  const wasFilled = cell(values, 'filled', team).startsWith(`${figuresRead(row)}|`)
  if (row.doubt && differs && wasFilled) return doubts
  if (differs)
    doubts.push(
      t('The screenshot shows place {place} and {kills, plural, one {# kill} other {# kills}}.', {
        place: row.placement,
        kills: row.kills,
      }),
    )
  if (row.doubt) doubts.push(row.doubt)
  return doubts
}

/** A missing last page leaves no gap in the places, so only the teams that are left over tell of it. */
function describeAbsent(lobby: LobbyTeam[], values: Values, rows: ReadRow[]): string[] {
  const absent = lobby.filter((team) => !team.withdrawn && !team.disqualified && !cell(values, 'placement', team))
  const cardsWithoutTeam = rows.filter((row) => !teamOfCard(lobby, values, row))
  if (rows.length === 0 || absent.length <= cardsWithoutTeam.length) return []
  if (cardsWithoutTeam.length > 0)
    return [t('The pages show {count} teams, and the lobby has {total}.', { count: rows.length, total: lobby.length })]
  return [t('No page shows {teams}. A team without a place counts as not having played.', { teams: namesOf(absent) })]
}

/** About the pages as a whole. A place that has since been typed is no longer missing. */
export function noticesOf(lobby: LobbyTeam[], values: Values, { rows, notices, missingPlaces }: Reading): string[] {
  const typed = lobby.map((team) => Number(cell(values, 'placement', team)))
  const stillMissing = missingPlaces.filter((place) => !typed.includes(place))
  return [...notices, ...describeMissing(stillMissing).map(say), ...describeAbsent(lobby, values, rows)]
}

/** For the last question before publishing. */
export function doubtsOfReading(lobby: LobbyTeam[], values: Values, reading: Reading): string[] {
  const ofRows = reading.rows.flatMap((row) => {
    const doubts = doubtsOfRow(values, row, teamOfCard(lobby, values, row))
    return doubts.length > 0 ? t('Place {place}: {doubts}', { place: row.placement, doubts: doubts.join(' ') }) : []
  })
  const warning =
    reading.notices.length > 0 ? [t('Every picture becomes public with the result, unless you remove it.')] : []
  return [...ofRows, ...noticesOf(lobby, values, reading), ...warning]
}
