import { rmSync } from 'node:fs'
import { build } from 'vite'
import { packagePath } from '#platform/package.ts'
import { buildServer } from './build-server.ts'

rmSync(packagePath('dist'), { recursive: true, force: true })

await build({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' })
await buildServer()
