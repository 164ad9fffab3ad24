import { readFileSync } from 'node:fs'

/** Empty once the process has ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    return ''
  }
}

/** The resident size of a process with those that it started, in MB. Needs Linux: `ps` is too slow to catch a peak. */
export function residentMegabytes(pid: number): number {
  const kibibytes = Number(/VmRSS:\s+(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0)
  const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []
  return children.reduce((sum, child) => sum + residentMegabytes(Number(child)), (kibibytes * 1024) / 1e6)
}
