import { z } from 'zod'
import { ARTWORK_KINDS } from '#rules/artwork/index.ts'
import type { Words } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { done, id, line, oneOf } from './fields.ts'

export const MOST_IMAGE_BYTES = 10 * 1024 * 1024

export function imageUrl(label: Words) {
  return line(label, 1000).regex(
    /^(\/(?![/\\])|https?:\/\/)\S+$/,
    fault('{label} must be the address of an image, as addTeamImage gives', { label }),
  )
}

export function uploadedImage(label: Words) {
  return line(label, 100).regex(
    /^\/api\/v1\/images\/[0-9a-f]{64}$/,
    fault('{label} must be an address that addTeamImage gave', { label }),
  )
}

/** A call that takes an image and answers its address. */
export function takesImage(what: string) {
  const summary = `Upload ${what}, up to 10 MB and 50 megapixels`
  return { summary, upload: true, data: z.object({ url: z.string() }) } as const
}

export const imageCalls = {
  'POST /image/addImage': {
    ...takesImage("the caller's profile picture"),
    query: z.object({ userId: id('user').optional() }),
  },
  'POST /image/updateImage': takesImage('another profile picture'),
  'DELETE /user/picture': { summary: "Remove the caller's profile picture", data: done },
  'POST /image/addTeamImage': {
    ...takesImage("a logo, a banner, a sponsor's logo or the screenshot of a result"),
    query: z.object({ use: oneOf('use', ['logo', 'banner', 'screenshot', 'sponsor']).default('banner') }),
  },
  'GET /images/:hash': {
    summary: 'An uploaded image',
    params: z.object({ hash: z.string().regex(/^[0-9a-f]{64}$/) }),
    produces: 'image/webp',
  },
  'GET /artwork/:kind': {
    summary: 'An avatar, logo or banner generated from a name',
    params: z.object({ kind: z.enum(ARTWORK_KINDS) }),
    query: z.object({ name: line('name', 100) }),
    produces: 'image/svg+xml',
  },
} satisfies Calls
