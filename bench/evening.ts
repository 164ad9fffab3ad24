import { setTimeout as sleep } from 'node:timers/promises'
import { isLive } from '#app/live/rules.ts'
import { addressOf } from '#contract/base.ts'
import { setRooms } from '#play/matches/rooms.ts'
import type { BareNews } from './bare-streams.ts'
import { type Crowd, createCrowd, type NewsKind, type Player } from './crowd.ts'
import { resultOf } from './data.ts'
import { type Evening, type Lobby, prepareEvening } from './evening-data.ts'
import { type Figure, percentile } from './measure.ts'
import { residentMegabytes } from './resident.ts'
import { tableOfAllGroups } from './screens.ts'
import { askAs, expireToken, type Session } from './session.ts'
import type { Server, Site } from './site.ts'
import { createWire, type Wire } from './wire.ts'

const EVENING_MS = 600_000
/** For tuning: a shorter evening stops early, at the same pace. */
const PLAYED_MS = Number(process.env.EVENING_SECONDS ?? 600) * 1000
/** The baseline does the same over and over, so it plays only a part. */
const BASELINE_MS = Math.min(PLAYED_MS, 120_000)
const ARRIVALS_A_SECOND = 80
/** A lobby's result comes after this many further rooms. */
const LOBBIES_IN_PLAY = 4
const LONGEST_WAIT_MS = 30_000
const LONGEST_CATCH_UP_MS = 180_000

interface Step {
  kind: NewsKind
  lobby: Lobby
}

type Send = (step: Step, session?: Session) => Promise<unknown>
type Check = (step: Step) => (data: string, player: Player) => boolean

function stepsOf({ lobbies }: Evening): Step[] {
  const timed = lobbies.flatMap((lobby, index) => [
    { kind: 'room' as const, lobby, at: index },
    { kind: 'result' as const, lobby, at: index + LOBBIES_IN_PLAY + 0.5 },
  ])
  return timed.sort((a, b) => a.at - b.at)
}

const roomOf = ({ group }: Lobby, match: number) => ({
  roomId: `${match + 1}${group.name.replace(/\D/g, '').padStart(6, '0')}`,
  password: 'pochinki',
})

const orNever = (arrival: Promise<number>, mostMs: number) =>
  Promise.race([arrival, sleep(mostMs, Number.POSITIVE_INFINITY, { ref: false })])

function countNeverCame({ room, result }: Record<NewsKind, number[]>): number {
  return [...room, ...result].filter((ms) => !Number.isFinite(ms)).length
}

/** The consoles take turns. Gives the time from each sending until each player of the lobby had the news. */
async function play(crowd: Crowd, evening: Evening, forMs: number, send: Send, check?: Check) {
  const steps = stepsOf(evening)
  const stepMs = EVENING_MS / steps.length
  const arrivals: Record<NewsKind, Promise<number>[]> = { room: [], result: [] }
  const sendings = []
  const start = performance.now()
  Object.assign(crowd.tally, { calls: 0, callsForOthers: 0 })
  for (const [index, step] of steps.slice(0, Math.ceil(forMs / stepMs)).entries()) {
    await sleep(start + index * stepMs - performance.now())
    const { session, tab } = crowd.consoles[index % crowd.consoles.length] ?? {}
    if (step.kind === 'result') crowd.notePlayed(step.lobby)
    const expected = crowd.expect(step.lobby, step.kind, check?.(step))
    arrivals[step.kind].push(...expected.map((arrival) => orNever(arrival, LONGEST_WAIT_MS)))
    const sending = send(step, session).then(tab?.reloadAll, (error) => crowd.tally.failures.push(error.message))
    sendings.push(sending)
  }
  await Promise.all(sendings)
  return { room: await Promise.all(arrivals.room), result: await Promise.all(arrivals.result) }
}

async function write(wire: Wire, line: string, session: Session | undefined, body: object): Promise<void> {
  const { status } = await askAs(wire, session, line, { body })
  if (status !== 200) throw new Error(`${line} answered ${status}`)
}

async function playOnBareServer(site: Site, evening: Evening) {
  const wire = createWire([site.bareFastify])
  const crowd = createCrowd(wire, evening)
  for (const [index, { tab, seat }] of crowd.everyone.entries()) {
    tab.openAsLoaded(seat.groupId)
    if (index % 100 === 0) await sleep(50)
  }
  await crowd.untilAllListen()
  await sleep(2000)
  const times = await play(crowd, evening, BASELINE_MS, ({ kind, lobby }) => {
    const tokens = lobby.players.map(({ session }) => session.token)
    const news: BareNews = { kind, tournamentId: evening.tournamentId, groupId: lobby.group._id, tokens }
    return write(wire, 'POST /news', undefined, news)
  })
  crowd.close()
  if (crowd.tally.failures.length > 0) throw new Error(`The baseline failed: ${crowd.tally.failures[0]}`)
  if (countNeverCame(times) > 0) throw new Error('Some news of the baseline never came')
  return times
}

async function arrive(crowd: Crowd): Promise<void> {
  const start = performance.now()
  const openings = []
  for (const [index, { tab }] of crowd.everyone.entries()) {
    const earlyMs = start + (index * 1000) / ARRIVALS_A_SECOND - performance.now()
    if (earlyMs > 0) await sleep(earlyMs)
    openings.push(tab.open().catch((error) => crowd.tally.failures.push(error.message)))
  }
  await Promise.all(openings)
  await crowd.untilAllListen()
  await sleep(2000)
}

