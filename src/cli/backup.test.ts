import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { readConfig } from '#platform/config.ts'
import { LATEST_VERSION, migrateDatabase, openDatabase } from '#platform/db/open.ts'
import { createLog } from '#platform/log.ts'
import { sendMail } from '#platform/mail.ts'
import { packagePath } from '#platform/package.ts'
import { PASSWORD as DEMO_PASSWORD } from '#server/demo/cast.ts'
import { withContext } from '#server/start.ts'
import { assemble } from '#testing/command.ts'
import { createDatabase, scratchFolder } from '#testing/databases.ts'
import { imageAt } from '#testing/images.ts'
import { fakeSmtp } from '#testing/providers.ts'
import { startSite, testOnPostgres } from '#testing/site.ts'
import { about, logIn, mailAbout, published, tableOf } from '#testing/story.ts'
import { oneOfEverything, ROOM } from '#testing/world.ts'

const RELEASED = packagePath('testing/released')
const smtp = fakeSmtp()
const newFile = () => `${scratchFolder()}/site.backup`
const linesOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split('\n')

function fileOf(content) {
  const file = newFile()
  writeFileSync(file, content)
  return file
}
const fileWith = (lines) => fileOf(gzipSync(`${lines.join('\n')}\n`))

async function succeed(args, settings) {
  const { stdout, ...outcome } = await assemble(args, settings).exited
  expect(outcome).toEqual({ code: 0, stderr: '' })
  return stdout
}

async function emptyDatabase(kind, more = {}) {
  const { settings, drop } = await createDatabase(kind === 'server' ? 'unmigrated' : kind)
  onTestFinished(drop)
  return { ...settings, ...more }
}

async function withDriver(settings, use) {
  const driver = await openDatabase(readConfig(settings), createLog('silent'))
  return use(driver).finally(driver.close)
}

/** Every row as the database itself writes it, which shares no code with a backup. */
function contentOf(settings) {
  return withDriver(settings, async ({ executeSql }) => {
    const { rows: tables } = await executeSql(
      `select quote_ident(tablename) as name from pg_tables where schemaname = 'public'`,
    )
    const content = {
      counters: (
        await executeSql(
          `select sequencename, last_value::int from pg_sequences where schemaname = 'public' order by sequencename collate "C"`,
        )
      ).rows,
    }
    for (const name of [...tables.map(({ name }) => name), `(select * from pgboss.job where state <> 'completed')`]) {
      const { rows } = await executeSql(`set time zone 'UTC'; select t::text as line from ${name} t`)
      content[name] = rows.map(({ line }) => line).sort()
    }
    return content
  })
}

/** Of the live tournament. It goes by the data alone, so that it also serves for the backups of earlier releases. */
async function hostOf(site) {
  const [{ username, tournamentId, groupId, matchId }] = await site.sql(`
    select username, t.id as "tournamentId", group_id as "groupId", m.id as "matchId"
    from matches m join tournaments t on t.id = m.tournament_id join staff using (organization_id) join users u on u.id = user_id
    where role = 'owner' and username like 'host%' and not has_result and not head_to_head`)
  const host = Object.assign(site.visitor(), { token: (await logIn(site, username)).data.accessToken })
  const rooms = () => host.call('GET /admin/getT_Idp', { query: { tournamentId, groupId } })
  return { host, rooms, cup: { _id: tournamentId }, match: { _id: matchId } }
}

async function expectWorking(settings) {
  const site = await startSite(settings)
  try {
    const { host, cup, rooms } = await hostOf(site)
    const [{ avatar }] = await site.sql('select max(avatar_url) as avatar from users')
    expect(await rooms()).toContainEqual(expect.objectContaining(ROOM))
    expect(await tableOf(site, about(cup))).toEqual([expect.stringMatching(/^1 Team \d+ 17$/), '2 Guests 9'])
    expect(await imageAt(site, avatar)).toMatchObject({ format: 'webp' })
    await host.call('POST /tournaments/:id/announcements', about(cup, { text: 'We are back' }))
    await site.runDueWork()
    if (site.ctx.config.local) await mailAbout(site, 'late@example.com', 'Still to be sent')
  } finally {
    await site.stop()
  }
  await succeed(['audit'], settings)
}

let source
let backup
beforeAll(async () => {
  source = (await createDatabase('embedded')).settings
  const site = await startSite({ ...source, DEMO: '1' })
  const { host } = await oneOfEverything(site)
  await published(site, { name: `꧁"शक्ति"꧂ \\N '`, overview: 'Two\nlines\u2028and\ta tab' }, host)
  await site.sql(`insert into unsubscribed_addresses values ('the digest of an address')`)
  await site.stop()
  await withContext(readConfig(source), ({ db, jobs }) =>
    db.transact((tx) =>
      jobs.enqueue(tx, sendMail, { to: 'late@example.com', subject: 'Still to be sent', text: 'Hello' }),
    ),
  )
  backup = newFile()
  await succeed(['backup', backup], source)
  const kept = `${RELEASED}/version-${LATEST_VERSION}.backup`
  if (process.env.KEEP_RELEASE && !existsSync(kept)) writeFileSync(kept, readFileSync(backup))
}, 240_000)

testOnPostgres('the data is identical from the embedded database to a server, and back again', async () => {
  const server = await emptyDatabase('server')
  const embedded = { DATA_DIR: `${scratchFolder()}/new` }
  const second = newFile()
  await succeed(['restore', backup], server)
  await succeed(['backup', second], server)
  await succeed(['restore', second], embedded)
  const content = await contentOf(source)
  expect([content.images.length > 0, content.ledger.length > 0, statSync(backup).mode & 0o777]).toEqual([
    true,
    true,
    0o600,
  ])
  expect(await contentOf(server)).toEqual(content)
  expect(await contentOf(embedded)).toEqual(content)
  await expectWorking(server)
})

