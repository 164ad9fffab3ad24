import { DateTime } from 'luxon'
import { calls, type Wire } from '#contract/calls.ts'
import { createOrganization } from '#hosting/organizations/index.ts'
import { createTournament, dateFields } from '#hosting/tournaments/index.ts'
import { findUser } from '#people/accounts/index.ts'
import { startSession } from '#people/accounts/sessions.ts'
import type { Context } from '#platform/context.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { closeAndDraw, publishTournament } from '#workflows/lifecycle/index.ts'
import { call, type Site } from './site.ts'

export const PLAYERS = 100_000
export const TOURNAMENTS = 1000
const HOSTS = 50

/** Players go by their number, from 1. The first also host. */
async function playerAt({ db }: Context, number: number) {
  const user = await findUser(db, `player${number}`)
  if (!user) throw new Error(`There is no player${number}`)
  return user
}

export async function signIn(ctx: Context, number = 1) {
  const device = { keepSignedIn: true, userAgent: 'Benchmark' }
  const { accessToken, refreshToken, user } = await startSession(ctx, await playerAt(ctx, number), device)
  return { token: accessToken, refreshToken, id: user._id }
}

export const signInMany = (ctx: Context, first: number, count: number) =>
  Promise.all(Array.from({ length: count }, (_, index) => signIn(ctx, first + index)))

export async function fill(ctx: Context): Promise<void> {
  await ctx.db.executeSql(`
    insert into users (id, assemble_id, verified_phone, username, username_key, search_name, created_at)
      select md5(n::text)::uuid, lpad(n::text, 8, 'A'), '+91' || 9000000000 + n, name, name, name, now()
      from generate_series(1, ${PLAYERS}) n, concat('player', n) name;
    insert into game_profiles (user_id, game, uid, in_game_name, rank, updated_at)
      select id, 'BGMI', substr(verified_phone, 4), username, 'Gold', now() from users;
    insert into sessions (user_id, rotated_at, keep_signed_in, user_agent, created_at, expires_at)
      select id, now(), true, 'Benchmark', now(), now() + interval '30 days' from users;
    analyze`)
  for (let host = 1; host <= HOSTS; host++) {
    const owner = await playerAt(ctx, host)
    await createOrganization(ctx, owner.id, `Arena ${host}`)
  }
  const teams = PLAYERS / TOURNAMENTS / 4
  for (let index = 0; index < TOURNAMENTS; index++) {
    const id = await publish(ctx, { teams, firstPlayer: 1 + index * teams * 4, host: 1 + (index % HOSTS) })
    if (index % 2) await closeAndDraw(ctx, id)
    if (index % 200 === 20) await ctx.db.executeSql('analyze')
  }
  await ctx.db.executeSql('vacuum analyze')
}

type Plan = Partial<Wire<'POST /admin/createTournament', 'body'>> & {
  teams?: number
  firstPlayer?: number
  host?: number
}

/** A free tournament that is open for registration, with `teams` squads of four confirmed. */
export async function publish(ctx: Context, { teams = 0, firstPlayer = 1, host = 1, ...plan }: Plan) {
  const day = (days: number) => DateTime.now().plus({ days })
  const hosted = await ctx.db.executeSql('select id from organizations where name = $1', [`Arena ${host}`])
  const input = calls['POST /admin/createTournament'].body.parse({
    name: 'Monsoon Masters',
    game: 'BGMI',
    mode: 'squad',
    slots: teams,
    entryFee: 0,
    ...dateFields(day(-2), day(2), day(3)),
    organizationId: onlyRow(hosted.rows as { id: string }[]).id,
    ...plan,
  })
  const id = await createTournament(ctx, input.organizationId, input)
  await publishTournament(ctx, id)
  await ctx.db.executeSql(
    `with squads as (select gen_random_uuid() as id, n, $3::int + 4 * n as leader from generate_series(0, $2::int - 1) n),
    entered as (
      insert into entries (id, tournament_id, registered_by, name, name_key, search_name, status, created_at)
      select id, $1, md5(leader::text)::uuid, 'Squad ' || n, 'squad ' || n, 'squad' || n, 'confirmed', now() from squads)
    insert into lineups (entry_id, tournament_id, user_id, position, substitute, game_uid, in_game_name)
      select id, $1, md5((leader + place)::text)::uuid, place, false, 9000000000 + leader + place, 'player' || leader + place
      from squads, generate_series(0, 3) place`,
    [id, teams, firstPlayer],
  )
  return id
}

export type Group = Wire<'POST /admin/createGroup'>[number]

export const addMatch = (site: Site, token: string, { _id: id }: Group) =>
  call(site, token, 'POST /groups/:id/matches', {
    params: { id },
    body: { map: 'Erangel', startsAt: new Date().toISOString() },
  })

/** Each `variant` changes every row, so each is news to every player. */
export function resultOf(tournamentId: string, matchId: string, { entries }: Group, variant = 0) {
  const rows = entries.map(({ _id }, index) => ({
    entryId: _id,
    placement: 1 + ((index + variant) % entries.length),
    kills: (index + variant) % 3,
  }))
  return { tournamentId, matchId, rows }
}

/** Drawn, with a result in each group. */
export async function underWay(site: Site, plan: Plan) {
  const id = await publish(site.ctx, plan)
  const { token } = await signIn(site.ctx)
  const groups = await call(site, token, 'POST /admin/createGroup', { body: { tournamentId: id } })
  const played = []
  for (const group of groups) {
    const match = await addMatch(site, token, group)
    await call(site, token, 'POST /admin/postTResult', { body: resultOf(id, match._id, group) })
    played.push({ group, matchId: match._id })
  }
  return { id, token, ...onlyRow(played) }
}
