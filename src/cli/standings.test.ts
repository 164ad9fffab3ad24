import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { assemble } from '#testing/command.ts'
import { scratchFolder } from '#testing/databases.ts'
import { SAMPLES } from '#testing/machine.ts'

const standings = (...args) => assemble(['standings', ...args]).exited

function sheet(rows, headings = 'Match,Team,Placement,Kills') {
  const file = join(scratchFolder(), 'results.csv')
  writeFileSync(file, `${headings}\n${rows}`)
  return file
}

test('the table names its scoring, lines up and says what broke a tie', async () => {
  const { code, stdout } = await standings(sheet('1,Vipers亗,1,0\n1,Red\x1b[31m,2,4\n'))
  expect(code).toBe(0)
  expect(stdout.split('\n')).toEqual([
    'Scoring: bgmi. Matches: 1. Teams: 2.',
    '',
    'Rank  Team      Matches  Wins  Place pts  Kills  Total',
    '   1  Vipers亗        1     1         10      0     10  ahead on wins',
    '   2  Red\ufffd[31m        1     0          6      4     10',
    '',
  ])
})

test('--json prints standings rows', async () => {
  const { stdout } = await standings(sheet('1,Vipers,1,2\n'), '--json', '--scoring', 'bgmi-15')
  const figures = { matches: 1, wins: 1, placementPoints: 15, kills: 2, killPoints: 2, adjustment: 0, total: 17 }
  expect(JSON.parse(stdout)).toMatchObject([{ rank: 1, entryId: 'vipers', name: 'Vipers', ...figures }])
})

test('differing totals and look-alike names are warnings, apart from the rows', async () => {
  const file = sheet('1,Vipers,1,2,13\n2,Vipres,1,0,10\n', 'Match,Team,Placement,Kills,Total')
  const { code, stdout, stderr } = await standings(file, '--json')
  expect([code, JSON.parse(stdout).length]).toEqual([0, 2])
  expect(stderr).toContain("Vipers: the sheet's total is 13, but bgmi scoring gives 12.")
  expect(stderr).toContain('"Vipers" and "Vipres" never meet')
})

test('several files are one event, with named columns, and what is doubted or passed over is on standard error', async () => {
  const own = sheet('A,1,2\nB,3,1\nTotal,,3\n', '"Equipo, nombre",Puesto,Bajas')
  const columns = ['--columns', 'team=Equipo, nombre,placement=Puesto,kills=Bajas']
  const { code, stdout, stderr } = await standings(own, sheet('1,B,1,9\n1,A,2,0\n'), '--json', ...columns)
  expect([code, JSON.parse(stdout).map(({ total }) => total)]).toEqual([0, [25, 18]])
  expect(stderr).toMatch(/^Match 1, .*Row 4: "Total 3" is passed over\.\nMatch 1, .*No team has place 2\.\n$/)
})

test('an overall table is printed as it is, without the figures that it lacks', async () => {
  const { stdout } = await standings(sheet('A,3,40\nB,9,71\n', 'Team,Kills,Total'))
  expect(stdout).toBe(
    'Overall table, with its own totals. Teams: 2.\n\nRank  Team  Kills  Total\n   1  B         9     71\n   2  A         3     40\n',
  )
})

test('the table names the MVP of a sheet with players', async () => {
  const { stdout } = await standings(sheet('Vipers,1,Asha,5\nVipers,1,Ravi,2\n', 'Team,Placement,Player,Kills'))
  expect(stdout).toMatch(/\n\nMVP: Asha of Vipers, with 5 kills\.\n$/)
})

test.each([
  ['a bad row', () => [sheet('1,A,1,2\n1,B,1,2\n')], 'Row 3: Place 1 is given twice'],
  ['a missing file', () => ['nowhere.csv'], 'There is no such file'],
  ['a folder', () => [scratchFolder()], 'This is a folder'],
  ['a missing second file', () => [sheet('1,A,1,2\n'), 'nowhere.csv'], 'no such file (file "nowhere.csv")'],
  ['unknown headings', () => [sheet('A,1,2\n', 'Equipo,Puesto,Bajas')], '--columns "team='],
  ['an unknown column', () => [sheet(''), '--columns', 'teem=Equipo'], 'team, placement, kills'],
  ['an unknown preset', () => [sheet(''), '--scoring', 'chess'], 'bgmi, bgmi-15, freefire, codm'],
])('%s exits 1, with the cause on standard error and no table', async (_, args, cause) => {
  expect(await standings(...args())).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) })
})

