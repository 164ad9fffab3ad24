import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { assemble } from '#testing/command.ts'
import { scratchFolder } from '#testing/databases.ts'
import { blank } from '#testing/images.ts'
import { SAMPLES } from '#testing/machine.ts'
import { drawPages } from '#testing/result-screens/draw.ts'
import { markReading } from '#testing/result-screens/marking.ts'
import { inventMatch } from '#testing/result-screens/matches.ts'

function saved(pictures) {
  const folder = scratchFolder()
  return pictures.map((picture, index) => {
    const file = join(folder, `${index}.jpg`)
    writeFileSync(file, picture)
    return file
  })
}

const readScreens = (...args) => assemble(['read-screens', ...args]).exited

function expectAllRight(stdout, truth) {
  const marks = markReading(JSON.parse(stdout), truth)
  expect(marks).toMatchObject({ rightPlaces: marks.places, rightCounts: marks.counts, unmarkedErrors: 0 })
  expect(marks.markedRows).toBeLessThanOrEqual(marks.rows / 5)
}

test.skipIf(!SAMPLES).for([
  ['bgmi', 'bgmi', 'No page shows places 3–17.\n'],
  ['free-fire', 'freefire', ''],
  ['pubg-mobile-tablet', 'bgmi', ''],
])('the real page %s is read right', async ([name, game, said]) => {
  const { code, stdout, stderr } = await readScreens(join(SAMPLES, `screens/${name}.jpg`), '--game', game, '--json')
  expect({ code, stderr }).toEqual({ code: 0, stderr: said })
  expectAllRight(stdout, JSON.parse(readFileSync(join(SAMPLES, `screens/${name}.expected.json`), 'utf8')))
})

test.for([
  ['freeFire', 12, { font: 'noto', width: 1280, height: 576, quality: 70 }],
  ['freeFireNamed', 7, { font: 'teko', width: 1280, height: 720, quality: 60, tilt: 2 }],
])('a drawn match in the layout %s is read from its pages, in any order', async ([layout, teams, device]) => {
  const match = inventMatch(layout, teams)
  const pages = await drawPages(match, { layout, ...device })
  const { stdout } = await readScreens(...saved(pages.toReversed()), '--game', 'freefire', '--json')
  expectAllRight(
    stdout,
    match.map(({ players }, index) => ({ placement: index + 1, players })),
  )
})

test('a page that lies on its side is printed as a table', async () => {
  const match = inventMatch('sideways', 5)
  const [page] = await drawPages(match, { layout: 'bgmiPhone' })
  const { stdout } = await readScreens(...saved([await sharp(page).rotate(90).toBuffer()]), '--game', 'bgmi')
  const printed = [...stdout.matchAll(/^ +(\d+) +(\d+) /gm)].map(([, place, kills]) => [Number(place), Number(kills)])
  expect(printed).toEqual(
    match.map(({ players }, index) => [index + 1, players.reduce((sum, own) => sum + own.kills, 0)]),
  )
})

test('without a result it says why, and exits with 1', async () => {
  const [plain, text] = saved([await blank(800, 400).jpeg().toBuffer(), 'Team,Kills'])
  const causes = [
    [plain, 'Picture 1 shows no result screen'],
    [text, 'not an image we can read'],
    [`${text}.gone`, 'There is no such file'],
  ]
  for (const [file, cause] of causes) {
    const outcome = await readScreens(file, '--game', 'bgmi', '--json')
    expect(outcome).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) })
  }
})
