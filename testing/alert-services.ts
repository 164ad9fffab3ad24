import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto'
import { importJWK, jwtVerify } from 'jose'
import { httpForFile } from './providers.ts'

// A push service and Discord, on loopback and at their wire protocols.

/** RFC 8291, written out here so that the product's library is checked against the standard. */
function decrypt(bytes, { pair, auth }) {
  const salt = bytes.subarray(0, 16)
  const theirs = bytes.subarray(21, 21 + bytes[20])
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length))
  const secret = derive(
    pair.computeSecret(theirs),
    auth,
    Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), theirs]),
    32,
  )
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  )
  cipher.setAuthTag(bytes.subarray(-16))
  const padded = Buffer.concat([cipher.update(bytes.subarray(21 + theirs.length, -16)), cipher.final()])
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString())
}

/** RFC 8292: the sender must hold the key that the browser subscribed with. */
async function isSigned(authorization, pushKey, audience) {
  const [, token, key] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization ?? '') ?? []
  const [x, y] = [1, 33].map((at) =>
    Buffer.from(pushKey, 'base64url')
      .subarray(at, at + 32)
      .toString('base64url'),
  )
  const verified = await jwtVerify(token, await importJWK({ kty: 'EC', crv: 'P-256', x, y }, 'ES256'), {
    audience,
  }).catch(() => {})
  return key === pushKey && /^(mailto:.+@|https:)/.test(verified?.payload.sub)
}

export function fakePush() {
  const devices = new Map()
  const origin = httpForFile(async ({ url, headers, bytes }) => {
    const device = devices.get(url.href)
    if (!device) return [404, '']
    device.tries++
    if (device.faults.length > 0) return device.faults.shift()
    if (!(await isSigned(headers.authorization, device.pushKey, origin()))) return [403, '']
    if (headers['content-encoding'] !== 'aes128gcm' || !headers.ttl || bytes.length > 4096) return [400, '']
    device.received.push({ ...decrypt(bytes, device), ttl: Number(headers.ttl) })
    return [201, '']
  })
  const service = {
    settings: () => ({ PUSH_SERVICE_URL: origin() }),
    /** A browser's subscription, with what has reached it. */
    device(pushKey) {
      const pair = createECDH('prime256v1')
      const auth = randomBytes(16)
      const received = []
      const subscription = {
        endpoint: `${origin()}/send/${randomUUID()}`,
        keys: { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') },
      }
      const device = {
        pair,
        auth,
        pushKey,
        subscription,
        received,
        faults: [],
        tries: 0,
        texts: () => received.map(({ text }) => text),
      }
      devices.set(subscription.endpoint, device)
      return device
    },
    async subscribe(person) {
      const device = service.device((await person.call('GET /alerts')).pushKey)
      await person.call('PUT /push-subscription', { body: device.subscription })
      return device
    },
  }
  return service
}

export function fakeDiscord() {
  const channels = new Map()
  const origin = httpForFile(async ({ url, headers, bytes }) => {
    const channel = channels.get(url.pathname)
    if (!channel) return [404, { message: 'Unknown Webhook', code: 10015 }]
    channel.tries++
    if (channel.faults.length > 0) return channel.faults.shift()
    const form = await new Response(bytes, { headers: { 'content-type': headers['content-type'] } }).formData()
    const post = JSON.parse(form.get('payload_json'))
    const files = [...form].filter(([name]) => /^files\[\d\]$/.test(name))
    if (post.content.length > 2000) return [400, { message: 'Invalid Form Body', code: 50035 }]
    channel.posts.push({
      ...post,
      images: await Promise.all(files.map(async ([, file]) => Buffer.from(await file.arrayBuffer()))),
    })
    return [200, { id: '1' }]
  })
  return {
    settings: () => ({ DISCORD_API_URL: origin() }),
    /** A new channel, and the address that Discord would show for its webhook. */
    channel() {
      const path = `/api/webhooks/${10n ** 18n + BigInt(channels.size)}/${randomBytes(40).toString('base64url')}`
      const channel = {
        url: `https://discord.com${path}`,
        posts: [],
        faults: [],
        tries: 0,
        remove: () => channels.delete(path),
      }
      channels.set(path, channel)
      return channel
    },
  }
}
