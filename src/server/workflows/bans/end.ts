import { isDeepStrictEqual } from 'node:util'
import { and, eq, inArray, isNull, lte, not, type SQL, sql } from 'drizzle-orm'
import { type Ban, bans, bansInForce, inForce } from '#hosting/bans/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Series } from '#hosting/series/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { sentences } from '#rules/sentences.ts'
import { lockBansOf } from './locks.ts'
import { bansConcerning } from './own-bans.ts'
import { invalidateLeadersPages, newsOfBan, readersOf } from './readers.ts'
import { giveBackReservedSlots } from './reserved-slots.ts'
import { describeBan } from './wording.ts'

type Ending = NonNullable<Ban['ending']>

const ENDED: Record<Ending, (name: string, host: string) => Words> = {
  lifted: (name, host) => msg('{host} has lifted the ban of {name}', { host, name }),
  played: (name, host) =>
    msg('A corrected result shows that {name} played, so its ban by {host} is taken back', { name, host }),
  expired: (name, host) => msg('The ban of {name} by {host} is over', { name, host }),
}

const FORGOTTEN = { subjects: [], name: '', searchName: '', aboutId: null, tellEndAt: null }

/** Lifts those of an organization's bans in force that `which` picks. Gives what followed, or nothing if none was. */
export function liftBans(ctx: Context, organizationId: Id<'organization'>, which: SQL | undefined) {
  return ctx.db.transact(async (tx) => {
    const allSeries = await lockBansOf(tx, organizationId)
    const lifted = await tx
      .update(bans)
      .set({ ending: 'lifted' })
      .where(and(eq(bans.organizationId, organizationId), which, inForce(tx, ctx.clock())))
      .returning()
    if (lifted.length === 0) return undefined
    const effects: Words[] = []
    for (const ban of lifted) effects.push(...(await closeBan(ctx, tx, ban, allSeries)))
    return effects.filter((effect, index) => effects.findIndex((other) => isDeepStrictEqual(other, effect)) === index)
  })
}

/** For a ban that no longer holds: tells of it, gives back what it took, and forgets whom it followed. */
async function closeBan(ctx: Context, tx: Tx, ban: Ban, allSeries: Series[]): Promise<Words[]> {
  const ending = ban.ending ?? 'expired'
  await tx
    .update(bans)
    .set({ ...FORGOTTEN, ending })
    .where(eq(bans.id, ban.id))
  const where = { organizationId: ban.organizationId, id: ban.tournamentId ?? undefined }
  if (ending === 'lifted')
    await logChange(ctx, tx, where, msg('Lifted the ban of {name}', { name: ban.name }), ban.aboutId)
  if (ending === 'played')
    await logChange(ctx, tx, where, msg('Took back the ban of {name}, who played', { name: ban.name }), ban.aboutId)

  const [standing] = await bansInForce(tx, ban.organizationId, ctx.clock(), ban.subjects)
  await tellOfEnd(ctx, tx, ban, ending)
  const givenBack = await giveBackReservedSlots(ctx, tx, ban, allSeries)
  return standing ? [await stillStanding(ctx, tx, standing), ...givenBack] : givenBack
}

async function stillStanding(ctx: Context, tx: Tx, ban: Ban): Promise<Words> {
  return msg('Another ban still stands: {ban}', { ban: await describeBan(tx, ban, ctx.clock()) })
}

/** Each reader hears of the bans that keep them out, which may be that of a team joined since, and of nobody else's. */
async function tellOfEnd(ctx: Context, tx: Tx, ban: Ban, ending: Ending): Promise<void> {
  const { host, news } = await newsOfBan(tx, ban)
  const ended = ENDED[ending](ban.name, host)
  const readerIds = await readersOf(tx, ban)
  for (const userId of readerIds) {
    const concerning = await bansConcerning(tx, userId, ctx.clock())
    const ofThisHost = concerning.filter((found) => found.ban.organizationId === ban.organizationId)
    const own = ofThisHost.find(({ concerns }) => concerns !== 'teammate')
    if (own) {
      await notify(ctx, tx, [userId], { ...news, text: sentences([ended, await stillStanding(ctx, tx, own.ban)]) })
      continue
    }
    const outlook =
      ofThisHost.length > 0 ? msg('A team-mate is still banned, so enter without them') : msg('You can enter again')
    await notify(ctx, tx, [userId], { ...news, subject: ended, text: sentences([ended, outlook]) })
  }
  await invalidateLeadersPages(ctx, tx, readerIds)
}

const isUntold = ({ clock }: Context) => lte(bans.tellEndAt, clock())
const untoldBans = (ctx: Context) => ctx.db.select().from(bans).where(isUntold(ctx)).orderBy(bans.tellEndAt)

/** A ban ends by the clock or by a corrected result alone, but someone has to tell its players. */
export const closeEndedBans: Task = {
  name: 'closing bans',
  due: untoldBans,
  async run(ctx) {
    for (const { id, organizationId } of await untoldBans(ctx)) {
      await ctx.db
        .transact(async (tx) => {
          const allSeries = await lockBansOf(tx, organizationId)
          const [ban] = await tx
            .select()
            .from(bans)
            .where(and(eq(bans.id, id), isUntold(ctx)))
          if (ban) await closeBan(ctx, tx, ban, allSeries)
        })
        .catch((err) => ctx.log.error({ err, banId: id }, 'a ban could not be closed'))
    }
  },
}

function barsThatAreOver({ db, clock }: Context) {
  const isOver = not(sql`${inForce(db, clock())}`)
  return db
    .select({ id: bans.id })
    .from(bans)
    .where(and(eq(bans.scope, 'tournament'), isNull(bans.ending), isOver))
}

/** A ban from one tournament ends with it, which is no news to anyone. */
export const sweepBars: Task = {
  name: 'sweeping bans from past tournaments',
  everyMs: 600_000,
  due: barsThatAreOver,
  async run(ctx) {
    await ctx.db
      .update(bans)
      .set({ ...FORGOTTEN, ending: 'expired' })
      .where(inArray(bans.id, barsThatAreOver(ctx)))
  },
}