testOnPostgres('production takes over a local site under its own secret, and shuts the demo accounts', async () => {
  const production = {
    PUBLIC_URL: 'https://play.example.com',
    APP_SECRET: 'a new secret of more than 32 characters',
    ...smtp.settings(),
  }
  const server = await emptyDatabase('server', production)
  expect(await succeed(['restore', backup], server)).toContain('log in')
  await expectWorking(server)
  const site = await startSite(server)
  const answer = await logIn(site, 'demo_operator', { password: DEMO_PASSWORD })
  for (const _ of [1, 2]) await fetch(`${site.url}/healthz`, { headers: { 'x-forwarded-for': '203.0.113.9' } })
  await site.stop()
  expect(answer.code).toBe('wrong_password')
  expect(site.logs.join().match(/another APP_SECRET|TRUST_PROXY/g)).toEqual(['TRUST_PROXY'])
})

testOnPostgres('a missing or wrong secret is told, and a lost one costs only what it encrypted', async () => {
  const server = await emptyDatabase('server', { APP_SECRET: 'the right one' })
  await succeed(['restore', backup], server)
  const mistaken = await startSite({ ...server, APP_SECRET: 'a wrong one' })
  await mistaken.stop()
  expect(mistaken.logs.join()).toContain('another APP_SECRET')

  const second = newFile()
  for (const slip of [
    { APP_SECRET: 'a wrong one' },
    { APP_SECRET: '' },
    { APP_SECRET: '', DATA_DIR: source.DATA_DIR },
  ]) {
    expect(await succeed(['backup', second], { ...server, ...slip })).toContain('which this command was not given')
    expect(linesOf(second)[0]).not.toContain('secret')
  }
  await succeed(['restore', second], await emptyDatabase('server', { APP_SECRET: server.APP_SECRET }))

  const other = await emptyDatabase('server', { APP_SECRET: 'a new one' })
  expect(await assemble(['restore', second], other).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Set APP_SECRET'),
  })
  expect(await succeed(['restore', second, '--secret-lost'], other)).toMatch(
    /Left out \d+ encrypted values? of public.matches/,
  )
  const site = await startSite(other)
  try {
    const { host, cup, match, rooms } = await hostOf(site)
    expect(await rooms()).not.toContainEqual(expect.objectContaining(ROOM))
    await host.call('PUT /matches/:id/room', about(match, ROOM))
    expect(await rooms()).toContainEqual(expect.objectContaining(ROOM))
    expect((await host.try('GET /tournaments/:id/announcements', about(cup))).status).toBe(200)
  } finally {
    await site.stop()
  }
})

test.for(readdirSync(RELEASED).filter((name) => name.endsWith('.backup')))(
  'the released %s still restores',
  async (name) => {
    const settings = { DATA_DIR: scratchFolder() }
    await succeed(['restore', `${RELEASED}/${name}`], settings)
    await expectWorking(settings)
  },
)

test('a backup from an earlier version is loaded into its own tables, and then migrated', async () => {
  const old = { DATA_DIR: scratchFolder() }
  const settings = { DATA_DIR: scratchFolder() }
  const file = newFile()
  await withDriver(old, async (driver) => {
    await migrateDatabase(driver, 4)
    await driver.executeSql(`insert into throttles values ('kept', 1, '2999-01-01')`)
  })
  await succeed(['backup', file], old)
  expect(JSON.parse(linesOf(file)[0]).version).toBe(4)
  expect((await assemble(['restore', file], await emptyDatabase('embedded')).exited).stderr).toContain(
    'A later release',
  )
  await succeed(['restore', file], settings)
  expect(await contentOf(settings)).toMatchObject({ throttles: [expect.stringContaining('kept')], scrim_series: [] })
})

test('a database that is not empty is refused, and left as it was', async () => {
  const before = await contentOf(source)
  expect(await assemble(['restore', backup], source).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not empty'),
  })
  expect(await contentOf(source)).toEqual(before)
})

test('a bad file is refused with its cause, and leaves the database empty', async () => {
  const settings = await emptyDatabase('embedded')
  const [first, ...rest] = linesOf(backup)
  const lastRowAs = (row) => fileWith([first, ...rest.toSpliced(-2, 1, JSON.stringify(row))])
  for (const [file, cause] of [
    [newFile(), 'no such file'],
    [scratchFolder(), 'a folder'],
    [fileOf('Team,Place'), 'not a backup'],
    [fileOf(readFileSync(backup).subarray(0, -100)), 'cut short'],
    [fileWith([first, ...rest.slice(1)]), 'damaged'],
    [fileWith([JSON.stringify({ ...JSON.parse(first), version: LATEST_VERSION + 1 }), ...rest]), 'newer release'],
    [lastRowAs(['pg_authid', {}]), "not Assemble's"],
    [lastRowAs(['public.users', {}]), 'refused a row of public.users'],
  ]) {
    expect(await assemble(['restore', file], settings).exited).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    })
  }
  await succeed(['restore', backup], settings)
})

test('a backup that cannot be written says why', async () => {
  const { code, stderr } = await assemble(['backup', `${newFile()}/deeper`], source).exited
  expect([code, stderr]).toEqual([1, expect.stringContaining('There is no such folder')])
})
