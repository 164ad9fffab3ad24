import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { sql } from 'drizzle-orm'
import { expect, test, vi } from 'vitest'
import { calls } from '#contract/calls.ts'
import { anotherSite, siteForFile, startSite } from '#testing/site.ts'
import { mailTo, PASSWORD, signUp, signUpByCode, times } from '#testing/story.ts'
import { buildApp } from './app.ts'

const site = siteForFile()
const post = (body, type = 'application/json') => ({ method: 'POST', body, headers: { 'content-type': type } })

async function statusesOf(count, url) {
  const responses = await times(count, () => fetch(url))
  return [...new Set(responses.map(({ status }) => status))]
}

test.each([
  ['/api/v1/nothing', {}, 404, 'not_found'],
  ['/nothing', post('{}'), 404, 'not_found'],
  ['/assets/gone.js', {}, 404, 'not_found'],
  ['/api/v1/tournaments/7/standings', {}, 404, 'not_found'],
  ['/api/v1/tournaments/%E0%A4', {}, 400, 'invalid_input'],
  ['/api/v1/admin/getTournamentMatches?limit=101', {}, 400, 'invalid_input'],
  ['/api/v1/user/login', post('{"username":'), 400, 'invalid_input'],
  ['/api/v1/user/login', post('[]'), 400, 'invalid_input'],
  ['/api/v1/user/login', post('a=b', 'application/x-www-form-urlencoded'), 415, 'invalid_input'],
  ['/api/v1/user/login', post(JSON.stringify('x'.repeat(1024 * 1024))), 413, 'too_large'],
  ['/api/v1/user/logout', post(''), 401, 'sign_in_required'],
])('case %#: %s fails in the one error shape', async (path, init, status, code) => {
  const response = await fetch(site.url + path, init)
  const { fields, ...failure } = await response.json()
  expect([response.status, failure]).toEqual([status, { code, message: expect.stringMatching(/\w/) }])
})

test('a message names its field even where the contract has no words for the fault', async () => {
  const { fields } = await site.visitor().try('POST /user/login', { body: { password: PASSWORD, keepSignedIn: 'yes' } })
  expect(fields).toEqual({ username: 'Username is required', keepSignedIn: expect.stringContaining('keepSignedIn') })
})

test('pages and answers carry the security headers', async () => {
  for (const path of ['/', '/HOMEPAGE', '/healthz']) {
    const { status, headers } = await fetch(site.url + path)
    expect([status, headers.get('x-content-type-options'), headers.get('x-frame-options')]).toEqual([
      200,
      'nosniff',
      'DENY',
    ])
    expect(headers.get('content-security-policy')).toContain("default-src 'self'")
  }
})

test.each([{ host: 'play.example.com' }, { 'x-forwarded-for': '127.0.0.1' }, { forwarded: 'for=127.0.0.1' }])(
  'local mode refuses a request with %j',
  async (headers) => {
    const [response] = await once(request(`${site.url}/api/v1/dev/inbox`, { headers }).end(), 'response')
    expect(response.resume().statusCode).toBe(403)
  },
)

