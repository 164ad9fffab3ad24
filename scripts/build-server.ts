import { readdirSync } from 'node:fs'
import { build } from 'vite'
import { packagePath } from '#platform/package.ts'

export async function buildServer(): Promise<void> {
  const runApart = readdirSync(packagePath('src'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(thread|child)\.ts$/.test(file),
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
        input: ['cli/main.ts', ...runApart].map((file) => packagePath(`src/${file}`)),
        // A file for each source file, so that a stack trace reads like the source.
        output: { preserveModules: true, preserveModulesRoot: 'src' },
      },
    },
  })
}
