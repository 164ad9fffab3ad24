import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { chooseLineup, whyNotEligible } from './eligibility.ts'
import { LINEUP_SIZE } from './games.ts'

/** The first is the leader, the next three start, and the rest are on the bench. */
const roster = (ids, uids = {}) => ({
  game: 'BGMI',
  members: [...ids].map((userId, index) => ({
    userId,
    gameUid: userId in uids ? uids[userId] : `uid ${userId}`,
    role: index === 0 ? 'teamLeader' : index < 4 ? 'starter' : 'bench',
  })),
})

function outcome(team, chosen, mode, substitutes = 0, game = 'BGMI') {
  const lineup = chooseLineup(team, chosen && [...chosen], { game, mode, teamSize: LINEUP_SIZE[mode], substitutes })
  return typeof lineup === 'string' ? lineup : lineup.map(({ userId }) => userId).join('')
}

test.each([
  ['the starters play by default', roster('abcdef'), undefined, 'squad', 0, 'abcd'],
  ['a squad has its leader without naming them', roster('abcdef'), 'cef', 'squad', 0, 'acef'],
  ['substitutes come last', roster('abcdef'), 'abcdf', 'squad', 1, 'abcdf'],
  ['a duo can be any two', roster('abcd'), 'cd', 'duo', 0, 'cd'],
  ['a team of two needs no choice for a duo', roster('ab'), undefined, 'duo', 0, 'ab'],
  ['four starters must choose their duo', roster('abcd'), undefined, 'duo', 0, 'lineup_needed'],
  ['three are not a squad', roster('abc'), undefined, 'squad', 0, 'not_enough_members'],
  ['one player named twice is one player', roster('abcd'), 'bb', 'duo', 0, 'not_enough_members'],
  ['a fifth needs a place for a substitute', roster('abcde'), 'abcde', 'squad', 0, 'lineup_too_large'],
  ['an outsider cannot be named', roster('abcd'), 'abcz', 'squad', 0, 'lineup_not_in_team'],
  ['each player needs a UID', roster('abcd', { c: null }), undefined, 'squad', 0, 'member_game_details_missing'],
  ['the bench needs none', roster('abcde', { e: null }), undefined, 'squad', 0, 'abcd'],
  ['one UID cannot play twice', roster('abcd', { b: '1', c: '1' }), undefined, 'squad', 0, 'uid_twice'],
])('%s', (_, team, chosen, mode, substitutes, expected) => {
  expect(outcome(team, chosen, mode, substitutes)).toBe(expected)
})

test('a team plays its own game only', () => {
  expect(outcome(roster('abcd'), undefined, 'squad', 0, 'CODM')).toBe('wrong_game')
})

test('a solo player needs a UID', () => {
  expect(whyNotEligible([{ userId: 'a', gameUid: null }], { mode: 'solo', teamSize: 1, substitutes: 0 })).toBe(
    'game_details_missing',
  )
})

test('a squad is accepted exactly when it is four to the limit of members with UIDs', () => {
  forAll(fc.shuffledSubarray([...'bcdefgz']), fc.nat(2), (chosen, substitutes) => {
    const sound =
      !chosen.includes('z') && !chosen.includes('g') && chosen.length >= 3 && chosen.length <= 3 + substitutes
    expect(outcome(roster('abcdefg', { g: null }), chosen, 'squad', substitutes) === `a${chosen.join('')}`).toBe(sound)
  })
})
