import { expect, test } from 'vitest'
import { doubtsOfReading, fillGrid, pickTeam } from './reading-values.ts'
import { gridValues, toRows } from './result-values.ts'

const PLAYERS = { kites: ['Rahul', 'Meera'], owls: ['Zoya', 'Imran'], crows: ['Vikram', 'Tenzin'] }
const lobby = Object.keys(PLAYERS).map((name, index) => ({ entryId: name, name, slot: index + 1, players: [] }))
const [kites, owls] = lobby
const blank = gridValues(lobby, { rows: [], revision: 0, evidenceUrls: [] })

/** A reading of these teams in this order, whose players have one kill and two. */
function rowsOf(order, changes = {}) {
  return order.map((team, index) => ({
    placement: index + 1,
    kills: 3,
    players: PLAYERS[team].map((name, at) => ({ name, kills: at + 1 })),
    entryId: team,
    doubt: null,
    teamDoubt: null,
    ...changes,
  }))
}
const resultIn = (values) =>
  toRows(lobby, values, 2).map(({ name, placement, kills }) => `${name} ${placement} ${kills}`)
const doubtsIn = (values, rows) => doubtsOfReading(lobby, values, { rows, notices: [], missingPlaces: [] })
const picked = (values, rows, row, team) => ({ ...values, ...pickTeam(lobby, values, rows, row, team) })

test('a reading fills the grid, names who is on no page, and leaves with its pages', () => {
  const rows = rowsOf(['owls', 'kites'])
  const values = fillGrid(lobby, blank, rows)
  expect(resultIn(values)).toEqual(['kites 2 3', 'owls 1 3'])
  expect(doubtsIn(values, rows)).toEqual([expect.stringContaining('No page shows crows.')])
  expect(resultIn(fillGrid(lobby, values, []))).toEqual([])
})

test("a picked team follows its players, and not its place, when another match's pages give way to the right ones", () => {
  const wrong = rowsOf(['kites', 'owls'], { entryId: null })
  const values = picked(picked(fillGrid(lobby, blank, wrong), wrong, wrong[0], kites), wrong, wrong[1], owls)
  const right = rowsOf(['owls', 'crows', 'kites'], { entryId: null })
  expect(resultIn(fillGrid(lobby, values, right))).toEqual(['kites 3 3', 'owls 1 3'])
})

test("another page undoes none of the referee's changes", () => {
  const rows = rowsOf(['kites', 'owls'])
  const mended = { ...fillGrid(lobby, blank, rows), kills0_kites: '3', kills1_kites: '0', byPlayer: '' }
  const values = fillGrid(lobby, picked(mended, rows, rows[1]), rowsOf(['kites', 'owls', 'crows']))
  expect(values).toMatchObject({ kills0_kites: '3', kills1_kites: '0', byPlayer: '' })
  expect(resultIn(values)).toEqual(['kites 1 3', 'crows 3 3'])
})

test('a doubt ends when the referee changes the row, but not for a row that was typed before the reading', () => {
  const rows = rowsOf(['kites', 'owls', 'crows'])
  rows[0].doubt = 'Some kills are hard to read.'
  const filled = fillGrid(lobby, blank, rows)
  expect(doubtsIn(filled, rows)).toEqual(['Place 1: Some kills are hard to read.'])
  expect(doubtsIn({ ...filled, kills_kites: '14' }, rows)).toEqual([])

  const typedFirst = fillGrid(lobby, { ...blank, placement_kites: '1', kills_kites: '14' }, rows)
  expect(resultIn(typedFirst)).toContain('kites 1 14')
  expect(doubtsIn(typedFirst, rows)).toEqual([
    'Place 1: The screenshot shows place 1 and 3 kills. Some kills are hard to read.',
  ])
})

test("a solo entry's one player has the kills that are typed for it", () => {
  const values = { ...fillGrid(lobby, blank, rowsOf(['kites'])), kills_kites: '10' }
  expect(toRows(lobby, values, 1)).toMatchObject([{ kills: 10, players: [{ name: 'Rahul', kills: 10 }] }])
})

test('picks stay with players whose names are alike, when a page is added', () => {
  const soloRow = (name, index) => ({
    ...rowsOf(['kites'])[0],
    placement: index + 1,
    entryId: null,
    players: [{ name, kills: 3 }],
  })
  const rows = ['SOULxRavi', 'SOULxRaja', 'SOULxRana'].map(soloRow)
  const first = rows.slice(0, 2)
  const values = picked(picked(fillGrid(lobby, blank, first), first, first[0], owls), first, first[1], kites)
  expect(resultIn(fillGrid(lobby, values, rows))).toEqual(['kites 2 3', 'owls 1 3'])
  expect(resultIn(fillGrid(lobby, values, rows.slice(2)))).toEqual([])
})
