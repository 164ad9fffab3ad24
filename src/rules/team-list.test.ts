import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { namesIn, strayLinkFaults, teamsIn } from './team-list.ts'

test('a pasted list loses its numbering, but a name keeps its own number', () => {
  expect(namesIn('1. Soul\r\n\n 2)7Sea \nSlot 03 - 8Bit')).toEqual(['Soul', '7Sea', '8Bit'])
  expect([namesIn('4-Ever\nSoul'), namesIn('4-Ever')]).toEqual([['4-Ever', 'Soul'], ['4-Ever']])
  expect([namesIn('4-Ever\n7-Up'), namesIn('1-Soul\n2-Hydra')]).toEqual([
    ['4-Ever', '7-Up'],
    ['Soul', 'Hydra'],
  ])
})

test('a slot list loses its arrows and its empty slots', () => {
  expect(namesIn('Slot 03  ->  CAPA')).toEqual(['CAPA'])
  expect(namesIn('Slot 03  ->  CAPA\nSlot 04 →\nSlot 05 => 007 Squad\n007 Bond')).toEqual([
    'CAPA',
    '007 Squad',
    '007 Bond',
  ])
  expect([namesIn('007 Squad\n8 Bit'), namesIn('Slot 7 Gaming')]).toEqual([['007 Squad', '8 Bit'], ['Slot 7 Gaming']])
})

test.each([
  '*T1 TEAMS* 🔥\n━━━━━━\n\n1. Soul\n2. टीम शक्ति',
  '[02/01/27, 9:15 pm] Ravi: 1. Soul\n2. टीम शक्ति',
  '02/01/27, 21:15 - Ravi: Soul\n02/01/27, 21:16 - +91 98765 43210: टीम शक्ति',
  'Teams:\n1. Soul\n3. टीम शक्ति',
  '🔥 Tier 1 🔥\n1.Soul\n2.टीम शक्ति',
  '• Soul\n- *टीम शक्ति*',
  '1️⃣ Soul\n2️⃣ टीम शक्ति\n3️⃣',
  'Slot list:\nSlot 3 - Soul <@1234>\nSlot 4 - Empty\n*Slot 5 - टीम शक्ति*',
])('a list from a chat gives only its teams: %j', (list) => {
  expect(namesIn(list)).toEqual(['Soul', 'टीम शक्ति'])
})

test('plain names stay as they are, also above a numbered list', () => {
  const names = ['꧁Ƭ҉σxιc亗꧂', '-X-', 'Open', '10:10 Gaming', 'T1 Esports', '🔥 Fire 🔥', '7.62 Squad', '5.56 Gang']
  expect(namesIn(names.join('\n'))).toEqual(names)
  expect(namesIn('Casters\n1. Soul\n2. Hydra')).toEqual(['Casters', 'Soul', 'Hydra'])
})

test('a figure in a name is no number of a list', () => {
  expect(namesIn('7.62 Squad\n5.56 Gang')).toEqual(['7.62 Squad', '5.56 Gang'])
  expect(namesIn('1.5 Gang\n2.0 Legends\nSoul')).toEqual(['1.5 Gang', '2.0 Legends', 'Soul'])
  expect(namesIn('1. Soul\n2. Hydra\n7.62 Squad')).toEqual(['Soul', 'Hydra', '7.62 Squad'])
  expect(namesIn('1.Soul\n2.7Sea')).toEqual(['Soul', '7Sea'])
})

test('saved names that sound like titles stay when a list is pasted under them', () => {
  const saved = ['T1 Esports', 'Lobby Kings', 'Alpha Group', 'Top Tier']
  expect(namesIn(`${saved.join('\n')}\nGroup B\n1. Soul\n2. Hydra`)).toEqual([...saved, 'Soul', 'Hydra'])
})

test('each link to a team counts, and any other link is a fault', () => {
  const ids = ['1', '2'].map((digit) => `${digit.repeat(8)}-1111-4111-8111-111111111111`)
  const links = ids.map((id) => `https://assemble.example/team/${id}`).join(', ')
  expect(teamsIn(`[9:15 pm, 02/01/2027] Ravi: ${links}`)).toEqual(ids.map((teamId) => ({ teamId })))
  expect(strayLinkFaults('teams', links)).toEqual({})
  expect(worded(strayLinkFaults('teams', 'Soul\nhttps://assemble.example/p/A1'))).toEqual({
    teams: "https://assemble.example/p/A1 is not the link to a team's page",
  })
})
