import { DateTime } from 'luxon'
import { tournamentInput } from '#contract/tournament-input.ts'
import { entriesWhere, inviteTeams } from '#hosting/entries/index.ts'
import { createTournament, dateFields, stagesOf } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { listDuels, postDuelResult, readyUp } from '#play/duels/index.ts'
import type { Id } from '#rules/ids.ts'
import { closeAndDraw, publishTournament } from '#workflows/lifecycle/index.ts'
import { BRACKET, BRACKET_RESULTS, BRACKET_SEEDS, SQUADS } from './cast.ts'
import { type Cast, enter } from './play.ts'

const MINUTES_PER_RESULT = 20

/** Plays half of a double elimination. The demo player's opponent is ready, so one person can go on to the veto. */
export async function playBracket(present: Context, { organizerId, organizationId, sides }: Cast): Promise<void> {
  const now = DateTime.fromJSDate(present.clock(), { zone: 'Asia/Kolkata' }).startOf('minute')
  const start = now.minus({ minutes: MINUTES_PER_RESULT * BRACKET_RESULTS.length })
  const opens = start.minus({ days: 30 })
  const closes = start.minus({ hours: 3 })
  const at = (time: DateTime): Context => ({ ...present, actorId: organizerId, clock: () => time.toJSDate() })

  const details = tournamentInput.parse({ ...BRACKET, ...dateFields(opens, closes, start) })
  const id = await createTournament(at(opens), organizationId, details)
  await publishTournament(at(opens), id)
  const registered = sides.filter(({ game }) => game === BRACKET.game)
  for (const { leaderId, teamId, userIds } of registered) {
    await enter(at(opens), id, { userId: leaderId, teamId, lineup: userIds })
  }
  const invited = BRACKET_SEEDS.filter((name) => !SQUADS.some((squad) => squad.name === name))
  await inviteTeams(at(opens), id, invited)
  const entered = await entriesWhere(present.db, id)
  const idOf = (name: string) => entered.find((entry) => entry.name === name)?.id ?? ''
  await closeAndDraw(at(closes), id, { method: 'manual', groups: [BRACKET_SEEDS.map(idOf)] })

  const [stage] = await stagesOf(present.db, id)
  async function openDuelOf(entryId: Id<'entry'>) {
    const open = stage && (await listDuels(present.db, stage, { entryId, needs: 'result', limit: 1 }))
    if (!open?.duels[0]) throw new Error('A result in the demo is of a duel that is not open')
    return open.duels[0]
  }

  for (const [index, { winner, games }] of BRACKET_RESULTS.entries()) {
    const duel = await openDuelOf(idOf(winner))
    const isFirst = duel.entryIds[0] === idOf(winner)
    const bySide = games.map(([own, other]): [number, number] => (isFirst ? [own, other] : [other, own]))
    const time = start.plus({ minutes: MINUTES_PER_RESULT * (index + 1) })
    await postDuelResult(at(time), duel._id, { userId: organizerId }, { games: bySide, screenshotUrls: [] })
  }
  const ownDuel = await openDuelOf(idOf(BRACKET_SEEDS[0]))
  await readyUp(present, ownDuel._id, { userId: registered[1]?.leaderId })
}