function playOnAssemble(wire: Wire, crowd: Crowd, evening: Evening) {
  function send({ kind, lobby }: Step, session?: Session): Promise<void> {
    const [id = ''] = lobby.matchIds
    if (kind === 'room')
      return write(wire, `PUT ${addressOf('/matches/:id/room', { params: { id } })}`, session, roomOf(lobby, 0))
    const result = resultOf(evening.tournamentId, id, lobby.group)
    return write(wire, `POST ${addressOf('/admin/postTResult', {})}`, session, result)
  }
  const check: Check = ({ kind, lobby }) => {
    const playedInStage = crowd.tally.played
    return (data, { screen }) => {
      if (kind === 'room') return data.includes(roomOf(lobby, 0).roomId)
      const played = Number(/"matchesPlayed":(\d+)/.exec(data)?.[1] ?? 0)
      return data.includes('"hasResult":true') || played >= (screen === tableOfAllGroups ? playedInStage : 1)
    }
  }
  return play(crowd, evening, PLAYED_MS, send, check)
}

/** Every lobby's next room is set while the site is down. Gives the seconds until the last page had caught up. */
async function restart(site: Site, crowd: Crowd, evening: Evening, server: Server, serveAgain: () => Promise<unknown>) {
  for (const { session } of evening.lobbies.flatMap(({ players }) => players)) expireToken(site.ctx, session)
  await server.stop()
  const stoppedAt = Date.now()
  const rooms = evening.lobbies.map((lobby) => ({ matchId: lobby.matchIds[1] ?? '', ...roomOf(lobby, 1) }))
  await setRooms(site.ctx, evening.staff[0]?.id ?? '', evening.stageId, { rooms })
  for (const lobby of evening.lobbies) crowd.expect(lobby, 'room', (data) => data.includes(roomOf(lobby, 1).roomId))
  await serveAgain()
  // A call that found no server is no failure of one.
  await sleep(100)
  crowd.tally.failures.length = 0
  const start = performance.now()
  const isBehind = ({ tab, awaits }: Pick<Player, 'tab' | 'awaits'>) =>
    awaits || !tab.isListening() || tab.queries().some((query) => isLive(query.name) && query.freshAsOf() < stoppedAt)
  while (crowd.everyone.some(isBehind) && performance.now() - start < LONGEST_CATCH_UP_MS) await sleep(1000)
  return { seconds: (performance.now() - start) / 1000, behind: crowd.everyone.filter(isBehind).length }
}

function count(work: string, value: number): Figure {
  return { work, unit: '', ours: [value], target: { most: 0 } }
}

function report(failures: string[]): number {
  for (const failure of new Set(failures)) {
    const times = failures.filter((other) => other === failure).length
    console.error(`${times} × ${failure}`)
  }
  return failures.length
}

/** One baseline serves both evenings. */
const bareTimes = new WeakMap<Site, Record<NewsKind, number[]>>()

async function measure(site: Site, processes: number): Promise<Figure[]> {
  const evening = await prepareEvening(site)
  const baseline = bareTimes.get(site) ?? (await playOnBareServer(site, evening))
  bareTimes.set(site, baseline)
  const where = processes === 1 ? '' : ', on two processes'

  return site.withoutServer(async () => {
    const serve = (PORT?: string) => site.serveAnother({ PORT, RATE_LIMIT_IP_PER_MINUTE: undefined })
    const servers = await Promise.all(Array.from({ length: processes }, () => serve()))
    let megabytes = 0
    const sampling = setInterval(() => {
      megabytes = Math.max(megabytes, ...servers.map(({ pid }) => residentMegabytes(pid)))
    }, 500)
    const wire = createWire(servers.map(({ port }) => port))
    const crowd = createCrowd(wire, evening)
    await arrive(crowd)
    const ours = await playOnAssemble(wire, crowd, evening)
    const neverCame = countNeverCame(ours)
    const reach = (kind: NewsKind): Figure => ({
      work: `A ${kind} reaching its lobby's players${where}, p95`,
      unit: 'ms',
      ours: [percentile(ours[kind], 95)],
      baseline: [percentile(baseline[kind], 95)],
      target: { most: 3 },
    })
    const figures = [
      reach('room'),
      reach('result'),
      count(`Failed calls, and news that never came${where}`, report(crowd.tally.failures) + neverCame),
      count(`Calls by players for another lobby's room or result${where}`, crowd.tally.callsForOthers),
    ]
    const [server] = servers
    if (server && processes === 1) {
      const serveAgain = async () => servers.push(await serve(String(server.port)))
      const { seconds, behind } = await restart(site, crowd, evening, server, serveAgain)
      const work = `Failed calls, and pages left behind, in the ${Math.round(seconds)} s of catching up after a restart`
      figures.push(count(work, report(crowd.tally.failures) + behind))
    }
    clearInterval(sampling)
    crowd.close()
    await Promise.all(servers.map(({ stop }) => stop()))
    const memory = { work: `Most memory of a process in the evening${where}`, unit: 'MB', ours: [megabytes] }
    return [...figures, { ...memory, target: { most: 600 } }]
  })
}

export const evening = (site: Site) => measure(site, 1)
export const eveningOnTwo = (site: Site) => measure(site, 2)
