import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openEmbedded } from '#platform/db/embedded.ts'
import { migrateDatabase } from '#platform/db/open.ts'
import { buildIfStale } from '../bin/stale.js'
import { CHROMIUM, POSTGRES_URL, SAMPLES } from './machine.ts'

export default async function setup(project) {
  const missing = [
    !CHROMIUM && 'Browser tests: install Chromium (on Debian, `apt install chromium`) or set CHROMIUM_PATH.',
    !POSTGRES_URL && 'PostgreSQL tests: set TEST_DATABASE_URL to a server on which the tests may create databases.',
  ].filter(Boolean)
  if (process.env.REQUIRE_ALL_TESTS && missing.length > 0) throw new Error(missing.join('\n'))
  if (!SAMPLES) missing.push('Tests on real results: set SAMPLES_DIR to the folder of sample sheets.')

  buildIfStale()
  const scratch = mkdtempSync(join(tmpdir(), 'assemble-test-'))
  // Creating an embedded database takes seconds, so each test file copies this one.
  const template = await openEmbedded(join(scratch, 'template'))
  await migrateDatabase(template)
  await template.close()
  project.provide('scratch', scratch)

  return () => {
    rmSync(scratch, { recursive: true, force: true })
    for (const line of missing) console.warn(`SKIPPED  ${line}`)
  }
}
