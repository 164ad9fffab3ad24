import type { Parsed } from '#contract/calls.ts'
import { groupCalls } from '#contract/groups.ts'
import { encodeFor } from '#contract/words.ts'
import { oncePerSite } from '#platform/context.ts'
import { type Tagged, taggedAnswer } from '#platform/http/tagged.ts'
import type { Id } from '#rules/ids.ts'
import type { Reader } from '#rules/reader.ts'
import { listGroups } from './groups.ts'
import { keptReads } from './kept-reads.ts'

interface GroupNames {
  groups: Parsed<'GET /tournaments/:id/groups'>
  /** By language, and made when it is first asked for. */
  answers: Map<string, Tagged>
}

/** In groups, and a tournament counts for several. */
const KEPT = { name: 'group names', most: 20_000, sizeOf: ({ groups }: GroupNames) => 10 + groups.length }

/** The groups drawn so far. Every page of a tournament asks for them, and only a draw or its undoing changes them. */
export const keptGroupNames = oncePerSite((ctx) => {
  const kept = keptReads<GroupNames>(ctx, KEPT)
  return (tournamentId: Id<'tournament'>) =>
    kept.get(tournamentId, { tournamentId, groups: 'none' }, async () => {
      const found = await listGroups(ctx.db, { tournamentId })
      const groups = found.map(({ id, name, stageId }) => ({ _id: id, name, stageId }))
      return { groups, answers: new Map() }
    })
})

export function answerOfGroupNames({ groups, answers }: GroupNames, reader: Reader): Tagged {
  const known = answers.get(reader.language)
  if (known) return known
  const answer = taggedAnswer(encodeFor(reader, () => groupCalls['GET /tournaments/:id/groups'].data.encode(groups)))
  answers.set(reader.language, answer)
  return answer
}
