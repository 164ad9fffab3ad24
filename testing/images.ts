import sharp from 'sharp'

export const blank = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } })

/** Whatever the content is, the file claims to be a PNG. */
export function upload(person, call, content, input = {}) {
  const body = new FormData()
  body.set('file', new File([content], 'picture.png', { type: 'image/png' }))
  return person.try(call, { ...input, body })
}

export const imageAt = async (site, url) => sharp(await (await fetch(site.url + url)).arrayBuffer()).metadata()
