import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { packagePath } from '#platform/package.ts'
import { assemble } from '#testing/command.ts'
import { createDatabase, scratchFolder } from '#testing/databases.ts'
import { POSTGRES_URL } from '#testing/machine.ts'
import { startSite } from '#testing/site.ts'
import { logIn } from '#testing/story.ts'

// The release that had version 8 played rotating pools, swaps, a replay, a late correction and scrims. These are its
// backup of that site, and what it answered about it.
const FOLDER = packagePath('testing/released/version-8-in-play')

async function restoredSite() {
  const database = POSTGRES_URL ? await createDatabase('unmigrated') : { settings: { DATA_DIR: scratchFolder() } }
  onTestFinished(() => database.drop?.())
  const restored = await assemble(['restore', `${FOLDER}/site.backup`], database.settings).exited
  expect(restored).toMatchObject({ code: 0, stderr: '' })
  const site = await startSite(database.settings)
  onTestFinished(site.stop)
  return site
}

test('an event that an earlier release left half played has the same tables, lobbies and rooms', async () => {
  const { asked, scrimTerms } = JSON.parse(readFileSync(`${FOLDER}/answers.json`, 'utf8'))
  const site = await restoredSite()
  for (const [username, calls] of Object.entries(asked)) {
    const person = site.visitor()
    person.token = (await logIn(site, username)).data.accessToken
    for (const { call, input, data, code } of calls) {
      const answer = await person.try(call, input)
      // A later release may add fields.
      expect({ data: answer.data ?? null, code: answer.code ?? null }, `${username}: ${call}`).toMatchObject({
        data,
        code,
      })
    }
  }
  const terms = 'select maps, gap_minutes as "gapMinutes", ban_days as "banDays" from scrim_lobbies order by day'
  expect(await site.sql(terms)).toEqual(scrimTerms)
})
