import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { API_BASE } from '#contract/base.ts'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { notFound } from '#contract/not-found.ts'
import { countOpened } from '../backup/sealed.ts'
import type { Config } from '../config.ts'
import type { Context } from '../context.ts'
import { version } from '../package.ts'
import { type Secrets, sameSecret } from '../secrets.ts'
import { withUpload } from './upload.ts'

/** Under the API's path, so that a proxy treats it as it does the calls. It is no part of the API. */
export const PROBE_PATH = `${API_BASE}/probe`
const KEY_HEADER = 'x-probe-key'

export const probeAnswer = z.object({
  data: z.object({
    version: z.string(),
    settings: z.record(z.string(), z.string()),
    sealedSamples: z.object({ tried: z.number(), opened: z.number() }),
    /** The other end of the connection. */
    peer: z.string(),
    forwardedFor: z.array(z.string()),
    /** From the peer outwards, as far as TRUST_PROXY vouches. The last counts as the visitor. */
    believed: z.array(z.string()),
  }),
})

export type Probe = z.infer<typeof probeAnswer>['data']

/** The key follows from APP_SECRET, and opens nothing but the probe. */
export const probeHeaders = (secrets: Secrets) => ({ [KEY_HEADER]: secrets.digest('probe', 'key') })

/** They show whether two processes have the same settings, and not what those are. */
export function settingsDigests(config: Config, secrets: Secrets): Record<string, string> {
  const compared = {
    PUBLIC_URL: config.publicUrl,
    DATABASE_URL: config.databaseUrl,
    TRUST_PROXY: config.trustedProxies,
    mail: [config.smtpUrl, config.mailFrom],
    MSG91: config.msg91,
    Google: config.google,
    Razorpay: config.razorpay,
  }
  const digestOf = (value: unknown) => secrets.digest('probed settings', JSON.stringify([value]))
  return Object.fromEntries(Object.entries(compared).map(([name, value]) => [name, digestOf(value)]))
}

/** Tells `assemble doctor` how its request arrived, and takes an upload that it throws away. */
export function addProbe(app: FastifyInstance, { config, db, secrets }: Context): void {
  async function requireKey({ headers }: FastifyRequest, reply: FastifyReply): Promise<void> {
    const isDoctor = sameSecret(String(headers[KEY_HEADER]), probeHeaders(secrets)[KEY_HEADER])
    if (!isDoctor) throw notFound('page')
    reply.header('cache-control', 'no-store')
  }
  const options = { config: { access: 'the holder of APP_SECRET' }, onRequest: requireKey }

  app.get(PROBE_PATH, options, async ({ socket, headers, ips }): Promise<{ data: Probe }> => {
    const peer = socket.remoteAddress ?? ''
    const forwardedFor = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? []
    const settings = settingsDigests(config, secrets)
    const sealedSamples = await countOpened(db, secrets)
    return { data: { version, settings, sealedSamples, peer, forwardedFor, believed: ips ?? [peer] } }
  })

  void app.register(async (scope) => {
    await scope.register(multipart)
    const expected = { thing: 'file', mostBytes: MOST_IMAGE_BYTES }
    scope.post(PROBE_PATH, options, (request) => withUpload(request, expected, async () => ({ data: null })))
  })
}
