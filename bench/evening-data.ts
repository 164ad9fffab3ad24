import { getTournament } from '#hosting/tournaments/index.ts'
import type { Id } from '#rules/ids.ts'
import { type Group, publish, signIn, signInMany } from './data.ts'
import type { Session } from './session.ts'
import { call, type Site } from './site.ts'

const SQUADS = 2048
export const CONSOLES = 8
/** Past the hosts. */
const FIRST_PLAYER = 1001

export interface Lobby {
  group: Group
  /** The match that is being played, and the one after it. */
  matchIds: Id<'match'>[]
  players: { session: Session; entryId: string; teamId: string }[]
}

export type Evening = Awaited<ReturnType<typeof prepareEvening>>

/** Gives each entry a team, as those of real squads have. A second evening finds them there. */
async function formTeams({ ctx }: Site, tournamentId: string): Promise<void> {
  const captains = `select entry_id, md5('team' || user_id)::uuid as team_id from lineups
    where tournament_id = '${tournamentId}' and position = 0`
  await ctx.db.executeSql(`
    insert into teams (id, game, name, tagline, description, logo_url, banner_url, created_at)
      select team_id, 'BGMI', 'Squad', 'Last ones standing', 'We drop hot', '', '', now() from (${captains}) captains
      on conflict do nothing;
    insert into team_members (team_id, user_id, game, place, role, joined_at)
      select team_id, user_id, 'BGMI', position + 1, case position when 0 then 'teamLeader' else 'starter' end, now()
      from (${captains}) captains join lineups using (entry_id)
      on conflict do nothing;
    update entries set team_id = captains.team_id from (${captains}) captains where id = entry_id`)
}

/** 2,048 squads in 128 lobbies, five minutes after the start, with two matches each and no room yet. */
export async function prepareEvening(site: Site) {
  const { ctx } = site
  // Other benchmarks leave these same players in a dozen huge events.
  await ctx.db.executeSql('update tournaments set completed_at = now() where slots >= 500 and drawn_at is not null')
  const stages = [
    { name: 'Qualifiers', advancePerGroup: 1 },
    { name: 'Semi-finals', advancePerGroup: 2 },
    { name: 'Final' },
  ]
  const plan = { teams: SQUADS, firstPlayer: FIRST_PLAYER, roomReleaseMinutes: 60, stages }
  const tournamentId = await publish(ctx, plan)
  await formTeams(site, tournamentId)
  const staff = await Promise.all(Array.from({ length: CONSOLES }, () => signIn(ctx)))
  const token = staff[0]?.token ?? ''
  const groups = await call(site, token, 'POST /admin/createGroup', { body: { tournamentId } })
  await ctx.db.executeSql(
    `update tournaments set registration_closes_at = now() - interval '1 hour', starts_at = now() - interval '5 minutes'
    where id = $1`,
    [tournamentId],
  )

  const { rows } = await ctx.db.executeSql(
    `select user_id, entry_id, team_id from lineups join entries on id = entry_id where entries.tournament_id = $1`,
    [tournamentId],
  )
  const places = rows as Record<'user_id' | 'entry_id' | 'team_id', string>[]
  const sessions = new Map<string, Session>()
  for (let first = 0; first < SQUADS * 4; first += 64) {
    for (const session of await signInMany(ctx, FIRST_PLAYER + first, 64)) sessions.set(session.id, session)
  }

  const lobbies: Lobby[] = []
  for (const group of groups) {
    const matchIds = []
    for (const minutes of [-5, 45]) {
      const body = { map: 'Erangel', startsAt: new Date(Date.now() + minutes * 60_000).toISOString() }
      const match = await call(site, token, 'POST /groups/:id/matches', { params: { id: group._id }, body })
      matchIds.push(match._id)
    }
    const players = group.entries.flatMap(({ _id: entryId }) =>
      places
        .filter((place) => place.entry_id === entryId)
        .map((place) => ({ entryId, teamId: place.team_id, session: sessions.get(place.user_id) ?? { token: '' } })),
    )
    lobbies.push({ group, matchIds, players })
  }
  await ctx.db.executeSql('analyze')
  const { organizationId } = await getTournament(ctx.db, tournamentId)
  return { tournamentId, organizationId, stageId: groups[0]?.stageId ?? '', lobbies, staff }
}
