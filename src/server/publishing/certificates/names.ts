import { and, eq, type SQL } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { certificateNames } from '#hosting/certificates/index.ts'
import { getEntry, keyOfPlace, personNamedBy } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockTournament } from '#hosting/tournaments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import { foundRow } from '#platform/db/rows.ts'
import { NAME_CORRECTION_SECONDS } from '#rules/certificates.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { getFinishedTournament, type Holder, holdersOf, ofEntry } from './holders.ts'

// A real name is given once, so that one certificate cannot be shown as several people's.

export function mayBeNamed({ isPerson, namedAt }: Holder, now: Date): boolean {
  return isPerson && (!namedAt || now < secondsAfter(namedAt, NAME_CORRECTION_SECONDS))
}

function pick(ctx: Context, holders: Holder[], key?: string): Holder {
  const matching = holders.filter((holder) => key === undefined || keyOfPlace(ctx, holder) === key)
  return foundRow(matching, 'certificate')
}

interface Naming {
  /** Whose certificates the caller may name. */
  among: SQL | undefined
  key?: string
  realName: string
}

export async function giveRealName(ctx: Context, id: Id<'tournament'>, { among, key, realName }: Naming) {
  await getFinishedTournament(ctx, id)
  await ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, id)
    const holder = pick(ctx, await holdersOf(tx, tournament, among), key)
    if (holder.statement.realName === realName) return
    if (!holder.isPerson) throw new Refusal('certificate_for_team')
    if (!mayBeNamed(holder, ctx.clock())) throw new Refusal('certificate_named')
    await tx
      .insert(certificateNames)
      .values({ entryId: holder.entryId, gameUid: holder.gameUid, realName, namedAt: ctx.clock() })
      .onConflictDoUpdate({ target: [certificateNames.entryId, certificateNames.gameUid], set: { realName } })
  })
}

export async function clearRealName(ctx: Context, entryId: Id<'entry'>, key: string): Promise<void> {
  const entry = await getEntry(ctx.db, entryId)
  const tournament = await getFinishedTournament(ctx, entry.tournamentId)
  await ctx.db.transact(async (tx) => {
    const { gameUid } = pick(ctx, await holdersOf(tx, tournament, ofEntry(entryId)), key)
    const itsName = and(eq(certificateNames.entryId, entryId), eq(certificateNames.gameUid, gameUid))
    const cleared = await tx.delete(certificateNames).where(itsName).returning()
    if (cleared.length === 0) return
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Cleared the name on a certificate of {entry}', { entry: entry.name }),
      personNamedBy(entry),
    )
  })
}
