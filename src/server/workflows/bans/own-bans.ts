import { and, desc, eq, ne, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Parsed } from '#contract/calls.ts'
import { bans, inForce, presentTerms, SUBJECT_SQL } from '#hosting/bans/index.ts'
import { entries, lineups } from '#hosting/entries/index.ts'
import { organizations } from '#hosting/organizations/index.ts'
import { users } from '#people/accounts/index.ts'
import { gameProfiles } from '#people/game-profiles/index.ts'
import { teamMembers, teams } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { BanConcern } from '#rules/bans.ts'
import type { Game } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'

/** The columns of one way in which a ban could concern a player. */
function concern(concerns: BanConcern, subject: SQL<string>, name: SQL, game: SQL, teammateId: SQL = sql`null::uuid`) {
  return {
    concerns: sql<BanConcern>`${concerns}::text`.as('concerns'),
    subject: subject.as('subject'),
    name: sql<string>`${name}`.as('known_as'),
    game: sql<Game | null>`${game}`.as('in_game'),
    teammateId: sql<Id<'user'> | null>`${teammateId}`.as('teammate_id'),
  }
}

/** A player's account, UIDs and teams. Of a team that they lead, also its members and its latest line-up. */
function subjectsAround(db: Db, userId: Id<'user'>) {
  const account = db
    .select(concern('you', SUBJECT_SQL.account(users.id), sql`''`, sql`null::text`))
    .from(users)
    .where(eq(users.id, userId))
  const uids = db
    .select(concern('you', SUBJECT_SQL.uid(gameProfiles.game, gameProfiles.uid), sql`''`, sql`${gameProfiles.game}`))
    .from(gameProfiles)
    .where(eq(gameProfiles.userId, userId))
  const ownTeams = db
    .select(concern('team', SUBJECT_SQL.team(teams.id), sql`${teams.name}`, sql`${teams.game}`))
    .from(teamMembers)
    .innerJoin(teams, eq(teams.id, teamMembers.teamId))
    .where(eq(teamMembers.userId, userId))

  const lead = alias(teamMembers, 'lead')
  const leads = and(eq(lead.userId, userId), eq(lead.role, 'teamLeader'))
  const memberSubjects = sql<string>`unnest(array[${SUBJECT_SQL.account(teamMembers.userId)}, ${SUBJECT_SQL.uid(lead.game, gameProfiles.uid)}])`
  const members = db
    .select(
      concern(
        'teammate',
        memberSubjects,
        sql`${gameProfiles.inGameName}`,
        sql`${lead.game}`,
        sql`${teamMembers.userId}`,
      ),
    )
    .from(lead)
    .innerJoin(teamMembers, and(eq(teamMembers.teamId, lead.teamId), ne(teamMembers.userId, userId)))
    .innerJoin(gameProfiles, and(eq(gameProfiles.userId, teamMembers.userId), eq(gameProfiles.game, lead.game)))
    .where(leads)
  const latestEntry = db
    .select({ id: entries.id })
    .from(entries)
    .where(eq(entries.teamId, lead.teamId))
    .orderBy(desc(entries.sequence))
    .limit(1)
  const typedPlayers = db
    .select(
      concern('teammate', SUBJECT_SQL.uid(lead.game, lineups.gameUid), sql`${lineups.inGameName}`, sql`${lead.game}`),
    )
    .from(lead)
    .innerJoin(lineups, and(eq(lineups.entryId, latestEntry), sql`${lineups.userId} is null`))
    .where(leads)
  return account.unionAll(uids).unionAll(ownTeams).unionAll(members).unionAll(typedPlayers).as('around')
}

/** In one query. Those that end last come first, and a ban comes once for each way in which it concerns the player. */
export function bansConcerning(db: Db, userId: Id<'user'>, now: Date) {
  const around = subjectsAround(db, userId)
  return db
    .selectDistinct({
      ban: bans,
      organizationName: organizations.name,
      concerns: around.concerns,
      name: around.name,
      game: around.game,
      teammateId: around.teammateId,
    })
    .from(around)
    .innerJoin(bans, sql`${bans.subjects} @> array[${around.subject}]`)
    .innerJoin(organizations, eq(organizations.id, bans.organizationId))
    .where(inForce(db, now))
    .orderBy(desc(bans.until))
}

export async function ownBans(db: Db, userId: Id<'user'>, now: Date): Promise<Parsed<'GET /user/bans'>> {
  const found = await bansConcerning(db, userId, now)
  return found.map(({ ban, ...concerned }) => ({ ...presentTerms(ban), ...concerned }))
}
