import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { openAudience } from './audience.ts'
import { type Group, resultOf, signIn, signInMany } from './data.ts'
import { compare, type Figure, median, timed } from './measure.ts'
import { bringIntoPlay, drawInPlainSql, type Playing, readyToDraw } from './scale-data.ts'
import { call, type Site } from './site.ts'
import { createWire } from './wire.ts'

const SMALL = 2048
const LARGE = 20_480
const VIEWERS = 500
/** Past every squad's players. */
const FIRST_VIEWER = 90_001
const CALLS_A_ROUND = 20
/** A page reloads at most once a second, so every wave of reloads falls among the results. */
const BETWEEN_RESULTS_MS = 200

/** The mean time of a result, so that one which waits behind the reloads of another counts in full. */
async function postResults(site: Site, playing: Playing, round: number, adminToken: string, viewerTokens: string[]) {
  const wire = createWire([site.port])
  const audience = await openAudience(wire, playing, adminToken, viewerTokens)
  const lobbies = playing.lobbies.slice(round * CALLS_A_ROUND, (round + 1) * CALLS_A_ROUND)
  let totalMs = 0
  for (const [index, { group, matchId, isReferees }] of lobbies.entries()) {
    const { tab, token } = isReferees ? audience.referee : (audience.admins[index % 2] ?? audience.referee)
    const body = resultOf(playing.tournamentId, matchId, group)
    totalMs += await timed(() => call(site, token, 'POST /admin/postTResult', { body }))
    void tab.reloadAll()
    await sleep(BETWEEN_RESULTS_MS)
  }
  await audience.close()
  wire.close()
  return totalMs / lobbies.length
}

/** One call is too short to time by itself. */
async function listEntries(site: Site, token: string, { tournamentId: id, lobbies }: Playing): Promise<number> {
  async function list(): Promise<void> {
    const { total } = await call(site, token, 'GET /tournaments/:id/entries', { params: { id } })
    assert.equal(total, lobbies.length * 16)
  }
  const times = []
  while (times.length < CALLS_A_ROUND) times.push(await timed(list))
  return median(times)
}

export async function scale(site: Site): Promise<Figure[]> {
  const { token } = await signIn(site.ctx)
  const drawGroups = (tournamentId: string) => call(site, token, 'POST /admin/createGroup', { body: { tournamentId } })

  let drawn = { id: '', groups: [] as Group[] }
  const draw = await compare(
    async () => {
      const id = await readyToDraw(site, LARGE)
      return timed(async () => {
        drawn = { id, groups: await drawGroups(id) }
        assert.equal(drawn.groups.length, LARGE / 16)
      })
    },
    async () => {
      const id = await readyToDraw(site, LARGE)
      return timed(() => drawInPlainSql(site, id, LARGE))
    },
  )

  const smallId = await readyToDraw(site, SMALL)
  const small = await bringIntoPlay(site, smallId, await drawGroups(smallId))
  const large = await bringIntoPlay(site, drawn.id, drawn.groups)
  const bySize = (run: (playing: Playing, round: number) => Promise<number>) =>
    compare(
      (round) => run(large, round),
      (round) => run(small, round),
    )
  const viewers = await signInMany(site.ctx, FIRST_VIEWER, VIEWERS)
  const viewerTokens = viewers.map((viewer) => viewer.token)
  const post = await bySize((playing, round) => postResults(site, playing, round, token, viewerTokens))
  const list = await bySize((playing) => listEntries(site, token, playing))
  return [
    { work: 'Drawing 20,480 teams', unit: 'ms', ...draw, target: { most: 3 } },
    { work: 'Posting a result among them, with 500 viewers and 3 consoles', unit: 'ms', ...post, target: { most: 2 } },
    { work: 'Listing their entries', unit: 'ms', ...list, target: { most: 2 } },
  ]
}
