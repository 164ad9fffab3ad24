import { rmSync } from 'node:fs'
import { build } from 'vite'
import { packagePath } from '#platform/package.ts'

rmSync(packagePath('dist'), { recursive: true, force: true })

await build({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' })
await build({
  configFile: false,
  root: packagePath('.'),
  logLevel: 'warn',
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    emptyOutDir: false,
    // A file for each source file, so that a stack trace reads like the source.
    rolldownOptions: { output: { preserveModules: true, preserveModulesRoot: 'src' } },
  },
})
