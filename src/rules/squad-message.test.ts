import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SAMPLES } from '#testing/machine.ts'
import { forAll } from '#testing/properties.ts'
import { readSquadMessage } from './squad-message.ts'

function read(...lines) {
  const { players, ...rest } = readSquadMessage(lines.join('\n'))
  return { ...rest, players: players.map(({ inGameName, gameUid }) => `${inGameName}=${gameUid}`) }
}

test.skipIf(!SAMPLES)('the sample message', () => {
  expect(read(readFileSync(join(SAMPLES, 'teams/chat-registration.txt'), 'utf8'))).toEqual({
    name: 'Thar Vipers',
    players: ['TVxArrow=5100000777', 'TVxBlaze=5100001777', 'TVxCobra=5100002777', 'TVxDune=5100003777'],
    unread: [],
  })
})

test('a message copied from WhatsApp, with its captain in the middle and its substitute early', () => {
  expect(
    read(
      '[04/01, 6:00 pm] Asha Rao: 🔥 *TEAM NAME:-* 007 Squad 🔥',
      '━━━━━━━━',
      '*Sub:* Sub-Zero - 5100000005',
      '1️⃣ ꧁Ravi꧂ 5100000001',
      '2️⃣ 5100000002 - Agent 47 (IGL)',
      '[04/01, 6:01 pm] Asha Rao: ३. शक्ति : ५१००००००03',
      '4 Captain Cool (6742000000000000004)',
      'Player 6: NA',
      '📞 +91 90000-00101',
      'all the best',
    ),
  ).toEqual({
    name: '007 Squad',
    players: [
      'Agent 47=5100000002',
      '꧁Ravi꧂=5100000001',
      'शक्ति=5100000003',
      'Captain Cool=6742000000000000004',
      'Sub-Zero=5100000005',
    ],
    phone: '+919000000101',
    unread: ['all the best'],
  })
})

test('names and UIDs on lines of their own', () => {
  expect(
    read(
      ...['Night Owls', 'Player 1', 'Name: Asha Rao', 'IGN: Owl 10000', 'UID: 51000 00001'],
      ...['Player 2', 'ID - 5100000002', 'IGN - 4-Ever'],
      ...['Leader IGN: Hoot', 'Leader UID: 5100000003'],
      ...['Substitutes:', 'Wing', '5100000005', 'Beak', '5100000006'],
    ),
  ).toEqual({
    name: 'Night Owls',
    players: ['Hoot=5100000003', 'Owl 10000=5100000001', '4-Ever=5100000002', 'Wing=5100000005', 'Beak=5100000006'],
    unread: ['Name: Asha Rao'],
  })
  expect(read('IGN 1: A', 'IGN 2: B', 'UID 1: 5100000001', 'UID 2: 5100000002').players).toEqual([
    'A=5100000001',
    'B=5100000002',
  ])
})

test('a contact is never a player', () => {
  const others = [
    'Discord ID: 712345678901234567',
    'Discord: asha#1234',
    'asha.9000000101@example.com',
    'Alternate number - 9000000102',
    'UTR: 412345678901',
    'Ravi - 5100000002 - 9000000103',
  ]
  expect(read("IGL's WhatsApp Number: 9000000101", 'P1: Asha - 9100000001', ...others)).toEqual({
    players: ['Asha=9100000001'],
    phone: '+919000000101',
    unread: others,
  })
  expect(read('IGN: Asha | UID: 5100000001 | Phone: 9000000101')).toEqual({
    players: ['Asha=5100000001'],
    phone: '+919000000101',
    unread: [],
  })
})

test('a leader who is named twice plays once, and a missing UID stays empty', () => {
  expect(read('Team:', 'Owls', 'IGL: Ravi', 'P1: Asha - 5100000001', 'P2: Ravi - 5100000002', 'P3: Dev')).toEqual({
    name: 'Owls',
    players: ['Ravi=5100000002', 'Asha=5100000001', 'Dev='],
    unread: [],
  })
})

test('a contact under its label is no player, and a second squad is left unread', () => {
  expect(
    read(
      ...['Team name: Owls', 'Leader Name: Ravi', 'Leader WhatsApp', '9000000101', 'Discord ID:', '712345678901234567'],
      ...['Player 1 IGN: Asha', 'Player 1 ID: 5100000001', 'Player 2 IGN: Ravi', 'Player 2 ID: 5100000002'],
      ...['Team name: Bats', 'Dev - 5100000003'],
    ),
  ).toEqual({
    name: 'Owls',
    players: ['Ravi=5100000002', 'Asha=5100000001'],
    phone: '+919000000101',
    unread: ['Discord ID: 712345678901234567', 'Team name: Bats', 'Dev - 5100000003'],
  })
})

test('any squad reads back, however its lines are laid out', () => {
  const names = [
    'TVxArrow',
    '7 Star',
    'x_X-99',
    'Mr.Ghost',
    '亗Ƭσxιc亗',
    'टीम',
    'Killer12345',
    'No Mercy',
    'A*B',
    'Idli',
  ]
  const layouts = [
    (number, name, uid) => `Player ${number} : ${name} - ${uid}`,
    (number, name, uid) => `${number}) ${name} (${uid})`,
    (number, name, uid) => `${number}\ufe0f\u20e3 ${uid} | ${name}`,
    (number, name, uid) => `*P${number}*\nIGN: ${name}\nUID: ${uid}`,
    (number, name, uid) => `${number}. Name- ${name}, ID- ${uid}`,
  ]
  const player = fc.record({ inGameName: fc.constantFrom(...names), gameUid: fc.stringMatching(/^[1-9]\d{7,18}$/) })
  const squad = fc.uniqueArray(player, { minLength: 1, maxLength: 6, selector: ({ gameUid }) => gameUid })
  forAll(fc.tuple(squad, fc.constantFrom(...layouts)), ([players, layout]) => {
    const lines = players.map(({ inGameName, gameUid }, index) => layout(index + 1, inGameName, gameUid))
    expect(readSquadMessage(['Team Name: Owls', ...lines].join('\r\n'))).toEqual({ name: 'Owls', players, unread: [] })
  })
})

test("a leader's mobile number above a whole squad is its phone, and in a squad of four it is their UID", () => {
  const others = ['P2: Bea 5100000002', 'P3: Cy 5100000003', 'P4: Dev 5100000004']
  expect(read('IGL: Amit 9876543211', 'P1: Ace 5100000001', ...others)).toMatchObject({
    phone: '+919876543211',
    players: ['Ace=5100000001', 'Bea=5100000002', 'Cy=5100000003', 'Dev=5100000004'],
    unread: ['IGL: Amit 9876543211'],
  })
  expect(read('IGL: Amit 9876543211', ...others).players[0]).toBe('Amit=9876543211')
})