test('the OpenAPI document describes every call of the contract, and each reference in it resolves', async () => {
  const text = await (await fetch(`${site.url}/api/v1/openapi.json`)).text()
  const { paths, components } = JSON.parse(text)
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  )
  expect(described.sort()).toEqual(Object.keys(calls).sort())
  expect(Object.keys(components.schemas)).toEqual(
    expect.arrayContaining(text.match(/(?<=#\/components\/schemas\/)\w+/g)),
  )
  expect(paths['/admin/createTournament'].post.requestBody.content['application/json'].schema.required).toContain(
    'entryFee',
  )
})

test('a route without an access rule stops the start', async () => {
  await expect(buildApp(site.ctx, async (app) => app.get('/open', async () => 'oops'))).rejects.toThrow(
    'GET /open declares no access rule',
  )
})

test('logs are JSON, and hold no password, code, token, address or SQL parameter', async () => {
  const person = await signUpByCode(site)
  const failure = await site.ctx.db.execute(sql`select ${PASSWORD} from no_such_table`).catch((error) => error)
  // Not just once, since background work also selects and could take that one.
  const broken = vi.spyOn(site.ctx.db, 'select').mockImplementation(() => {
    throw failure
  })
  const { status, message } = await person.try('GET /user').finally(() => broken.mockRestore())
  expect([status, message]).toEqual([500, 'Something went wrong on our side. Please try again'])

  expect(site.logs.map((line) => JSON.parse(line).err?.message)).toContain('relation "no_such_table" does not exist')
  const { code } = await mailTo(site, person.email)
  const secrets = [PASSWORD, `"${code}"`, person.token, person.cookies.get('assemble_refresh'), 'example.com']
  expect(secrets.filter((secret) => site.logs.join().includes(secret))).toEqual([])
})

test('an address is limited, but not its assets, its health checks or its accounts', async () => {
  const limited = await anotherSite({ RATE_LIMIT_IP_PER_MINUTE: '3' })
  const person = await signUp(limited)
  const forger = Object.assign(limited.visitor(), { token: `${person.token.slice(0, -8)}AAAAAAAA` })
  const answers = await times(4, (index) => (index % 2 ? forger : limited.visitor()).try('GET /user'))
  expect(answers.map(({ status }) => status).sort()).toEqual([401, 401, 401, 429])
  const { code, headers } = answers.find(({ status }) => status === 429)
  expect([code, Number(headers.get('retry-after')) > 0]).toEqual(['too_many_requests', true])

  await times(7, () => person.call('GET /user'))
  for (const path of ['/healthz', '/favicon.svg']) expect(await statusesOf(7, limited.url + path)).toEqual([200])
})

test('a page counts once, is refused as a page, and gets more room from each account at its address', async () => {
  const limited = await anotherSite({ RATE_LIMIT_IP_PER_MINUTE: '1' })
  const organization = await fetch(`${limited.url}/o/nobody`)
  const tournament = await fetch(`${limited.url}/t/nothing`)
  // A first answer that was refused would leave the page at 200.
  expect([organization.status, tournament.status]).toEqual([404, 404])
  const refused = await fetch(`${limited.url}/HOMEPAGE`)
  expect([refused.status, refused.headers.get('content-type')]).toEqual([429, 'text/html; charset=utf-8'])
  const html = await refused.text()
  expect(html).toContain('Too many requests have come from your network')
  expect(html).toContain(`data-wait="${refused.headers.get('retry-after')}"`)

  limited.wait({ minutes: -16 })
  const returning = await signUp(limited)
  limited.resetClock()
  const expired = await times(3, () => returning.try('GET /user'))
  expect(expired.map(({ code }) => code)).toEqual(Array(3).fill('session_expired'))
  await times(3, () => returning.call('POST /user/refresh'))
  for (const path of ['/HOMEPAGE', '/api/v1/artwork/logo?name=a']) {
    expect(await statusesOf(3, limited.url + path)).toEqual([200])
  }
})

test('a request that is under way at shutdown is answered, and a connection without one is not waited for', async () => {
  const closing = await anotherSite()
  const cutOff = vi.spyOn(closing.app.server, 'closeAllConnections')
  const unused = connect(closing.app.server.address().port, '127.0.0.1')
  await once(unused, 'connect')
  const arrived = once(closing.app.server, 'request')
  const slow = request(`${closing.url}/api/v1/user/dupUser`, post())
  slow.write('{"username":')
  await arrived
  const stopped = closing.stop()
  await expect.poll(() => closing.app.server.listening).toBe(false)
  const [response] = await once(slow.end('"kite"}'), 'response')
  expect(response.resume().statusCode).toBe(200)
  await stopped
  expect(cutOff).not.toHaveBeenCalled()
})

test('a database from a newer release is refused', async () => {
  const upgraded = await anotherSite()
  await upgraded.sql(`insert into drizzle.__drizzle_migrations (hash, created_at) values ('future', 9999999999999)`)
  await upgraded.stop()
  await expect(startSite(upgraded.settings)).rejects.toThrow('newer release')
})
