import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SetupError } from '../config.ts'

const heldHere = new Set<string>()

/** Two processes on one embedded database would corrupt it. The lock of a process that was killed is taken over. */
export function lockFolder(folder: string): () => void {
  const file = join(folder, 'lock')
  mkdirSync(folder, { recursive: true })
  if (existsSync(file)) {
    const holder = Number(readFileSync(file, 'utf8'))
    // In a container the killed process often had the same id as this one.
    if (holder === process.pid ? heldHere.has(file) : isRunning(holder)) {
      throw new SetupError(
        `The database in ${folder} is in use by process ${holder}. Stop it, or set another DATA_DIR. ` +
          `If that process is not Assemble, delete ${file}`,
      )
    }
    rmSync(file)
  }
  writeFileSync(file, String(process.pid), { flag: 'wx' })
  heldHere.add(file)
  return () => {
    heldHere.delete(file)
    rmSync(file, { force: true })
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM'
  }
}
