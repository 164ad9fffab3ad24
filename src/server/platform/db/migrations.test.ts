import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { cpSync } from 'node:fs'
import { relative } from 'node:path'
import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { withContext } from '#server/start.ts'
import { scratchFolder } from '#testing/databases.ts'
import { readConfig } from '../config.ts'
import { packagePath } from '../package.ts'
import { openEmbedded } from './embedded.ts'
import { migrateDatabase } from './open.ts'

test('the migrations are up to date with the tables', () => {
  const cwd = packagePath('.')
  const copy = scratchFolder()
  cpSync(packagePath('migrations'), copy, { recursive: true })
  const options = [
    '--dialect=postgresql',
    '--casing=snake_case',
    '--schema=./src/server/**/tables.ts',
    `--out=${relative(cwd, copy)}`,
  ]
  const report = execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'generate', ...options], {
    cwd,
    encoding: 'utf8',
  })
  expect(report).toContain('No schema changes')
})

/** A database with only the first `count` migrations. */
async function databaseAfter(count) {
  const DATA_DIR = scratchFolder()
  const old = await openEmbedded(DATA_DIR)
  await migrateDatabase(old, count)
  return { DATA_DIR, old }
}

test('refunds from before they had a table of their own come through whole', async () => {
  const { DATA_DIR, old } = await databaseAfter(4)
  const id = `'${randomUUID()}'::uuid`
  // Only the money's own rows are made, so the keys to the rest are not enforced.
  await old.executeSql(`set session_replication_role = replica;
    insert into orders values (${id}, ${id}, ${id}, ${id}, 4900, 'order_1', null, now());
    insert into sandbox_payments values ('pay_1', 'order_1', 4900, 'refunded'), ('pay_2', 'order_1', 4900, 'captured');
    insert into payments values ('pay_1', ${id}, 4900, 'refunded', now(), now()), ('pay_2', ${id}, 4900, 'refunding', now(), null);
    insert into ledger (tournament_id, kind, reference, debit, credit, amount, created_at)
    select ${id}, *, 4900, now() from (values ('capture', 'pay_1', 'gateway', 'refunds'),
      ('capture', 'pay_2', 'gateway', 'refunds'), ('refund', 'pay_1', 'refunds', 'gateway')) as lines`)
  await migrateDatabase(old)
  const { rows } = await old.executeSql('select payment_id, status from refunds order by 1')
  await old.close()
  expect(rows.map(Object.values)).toEqual([
    ['pay_1', 'processed'],
    ['pay_2', 'queued'],
  ])
  expect(await withContext(readConfig({ DATA_DIR }), audit)).toEqual({ orders: 1, findings: [] })
})

test('an upgrade leaves no upload to be deleted but those of deleted accounts', async () => {
  const { old } = await databaseAfter(14)
  const required = await old.executeSql(`select column_name from information_schema.columns
    where table_name = 'users' and is_nullable = 'NO' and column_default is null and column_name <> 'id'`)
  for (const { column_name } of required.rows)
    await old.executeSql(`alter table users alter ${column_name} drop not null`)
  await old.executeSql(`insert into users (id, email, deleted_at)
      values (md5('here')::uuid, 'here@example.com', null), (md5('gone')::uuid, null, now());
    insert into images (hash, webp, uploaded_by, created_at)
    select who, '', md5(who)::uuid, now() - interval '1 year' from unnest(array['here', 'gone']) as who`)
  await migrateDatabase(old)
  const { rows } = await old.executeSql('select hash from images where check_at is not null')
  await old.close()
  expect(rows).toEqual([{ hash: 'gone' }])
})

