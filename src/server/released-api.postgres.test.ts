import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'
import { LATEST_VERSION } from '#platform/db/open.ts'
import { packagePath } from '#platform/package.ts'
import { breakingChanges } from '#testing/openapi.ts'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'

const site = siteForFile()
const FOLDER = packagePath('testing/released')
/** The first release's has no version in its name. */
const DOCUMENTS = readdirSync(FOLDER).filter((file) => file.startsWith('openapi'))
const released = (file = 'openapi.json') => JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))

test('a program written against any released API still works', async () => {
  const current = await (await fetch(`${site.url}/api/v1/openapi.json`)).text()
  for (const file of DOCUMENTS) expect(breakingChanges(released(file), JSON.parse(current)), file).toEqual([])
  const kept = `${FOLDER}/openapi-version-${LATEST_VERSION}.json`
  // A line for each path, so that a diff shows which have changed.
  if (process.env.KEEP_RELEASE && !existsSync(kept))
    writeFileSync(kept, `${current.replace(/"\/[^"]*":\{/g, '\n$&')}\n`)
})

const bodyOf = (paths, path) => paths[path].post.requestBody.content['application/json'].schema
const rowOf = (paths) =>
  paths['/tournaments/{id}/standings'].get.responses[200].content['application/json'].schema.properties.data.properties
    .rows.items

test.each([
  ['GET /entries is gone', (paths) => delete paths['/entries']],
  ['needs a token', (paths) => paths['/featured-tournament'].get.security.push({ bearer: [] })],
  ['body.keepSignedIn is now required', (paths) => bodyOf(paths, '/user/login').required.push('keepSignedIn')],
  ['body.keepSignedIn is gone', (paths) => delete bodyOf(paths, '/user/login').properties.keepSignedIn],
  ['body.name has a narrower maxLength', (paths) => bodyOf(paths, '/organizations').properties.name.maxLength--],
  ['body.game has a narrower choice', (paths) => bodyOf(paths, '/admin/createTournament').properties.game.enum.pop()],
  ['answer.data.rows[].kills is gone', (paths) => delete rowOf(paths).properties.kills],
  [
    'answer.data.rows[].total has another type',
    (paths) => Object.assign(rowOf(paths).properties.total, { type: 'string' }),
  ],
  [
    'answer.data.rows[].rank may now be left out',
    (paths) => rowOf(paths).required.splice(rowOf(paths).required.indexOf('rank'), 1),
  ],
])('the control: it notices that %s', (fault, change) => {
  const changed = released()
  change(changed.paths)
  expect(breakingChanges(released(), changed)).toEqual([expect.stringContaining(fault)])
})

test('a new optional field and a wider limit break nothing', () => {
  const changed = released()
  bodyOf(changed.paths, '/organizations').properties.name.maxLength++
  for (const { properties } of [bodyOf(changed.paths, '/organizations'), rowOf(changed.paths)])
    properties.added = { type: 'string' }
  expect(breakingChanges(released(), changed)).toEqual([])
})
