import { createHash } from 'node:crypto'
import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type Entry, entries, joiningAt } from '#hosting/entries/index.ts'
import { type Stage, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { seeded } from '#rules/advancement.ts'
import { formatOf } from '#rules/formats/index.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg, namesOf, type Words } from '#rules/messages.ts'
import { shownGroupName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { requireDisputesAnswered } from '../disputes/index.ts'
import { qualifiersSentTo, requireFinished } from '../results/index.ts'
import { seedBySeason } from '../seasons/index.ts'

/**
 * Who the next draw places, best first: qualifiers by their rank, then those who join, in the order they came or else in
 * that of a season.
 */
export async function nextDraw(db: Db, tournament: Tournament, seasonId?: Id<'season'>) {
  const stages = await stagesOf(db, tournament.id)
  const stage = stages.find((stage) => !isDrawn(stage))
  if (!stage) throw new Refusal('already_drawn')
  const previous = stages[stage.position - 2]
  const { outcomes, going, skipped } = previous
    ? await qualifiersFrom(db, tournament, stages, previous, stage)
    : NO_QUALIFIERS
  const qualifiers = [
    ...going.filter(({ to }) => to === stage.position),
    ...skipped.filter(({ status }) => status === 'confirmed'),
  ]
  const joining = await entriesJoining(db, stage)
  const pending = joining.filter((entry) => entry.pending).length
  if (pending > 0) throw new Refusal('approvals_pending', { count: pending })
  const asTheyCame = joining.map((entry) => ({ ...entry, entryId: entry.id, via: '' }))
  const ordered = seasonId ? await seedBySeason(db, seasonId, tournament, asTheyCame) : asTheyCame
  const newcomers = ordered.map((entry) => ({
    scrimSlot: entry.slot,
    entryId: entry.id,
    name: entry.name,
    headStart: 0,
    // A season says where those of its table stand.
    via: entry.via || howItEntered(entry),
  }))
  const entrants = [...seeded(qualifiers, stage.headStart).map((row) => ({ ...row, scrimSlot: null })), ...newcomers]
  if (entrants.length === 0) throw new Refusal('nobody_to_draw')
  const sizeFault = formatOf(stage).findSizeFault(stage, entrants.length)
  if (sizeFault) throw new Refusal('invalid_draw', { fault: sizeFault })
  const skipping = going
    .filter(({ to }) => to > stage.position)
    .map((row) => ({ ...row, stage: stages[row.to - 1]?.name ?? '' }))
  const shown = [stage.id, ...[...entrants, ...skipping].map(({ entryId, headStart }) => `${entryId} ${headStart}`)]
  const fingerprint = createHash('sha256').update(shown.join()).digest('base64url')
  return {
    stage,
    previous,
    going,
    entrants,
    skipping,
    fingerprint,
    unplayedGroups: outcomes.filter(({ counting }) => counting === 0).map(({ group }) => shownGroupName(group.name)),
    unevenPools: outcomes.flatMap(({ unevenPools }) => unevenPools),
    forfeited: skipped.filter(({ status }) => status !== 'confirmed').map(({ entryId }) => entryId),
    ...formatOf(stage).shape(stage, entrants.length, tournament.lobbySize),
  }
}

/** Only what a draw needs of each, since there may be twenty thousand. */
function entriesJoining(db: Db, { tournamentId, position }: Stage) {
  const { id, name, slot, pending, wildCard, registeredBy } = entries
  return db
    .select({ id, name, slot, pending, wildCard, registeredBy })
    .from(entries)
    .where(and(eq(entries.tournamentId, tournamentId), joiningAt(position)))
    .orderBy(entries.sequence)
}

function howItEntered({ wildCard, registeredBy }: Pick<Entry, 'wildCard' | 'registeredBy'>): Words {
  if (wildCard) return msg('Wild card')
  return registeredBy ? msg('Registered') : msg('Invited')
}

const NO_QUALIFIERS: Awaited<ReturnType<typeof qualifiersFrom>> = { outcomes: [], going: [], skipped: [] }

/** Who goes on from `previous`, and who skipped it on their way to `next`. */
async function qualifiersFrom(db: Db, tournament: Tournament, stages: Stage[], previous: Stage, next: Stage) {
  const outcomes = await requireFinished(db, tournament, previous)
  await requireDisputesAnswered(db, tournament.id)
  const going = outcomes.flatMap(({ group, going, ties: [tie] }) => {
    const groupName = shownGroupName(group.name)
    if (tie) throw new Refusal('tie_on_the_cut', { group: groupName, names: namesOf(tie) })
    return going.map((row) => ({ ...row, from: previous.position, via: joined([groupName, `#${row.rank}`], ', ') }))
  })
  const earlierStages = stages.slice(0, previous.position - 1)
  const skipped = await qualifiersSentTo(db, tournament, earlierStages, next)
  return { outcomes, going, skipped }
}
