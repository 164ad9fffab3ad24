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

const truthOf = (match) => match.map(({ players }, index) => ({ placement: index + 1, players }))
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
  ['bgmiPhone', 5, { size: 1 }],
  ['freeFireNamed', 7, { font: 'teko', width: 1280, height: 720, quality: 60, tilt: 2 }],
])('a drawn match in the layout %s is read from its pages, in any order', async ([layout, teams, device]) => {
  const match = inventMatch(layout, teams, device.size)
  const pages = await drawPages(match, { layout, ...device })
  const { stdout } = await readScreens(...saved(pages.toReversed()), '--json')
  expectAllRight(stdout, truthOf(match))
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

const fours = inventMatch('spoiled', 12)
  .filter(({ players }) => players.length === 4)
  .map((team) => ({ ...team, players: team.players.map((player, index) => ({ ...player, kills: index + 1 })) }))
const firstPage = async (match, layout) => (await drawPages(match, { layout }))[0]

/** Each gives the picture, and the places that it spoils. */
const SPOILED = {
  async 'a notification and scribbles cover rows'() {
    const patch = async (left, top, width, height) => ({
      input: await blank(width, height).png().toBuffer(),
      left,
      top,
    })
    const patches = [await patch(280, 60, 540, 115), await patch(300, 490, 500, 28), await patch(950, 318, 440, 30)]
    const page = sharp(await firstPage(fours, 'bgmiPhone')).composite(patches)
    return [page, [1, 2, 4]]
  },
  async "a crop takes away one of Free Fire's columns"() {
    const page = sharp(await firstPage(fours, 'freeFire')).extract({ left: 150, top: 60, width: 430, height: 600 })
    return [page, [1, 2, 3, 4, 5]]
  },
  async 'two pages are joined into one picture'() {
    const [upper, lower] = await drawPages(fours, { layout: 'bgmiPhone' })
    const page = blank(1600, 1440).composite([upper, lower].map((input, at) => ({ input, left: 0, top: at * 720 })))
    return [page, []]
  },
}

test.for(Object.keys(SPOILED))('no row is wrong in silence where %s', async (how) => {
  const [page, spoiled] = await SPOILED[how]()
  const { stdout } = await readScreens(...saved([await page.jpeg().toBuffer()]), '--json')
  const rows = JSON.parse(stdout)
  expect(rows.filter(({ doubt }) => doubt).map(({ placement }) => placement)).toEqual(expect.arrayContaining(spoiled))
  expect(rows.filter(({ doubt, kills }) => !doubt && kills !== 10)).toEqual([])
  expect(rows.length).toBeGreaterThan(4)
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
