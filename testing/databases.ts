import { randomBytes } from 'node:crypto'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { inject } from 'vitest'
import { POSTGRES_URL } from './machine.ts'

const onPostgres = process.env.TEST_DATABASE === 'postgres'

export const databaseIsMissing = onPostgres && !POSTGRES_URL

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'folder-'))

export async function query(url, statement) {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(statement).finally(() => client.end())).rows
}

/** An empty database, by default of the kind that this run is for, as the settings that lead to it. */
export async function createDatabase(onServer = onPostgres) {
  const DATA_DIR = scratchFolder()
  if (!onServer) {
    cpSync(join(inject('scratch'), 'template'), DATA_DIR, { recursive: true })
    return { settings: { DATA_DIR }, drop: async () => rmSync(DATA_DIR, { recursive: true }) }
  }
  const name = `assemble_test_${randomBytes(6).toString('hex')}`
  await query(POSTGRES_URL, `create database ${name}`)
  const DATABASE_URL = Object.assign(new URL(POSTGRES_URL), { pathname: name }).href
  return { settings: { DATA_DIR, DATABASE_URL }, drop: () => query(POSTGRES_URL, `drop database ${name} with (force)`) }
}
