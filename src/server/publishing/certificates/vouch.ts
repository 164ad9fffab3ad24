import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { certificates } from '#hosting/certificates/index.ts'
import { getEntry } from '#hosting/entries/index.ts'
import { getOrganization } from '#hosting/organizations/index.ts'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { changedParts, readCode } from '#rules/certificates.ts'
import { gameNameOf } from '#rules/games.ts'
import { atUid, holdersOf } from './holders.ts'
import { dayHeld } from './occasion.ts'

type Answer = Parsed<'GET /certificate'>
type Verdict = Pick<Answer, 'state' | 'changed' | 'today'>
type Certificate = typeof certificates.$inferSelect

const WITHDRAWN: Verdict = { state: 'withdrawn', changed: [], today: null }

async function judge(db: Db, tournament: Tournament, { entryId, gameUid, printed }: Certificate): Promise<Verdict> {
  if (gameUid === null || !printed || tournament.cancelledAt) return WITHDRAWN
  if (!tournament.completedAt) return { state: 'being_corrected', changed: [], today: null }
  const [holder] = await holdersOf(db, tournament, atUid(entryId, gameUid))
  if (!holder) return WITHDRAWN
  const changed = changedParts(printed, holder.statement)
  // Whoever has an older print learns no name that is not on it.
  const realName = printed.realName === holder.statement.realName ? printed.realName : null
  return { state: changed.length > 0 ? 'changed' : 'valid', changed, today: { ...holder.statement, realName } }
}

/** Holds what was printed under a code against the tournament as it stands. */
export async function checkCertificate(db: Db, typedCode: string) {
  const code = readCode(typedCode)
  const [certificate] = await db.select().from(certificates).where(eq(certificates.code, code))
  if (!certificate) throw new Refusal('certificate_unknown')
  const { tournamentId } = await getEntry(db, certificate.entryId)
  const tournament = await getTournament(db, tournamentId)
  const verdict = await judge(db, tournament, certificate)
  return { ...verdict, code, tournament }
}

export async function vouchFor(db: Db, typedCode: string): Promise<Answer> {
  const { tournament, ...checked } = await checkCertificate(db, typedCode)
  const { name, slug, organizationId } = tournament
  return {
    ...checked,
    tournament: { name, slug, game: gameNameOf(tournament), date: dayHeld(tournament) },
    organization: await getOrganization(db, organizationId),
  }
}
