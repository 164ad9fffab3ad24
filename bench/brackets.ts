import assert from 'node:assert/strict'
import type { Wire } from '#contract/calls.ts'
import { pairSwissRound } from '#rules/duels/swiss-pairing.ts'
import type { DuelFormatName } from '#rules/formats/names.ts'
import { seededRandom } from '#rules/random.ts'
import { publish, signIn } from './data.ts'
import { compare, type Figure, median, timed } from './measure.ts'
import { call, type Site } from './site.ts'

const SMALL = 64
const LARGE = 1024
/** A first round of the smaller, but for the last duel, whose result would pair the next round of Swiss. */
const RESULTS_A_ROUND = SMALL / 2 - 1
const SWISS_ROUNDS = 7

type Duel = Wire<'GET /stages/:id/duels'>['duels'][number]
/** What else is timed with a result. */
type Reload = (duel: Duel, tournamentId: string) => Promise<unknown>

export async function brackets(site: Site): Promise<Figure[]> {
  const { token } = await signIn(site.ctx)

  /** The mean time of a result in a stage that has just been drawn. */
  async function postResults(format: DuelFormatName, teams: number, reload?: Reload): Promise<number> {
    const tournamentId = await publish(site.ctx, { teams, teamSize: 4, stages: [{ name: 'Main event', format }] })
    const [group] = await call(site, token, 'POST /admin/createGroup', { body: { tournamentId } })
    assert.equal(group?.entries.length, teams)
    await site.ctx.db.executeSql('analyze duels, matches, match_participants, slots')
    const query = { needs: 'result', limit: RESULTS_A_ROUND }
    const { duels } = await call(site, token, 'GET /stages/:id/duels', { params: { id: group.stageId }, query })
    const totalMs = await timed(async () => {
      for (const duel of duels) {
        const posted = await call(site, token, 'PUT /duels/:id/result', {
          params: { id: duel._id },
          body: { games: [[13, 7]] },
        })
        assert.equal(posted.status, 'done')
        await reload?.(duel, tournamentId)
      }
    })
    return totalMs / duels.length
  }

  const bySize = (format: DuelFormatName, reload?: Reload) =>
    compare(
      () => postResults(format, LARGE, reload),
      () => postResults(format, SMALL, reload),
    )

  /** A section of 16 first-round duels and those that they lead to, and the list of rounds. */
  async function reloadBracket({ stageId: id, position }: Duel): Promise<void> {
    const [first] = await call(site, token, 'GET /stages/:id/rounds', { params: { id } })
    const query = {
      bracket: 'upper',
      round: 1,
      toRound: 5,
      parts: (first?.duels ?? 0) / 16,
      part: Math.ceil(position / 16),
    }
    const { duels } = await call(site, token, 'GET /stages/:id/duels', { params: { id }, query })
    assert.equal(duels.length, 31)
  }
  const reloadTable: Reload = (_duel, id) => call(site, token, 'GET /tournaments/:id/standings', { params: { id } })

  const target = { most: 2 }
  const unit = 'ms'
  return [
    { work: 'A result in a double elimination of 1,024', unit, ...(await bySize('doubleElimination')), target },
    {
      work: "With a viewer's reload of the bracket",
      unit,
      ...(await bySize('doubleElimination', reloadBracket)),
      target,
    },
    { work: "With a viewer's reload of the table", unit, ...(await bySize('doubleElimination', reloadTable)) },
    { work: 'A result in a single elimination of 1,024', unit, ...(await bySize('singleElimination')), target },
    { work: 'A result in Swiss of 1,024', unit, ...(await bySize('swiss')), target },
  ]
}

/** The median time of a round, over a stage whose duels are won at random. */
async function pairRounds(count: number, seed: number): Promise<number> {
  const random = seededRandom(String(seed))
  const teams = Array.from({ length: count }, (_, index) => ({
    seed: index + 1,
    wins: 0,
    byes: 0,
    met: new Set<number>(),
  }))
  const times = []
  while (times.length < SWISS_ROUNDS) {
    const start = performance.now()
    const { pairs } = pairSwissRound(teams)
    times.push(performance.now() - start)
    for (const pair of pairs) {
      const [first, second] = pair.map((each) => teams[each - 1])
      assert.ok(first && second && !first.met.has(second.seed))
      first.met.add(second.seed)
      second.met.add(first.seed)
      const winner = random() < 0.5 ? first : second
      winner.wins += 1
    }
  }
  return median(times)
}

export async function swissPairing(): Promise<Figure[]> {
  const pairing = await compare(
    (round) => pairRounds(LARGE, round),
    (round) => pairRounds(128, round),
  )
  return [{ work: 'Pairing a Swiss round of 1,024, beside 128', unit: 'ms', ...pairing }]
}
