import { expect, test } from 'vitest'
import { PRESETS } from '../scoring.ts'
import { findLookAlikes } from './look-alikes.ts'
import { scoreSheet } from './score-sheet.ts'
import { read } from './testing.ts'

test('only totals that differ are listed, and a captain beside each team makes no MVP', async () => {
  const sheet = await read('Team,Player,Pos,Kills,Total\nA,Asha,1,2,12\nB,Ravi,2,1,9\nC,Dev,3,0,')
  const { differences, mvp } = scoreSheet(sheet, PRESETS.bgmi)
  expect([differences, mvp]).toEqual([[{ key: 'b', name: 'B', stated: 9, computed: 7 }], undefined])
})

test('players level on kills share the MVP, and namesakes in two teams stay apart', async () => {
  const sheet = await read(
    'Match,Team,Pos,Player,Kills\n1,A,1,Asha,2\n1,A,1,Ravi,3\n1,B,2,Ravi,1\n2,A,1,ASHA,1\n2,B,2,Dev,0',
  )
  expect(scoreSheet(sheet, PRESETS.bgmi).mvp).toEqual([
    { name: 'Asha', team: 'A', kills: 3 },
    { name: 'Ravi', team: 'A', kills: 3 },
  ])
})

test('names look alike only if they never meet', async () => {
  const sheet = await read('Match,Team,Pos,Kills\n1,Vipers,1,0\n1,Kings,2,0\n1,Rings,3,0\n2,Vipres,1,0\n2,Kings,2,0')
  expect(findLookAlikes(sheet).map((pair) => pair.map(({ name }) => name))).toEqual([['Vipers', 'Vipres']])
})