test('an upgrade empties the page of an organization without an owner, and says where sent prizes went', async () => {
  const { old } = await databaseAfter(14)
  await old.executeSql(`set session_replication_role = replica;
    insert into organizations (id, name, slug, bio, created_at)
    select md5(name)::uuid, name, name, 'About us', now() from unnest(array['left', 'owned']) as name;
    insert into staff (organization_id, user_id, role) values (md5('owned')::uuid, md5('host')::uuid, 'owner');
    insert into payouts (tournament_id, rank, entry_id, gross, created_at, status, sealed_upi_id, reference, sent_at)
    select md5('cup')::uuid, rank, md5(rank)::uuid, 500, now(), status, 'sealed', reference, sent_at
    from (values ('1', 'sent', 'UTR1', now()), ('2', 'owed', null, null)) as given (rank, status, reference, sent_at)`)
  await migrateDatabase(old)
  const pages = await old.executeSql('select name, bio from organizations order by 1')
  const prizes = await old.executeSql('select status, sealed_paid_to from payouts order by rank')
  await old.close()
  expect([...pages.rows, ...prizes.rows].map(Object.values)).toEqual([
    ['left', null],
    ['owned', 'About us'],
    ['sent', 'sealed'],
    ['owed', null],
  ])
})

test('an upgrade ends the waits that Discord gave in milliseconds', async () => {
  const { old } = await databaseAfter(15)
  await old.executeSql(`set session_replication_role = replica;
    insert into discord_hooks (organization_id, sealed_path, rests_until)
    values (md5('host')::uuid, 'sealed', now() + interval '2000 seconds')`)
  await migrateDatabase(old)
  const { rows } = await old.executeSql('select sealed_path, rests_until <= now() as may_post from discord_hooks')
  await old.close()
  expect(rows).toEqual([{ sealed_path: 'sealed', may_post: true }])
})

test('an upgrade takes a queued refund to be with the gateway, so that it is not paid another way too', async () => {
  const { old } = await databaseAfter(15)
  await old.executeSql(`set session_replication_role = replica;
    insert into refunds (payment_id, amount, cause, status, created_at, check_at)
    values ('pay_1', 4900, 'paid_twice', 'queued', now(), now()), ('pay_2', 4900, 'paid_twice', 'failed', now(), null)`)
  await migrateDatabase(old)
  const { rows } = await old.executeSql('select status, open_calls from refunds order by payment_id')
  await old.close()
  expect(rows).toEqual([
    { status: 'queued', open_calls: 1 },
    { status: 'failed', open_calls: 0 },
  ])
})

test('prizes that were awarded before reopening existed know their winners', async () => {
  const { old } = await databaseAfter(10)
  await old.executeSql(`set session_replication_role = replica;
    insert into payouts (tournament_id, rank, entry_id, gross, created_at)
    select md5('cup')::uuid, rank, md5(rank)::uuid, gross, now() from (values ('1', 500), ('mvp', 50)) as given (rank, gross)`)
  await migrateDatabase(old)
  const { rows } = await old.executeSql(`select rank, amount, named, paid_before, overpaid
    from prize_winners join payouts using (tournament_id, rank, entry_id) order by 1`)
  await old.close()
  expect(rows.map(Object.values)).toEqual([
    ['1', 500, false, 0, 0],
    ['mvp', 50, true, 0, 0],
  ])
})

