import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { relative } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '#testing/databases.ts'
import { packagePath } from '../package.ts'

test('the migrations are up to date with the tables', () => {
  const [cwd, copy] = [packagePath('.'), scratchFolder()]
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
