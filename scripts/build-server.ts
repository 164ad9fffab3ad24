import { readdirSync } from 'node:fs'
import { build } from 'vite'
import { packagePath } from '#platform/package.ts'

export async function buildServer(): Promise<void> {
  const threads = readdirSync(packagePath('src'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.thread.ts'),
  )
  await build({
    configFile: false,
    root: packagePath('.'),
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      emptyOutDir: false,
      rolldownOptions: {
        input: ['cli/main.ts', ...threads].map((file) => packagePath(`src/${file}`)),
        // A file for each source file, so that a stack trace reads like the source.
        output: { preserveModules: true, preserveModulesRoot: 'src' },
      },
    },
  })
}
