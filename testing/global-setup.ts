import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openEmbedded } from '#platform/db/embedded.ts'
import { migrateDatabase } from '#platform/db/open.ts'
import { buildIfStale } from '../bin/stale.js'
import { CHROMIUM } from '../scripts/chromium.ts'
import { POSTGRES_BIN, startCluster } from '../scripts/cluster.ts'
import { POSTGRES_URL, SAMPLES } from './machine.ts'

export default async function setup(project) {
  const missing = [
    !CHROMIUM && 'Browser tests: install Chromium (on Debian, `apt install chromium`) or set CHROMIUM_PATH.',
    !POSTGRES_BIN &&
      `${POSTGRES_URL ? 'Tests that crash PostgreSQL' : 'PostgreSQL tests'}: install it (on Debian, \`apt install postgresql\`).`,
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
  const cluster = POSTGRES_BIN && !POSTGRES_URL ? await startCluster() : undefined
  if (cluster) process.env.TEST_DATABASE_URL = cluster.url

  return async () => {
    await cluster?.remove()
    rmSync(scratch, { recursive: true, force: true })
    for (const line of missing) console.warn(`SKIPPED  ${line}`)
  }
}
