import sharp from 'sharp'
import { expect, test } from 'vitest'
import { FRAMES, POSTER_SIZES, sheetPoster } from '#rules/posters.ts'
import { worded } from '#testing/words.ts'
import drawPoster from './draw.thread.ts'

const TILE = [0, 255, 0]
const PAPER_ROW = [255, 255, 255]

/** The numbers of the lines of pixels in which a colour covers more than a letter could. */
async function linesWith(png, colour) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true })
  const counts = Array(info.height).fill(0)
  for (let at = 0; at < data.length; at += 3)
    if (data[at] === colour[0] && data[at + 1] === colour[1] && data[at + 2] === colour[2])
      counts[Math.floor(at / 3 / info.width)]++
  return counts.flatMap((count, line) => (count > 100 ? line : []))
}

test.each(POSTER_SIZES)('six sponsors stand between a full %s table and its footer', async (size) => {
  const { columns, rows: down, height } = FRAMES[size]
  const figures = { matches: 1, wins: 0, placementPoints: 0, kills: 0, killPoints: 0, total: 0 }
  const rows = Array.from({ length: columns * down }, (_, index) => ({ rank: index + 1, name: 'Owls', ...figures }))
  const sponsors = Array(6).fill({ logoUrl: '/deleted', ground: '#00FF00' })
  const poster = { ...worded(sheetPoster({ colour: '#FFC53D', matches: 1, rows })), sponsors }
  const { png } = await drawPoster({ poster, design: 'paper', size })
  const ofRows = await linesWith(png, PAPER_ROW)
  const ofTiles = await linesWith(png, TILE)
  expect(ofTiles[0] - ofRows.at(-1)).toBeGreaterThan(10)
  expect(height - ofTiles.at(-1)).toBeGreaterThan(size === 'story' ? 170 : 75)
})
