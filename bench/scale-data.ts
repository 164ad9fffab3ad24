import { getTournament, invalidatePages, stagesOf } from '#hosting/tournaments/index.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { matchesPath } from '#rules/paths.ts'
import { type Group, publish, signIn } from './data.ts'
import type { Site } from './site.ts'

/** Past every squad's players. */
const REFEREE = 99_000

export type Playing = Awaited<ReturnType<typeof bringIntoPlay>>

/** Registration takes days, so the planner knows of the entries by the time of the draw. */
export async function readyToDraw({ ctx }: Site, teams: number): Promise<string> {
  const id = await publish(ctx, { teams })
  await ctx.db.executeSql('analyze entries, lineups')
  return id
}

/** The groups, slots and notifications of a random draw into lobbies of 16, in one statement. */
export async function drawInPlainSql({ ctx }: Site, tournamentId: string, teams: number): Promise<void> {
  await ctx.db.executeSql(
    `with stage as (select id, name from stages where tournament_id = $1 and position = 1),
    new_groups as (
      insert into groups (id, tournament_id, stage_id, position, name)
      select gen_random_uuid(), $1, stage.id, n, 'Group ' || n from stage, generate_series(1, $2::int / 16) n
      returning id, stage_id, position, name),
    dealt as (
      select new_groups.*, entry_id, 1 + n % 16 as slot
      from (select id as entry_id, row_number() over (order by random()) - 1 as n from entries where tournament_id = $1) shuffled
      join new_groups on position = 1 + n / 16),
    new_slots as (
      insert into slots (tournament_id, stage_id, group_id, entry_id, slot)
      select $1, stage_id, id, entry_id, slot from dealt)
    insert into notifications (user_id, kind, text, path, created_at)
      select user_id, 'draw', format('Monsoon Masters, %s: you are in %s, slot %s', stage.name, dealt.name, slot), $3, now()
      from stage, dealt join lineups using (entry_id)`,
    [tournamentId, teams, matchesPath(tournamentId)],
  )
}

/**
 * Gives each lobby of a drawn tournament four matches: two with results, one that waits for its result, and one that
 * needs a room. A referee is given a third of the lobbies.
 */
export async function bringIntoPlay({ ctx }: Site, tournamentId: string, groups: Group[]) {
  const { db } = ctx
  const { organizationId } = await getTournament(db, tournamentId)
  const { id: stageId } = onlyRow(await stagesOf(db, tournamentId))
  const referee = await signIn(ctx, REFEREE)
  await db.executeSql(`
    update tournaments set registration_closes_at = now() - interval '4 hours', starts_at = now() - interval '3 hours',
      first_result_at = now() - interval '2 hours' where id = '${tournamentId}';
    insert into matches (group_id, tournament_id, stage_id, name, map, starts_at, revision, has_result)
      select id, tournament_id, stage_id, 'Match ' || n, 'Erangel', now() + make_interval(mins => 80 * n - 285),
        (n < 3)::int, n < 3
      from groups, generate_series(1, 4) n where stage_id = '${stageId}';
    analyze groups, slots, matches;
    insert into match_participants (match_id, stage_id, entry_id, slot)
      select id, stage_id, entry_id, slot from matches join slots using (stage_id, group_id) where stage_id = '${stageId}';
    insert into finishes (match_id, stage_id, entry_id, placement, kills)
      select id, stage_id, entry_id, row_number() over (partition by id order by random()), floor(12 * random() ^ 2)
      from matches join slots using (stage_id, group_id) where stage_id = '${stageId}' and has_result;
    insert into staff (organization_id, user_id, role) values ('${organizationId}', '${referee.id}', 'referee')
      on conflict do nothing;
    insert into group_referees (group_id, tournament_id, stage_id, organization_id, user_id)
      select id, tournament_id, stage_id, '${organizationId}', '${referee.id}'
      from groups where stage_id = '${stageId}' and position % 3 = 0;
    analyze`)
  await db.transact((tx) => invalidatePages(ctx, tx, tournamentId, 'schedule'))

  const { rows } = await db.executeSql(`select id, group_id from matches where stage_id = $1 and name = 'Match 3'`, [
    stageId,
  ])
  const waiting = new Map((rows as Record<'id' | 'group_id', string>[]).map((row) => [row.group_id, row.id]))
  const lobbies = groups.map((group, index) => ({
    group,
    matchId: waiting.get(group._id) ?? '',
    isReferees: (index + 1) % 3 === 0,
  }))
  return { tournamentId, organizationId, stageId, lobbies, refereeToken: referee.token }
}
