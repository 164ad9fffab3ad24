import { and, eq, isNull, ne, or } from 'drizzle-orm'
import type { BanInput } from '#contract/bans.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Ban, type BanTarget, type BanTerms, bans, saveBan, subjectsOfKind } from '#hosting/bans/index.ts'
import { type Entry, entryTarget, getEntry } from '#hosting/entries/index.ts'
import { logChange, personBehind } from '#hosting/organizations/index.ts'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import { isScrim } from '#rules/scrims.ts'
import { enforceBan } from './enforce.ts'
import { lockBansAndEventsOf } from './locks.ts'
import { invalidateLeadersPages, newsOfBan, readersOf } from './readers.ts'
import { readTarget } from './targets.ts'
import { describeBan } from './wording.ts'

/** A ban sends its reason to any account that it names. */
const BANS_MADE = { name: 'bans', most: 300, seconds: 3600 }

/** Saves a ban, tells of it, and applies it to the entries that exist. Gives what it did, in sentences. */
async function imposeBan(ctx: Context, tx: Tx, target: BanTarget, terms: BanTerms) {
  const { ban, earlier, isRepeat } = await saveBan(ctx, tx, target, terms)
  const described = await describeBan(tx, ban, ctx.clock())
  const effects = [described, ...describeSubjects(ban)]
  if (isRepeat) effects.push(msg('This ban stands already, so nobody is told again'))
  else {
    if (earlier) effects.push(msg('It replaces this ban: {ban}', { ban: await describeBan(tx, earlier, ctx.clock()) }))
    const text = joined([described, terms.reason], ': ')
    await logChange(
      ctx,
      tx,
      { organizationId: ban.organizationId, id: target.tournamentId ?? undefined },
      text,
      ban.aboutId,
    )
    const readerIds = await readersOf(tx, ban)
    const { news } = await newsOfBan(tx, ban)
    await notify(ctx, tx, readerIds, { ...news, subject: described, text })
    await invalidateLeadersPages(ctx, tx, readerIds)
    if (readerIds.length === 0) effects.push(msg('It reaches no account here, so tell them yourself'))
    else
      effects.push(
        msg('The reason is sent to {count, plural, one {# account} other {# accounts}}', { count: readerIds.length }),
      )
  }
  const onEntries = await enforceBan(ctx, tx, ban)
  return { ban, effects: [...effects, ...(onEntries.length > 0 ? onEntries : [msg('No entry changes')])] }
}

function describeSubjects({ subjects, entryId }: Ban): Words[] {
  if (!entryId) return []
  const uids = subjectsOfKind(subjects, 'uid').length
  if (uids === 0) return [msg('It has no line-up, so its players can still enter under another name')]
  return [msg('It also follows {count, plural, one {# UID} other {# UIDs}} into any other team', { count: uids })]
}

export async function banByStaff(ctx: Context, tx: Tx, organizationId: Id<'organization'>, input: BanInput) {
  const { reason, until = null } = input
  if (until && until <= ctx.clock()) throw new Refusal('ban_already_over').at('until')
  await lockBansAndEventsOf(tx, organizationId)
  const personId = await personBehind(tx, ctx.actorId)
  await throttle(tx, BANS_MADE, String(personId), ctx.clock())
  const target = await readTarget(tx, organizationId, input, ctx.clock())
  return imposeBan(ctx, tx, target, { organizationId, scope: input.scrimsOnly ? 'scrims' : 'all', reason, until })
}

interface ScrimBan {
  days: number
  reason: Words
}

async function banForDays(ctx: Context, tx: Tx, lobby: Tournament, entry: Entry, { days, reason }: ScrimBan) {
  const until = secondsAfter(ctx.clock(), days * 86_400)
  const target = await entryTarget(tx, lobby, entry)
  await imposeBan(ctx, tx, target, { organizationId: lobby.organizationId, scope: 'scrims', reason, until })
}

export function banFromScrims(ctx: Context, entryId: Id<'entry'>, terms: ScrimBan): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const entry = await getEntry(tx, entryId)
    const lobby = await getTournament(tx, entry.tournamentId)
    if (!isScrim(lobby) || !entry.registeredBy) throw new Refusal('scrims_only')
    await lockBansAndEventsOf(tx, lobby.organizationId)
    await banForDays(ctx, tx, lobby, entry, terms)
  })
}

/** Leaves an entry that has been banned before, even if that was lifted. Needs the locks of the series and the lobby. */
export async function banNoShow(ctx: Context, tx: Tx, lobby: Tournament, entry: Entry, days: number): Promise<void> {
  const notTakenBack = or(isNull(bans.ending), ne(bans.ending, 'played'))
  const earlier = await tx.$count(bans, and(eq(bans.entryId, entry.id), eq(bans.scope, 'scrims'), notTakenBack))
  if (earlier === 0)
    await banForDays(ctx, tx, lobby, entry, { days, reason: msg('No-show in {lobby}', { lobby: lobby.name }) })
}
