import { subscribe } from 'node:diagnostics_channel'
import { expect, test } from 'vitest'
import { ACCESS, inSafeOrder, whoMay } from '#testing/access-table.ts'
import { operationsOf } from '#testing/openapi.ts'
import { siteForFile } from '#testing/site.ts'
import { organizer, player } from '#testing/story.ts'
import { ANNOUNCEMENT, DISPUTE, inputFor, oneOfEverything, ROOM } from '#testing/world.ts'

const routes = []
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url }) => void (method !== 'HEAD' && routes.push(`${method} ${url}`))),
)
const site = siteForFile()

/** These have tests of their own. */
const OUTSIDE_THE_API = [
  'GET /*',
  'GET /docs/api',
  'GET /docs/api/:slug',
  'GET /healthz',
  'GET /metrics',
  'GET /robots.txt',
  'GET /sitemap.xml',
  'POST /payment/return',
  'GET /unsubscribe',
  'POST /unsubscribe',
  'GET /api/v1/openapi.json',
  'GET /api/v1/probe',
  'POST /api/v1/probe',
]
const REFUSALS = [
  'sign_in_required',
  'not_yourself',
  'leader_only',
  'leader_registers',
  'entrants_only',
  'staff_only',
  'not_for_referees',
  'owner_only',
  'operator_only',
  'webhook_unverified',
]

test('every route has one row', () => {
  const rows = Object.values(ACCESS)
    .flat()
    .map((name) => name.replace(' ', ' /api/v1'))
  expect(routes.toSorted()).toEqual([...rows, ...OUTSIDE_THE_API].sort())
})

test('each call is open to those in its row, and refused to a stranger, a player, a rival host and a referee', async () => {
  const world = await oneOfEverything(site)
  const operations = operationsOf(site.app.swagger())
  const others = {
    stranger: site.visitor(),
    player: await player(site),
    rival: await organizer(site),
    referee: world.referee,
  }
  const faults = []
  const hidden = new Set()
  const secrets = [ROOM.password, ANNOUNCEMENT, DISPUTE, world.leader.email, world.texts.paymentId]
  async function attempt(name, who, given, may) {
    const person = /logout|DELETE \/user$/.test(name) && given.token ? await player(site) : given
    const { status, code, text } = await person.try(name, inputFor(world, name, operations[name]))
    const missing = code === 'not_found' || code === 'invitation_gone'
    if (!may && missing) hidden.add(name)
    const refused = REFUSALS.includes(code) || (hidden.has(name) && missing)
    if (refused === may || status >= 500) faults.push(`${name} answered ${who} with ${status} ${code ?? ''}`)
    const outsider = who in others && who !== 'referee' && !name.includes('/dev/')
    for (const secret of secrets)
      if (outsider && text.includes(secret)) faults.push(`${name} showed ${secret} to ${who}`)
  }

  const names = inSafeOrder(Object.keys(operations))
  const mayOthers = (name, who) => ['anyone', who, who !== 'stranger' && 'signedIn'].includes(whoMay(name))
  // Refusals first, while the world is whole.
  for (const may of [false, true]) {
    for (const name of names) {
      for (const [who, person] of Object.entries(others))
        if (mayOthers(name, who) === may) await attempt(name, who, person, may)
      const row = whoMay(name)
      // The control: what others were told is missing is there.
      if (may && world[row] && !others[row]) await attempt(name, row, world[row], true)
    }
  }
  expect(faults).toEqual([])
})
