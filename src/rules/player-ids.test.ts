import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { ID_KINDS, readPlayerId } from './player-ids.ts'
import { readSquadMessage } from './squad-message.ts'

test.each([
  ['uid', ' 5123 456 789\u200b', '5123456789'],
  ['uid', 'Kite#IN1', undefined],
  ['riotId', ' Night  Kite # IN1 ', 'night kite#in1'],
  ['riotId', 'टीम शक्ति#भारत', 'टीम शक्ति#भारत'],
  ['riotId', 'Kite', undefined],
  ['riotId', 'Kite#IN1#2', undefined],
  ['riotId', '5123456789', undefined],
  ['playerTag', '#2pp', '#2PP'],
  ['playerTag', '2ppo lq8', '#2PP0LQ8'],
  ['playerTag', 'Ravi', undefined],
  ['playerTag', '#2P', undefined],
  ['text', '  Magnus   C ', 'Magnus C'],
  ['text', '\u200b', undefined],
  ['text', 'a\u0000b', undefined],
])('as a %s, %j is stored as %j', (kind, typed, stored) => {
  expect(readPlayerId(ID_KINDS[kind], typed)).toBe(stored)
})

test('a stored id reads as itself, so that sending a line-up back changes nothing', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'oO0２2pPKİßé #\u200b\u0301५'), maxLength: 14 })
  forAll(fc.constantFrom(...Object.values(ID_KINDS)), typed, (kind, text) => {
    const stored = readPlayerId(kind, text) ?? readPlayerId(kind, `${text}#IN1`)
    fc.pre(stored !== undefined)
    expect(readPlayerId(kind, stored)).toBe(stored)
  })
})

function read(kind, ...lines) {
  const { name, players, unread } = readSquadMessage(lines.join('\n'), ID_KINDS[kind])
  return [name, ...players.map(({ inGameName, gameUid }) => `${inGameName}=${gameUid}`), ...unread]
}

test('a message gives Riot IDs, with a name beside them or without', () => {
  const lines = [
    'Night Owls',
    '1. Night Kite#IN1',
    '2. Ravi - Viper #0007',
    'IGN: Dev',
    'Riot ID: devx#777',
    'Sub: Zed#EUW',
  ]
  expect(read('riotId', ...lines, 'Discord: owls#1234', 'One#111 and Two#222')).toEqual([
    'Night Owls',
    'Night Kite=Night Kite#IN1',
    'Ravi=Viper #0007',
    'Dev=devx#777',
    'Zed=Zed#EUW',
    'Discord: owls#1234',
    'One#111 and Two#222',
  ])
})

test("a message gives players' tags, and not their clan's", () => {
  const lines = ['Team: Owls', 'Clan tag: #9YY', '1. Asha - #2PP', '2. #8LQ0 Ravi', 'Name: Dev', 'Tag: 2ppo']
  expect(read('playerTag', ...lines)).toEqual(['Owls', 'Asha=#2PP', 'Ravi=#8LQ0', 'Dev=2ppo', 'Clan tag: #9YY'])
})

test('a message gives ids of free text where they are labelled or set apart', () => {
  const lines = ['Team: Rooks', '1. Asha - asha_r', '2. Ravi (rv99)', '3. Dev, ID: dev k', '4. Zed 5100000001']
  expect(read('text', ...lines)).toEqual(['Rooks', 'Asha=asha_r', 'Ravi=rv99', 'Dev=dev k', 'Zed=5100000001'])
})
