import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { worded } from '#testing/words.ts'
import { matchNumber, readRooms } from './pasted-rooms.ts'

const anyRoom = fc.record({
  group: fc.integer({ min: 1, max: 500 }),
  roomId: fc.stringMatching(/^\d{7,9}$/),
  password: fc.oneof(fc.stringMatching(/^[_@]?[a-fA-F][a-f0-9@#_!]{0,5}$/), fc.stringMatching(/^\d{4}$/)),
})

test.each([
  'Group {group}, {roomId}, {password}',
  'ग्रुप {group}, {roomId}, {password}',
  'ग्रुप {group}\nरूम ID: {roomId}\nपासवर्ड: {password}',
  'G{group}\t{roomId}\t{password}',
  'Lobby #{group} | ID: {roomId} | Pass: {password}',
  'Group {group} - {roomId} / {password}',
  '*Group {group}*\r\nRoom ID - {roomId}\r\nPassword = {password}\r\n',
  '*Group {group}*\n*ID:* {roomId}\n*Pass:* {password}',
  'Group {group}\n\u200e{roomId}\n{password}',
])('rooms written as %j are read exactly', (layout) => {
  forAll(fc.array(anyRoom, { maxLength: 5 }), (rooms) => {
    const text = rooms.map((room) => layout.replace(/\{(\w+)\}/g, (_, part) => room[part])).join('\n')
    expect(readRooms(text)).toMatchObject({ rooms, faults: [] })
  })
})

test('a line may name its match, by name or by number', () => {
  const { rooms } = readRooms('Group 2 Q03 4471920 ab\nMatch 3: 0071921 cd')
  expect(rooms).toEqual([
    { row: 1, group: 2, match: 'Q03', roomId: '4471920', password: 'ab' },
    { row: 2, match: '3', roomId: '0071921', password: 'cd' },
  ])
  expect(['Q03', 'Match 3', '3', 'Q03 replay'].map(matchNumber)).toEqual([3, 3, 3, undefined])
})

test.each([
  ['4471920\n4471921', ['1 There is no password for this', '2 There is no password for this']],
  ['G1 4471920\nG2\nG3 4471921 ab', ['1 There is no password for this', '2 There is no room ID for this']],
  ['Good luck, all', ['1 This is not a room. Write its group, its ID and its password']],
])('nothing is guessed from %j', (text, faults) => {
  expect(worded(readRooms(text)).faults.map(({ row, message }) => `${row} ${message}`)).toEqual(faults)
})
