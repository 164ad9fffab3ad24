import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { brotliCompressSync } from 'node:zlib'
import sharp from 'sharp'
import { build, type Rolldown } from 'vite'
import { packagePath } from '#platform/package.ts'

/** The pages and panels that open without a signal. */
const OFFLINE_PAGES = [
  'home-page',
  'tournament-page',
  'series-page',
  'team-lounge',
  'profile-panel',
  'notifications-panel',
  'history-panel',
  // Where a logout leads.
  'login-screens',
]

const built = (name: string) => packagePath(`dist/web/${name}`)

export async function buildWeb(): Promise<void> {
  const { output } = (await build({
    configFile: packagePath('vite.config.ts'),
    logLevel: 'warn',
  })) as Rolldown.RolldownOutput
  await drawIcons()
  writeFileSync(built('screens.json'), JSON.stringify(filesOfScreens(output)))
  for (const { fileName } of output.filter(({ fileName }) => /\.(js|css)$/.test(fileName))) {
    writeFileSync(built(`${fileName}.br`), brotliCompressSync(readFileSync(built(fileName))))
  }
  const revisionOf = (name: string) =>
    createHash('sha1')
      .update(readFileSync(built(name)))
      .digest('hex')
  const files = [
    ...['index.html', 'favicon.svg'].map((name) => ({ url: `/${name}`, revision: revisionOf(name) })),
    ...offlineAssets(output).map((name) => ({ url: `/${name}`, revision: null })),
  ]
  await build({
    configFile: false,
    logLevel: 'warn',
    define: { OFFLINE_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: built(''),
      emptyOutDir: false,
      lib: {
        entry: packagePath('src/web/service-worker.ts'),
        formats: ['iife'],
        name: 'worker',
        fileName: () => 'sw.js',
      },
    },
  })
}

type Chunk = Rolldown.OutputChunk

/** `starts`, and every chunk that `next` leads to from them. */
function reachedFrom(chunks: Chunk[], starts: Chunk[], next: (chunk: Chunk) => string[]): Chunk[] {
  const reached = new Set(starts)
  for (const chunk of reached) {
    for (const name of next(chunk)) reached.add(chunks.find(({ fileName }) => fileName === name) ?? chunk)
  }
  return [...reached]
}

/** By a screen's name, the code that it needs beside the entry's. The server has a page ask for it from the start. */
function filesOfScreens(output: Rolldown.RolldownOutput['output']): Record<string, string[]> {
  const chunks = output.filter((file) => file.type === 'chunk')
  const filesOf = (screen: Chunk) =>
    reachedFrom(chunks, [screen], ({ imports }) => imports)
      .filter(({ isEntry }) => !isEntry)
      .map(({ fileName }) => fileName)
  // Another chunk can have a screen's name, as the contract's `results` does.
  const screens = chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.includes('/web/features/')))
  return Object.fromEntries(screens.map((screen) => [screen.name, filesOf(screen)]))
}

/** The styles, the fonts, and all the code that the offline pages can ask for. */
function offlineAssets(output: Rolldown.RolldownOutput['output']): string[] {
  const chunks = output.filter((file) => file.type === 'chunk')
  const starts = chunks.filter(({ isEntry, name }) => isEntry || OFFLINE_PAGES.includes(name))
  if (starts.length !== OFFLINE_PAGES.length + 1) throw new Error('An offline page has no chunk of its own')
  // The entry holds the router, which can ask for every page.
  const code = reachedFrom(chunks, starts, (chunk) => [
    ...chunk.imports,
    ...(chunk.isEntry ? [] : chunk.dynamicImports),
  ])
  return [...code, ...output.filter(({ fileName }) => /\.(css|woff2)$/.test(fileName))].map(({ fileName }) => fileName)
}

/** The mark stays inside the middle, which is all that a launcher's mask is sure to keep. */
async function drawIcons(): Promise<void> {
  const mark = (side: number) => sharp(built('favicon.svg'), { density: 1200 }).resize(side).png().toBuffer()
  for (const side of [192, 512]) {
    const ground = sharp({ create: { width: side, height: side, channels: 3, background: '#0B0D12' } })
    await ground.composite([{ input: await mark(side / 2) }]).toFile(built(`icon-${side}.png`))
  }
  writeFileSync(built('badge.png'), await mark(96))
}
