import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { addressOf } from '#contract/base.ts'
import { type Connection, openConnection, requestOf } from './connection.ts'
import { PLAYERS, signInMany } from './data.ts'
import { type Figure, percentile } from './measure.ts'
import { residentMegabytes } from './resident.ts'
import type { Site } from './site.ts'

const CALL_EVERY_MS = 20
const QUIET_MS = 2000
/** They take turns, so that none meets an account's limit. */
const BYSTANDERS = 50

/** Calls at a steady pace until `work` ends. A slow answer holds up no later call, which opens another connection. */
async function callDuring({ port, pid }: Site, requests: string[], work: () => Promise<unknown>) {
  const idle: Connection[] = [await openConnection(port)]
  async function timeCall(request: string) {
    const start = performance.now()
    const connection = idle.pop() ?? (await openConnection(port))
    const { status } = await connection.ask(request)
    idle.push(connection)
    return { status, ms: performance.now() - start }
  }

  const calls: ReturnType<typeof timeCall>[] = []
  let megabytes = 0
  const pace = setInterval(() => {
    megabytes = Math.max(megabytes, residentMegabytes(pid))
    calls.push(timeCall(requests[calls.length % requests.length] ?? ''))
  }, CALL_EVERY_MS)
  await work().finally(() => clearInterval(pace))
  const answers = await Promise.all(calls)
  for (const { close } of idle) close()
  assert.equal(answers.find(({ status }) => status !== 200)?.status, undefined, 'A bystander was refused')
  assert.ok(megabytes > 0, 'The resident size is read from /proc, which needs Linux')
  const times = answers.map(({ ms }) => ms)
  return { ms: percentile(times, 95), megabytes }
}

/**
 * The p95 of an unrelated signed-in call during `disturb` and on a quiet server, in turns, and the most memory meanwhile.
 * A disturbance should last a second or more, so that enough calls meet it.
 */
export async function bystander(site: Site, during: string, disturb: (round: number) => Promise<unknown>, rounds = 3) {
  const players = await signInMany(site.ctx, PLAYERS - BYSTANDERS + 1, BYSTANDERS)
  const requests = players.map(({ token }) => requestOf(`GET ${addressOf('/notifications', {})}`, { token }))
  const rest = () => callDuring(site, requests, () => sleep(QUIET_MS))
  const ours: number[] = []
  const baseline: number[] = []
  let megabytes = 0
  // Warms the call up.
  await rest()
  for (let round = 0; round < rounds; round++) {
    const quiet = await rest()
    const disturbed = await callDuring(site, requests, () => disturb(round))
    baseline.push(quiet.ms)
    ours.push(disturbed.ms)
    megabytes = Math.max(megabytes, disturbed.megabytes)
    await sleep(1000)
  }
  const work = `An unrelated call during ${during}, p95`
  const figure: Figure = { work, unit: 'ms', ours, baseline, target: { most: 10 } }
  return { figure, megabytes }
}
