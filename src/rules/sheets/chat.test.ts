import { expect, test } from 'vitest'
import { faultsIn, read, resultsIn } from './testing.ts'

test.each([
  ['1) Vipers 20', 'Vipers'],
  ['#1 Vipers – 20 finishes', 'Vipers'],
  ['*1. Vipers* - _20 kills_ 🏆', 'Vipers'],
  ['1st: Vipers (20 kills) WWCD', 'Vipers'],
  ['1️⃣ Vipers: 20', 'Vipers'],
  ['🥇Vipers 20k', 'Vipers'],
  ['🥇 1st Vipers, kills: 20', 'Vipers'],
  ['🥇 7Sea 20', '7Sea'],
  ['• Rank 1 | Vipers | 20', 'Vipers'],
  ['1\tVipers\t20', 'Vipers'],
  ['1.Vipers-20', 'Vipers'],
  ['1. Vipers - 20 kills - 30 pts', 'Vipers'],
  ['1. Vipers 30 points (20 kills)', 'Vipers'],
  ['1. Vipers - 20 kills, what a game', 'Vipers'],
  ['Vipers - #1 - 20 kills', 'Vipers'],
  ['[25/12/26, 9:41:03\u202fPM] Asha: 1. Vipers 20', 'Vipers'],
  ['25/12/2026, 21:41 - +91 98765 43210: 1. Vipers 20', 'Vipers'],
  ['[21:41] 1. Vipers: 20', 'Vipers'],
  ['1. Squad 47 20', 'Squad 47'],
  ['1. Agent-47 - 20 kills', 'Agent-47'],
  ['1. 4 Kings 20', '4 Kings'],
  ['1.4Kings 20', '4Kings'],
  ['1. Team 4K - 20', 'Team 4K'],
  ['1. Game 7 - 20', 'Game 7'],
  ['1. Total Gaming 20', 'Total Gaming'],
  ['1. Thar_Vipers (B) 20', 'Thar_Vipers (B)'],
])('%j is first place with 20 kills', async (line, name) => {
  const { teams, matches } = await read(line)
  expect([teams[0].name, matches[0].finishes]).toMatchObject([name, [{ row: 1, placement: 1, kills: 20 }]])
})

test('keycaps count past nine', async () => {
  expect(await resultsIn('🔟 A 1\n1️⃣1️⃣ B 2')).toEqual([['a 10 1', 'b 11 2']])
})

test.each([
  'Match 1\n1. A 7\n2. B 0\nMVP: Asha 5 kills\nTotal kills: 7\nRoom ID 12345\n2nd match\n1. B 4\n2. A 3',
  'Erangel\n1. A 7\n2. B 0\n\nErangel\n1. B 4\n2. A 3',
  '[9:41 pm, 25/12/2026] Asha: Game 2\n1. B 4\n2. A 3\n[9:50 pm, 25/12/2026] Ravi: M1 results\n1. A 7\n2. B 0',
  'POINTS TABLE\n25/12/2026\nMatch 1\n1. A 7\nprize soon\n2. B 0\nTop fraggers\n1. Asha 5 kills\nMatch 2\n1. B 4\n2. A 3',
  'Match 1\n1. A 7\n2. B 0\nMatch 2\nprize for the winner!\n1. B 4\n2. A 3',
  'Match 1\n1. A 7\n2. B 0\noverall a good game guys\nMiramar match 2\n1. B 4\n2. A 3',
  '1. A 7\n2. B 0\noverall a good game guys\n1. B 4\n2. A 3',
])('talk and titles are told from results in %j', async (text) => {
  expect(await resultsIn(text)).toEqual([
    ['a 1 7', 'b 2 0'],
    ['b 1 4', 'a 2 3'],
  ])
})

test.each([
  '2. Kings - four kills',
  '2. Kings',
  '2. Kings - 18 pts',
  '2. Kings - 1.5 kills',
  '2. Kings - -2 kills',
  '2. Kings - 4 - 13',
  '2. Kings 4 kills 3. Rams 2 kills',
  'Kings - 4 kills',
  'Kings - 4',
  'Total Gaming - 4 kills',
  '1. Kings 4',
  '2. Squad 47',
])('%j is a fault of its line', async (line) => {
  const faults = await faultsIn(`Match 1\n1. Squad 47 - 9 kills\n${line}\n3. Vipers - 1 kill`)
  expect(faults).toEqual([expect.stringMatching(/^Row 3: /)])
})

test('two bare figures are not taken for a name and its kills', async () => {
  expect(await faultsIn('1. A 7 17\n2. B 0 6\n3. C 1 6\n4. D 2 6')).toHaveLength(4)
  expect(await faultsIn('1. Team 7 17\n2. Team 1 6\n3. Team 2 6\n4. Team 3 6')).toEqual([])
})
