import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, vi } from 'vitest'
import { packagePath } from '#platform/package.ts'
import { Client } from './client.ts'

/** Runs a program with only the given settings. */
export function run(program, args, settings = {}, cwd = undefined) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...settings } })
  const running = { stdout: '', stderr: '', kill: (signal) => child.kill(signal) }
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      running[stream] += text
    })
  }
  return Object.assign(running, {
    exited: once(child, 'close').then(([code]) => ({ code, stdout: running.stdout, stderr: running.stderr })),
  })
}

/** Optimizing the embedded database's WebAssembly takes longer than most of these commands run, so that is off. */
export const assemble = (args, settings = {}) =>
  run(process.execPath, ['--liftoff-only', packagePath('bin/assemble.js'), ...args], settings)

/** `assemble serve` as a process of its own, which can stand in for a site in a story. */
export async function serve(given, command = assemble) {
  const asked = { HOST: '127.0.0.1', PORT: '0', DEMO: '0', RATE_LIMIT_IP_PER_MINUTE: '0', ...given }
  const server = command(['serve'], asked)
  function stop(signal = 'SIGKILL') {
    server.kill(signal)
    return server.exited
  }
  onTestFinished(() => stop())
  const failed = server.exited.then(({ stderr }) => Promise.reject(new Error(`It did not start: ${stderr}`)))
  const [, url] = await Promise.race([
    failed,
    vi.waitUntil(() => server.stdout.match(/running at (\S+)\n/), { timeout: 100_000 }),
  ])
  expect(server.stderr).toBe('')
  // With these it comes back at the same address.
  const settings = { ...asked, PORT: new URL(url).port }
  const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString()
  return Object.assign(server, { url, settings, stop, inMinutes, visitor: () => new Client(url) })
}