test('bans from before they had a scope follow the same team and players, in scrims alone', async () => {
  const { old } = await databaseAfter(10)
  const [team, user] = [randomUUID(), randomUUID()]
  // Of the tournament, only the game matters.
  const required = await old.executeSql(`select column_name from information_schema.columns
    where table_name = 'tournaments' and is_nullable = 'NO' and column_default is null`)
  for (const { column_name } of required.rows)
    await old.executeSql(`alter table tournaments alter ${column_name} drop not null`)
  await old.executeSql(`set session_replication_role = replica;
    insert into tournaments (id, game) values (md5('cup')::uuid, 'BGMI');
    insert into entries (id, tournament_id, team_id, name, name_key, status, created_at) values
      (md5('owls')::uuid, md5('cup')::uuid, '${team}', 'Owls', 'owls', 'confirmed', now()),
      (md5('past')::uuid, md5('cup')::uuid, null, 'Past', 'past', 'confirmed', now());
    insert into lineups (entry_id, tournament_id, user_id, position, substitute, game_uid, in_game_name) values
      (md5('owls')::uuid, md5('cup')::uuid, '${user}', 0, false, '511', 'Asha'),
      (md5('owls')::uuid, md5('cup')::uuid, null, 1, false, '522', 'Typed');
    insert into bans values
      (md5('owls')::uuid, md5('host')::uuid, 'Teaming', true, now() + interval '1 day'),
      (md5('past')::uuid, md5('host')::uuid, 'No-show', false, now() - interval '1 day')`)
  const storedTerms = 'select entry_id, organization_id, reason, by_staff, until from bans order by until'
  const before = await old.executeSql(storedTerms)
  await migrateDatabase(old)
  const { rows } = await old.executeSql(
    'select name, scope, subjects, ending, tell_end_at = until as is_told from bans order by until desc',
  )
  const after = await old.executeSql(storedTerms)
  await old.close()
  expect(rows.map(Object.values)).toEqual([
    ['Owls', 'scrims', [`team:${team}`, `account:${user}`, 'uid:BGMI:511', 'uid:BGMI:522'], null, true],
    ['', 'scrims', [], 'expired', null],
  ])
  expect(after.rows).toEqual(before.rows)
})

test('stages that were drawn before the console know their size and who advanced from them', async () => {
  const { old } = await databaseAfter(6)
  await old.executeSql(`set session_replication_role = replica;
    insert into stages (id, tournament_id, position, name, draw_seed)
    select md5(cup || position)::uuid, md5(cup)::uuid, position, cup || position, seed
    from (values ('a', 1, 's'), ('a', 2, 's'), ('a', 3, null), ('b', 1, 's'), ('b', 2, null)) as given (cup, position, seed);
    insert into slots (group_id, tournament_id, stage_id, entry_id, slot)
    select md5(cup || position)::uuid, md5(cup)::uuid, md5(cup || position)::uuid, md5(cup || slot)::uuid, slot
    from (values ('a', 1, 1), ('a', 1, 2), ('a', 1, 3), ('a', 2, 2), ('b', 1, 1), ('b', 1, 2)) as given (cup, position, slot)`)
  await migrateDatabase(old)
  const { rows } = await old.executeSql(`select name, drawn_teams, array_agg(advanced_to order by slot)::text
    from stages left join slots on stage_id = stages.id group by 1, 2 order by 1`)
  await old.close()
  expect(rows.map(Object.values)).toEqual([
    ['a1', 3, '{NULL,2,NULL}'],
    ['a2', 1, '{NULL}'],
    ['a3', null, '{NULL}'],
    ['b1', 2, '{NULL,NULL}'],
    ['b2', null, '{NULL}'],
  ])
})

test('a Valorant profile from before its tournaments keeps what was typed, and gets one Riot ID to play under', async () => {
  const { old } = await databaseAfter(16)
  await old.executeSql(`set session_replication_role = replica;
    insert into game_profiles (user_id, game, uid, in_game_name, rank, updated_at)
    select md5(uid)::uuid, game, uid, name, 'Gold', now()
    from (values ('VALORANT', 'Asha#IN1', 'IN1'), ('VALORANT', 'Ravi K', '#0042'), ('BGMI', '5123456', 'Zed')) as given (game, uid, name)`)
  await migrateDatabase(old)
  const { rows } = await old.executeSql(
    'select uid, in_game_name, riot_id, riot_tagline from game_profiles order by uid',
  )
  await old.close()
  expect(rows.map(Object.values)).toEqual([
    ['5123456', 'Zed', null, null],
    ['asha#in1', 'Asha', 'Asha#IN1', 'IN1'],
    ['ravi k#0042', 'Ravi K', 'Ravi K', '#0042'],
  ])
})
