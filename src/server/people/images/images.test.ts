import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { blank, imageAt, upload } from '#testing/images.ts'
import { anotherSite, siteForFile } from '#testing/site.ts'
import { signUp } from '#testing/story.ts'

const site = siteForFile()
const send = async (call, content) => upload(await signUp(site), call, await content)

/** Lying on its side, with its left half red, and with where it was taken. Upright, the red half is on top. */
const photo = () =>
  blank(3000, 1500)
    .composite([{ input: { create: { width: 1500, height: 1500, channels: 3, background: 'red' } }, left: 0, top: 0 }])
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '18/1 31/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()

const overFiftyMegapixels = blank(8000, 6300).png().toBuffer()

describe.each([
  ['POST /image/addTeamImage', 600, 1200],
  ['POST /image/addImage', 320, 320],
  ['POST /image/updateImage', 320, 320],
])('%s', (call, width, height) => {
  test('a photo comes back upright, smaller, without its location, and cacheable', async () => {
    expect((await sharp(await photo()).metadata()).exif).toBeDefined()
    const response = await fetch(site.url + (await send(call, photo())).data.url)
    const image = sharp(await response.arrayBuffer())
    const { exif, xmp, ...facts } = await image.metadata()
    expect([facts, exif, xmp]).toMatchObject([{ format: 'webp', width, height }, undefined, undefined])
    const [red] = await image
      .clone()
      .extract({ left: width - 9, top: 9, width: 1, height: 1 })
      .raw()
      .toBuffer()
    const [teal] = await image
      .clone()
      .extract({ left: 9, top: height - 9, width: 1, height: 1 })
      .raw()
      .toBuffer()
    expect([red > 200, teal < 50]).toEqual([true, true])
    expect(response.headers.get('cache-control')).toContain('immutable')
  })

  test.each([
    ['text', async () => 'not a picture', 400, 'Use JPEG, PNG'],
    ['empty', async () => '', 400, 'Use JPEG, PNG'],
    ['cut short', async () => (await photo()).subarray(0, 9000), 400, 'Use JPEG, PNG'],
    ['an SVG', async () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 400, 'Use JPEG, PNG'],
    ['over 10 MB', async () => Buffer.alloc(10 * 1024 * 1024 + 1), 413, '10 MB'],
    ['a strip too wide to resize', () => blank(65_536, 1).png().toBuffer(), 413, 'too much memory'],
    ['over 50 megapixels', () => overFiftyMegapixels, 413, '50 megapixels'],
  ])('a file that is %s is refused', async (_, content, status, cause) => {
    expect(await send(call, content())).toMatchObject({ status, message: expect.stringContaining(cause) })
  })

  test('a call without a file says how to send one', async () => {
    expect(await (await signUp(site)).try(call)).toMatchObject({
      status: 400,
      message: expect.stringContaining('multipart'),
    })
  })
})

test.each(['jpeg', 'png', 'webp', 'gif', 'avif'])(
  'a %s becomes the profile picture, whatever its name',
  async (format) => {
    const person = await signUp(site)
    await upload(person, 'POST /image/addImage', await blank(60, 90).toFormat(format).toBuffer())
    expect(await imageAt(site, (await person.call('GET /user')).avatarUrl)).toMatchObject({ width: 320, height: 320 })
  },
)

describe('a picture too large to decode inside the server', () => {
  const panorama = () => blank(6000, 100).png({ progressive: true }).toBuffer()

  test('comes back smaller, or is refused if it is cut short', async () => {
    const { data } = await send('POST /image/addTeamImage', panorama())
    expect(await imageAt(site, data.url)).toMatchObject({ format: 'webp', width: 1200, height: 20 })
    const cutShort = (await panorama()).subarray(0, 500)
    expect(await send('POST /image/addTeamImage', cutShort)).toMatchObject({ status: 400, code: 'unreadable_image' })
  })

  test('is refused where it would pass the memory cap, and a screenshot still goes through', async () => {
    const cap = vi.spyOn(process, 'constrainedMemory').mockReturnValue(1e6)
    onTestFinished(() => cap.mockRestore())
    const [large, small] = await Promise.all([
      send('POST /image/addTeamImage', panorama()),
      send('POST /image/addTeamImage', blank(90, 60).png().toBuffer()),
    ])
    expect([large.message, small.status]).toEqual([expect.stringContaining('too much memory'), 200])
  })
})

function emptyTmpdir() {
  const folder = mkdtempSync(join(tmpdir(), 'assemble-uploads-'))
  vi.stubEnv('TMPDIR', folder)
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(folder, { recursive: true })
  })
  return folder
}

test("a start deletes the uploads that a killed process left, but not another process's or any other file", async () => {
  const folder = emptyTmpdir()
  const hoursOld = { 'assemble-upload-left': 2, 'assemble-upload-under-way': 0, unrelated: 2 }
  for (const [name, hours] of Object.entries(hoursOld)) {
    const writtenAt = new Date(Date.now() - hours * 3_600_000)
    writeFileSync(join(folder, name), '')
    utimesSync(join(folder, name), writtenAt, writtenAt)
  }
  await anotherSite()
  expect(readdirSync(folder)).toEqual(['assemble-upload-under-way', 'unrelated'])
})

test('an upload that stalls waits on disk and holds up no other, and none leaves a file behind', async () => {
  const folder = emptyTmpdir()
  const { token } = await signUp(site)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'multipart/form-data; boundary=edge' }
  const stalled = request(`${site.url}/api/v1/image/updateImage`, { method: 'POST', headers }).on('error', () => {})
  stalled.write('--edge\r\ncontent-disposition: form-data; name="file"; filename="a.png"\r\n\r\nthe first bytes')
  await expect.poll(() => readdirSync(folder)).toHaveLength(1)

  expect(await send('POST /image/addImage', blank(9, 9).png().toBuffer())).toMatchObject({ status: 200 })
  expect(await send('POST /image/addImage', 'not a picture')).toMatchObject({ status: 400 })
  expect(await send('POST /image/addImage', Buffer.alloc(10 * 2 ** 20 + 1))).toMatchObject({ status: 413 })
  expect(readdirSync(folder)).toHaveLength(1)
  stalled.destroy()
  await expect.poll(() => readdirSync(folder)).toEqual([])
})

test("nobody sets another's picture", async () => {
  const query = { userId: (await signUp(site)).id }
  const answer = await upload(await signUp(site), 'POST /image/addImage', await blank(9, 9).png().toBuffer(), { query })
  expect(answer).toMatchObject({ status: 403 })
})

test('generated artwork is an image', async () => {
  expect((await imageAt(site, '/api/v1/artwork/banner?name=Kite')).format).toBe('svg')
})
