import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { addressOf } from '#contract/base.ts'
import { type Connection, openConnection, openConnections, requestOf } from './connection.ts'
import { resultOf, underWay } from './data.ts'
import { compare, type Figure, timed } from './measure.ts'
import type { Site } from './site.ts'

const VIEWERS = 5000
const WATCH_MS = 600_000
const RESULT_EVERY_MS = 10_000

function watch(port: number, id: string, count = VIEWERS): Promise<Connection[]> {
  return openConnections(port, count, ({ send, awaitText }) => {
    send(requestOf(`GET ${addressOf('/tournaments/:id/events', { params: { id } })}`))
    return awaitText('retry:')
  })
}

/** From sending `request` until the last viewer has the event. */
async function reach(viewers: Connection[], port: number, request: string): Promise<number> {
  const { ask, close } = await openConnection(port)
  const heard = Promise.all(viewers.map(({ awaitText }) => awaitText('event: standings')))
  return timed(async () => {
    const refused = ask(request).then(
      ({ status, body }) => (status === 200 ? heard : Promise.reject(new Error(String(body)))),
      () => heard,
    )
    await Promise.race([heard, refused])
  }).finally(close)
}

async function liveMatch(site: Site) {
  const { id, token, group, matchId } = await underWay(site, { teams: 16 })
  const line = `POST ${addressOf('/admin/postTResult', {})}`
  return {
    id,
    correction: (round: number) => requestOf(line, { token, body: resultOf(id, matchId, group, round + 1) }),
  }
}

export async function viewers(site: Site): Promise<Figure[]> {
  const { id, correction } = await liveMatch(site)
  const ours = await watch(site.port, id)
  const theirs = await watch(site.bareNode, id)
  const taken = await compare(
    (round) => reach(ours, site.port, correction(round)),
    () => reach(theirs, site.bareNode, requestOf(`POST /${id}`)),
  )
  for (const { close } of [...ours, ...theirs]) close()
  return [{ work: 'One result to 5,000 viewers', unit: 'ms', ...taken, target: { most: 2 } }]
}

/** After each result every viewer reloads the table, and one in fifty leaves and is replaced. */
export async function memory(site: Site): Promise<Figure[]> {
  const { id, correction } = await liveMatch(site)
  const watching = await watch(site.port, id)
  const reload = requestOf(`GET ${addressOf('/tournaments/:id/standings', { params: { id } })}`)
  const readers = await openConnections(site.port, 500, ({ ask }) => ask(reload))
  const megabytes: number[] = []
  for (let round = 0; round < WATCH_MS / RESULT_EVERY_MS; round++) {
    const rested = sleep(RESULT_EVERY_MS)
    await reach(watching, site.port, correction(round))
    for (let read = 0; read < VIEWERS; read += readers.length) await Promise.all(readers.map(({ ask }) => ask(reload)))
    megabytes.push((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(site.pid)])) * 1024) / 1e6)
    for (const { close } of watching.splice(0, VIEWERS / 50)) close()
    watching.push(...(await watch(site.port, id, VIEWERS / 50)))
    await rested
  }
  for (const { close } of [...watching, ...readers]) close()
  const fifth = megabytes.length / 5
  const early = megabytes.slice(fifth, 2 * fifth)
  const late = megabytes.slice(-fifth)
  return [
    { work: 'Most memory with 5,000 viewers', unit: 'MB', ours: [Math.max(...megabytes)], target: { most: 400 } },
    {
      work: 'Memory in minutes 9 and 10, against 3 and 4',
      unit: 'MB',
      ours: late,
      baseline: early,
      target: { most: 1.05 },
    },
  ]
}
