import { existsSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { type Config, readConfig, SetupError } from '#platform/config.ts'
import type { Context } from '#platform/context.ts'
import { demoSignIns } from './demo/demo.ts'
import { type Parts, startServer, withContext } from './start.ts'

/** Serves until SIGINT or SIGTERM, with the settings of the environment. */
export function serve(parts?: Parts): Promise<void> {
  // On a machine with memory to spare, V8 would let garbage grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50')
  return withSettings(async (config) => {
    if (config.local && !existsSync(config.dataDir)) console.log('Creating the database, so this start takes longer.')
    const { url, ctx, stop } = await startServer(config, parts)

    // Node would end the process. What causes one, such as the database going away, would end every process at once.
    process.on('unhandledRejection', (err) => ctx.log.error({ err }, 'a failure went unhandled'))

    // `on`, not `once`: a terminal and npm each pass the signal on, and the second must not cut the shutdown short.
    let stopping = false
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, async () => {
        if (stopping) return
        stopping = true
        ctx.log.info({ signal }, 'shutting down')
        await stop()
        process.exit(0)
      })
    }

    if (config.razorpay && !config.razorpay.webhookSecret && !config.local) {
      ctx.log.warn('RAZORPAY_WEBHOOK_SECRET is not set, so webhooks are refused and payments are found by polling')
    }
    if (config.local) console.log(await welcome(ctx, url))
    else ctx.log.info({ url, publicUrl: config.publicUrl }, 'ready')
  })
}

/** Runs a command on the site that the settings name, which must exist. */
export function onSite(command: (ctx: Context) => Promise<void>): Promise<void> {
  return withSettings(async (config) => {
    requireSite(config)
    await withContext(config, command)
  })
}

export function requireSite({ databaseUrl, dataDir }: Config): void {
  if (!databaseUrl && !existsSync(dataDir)) {
    throw new SetupError(`There is no database in ${dataDir}. Use the settings that the site runs with`)
  }
}

export async function withSettings(run: (config: Config) => Promise<void>): Promise<void> {
  try {
    await run(readConfig(process.env))
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    console.error(error.message)
    process.exit(1)
  }
}

async function welcome(ctx: Context, url: string): Promise<string> {
  const signIns = await demoSignIns(ctx)
  return [
    `\nAssemble is running at ${url}`,
    `Mail and SMS, such as sign-up codes, arrive at ${url}/dev/inbox and payments go to ${ctx.config.razorpay ? 'Razorpay' : 'a sandbox'}.\n`,
    ...(signIns.length > 0 ? ['Demo sign-ins (username, password):'] : []),
    ...signIns.map(({ username, password, role }) => `  ${username.padEnd(16)}${password}   ${role}`),
  ].join('\n')
}