describe.skipIf(!SAMPLES)('real results', () => {
  const expected = (name) => JSON.parse(readFileSync(join(SAMPLES, `${name}.expected.json`), 'utf8'))

  test.each(['free-fire-day-1', 'free-fire-days-1-6'])('%s gives its expected table', async (name) => {
    const { stdout } = await standings(join(SAMPLES, `${name}.csv`), '--scoring', 'freefire', '--json')
    expect(JSON.parse(stdout)).toMatchObject(expected(name))
  })

  test.each(SAMPLES ? readdirSync(join(SAMPLES, 'sheets')) : ['each sheet'])("%s gives day 1's table", async (name) => {
    const { stdout, stderr } = await standings(join(SAMPLES, 'sheets', name), '--scoring', 'freefire', '--json')
    expect(JSON.parse(stdout)).toMatchObject(expected('free-fire-day-1'))
    expect(stderr).not.toMatch(/total is|never meet/)
  })

  const exported = (...path) => join(SAMPLES, 'exports', ...path)
  const everyFileOf = (folder) => readdirSync(exported(folder)).map((name) => exported(folder, name))
  const freeFire = (...args) => standings(...args, '--scoring', 'freefire', '--json')

  test.each([
    ['observer logs', () => everyFileOf('observer')],
    ['stats exports', () => everyFileOf('players')],
    ['Hindi headings', () => [exported('hindi.csv')]],
    [
      'named columns',
      () => [exported('own-headings.csv'), '--columns', 'team=Equipo,placement=Puesto,kills=Bajas,match=Partida'],
    ],
  ])("%s give day 1's table, with nothing to doubt", async (_, args) => {
    const { stdout, stderr } = await freeFire(...args())
    expect([JSON.parse(stdout), stderr]).toMatchObject([expected('free-fire-day-1'), ''])
  })

  test('an overall table keeps its totals under another scoring', async () => {
    const { stdout } = await standings(exported('traps', 'overall-table.csv'), '--json')
    expect(JSON.parse(stdout)).toMatchObject(expected('free-fire-day-1'))
  })

  test('a trophy stands for first place', async () => {
    const rows = JSON.parse((await freeFire(exported('traps', 'trophy-for-first.txt'))).stdout)
    expect([rows.length, rows[0]]).toMatchObject([12, { name: 'LOS', total: 32 }])
  })

  test.each([
    ['place-missing.txt', 'Match 1. No team has place 4.'],
    ['too-many-kills.txt', 'Match 1. INTZ has 110 kills'],
  ])('%s is warned of', async (name, warning) => {
    expect(await freeFire(exported('traps', name))).toMatchObject({ code: 0, stderr: expect.stringContaining(warning) })
  })

  test.each([
    ['kills-not-a-count', ['Row 4', 'Row 8']],
    ['no-placement-column', ['Row 1']],
    ['placement-twice', ['Row 6']],
    ['team-twice', ['Row 10']],
  ])('%s is refused at %s', async (name, rows) => {
    const { code, stderr } = await standings(join(SAMPLES, 'bad', `${name}.csv`))
    expect([code, stderr.match(/^Row \d+/gm)]).toEqual([1, rows])
  })
})

test('--image draws the table, in pages where it is long, and leaves the output as it was', async () => {
  const file = sheet(Array.from({ length: 30 }, (_, index) => `1,Team ${index},${index + 1},0`).join('\n'))
  const image = join(dirname(file), 'table.png')
  const { code, stdout } = await standings(
    file,
    '--json',
    '--image',
    image,
    '--size',
    'story',
    '--title',
    'टीम Cup',
    '--colour',
    '#33ddee',
  )
  expect([code, JSON.parse(stdout).length, readdirSync(dirname(file))]).toEqual([
    0,
    30,
    ['results.csv', 'table-2.png', 'table.png'],
  ])
  expect(await sharp(image).metadata()).toMatchObject({ format: 'png', width: 1080, height: 1920 })
})

test('--image warns of the names that lose letters, and of no others', async () => {
  const file = sheet('1,ᗪᗴᗩᗪ ᔕᕼOT,1,0\n1,한국 Team,2,0\n1,Hydra丶Dynamo,3,0\n')
  const { code, stderr } = await standings(file, '--image', join(dirname(file), 'table.png'))
  expect([code, stderr]).toEqual([0, expect.stringContaining('missing from this image, as in “한국 Team”.\n')])
})

test.for([
  ['table.png', ['--colour', 'red'], 'Colour must be like'],
  ['results.csv', [], 'must end in .png'],
  ['missing/table.png', [], 'no such file or directory'],
  ['table.png', ['--logo', 'package.json'], 'unsupported image format'],
])('--image %s with %j is refused, and nothing is written', async ([name, flags, words]) => {
  const file = sheet('1,Vipers,1,2\n')
  const { code, stderr } = await standings(file, '--image', join(dirname(file), name), ...flags)
  expect([code, stderr, readdirSync(dirname(file)), readFileSync(file, 'utf8')]).toEqual([
    1,
    expect.stringContaining(words),
    ['results.csv'],
    expect.stringContaining('Vipers'),
  ])
})
