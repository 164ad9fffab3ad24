import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { packagePath } from '#platform/package.ts'

/** Runs the real `assemble` command with only the given settings. */
export function assemble(args, settings = {}) {
  const child = spawn(process.execPath, [packagePath('bin/assemble.js'), ...args], {
    env: { PATH: process.env.PATH, ...settings },
  })
  const run = { stdout: '', stderr: '', kill: (signal) => child.kill(signal) }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text
    })
  }
  return Object.assign(run, {
    exited: once(child, 'close').then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr })),
  })
}
