import { expect, test } from 'vitest'
import { inventMatch } from '#testing/result-screens/matches.ts'
import { worded } from '#testing/words.ts'
import { seededRandom, shuffled } from '../random.ts'
import { mergePages } from './merge-pages.ts'

const match = inventMatch('merging', 9).map((team, index) => ({ ...team, place: index + 1 }))
const full = match.find(({ place, players }) => place > 2 && players.length === 4)

/** A team's card, or the part of it from one row to another. */
function cardOf({ place, players }, from = 0, to = 4, changes = {}) {
  const rows = players.map((player, index) => ({ ...player, isSure: true, column: 0, row: index - 1.5 }))
  const cuts = { isCutAbove: from > 0, isCutBelow: to < 4 }
  return {
    place,
    isPlaceSure: true,
    players: rows.slice(from, to),
    teamName: null,
    crop: `${place}`,
    ...cuts,
    ...changes,
  }
}
const pageOf = (...places) => [1, 2, ...places].map((place) => cardOf(match[place - 1]))
const rowOf = (team, ...cards) =>
  worded(mergePages(cards.map((card) => [card]))).rows.find((row) => row.placement === team.place)
const withKills = (card, changes) => ({ ...card, players: card.players.with(0, { ...card.players[0], ...changes }) })

test('pages give the same result in any order, and however often they repeat a card', () => {
  const pages = [pageOf(3, 4, 5), pageOf(5, 6, 7), pageOf(7, 8, 9), pageOf(3, 4, 5)]
  const rows = match.map(({ place, players }) => ({ placement: place, players, doubt: null }))
  for (let seed = 0; seed < 20; seed++) {
    expect(worded(mergePages(shuffled(seededRandom(String(seed)), pages)))).toMatchObject({ rows, notices: [] })
  }
})

test('a card that two pages cut is put together, and one that is seen only in part says so', () => {
  for (const cut of [1, 2, 3]) {
    const joined = rowOf(full, cardOf(full, cut), cardOf(full, 0, cut))
    expect(joined).toMatchObject({ players: full.players, doubt: null, crops: { length: 2 } })
  }
  expect(rowOf(full, cardOf(full, 0, 2)).doubt).toContain('cut off')
  expect(rowOf(full, cardOf(full, 0, 1), cardOf(full, 2)).doubt).toContain('cut off')
})

test('a count is doubted if no page is sure of it or two pages differ, and a sure page settles it', () => {
  const card = cardOf(full)
  const blurred = withKills(card, { kills: 8, isSure: false })
  const doubt = `The kills of ${full.players[0].name} are hard to read.`
  expect(rowOf(full, blurred).doubt).toBe(doubt)
  expect(rowOf(full, card, withKills(card, { kills: 18 })).doubt).toBe(doubt)
  expect(rowOf(full, blurred, card)).toMatchObject({ players: full.players, doubt: null })
  expect(rowOf(full, withKills(card, { kills: 39 })).doubt).toContain('unlikely')
})

test('an unsure place is doubted, unless another page is sure of where those players are', () => {
  const unsure = cardOf(full, 0, 4, { isPlaceSure: false })
  expect(rowOf(full, unsure).doubt).toBe('The place is hard to read.')
  const { rows } = worded(mergePages([[{ ...unsure, place: 19 }], [cardOf(full)]]))
  expect(rows).toMatchObject([{ placement: full.place, doubt: null }])
})

test('missing places, a page of another match and a picture of something else are each named', () => {
  const other = inventMatch('another', 5).map((team, index) => cardOf({ ...team, place: index + 1 }))
  const { rows, notices, missingPlaces } = worded(mergePages([other, pageOf(3), [], pageOf(7, 9), 'failed', 'notRead']))
  expect(rows.map(({ placement }) => placement)).toEqual([1, 2, 3, 7, 9])
  expect(notices).toEqual([
    'Picture 1 seems to be of another match, and was passed over.',
    'Picture 3 shows no result screen that can be read, and was passed over.',
    'Picture 5 could not be read, through a fault of ours. Add it again.',
  ])
  expect(missingPlaces).toEqual([4, 5, 6, 8])
})

test("a duo's card at the end of the list is whole with its two players", () => {
  const duos = inventMatch('duos', 4).map(({ players }, index) => ({ place: index + 1, players: players.slice(0, 2) }))
  const cards = duos.map((duo) => cardOf(duo, 0, 4, { isCutBelow: duo.place === 4 }))
  expect(worded(mergePages([cards])).rows.map(({ doubt }) => doubt)).toEqual([null, null, null, null])
})

test('a page with a row covered is of the same match as a clean one, which settles it', () => {
  const counted = { ...full, players: full.players.map((player, kills) => ({ ...player, kills })) }
  const { rows, notices } = worded(mergePages([[cardOf(counted, 1, 4, { isCutAbove: false })], [cardOf(counted)]]))
  expect({ rows, notices }).toMatchObject({ rows: [{ kills: 6 }], notices: [] })
})

test("cards that do not fit the event's size of team are doubted", () => {
  const doubtOf = (players, teamSize) => worded(mergePages([[cardOf({ place: 3, players })]], teamSize)).rows[0].doubt
  expect(doubtOf(full.players.slice(0, 2), 4)).toBe('No card shows a team of 4, so kills may be missing.')
  expect(doubtOf(full.players.slice(0, 2), 1)).toBe('The card seems to have more players than a team.')
  expect(doubtOf(full.players.slice(0, 3), 4)).toBeNull()
})
