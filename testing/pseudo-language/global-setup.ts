import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { packagePath } from '#platform/package.ts'
import { buildIfStale } from '../../bin/stale.js'
import { CHROMIUM } from '../../scripts/chromium.ts'
import { PSEUDO_CATALOGUES } from '../../scripts/messages/pseudo-language.ts'

const listBuilt = () => readdirSync(packagePath('dist'), { recursive: true })

/** Builds before any test reads dist, and takes out again what it added, since a release is packed from there. */
export default function setup() {
  if (!CHROMIUM) return undefined
  buildIfStale()
  const released = new Set(listBuilt())
  function removeAdded() {
    const added = listBuilt().filter((file) => !released.has(file))
    for (const file of added) rmSync(packagePath(`dist/${file}`), { recursive: true, force: true })
  }

  mkdirSync(packagePath(PSEUDO_CATALOGUES), { recursive: true })
  const env = { ...process.env, NODE_ENV: 'production', TEST_CATALOGUES: PSEUDO_CATALOGUES }
  try {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-pseudo-language.ts'], {
      cwd: packagePath('.'),
      env,
    })
  } catch (error) {
    removeAdded()
    throw error
  }
  return removeAdded
}
