import sharp from 'sharp'
import { expect } from 'vitest'
import { siteForFile, test } from '#testing/site.ts'
import { signUp } from '#testing/story.ts'

const site = siteForFile()
const blank = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } })

async function upload(content) {
  const body = new FormData()
  body.set('file', new File([content], 'picture.png', { type: 'image/png' }))
  return (await signUp(site)).try('POST /image/addTeamImage', { body })
}

test('a photo comes back upright, smaller, without its metadata, and cacheable for good', async () => {
  const photo = await blank(3000, 1500)
    .withExif({ IFD0: { Artist: 'at home' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()
  const response = await fetch(site.url + (await upload(photo)).data.url)
  const { format, width, height, exif } = await sharp(await response.arrayBuffer()).metadata()
  expect([format, width, height, exif]).toEqual(['webp', 600, 1200, undefined])
  expect(response.headers.get('cache-control')).toContain('immutable')
})

test.each([
  ['text', async () => 'not a picture', 400, 'Use JPEG, PNG'],
  ['an SVG', async () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 400, 'Use JPEG, PNG'],
  ['over 10 MB', async () => Buffer.alloc(10 * 1024 * 1024 + 1), 413, '10 MB'],
  ['over 50 megapixels', () => blank(8000, 6300).png().toBuffer(), 413, '50 megapixels'],
])('a file that is %s is refused', async (_, content, status, cause) => {
  expect(await upload(await content())).toMatchObject({ status, message: expect.stringContaining(cause) })
})

test('a call without a file says how to send one', async () => {
  expect(await (await signUp(site)).try('POST /image/addTeamImage')).toMatchObject({
    status: 400,
    message: expect.stringContaining('multipart'),
  })
})

test('generated artwork is an image', async () => {
  const response = await fetch(`${site.url}/api/v1/artwork/banner?name=Kite`)
  expect((await sharp(await response.arrayBuffer()).metadata()).format).toBe('svg')
})
