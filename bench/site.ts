import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { addressOf, type CallParts } from '#contract/base.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import { readConfig } from '#platform/config.ts'
import type { Context } from '#platform/context.ts'
import { packagePath } from '#platform/package.ts'
import { withContext } from '#server/start.ts'
import { freePort, startCluster } from '../scripts/cluster.ts'
import type { Copy } from './baselines.ts'

export interface Server {
  port: number
  pid: number
  stop(): Promise<unknown>
}

export interface Site extends Omit<Server, 'stop'> {
  /** For filling the database. What is measured goes through `port`. */
  ctx: Context
  bareFastify: number
  bareNode: number
  settings: Record<string, string>
  /** Starts one more `assemble serve` on the same database. A setting that is undefined takes its default. */
  serveAnother(settings?: Record<string, string | undefined>): Promise<Server>
  /** Stops the first process meanwhile, so that it takes none of the others' due work. */
  withoutServer<T>(work: () => Promise<T>): Promise<T>
}

const ASSEMBLE = ['bin/assemble.js', 'serve']

export const originOf = (port: number) => `http://127.0.0.1:${port}`

/** Runs `use` beside a new PostgreSQL server, `assemble serve` in production mode, and the baselines. */
export async function withSite(
  fill: (ctx: Context) => Promise<void>,
  use: (site: Site) => Promise<void>,
): Promise<void> {
  const cluster = await startCluster()
  const port = await freePort()
  const bareFastify = await freePort()
  const bareNode = await freePort()
  const settings = {
    HOST: '127.0.0.1',
    PORT: String(port),
    PUBLIC_URL: originOf(port),
    DATABASE_URL: cluster.url,
    APP_SECRET: randomBytes(32).toString('hex'),
    RATE_LIMIT_IP_PER_MINUTE: '0',
    METRICS_TOKEN: randomBytes(16).toString('hex'),
    // Nothing listens there, except during `jams`.
    SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
    FASTIFY_PORT: String(bareFastify),
    NODE_PORT: String(bareNode),
  }
  const stoppers: (() => Promise<unknown>)[] = [cluster.remove]
  async function stop(): Promise<void> {
    for (const stopper of stoppers.splice(0).reverse()) await stopper()
  }

  async function serve(args: string[], at: number, others = {}): Promise<Server> {
    const env = { ...settings, ...others, NODE_OPTIONS: process.env.NODE_OPTIONS }
    const child = spawn(process.execPath, args, { env, cwd: packagePath('.'), stdio: ['ignore', 'ignore', 'inherit'] })
    const closed = once(child, 'close')
    const stopChild = () => (child.kill() ? closed : Promise.resolve())
    stoppers.push(stopChild)
    while (!(await fetch(`${originOf(at)}/healthz`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null) throw new Error(`${args.join(' ')} did not start`)
      await sleep(200)
    }
    return { port: at, pid: child.pid ?? 0, stop: stopChild }
  }

  async function serveAnother(others: Record<string, string | undefined> = {}): Promise<Server> {
    const PORT = others.PORT ?? String(await freePort())
    return serve(ASSEMBLE, Number(PORT), { ...others, PORT })
  }

  process.once('SIGINT', () => stop().then(() => process.exit(130)))
  await withContext(readConfig(settings), async (ctx) => {
    await fill(ctx)
    let first = await serve(ASSEMBLE, port)
    await serve(['--import', 'tsx', 'bench/baselines.ts'], bareFastify)
    const site: Site = { ctx, port, pid: first.pid, bareFastify, bareNode, settings, serveAnother, withoutServer }
    async function withoutServer<T>(work: () => Promise<T>): Promise<T> {
      await first.stop()
      const outcome = await work()
      first = await serve(ASSEMBLE, port)
      site.pid = first.pid
      return outcome
    }
    await use(site)
  }).finally(stop)
}

export async function call<Name extends CallName>(
  { port }: Site,
  token: string,
  name: Name,
  { body, ...parts }: CallParts & { body?: Wire<Name, 'body'> | FormData },
): Promise<Wire<Name>> {
  const isForm = body instanceof FormData
  const response = await fetch(originOf(port) + addressOf(name, parts), {
    method: name.split(' ')[0],
    headers: { authorization: `Bearer ${token}`, ...(!isForm && { 'content-type': 'application/json' }) },
    body: isForm ? body : JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`${name} answered ${response.status}: ${await response.text()}`)
  return (await response.json()).data
}

/** Has bare Fastify answer `path` with these bytes. */
export async function serveCopy(site: Site, path: string, head: string, bytes: Buffer): Promise<void> {
  const headers = [...head.matchAll(/^(content-type|content-encoding): ([^\r]+)/gim)].map(([, ...pair]) => pair)
  const copy: Copy = { path, headers: Object.fromEntries(headers), base64: bytes.toString('base64') }
  const request = { method: 'PUT', headers: { 'content-type': 'application/json' }, body: JSON.stringify(copy) }
  const response = await fetch(`${originOf(site.bareFastify)}/copies`, request)
  if (!response.ok) throw new Error(`The baseline did not take ${path}`)
}
