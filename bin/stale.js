import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const STAMP = join(ROOT, 'dist', 'built-from')
const BUILD_SETTINGS = ['package.json', 'package-lock.json', 'vite.config.ts']
const SOURCE_FOLDERS = ['src', 'scripts', 'assets/languages']

/** In a checkout, builds if the sources have changed. An installed package has no sources, and comes built. */
export function buildIfStale() {
  if (!existsSync(join(ROOT, 'src'))) return
  const sources = fingerprint()
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return
  // The build's output goes to standard error, so that the command's own stays clean for a pipe.
  const options = { cwd: ROOT, stdio: ['ignore', 2, 2], env: { ...process.env, NODE_ENV: 'production' } }
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], options)
  writeFileSync(STAMP, sources)
}

function fingerprint() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile() && !entry.name.includes('.test.'))
    .map((entry) => join(entry.parentPath, entry.name))
  const hash = createHash('sha256')
  for (const file of [...sources.sort(), ...BUILD_SETTINGS.map((name) => join(ROOT, name))].filter(existsSync)) {
    hash.update(file.slice(ROOT.length)).update(readFileSync(file))
  }
  return hash.digest('hex')
}
