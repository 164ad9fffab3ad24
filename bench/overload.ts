import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { addressOf } from '#contract/base.ts'
import { requestOf } from './connection.ts'
import { prepareEvening } from './evening-data.ts'
import { type Figure, percentile } from './measure.ts'
import type { Site } from './site.ts'
import { createWire, type Wire } from './wire.ts'

const FLOOD_MS = 30_000
const OPENINGS_A_SECOND = 1000
const ROOMS_A_SECOND = 20
const STREAMS_A_SECOND = 20
const LONGEST_WAIT_MS = 30_000

interface Outcome {
  /** 0 where no answer came. */
  status: number
  ms: number
}

/** Starts each try on time, whether or not earlier ones have ended. */
async function atPace(perSecond: number, attempt: (index: number) => Promise<number>): Promise<Outcome[]> {
  const start = performance.now()
  const outcomes: Promise<Outcome>[] = []
  for (let index = 0; index < (FLOOD_MS / 1000) * perSecond; index++) {
    const dueAt = start + (index * 1000) / perSecond
    if (dueAt > performance.now()) await sleep(dueAt - performance.now())
    const answered = attempt(index).catch(() => 0)
    outcomes.push(answered.then((status) => ({ status, ms: performance.now() - dueAt })))
  }
  return Promise.all(outcomes)
}

async function openStream(wire: Wire, token: string | undefined): Promise<number> {
  const heard = new AbortController()
  const giveUp = setTimeout(() => heard.abort(), LONGEST_WAIT_MS)
  const status = await wire.listen(addressOf('GET /events', {}), token, heard.signal, () => heard.abort())
  clearTimeout(giveUp)
  return status
}

function p95Of(work: string, outcomes: Outcome[], mostMs: number): Figure {
  const times = outcomes.map(({ ms }) => ms)
  return { work: `${work}, p95`, unit: 'ms', ours: [percentile(times, 95)], target: { most: mostMs } }
}

/** Several times the openings of Home that one process can answer, while others fetch their rooms and open streams. */
export async function overload(site: Site): Promise<Figure[]> {
  const { tournamentId, lobbies } = await prepareEvening(site)
  const players = lobbies.flatMap(({ group, players }) =>
    players.map(({ session }) => ({ token: session.token, groupId: group._id })),
  )
  const playerAt = (index: number) => players[index % players.length]
  const wire = createWire([site.port])

  async function statusOf(index: number, address: string): Promise<number> {
    const answer = await wire.ask(requestOf(`GET ${address}`, { token: playerAt(index)?.token }))
    return answer.status
  }
  function fetchRoom(index: number): Promise<number> {
    const query = { tournamentId, groupId: playerAt(index)?.groupId }
    return statusOf(index, addressOf('GET /admin/getT_Idp', { query }))
  }

  const [openings, rooms, streams] = await Promise.all([
    atPace(OPENINGS_A_SECOND, (index) => statusOf(index, addressOf('GET /openings/home', {}))),
    atPace(ROOMS_A_SECOND, fetchRoom),
    atPace(STREAMS_A_SECOND, (index) => openStream(wire, playerAt(index)?.token)),
  ])
  wire.close()

  const refused = openings.filter(({ status }) => status === 503)
  const served = openings.filter(({ status }) => status === 200)
  assert.ok(served.length < openings.length, 'The process kept up, so this machine needs a larger flood')
  const failedOpenings = openings.length - served.length - refused.length
  const failedOthers = [...rooms, ...streams].filter(({ status }) => status !== 200).length
  const servedASecond = Math.round(served.length / (FLOOD_MS / 1000))
  return [
    { work: 'Failed calls in a flood', unit: '', ours: [failedOpenings + failedOthers], target: { most: 0 } },
    p95Of('A refusal in it', refused, 1000),
    p95Of(`One of the ${servedASecond} openings a second that are served`, served, 10_000),
    p95Of('A room in it', rooms, 3000),
    p95Of('A new stream in it', streams, 3000),
  ]
}
