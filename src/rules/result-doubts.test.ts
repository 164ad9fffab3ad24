import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { findDoubts } from './result-doubts.ts'

const placed = (...places) => places.map((placement) => ({ name: `Team ${placement}`, placement, kills: 2 }))
const squads = { teams: 12, playersPerTeam: 4 }

test('a whole result raises no doubt, with or without the teams that did not come', () => {
  expect(worded(findDoubts(placed(3, 1, 2)))).toEqual([])
  expect(worded(findDoubts(placed(3, 1, 2), squads))).toEqual([])
})

test('a missing winner and each gap in the places are named', () => {
  expect(worded(findDoubts(placed(2, 3)))).toEqual(['No team has place 1, so the match has no winner.'])
  expect(worded(findDoubts(placed(1, 2, 3, 5)))).toEqual(['No team has place 4.'])
  expect(worded(findDoubts(placed(3, 6, 12)))).toEqual([
    'No team has place 1, so the match has no winner.',
    'No team has places 2, 4, 5 and 7–11.',
  ])
})

test('a place beyond the lobby is one doubt, and makes no gap', () => {
  expect(worded(findDoubts(placed(1, 2, 20), squads))).toEqual(['Team 20 has place 20 in a lobby of 12.'])
})

test('unlikely kills are doubted whether or not the lobby is known', () => {
  const winner = (kills) => [{ name: 'LOS', placement: 1, kills }]
  expect(worded(findDoubts(winner(24), squads))).toEqual([])
  expect(worded(findDoubts(winner(110)))).toEqual(['LOS has 110 kills, which is unlikely in one match.'])
  expect(worded(findDoubts(winner(110), squads))).toEqual(['LOS has more kills (110) than opponents (44).'])
  expect(worded(findDoubts(winner(55), { teams: 25, playersPerTeam: 4 }))).toEqual([
    'LOS has 55 kills, which is unlikely in one match.',
  ])
})
