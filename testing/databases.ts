import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { inject, onTestFinished } from 'vitest'
import { POSTGRES_URL } from './machine.ts'
import { createOnServer } from './postgres.ts'

const usualKind = POSTGRES_URL && process.env.TEST_DATABASE !== 'embedded' ? 'server' : 'embedded'

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'folder-'))

/**
 * A database without rows, as the settings that lead to it. One of the kind `server` or `embedded` is a copy of a
 * migrated template. An `unmigrated` one is on the server, and has no tables.
 */
export async function createDatabase(kind = usualKind) {
  const DATA_DIR = scratchFolder()
  if (kind === 'embedded') {
    cpSync(inject('embeddedTemplate'), DATA_DIR, { recursive: true })
    return { settings: { DATA_DIR }, drop: async () => rmSync(DATA_DIR, { recursive: true }) }
  }
  const { url, drop } = await createOnServer(POSTGRES_URL, kind === 'server' ? inject('serverTemplate') : undefined)
  return { settings: { DATA_DIR, DATABASE_URL: url }, drop }
}

/** A transaction of another program, which has run `statement` and stays open. Gives the way to end it. */
export async function holdOutside(site, statement, values = []) {
  const outsider = new pg.Client(site.settings.DATABASE_URL)
  await outsider.connect()
  onTestFinished(() => outsider.end())
  await outsider.query('begin')
  await outsider.query(statement, values)
  return () => outsider.query('rollback')
}
