import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** A path inside the package. The build keeps this file as deep under dist/ as it is under src/. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../../${relative}`, import.meta.url))
}

export const { version }: { version: string } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'))
