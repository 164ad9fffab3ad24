import assert from 'node:assert/strict'
import { addMatch, type Group, publish, resultOf, signIn } from './data.ts'
import { compare, type Figure, median, timed } from './measure.ts'
import { call, type Site } from './site.ts'

const SMALL = 2048
const LARGE = 20_480
const CALLS_A_ROUND = 15

export async function scale(site: Site): Promise<Figure[]> {
  const { token } = await signIn(site.ctx)
  const drawn = new Map<number, { id: string; groups: Group[] }>()
  const bySize = (run: (teams: number, round: number) => Promise<number>) =>
    compare(
      (round) => run(LARGE, round),
      (round) => run(SMALL, round),
    )

  const draw = await bySize(async (teams) => {
    const id = await publish(site.ctx, { teams })
    return timed(async () => {
      const groups = await call(site, token, 'POST /admin/createGroup', { body: { tournamentId: id } })
      assert.equal(groups.length, teams / 16)
      drawn.set(teams, { id, groups })
    })
  })

  /** One call is too short to time by itself. */
  const typical = (once: (teams: number, id: string, group: Group) => Promise<number>) =>
    bySize(async (teams, round) => {
      const { id = '', groups = [] } = drawn.get(teams) ?? {}
      const times = []
      for (const group of groups.slice(round * CALLS_A_ROUND, (round + 1) * CALLS_A_ROUND))
        times.push(await once(teams, id, group))
      return median(times)
    })

  const post = await typical(async (_teams, id, group) => {
    const match = await addMatch(site, token, group)
    const body = resultOf(id, match._id, group)
    return timed(() => call(site, token, 'POST /admin/postTResult', { body }))
  })
  const list = await typical((teams, id) =>
    timed(async () => {
      const { total } = await call(site, token, 'GET /tournaments/:id/entries', { params: { id } })
      assert.equal(total, teams)
    }),
  )
  return [
    { work: 'Drawing 20,480 teams', unit: 'ms', ...draw, target: { most: 12 } },
    { work: 'Posting a result among them', unit: 'ms', ...post, target: { most: 2 } },
    { work: 'Listing their entries', unit: 'ms', ...list, target: { most: 2 } },
  ]
}
