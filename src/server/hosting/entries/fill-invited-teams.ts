import { sql } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { logChange } from '../organizations/index.ts'
import type { Tournament } from '../tournaments/index.ts'
import { type InvitedTeam, insertDetails } from './invite-teams.ts'
import { checkInvitedPlayers } from './invited-players.ts'
import { invalidatePasses } from './pass-links.ts'
import { entriesWhere, stillEntered } from './queries.ts'
import { entryForms } from './tables.ts'

type Filling = Pick<InvitedTeam, 'players' | 'phone' | 'email' | 'answers'>

/** Adds to invited teams what each lacks, and nothing else must be given. Needs the tournament's lock. */
export async function fillInvitedTeams(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  fillings: Map<Id<'entry'>, Filling>,
): Promise<void> {
  const entered = await entriesWhere(tx, tournament.id, stillEntered)
  const filled = entered.filter(({ id }) => fillings.has(id))
  const lineups = filled.map((entry) => ({
    entry,
    team: { name: entry.name, players: fillings.get(entry.id)?.players },
  }))
  const teams = lineups.map(({ team }) => team)
  await checkInvitedPlayers(tx, tournament, teams, ctx.clock())
  await insertDetails(ctx, tx, tournament, lineups)

  const forms = [...fillings].flatMap(([entryId, { phone, email, answers = [] }]) =>
    phone || email || answers.length > 0 ? { entryId, phone, email, answers } : [],
  )
  const merged = {
    phone: sql`coalesce(${entryForms.phone}, excluded.phone)`,
    email: sql`coalesce(${entryForms.email}, excluded.email)`,
    answers: sql`${entryForms.answers} || excluded.answers`,
  }
  for (const batch of inBatches(forms)) {
    await tx.insert(entryForms).values(batch).onConflictDoUpdate({ target: entryForms.entryId, set: merged })
  }
  const line = msg('Filled in {count, plural, one {# invited team} other {# invited teams}} from a sheet', {
    count: filled.length,
  })
  await logChange(ctx, tx, tournament, line)
  await invalidatePasses(ctx, tx, filled)
}
