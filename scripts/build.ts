import { rmSync } from 'node:fs'
import { packagePath } from '#platform/package.ts'
import { buildServer } from './build-server.ts'
import { buildWeb } from './build-web.ts'

rmSync(packagePath('dist'), { recursive: true, force: true })

await buildWeb()
await buildServer()
