import { existsSync } from 'node:fs'
import { readConfig, SetupError } from '#platform/config.ts'
import type { Context } from '#platform/context.ts'
import { demoSignIns } from './demo/demo.ts'
import { type Parts, startServer } from './start.ts'

/** Serves until SIGINT or SIGTERM, with the settings of the environment. */
export async function serve(parts?: Parts): Promise<void> {
  try {
    const config = readConfig(process.env)
    if (config.local && !existsSync(config.dataDir)) console.log('Creating the database, so this start takes longer.')
    const { url, ctx, stop } = await startServer(config, parts)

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

    if (process.env.RAZORPAY_KEY_ID) ctx.log.warn('RAZORPAY_KEY_ID is not used: this release has no Razorpay gateway')
    if (config.local) console.log(await welcome(ctx, url))
    else ctx.log.info({ url, publicUrl: config.publicUrl }, 'ready')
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
    `Mail and SMS, such as sign-up codes, arrive at ${url}/dev/inbox and payments go to a sandbox.\n`,
    ...(signIns.length > 0 ? ['Demo sign-ins (username, password):'] : []),
    ...signIns.map(({ username, password, role }) => `  ${username.padEnd(16)}${password}   ${role}`),
  ].join('\n')
}
