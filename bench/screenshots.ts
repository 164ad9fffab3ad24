import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { packagePath } from '#platform/package.ts'
import { readPictureAt } from '#play/screen-reader/index.ts'
import type { Card } from '#rules/screens/cards.ts'
import { mergePages } from '#rules/screens/merge-pages.ts'
import { readPageWith } from '../src/server/play/screen-reader/read-page.child.ts'
import { loadTextModels } from '../src/server/play/screen-reader/text-models.ts'
import { type Device, drawPages } from '../testing/result-screens/draw.ts'
import { type Marks, markReading, type RightRow } from '../testing/result-screens/marking.ts'
import { inventMatch } from '../testing/result-screens/matches.ts'
import { compare, type Figure, timed } from './measure.ts'
import { loadPlainReader } from './plain-reader.ts'

const SCREENS = join(process.env.SAMPLES_DIR ?? packagePath('../shared/samples'), 'screens')
const REAL_PAGES = ['bgmi', 'free-fire', 'pubg-mobile-tablet']
/** As chat apps pass a picture on, and as larger phones would take it. */
const COPIES = [
  { width: 800, quality: 70 },
  { width: 1024, quality: 50 },
  { width: 1280, quality: 70 },
  { width: 1600, quality: 40 },
  { width: 2400, quality: 85 },
]
const DRAWN: (Device & { teams: number; size?: number })[] = [
  { layout: 'bgmiPhone', teams: 25, font: 'rajdhani', width: 2400, height: 1080, quality: 90 },
  { layout: 'bgmiPhone', teams: 16, font: 'teko', width: 1280, height: 576, quality: 60, scroll: 0.7 },
  { layout: 'bgmiPhone', teams: 16, font: 'noto', width: 800, height: 370, quality: 70 },
  { layout: 'bgmiPhone', teams: 16, font: 'noto', width: 1280, height: 720, quality: 75, size: 2 },
  { layout: 'bgmiTablet', teams: 16, font: 'teko', width: 2048, height: 1536, quality: 80 },
  { layout: 'bgmiTablet', teams: 16, font: 'rajdhani', width: 1024, height: 768, quality: 50, tilt: -3 },
  { layout: 'freeFire', teams: 12, font: 'noto', width: 1600, height: 720, quality: 80 },
  { layout: 'freeFire', teams: 12, font: 'teko', width: 960, height: 540, quality: 60 },
  { layout: 'freeFire', teams: 18, font: 'rajdhani', width: 1600, height: 720, quality: 75, size: 1, tilt: 2 },
  { layout: 'freeFireNamed', teams: 12, font: 'rajdhani', width: 1920, height: 864, quality: 70 },
  { layout: 'freeFireNamed', teams: 12, font: 'noto', width: 1280, height: 720, quality: 60 },
]

/** Through the same cleaning and the same child process as an upload. */
async function readAndMark(pictures: Buffer[], truth: RightRow[]): Promise<Marks> {
  const folder = await mkdtemp(join(tmpdir(), 'assemble-bench-'))
  const pages: Card[][] = []
  for (const picture of pictures) {
    await writeFile(join(folder, 'page'), picture)
    pages.push(await readPictureAt(join(folder, 'page')))
  }
  await rm(folder, { recursive: true })
  return markReading(mergePages(pages).rows, truth)
}

function figuresOf(pages: string, marks: Marks[]): Figure[] {
  const sum = (part: keyof Marks) => marks.reduce((total, own) => total + own[part], 0)
  const share = (part: keyof Marks, whole: keyof Marks) => ({ unit: '%', ours: [(100 * sum(part)) / sum(whole)] })
  return [
    { work: `${pages}: places right, of ${sum('places')}`, ...share('rightPlaces', 'places'), target: { least: 98 } },
    { work: `${pages}: counts right, of ${sum('counts')}`, ...share('rightCounts', 'counts'), target: { least: 98 } },
    { work: `${pages}: unmarked errors`, unit: '', ours: [sum('unmarkedErrors')], target: { most: 0 } },
    { work: `${pages}: rows marked`, ...share('markedRows', 'rows'), target: { most: 20 } },
  ]
}

async function accuracyOnReal(): Promise<Figure[]> {
  const marks: Marks[] = []
  for (const name of REAL_PAGES) {
    const original = await readFile(join(SCREENS, `${name}.jpg`))
    const truth: RightRow[] = JSON.parse(await readFile(join(SCREENS, `${name}.expected.json`), 'utf8'))
    const copies = COPIES.map(({ width, quality }) => sharp(original).resize(width).jpeg({ quality }).toBuffer())
    for (const picture of [original, ...(await Promise.all(copies))]) marks.push(await readAndMark([picture], truth))
  }
  return figuresOf('Real pages', marks)
}

async function accuracyOnDrawn(): Promise<Figure[]> {
  const marks: Marks[] = []
  for (const [index, { teams, size, ...device }] of DRAWN.entries()) {
    const match = inventMatch(`benchmark ${index}`, teams, size)
    const truth = match.map(({ players }, place) => ({ placement: place + 1, players }))
    marks.push(await readAndMark(await drawPages(match, device), truth))
  }
  return figuresOf('Drawn matches', marks)
}

async function speed(): Promise<Figure[]> {
  const models = await loadTextModels()
  const readPlainly = await loadPlainReader()
  const figures: Figure[] = []
  for (const name of REAL_PAGES) {
    const picture = await readFile(join(SCREENS, `${name}.jpg`))
    const times = await compare(
      () => timed(() => readPageWith(models, picture)),
      () => timed(() => readPlainly(picture)),
    )
    figures.push({ work: `Reading ${name}.jpg`, unit: 'ms', ...times, target: { most: 1.5 } })
  }
  return figures
}

export async function screenshots(): Promise<Figure[]> {
  if (existsSync(SCREENS)) return [...(await accuracyOnReal()), ...(await speed()), ...(await accuracyOnDrawn())]
  console.error(`The real pages are skipped, since ${SCREENS} is not there. Set SAMPLES_DIR.`)
  return accuracyOnDrawn()
}
