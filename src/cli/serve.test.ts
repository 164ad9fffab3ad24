import { expect, test } from 'vitest'
import { Client, watch } from '#testing/client.ts'
import { assemble, serve } from '#testing/command.ts'
import { scratchFolder } from '#testing/databases.ts'
import { namesOf } from '#testing/story.ts'

test('an empty folder becomes a working site, which stops cleanly and keeps its data', async () => {
  const folder = scratchFolder()
  const settings = { DATA_DIR: folder, DEMO: '1' }
  const first = await serve(settings)
  await expect.poll(() => first.stdout).toContain('demo_operator')
  const person = new Client(first.url)
  const [, username, password] = first.stdout.match(/^ {2}(\S+) +(\S+)/m)
  person.token = (await person.call('POST /user/login', { body: { username, password } })).accessToken
  const { matches } = await person.call('GET /admin/getTournamentMatches')
  expect(await (await fetch(`${first.url}/t/${matches[0].slug}`)).text()).toContain('<div id="root">')

  const intruder = await assemble(['serve'], { PORT: '0', DATA_DIR: folder }).exited
  expect(intruder).toMatchObject({ code: 1, stderr: expect.stringContaining('is in use by process') })

  const viewer = await watch(first.url, matches[0]._id)
  first.kill('SIGTERM')
  expect(await first.exited).toMatchObject({ code: 0, stderr: '' })
  await expect.poll(() => viewer.ended).toBe(true)

  const second = await serve(settings)
  const saved = []
  const writer = person.at(second.url)
  async function write(lane) {
    for (let turn = 0; ; turn++) {
      saved.push((await writer.call('POST /organizations', { body: { name: `Survivors ${lane} ${turn}` } })).name)
      if (saved.length === 30) second.kill('SIGKILL')
    }
  }
  await Promise.allSettled([1, 2, 3, 4].map(write))
  await second.exited

  const third = await serve(settings)
  const afterCrash = person.at(third.url)
  expect(saved.length).toBeGreaterThanOrEqual(30)
  expect(namesOf(await afterCrash.call('GET /organizations'))).toEqual(expect.arrayContaining(saved))
  expect((await afterCrash.call('GET /admin/getTournamentMatches')).matches).toEqual(matches)
  await third.stop()
  expect(await assemble(['audit'], settings).exited).toMatchObject({ code: 0, stderr: '' })
})

test('a command does not make a database where there is none', async () => {
  const answer = await assemble(['audit'], { DATA_DIR: `${scratchFolder()}/mistyped` }).exited
  expect(answer).toMatchObject({ code: 1, stderr: expect.stringContaining('There is no database in') })
})

test.each([
  [
    { PUBLIC_URL: 'https://play.example.com' },
    ['DATABASE_URL is required', 'SMTP_URL is required', 'APP_SECRET is required'],
  ],
  [
    { PORT: 'eighty', SEAT_HOLD_SECONDS: '0' },
    ['PORT must be a whole number', 'SEAT_HOLD_SECONDS must be a whole number'],
  ],
  [
    { MSG91_AUTH_KEY: 'hunter2', GOOGLE_CLIENT_SECRET: 'hunter2' },
    ['MSG91_CODE_TEMPLATE is required', 'MSG91_USERNAME_TEMPLATE is required', 'GOOGLE_CLIENT_ID is required'],
  ],
  [{ RAZORPAY_KEY_SECRET: 'hunter2' }, ['RAZORPAY_KEY_ID is required']],
  [{ HOST: '0.0.0.0' }, ['HOST must be a loopback address']],
  [{ DATABASE_URL: 'mysql://root:hunter2@localhost/db' }, ['DATABASE_URL must be like postgres://']],
])('it refuses to start with %j, naming each fault', async (settings, faults) => {
  const { code, stderr } = await assemble(['serve'], { DATA_DIR: scratchFolder(), ...settings }).exited
  expect(code).toBe(1)
  expect(stderr.trim().split('\n').slice(1)).toEqual(faults.map((fault) => expect.stringContaining(fault)))
  expect(stderr).not.toContain('hunter2')
})
