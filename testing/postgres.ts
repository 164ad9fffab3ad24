import { randomBytes } from 'node:crypto'
import pg from 'pg'

export async function query(url, statement) {
  const client = new pg.Client(url)
  await client.connect()
  const { rows } = await client.query(statement).finally(() => client.end())
  return rows
}

/** A new database on the server, as a copy of `template`. */
export async function createOnServer(serverUrl, template = 'template1') {
  const name = `assemble_test_${randomBytes(6).toString('hex')}`
  await query(serverUrl, `create database ${name} template ${template}`)
  const url = new URL(serverUrl)
  url.pathname = name
  return { name, url: url.href, drop: () => query(serverUrl, `drop database ${name} with (force)`) }
}
