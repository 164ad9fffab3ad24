import { and, arrayOverlaps, desc, eq, ilike, like, or } from 'drizzle-orm'
import { FOR_GOOD } from '#contract/bans.ts'
import type { Parsed } from '#contract/calls.ts'
import { accountSubject, type Ban, bans, inForce, presentTerms, uidSubject, uidsAmong } from '#hosting/bans/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import { findByPublicName } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { escapeLike, onlyRow, pageAt } from '#platform/db/rows.ts'
import { type Game, TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { uidName } from './wording.ts'

const withTournament = (db: Db) =>
  db
    .select({ ban: bans, tournamentName: tournaments.name, game: tournaments.game })
    .from(bans)
    .leftJoin(tournaments, eq(tournaments.id, bans.tournamentId))

/** Those that the staff typed, or saw in a line-up. Anyone can found an organization, and an account's UIDs are private. */
function uidsKnownToStaff({ subjects, name }: Ban, gameOfEntry: Game | null) {
  return uidsAmong(subjects).filter(({ game, gameUid }) => game === gameOfEntry || name === uidName(game, gameUid))
}

function presentRow({ ban, tournamentName, game }: { ban: Ban; tournamentName: string | null; game: Game | null }) {
  return {
    ...presentTerms(ban),
    entryId: ban.entryId ?? String(ban.id),
    until: ban.until ?? new Date(FOR_GOOD),
    tournamentName,
    uids: uidsKnownToStaff(ban, game),
  }
}

export async function presentBan(db: Db, id: Id<'ban'>) {
  return presentRow(onlyRow(await withTournament(db).where(eq(bans.id, id))))
}

/** A part of a name or of a reason, or the whole of a UID or a username. */
async function matching(db: Db, search: string) {
  const subjects = TOURNAMENT_GAMES.map((game) => uidSubject(game, idKindOf(game).tidy(search)))
  const user = await findByPublicName(db, search)
  if (user) subjects.push(accountSubject(user.id))
  return or(
    like(bans.searchName, `%${escapeLike(foldName(search))}%`),
    ilike(bans.reason, `%${escapeLike(search)}%`),
    arrayOverlaps(bans.subjects, subjects),
  )
}

type Listing = Parsed<'GET /organizations/:id/bans', 'query'>

export async function listBans({ db, clock }: Context, id: Id<'organization'>, { search, ...paging }: Listing) {
  const found = search ? await matching(db, search) : undefined
  const listed = withTournament(db)
    .where(and(eq(bans.organizationId, id), inForce(db, clock()), found))
    .orderBy(desc(bans.until), desc(bans.createdAt), bans.id)
  const { rows, nextCursor } = await pageAt(listed, paging)
  return { bans: rows.map(presentRow), nextCursor }
}
