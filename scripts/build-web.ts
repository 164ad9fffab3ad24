import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { brotliCompress } from 'node:zlib'
import react from '@vitejs/plugin-react'
import sharp from 'sharp'
import { build, type Plugin, type Rolldown } from 'vite'
import { LANGUAGE_PARAM } from '#contract/pages.ts'
import { workerFile } from '#contract/site.ts'
import { readCatalogue, TRANSLATED_LANGUAGES } from '#platform/catalogues.ts'
import { packagePath } from '#platform/package.ts'
import { ENGLISH, type Translate } from '#rules/reader.ts'
import { inlineMessages } from './messages/inline-messages.ts'
import { fromRoot, noteLazyCode } from './note-lazy-code.ts'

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

/** A worker has the code of one language, which need not be the browser's. */
const offlinePageIn = (language: string) => `/index.html?${LANGUAGE_PARAM}=${language}`

export async function buildWeb(): Promise<void> {
  await buildInLanguage(ENGLISH, () => undefined)
  for (const language of TRANSLATED_LANGUAGES) {
    const catalogue = readCatalogue(language)
    await buildInLanguage(language, (key) => catalogue.get(key))
  }
  await drawIcons()
}

/** A file's name carries a hash of its content, so the languages share one folder, and the files that hold no text. */
export async function buildInLanguage(language: string, translate: Translate): Promise<void> {
  const { output } = (await build({
    configFile: packagePath('vite.config.ts'),
    logLevel: 'warn',
    plugins: [inlineMessages(language, translate)],
  })) as Rolldown.RolldownOutput
  const pages = packagePath(`dist/pages/${language}`)
  mkdirSync(pages, { recursive: true })
  renameSync(built('index.html'), `${pages}/index.html`)
  const lazyFiles = new Set<string>()
  await buildRenderer(pages, [inlineMessages(language, translate), noteLazyCode(lazyFiles)])
  writeFileSync(`${pages}/code.json`, JSON.stringify(mapCode(output, lazyFiles)))
  const code = output.filter(({ fileName }) => /\.(js|css)$/.test(fileName))
  await Promise.all(code.map(({ fileName }) => precompress(built(fileName))))
  await buildWorker(language, [
    { url: offlinePageIn(language), revision: revisionOf(`${pages}/index.html`) },
    { url: '/favicon.svg', revision: revisionOf(built('favicon.svg')) },
    ...offlineAssets(output, language).map((name) => ({ url: `/${name}`, revision: null })),
  ])
}

/** Zod keeps its schemas' ids on `globalThis`, where those of the app's copy would clash with the server's own. */
const zodApart: Plugin = {
  name: 'zod-apart',
  transform: {
    filter: { id: /node_modules\/zod\//, code: '__zod_global' },
    handler: (code) => code.replaceAll('__zod_global', '__zod_ofPages'),
  },
}

/** The app again, as one file for the server, with React inside it. */
async function buildRenderer(outDir: string, plugins: Plugin[]): Promise<void> {
  await build({
    configFile: false,
    root: packagePath('src/web'),
    logLevel: 'warn',
    plugins: [...plugins, zodApart, react()],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'on-server/render-page.tsx',
      target: 'node20',
      outDir,
      emptyOutDir: false,
      copyPublicDir: false,
      minify: true,
      rolldownOptions: {
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          codeSplitting: false,
          keepNames: true,
          // As in vite.config.ts, or a page names its pictures otherwise than their files are named.
          hashCharacters: 'hex',
        },
      },
    },
  })
}

const revisionOf = (path: string) => createHash('sha1').update(readFileSync(path)).digest('hex')

async function precompress(path: string): Promise<void> {
  if (!existsSync(`${path}.br`)) writeFileSync(`${path}.br`, await promisify(brotliCompress)(readFileSync(path)))
}

async function buildWorker(language: string, files: { url: string; revision: string | null }[]): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    define: {
      OFFLINE_PAGE: JSON.stringify(offlinePageIn(language)),
      OFFLINE_FILES: JSON.stringify(files),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      outDir: built(''),
      emptyOutDir: false,
      lib: {
        entry: packagePath('src/web/service-worker.ts'),
        formats: ['iife'],
        name: 'worker',
        fileName: () => workerFile(language),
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

/** The first script, and for each module that is loaded later, the files that it needs. A page names them all at once. */
function mapCode(output: Rolldown.RolldownOutput['output'], lazyFiles: Set<string>) {
  const chunks = output.filter((file) => file.type === 'chunk')
  const filesOf = (chunk: Chunk) =>
    reachedFrom(chunks, [chunk], ({ imports }) => imports)
      .filter(({ isEntry }) => !isEntry)
      .map(({ fileName }) => fileName)
  const ofModules: Record<string, string[]> = {}
  for (const id of lazyFiles) {
    // A module that is also imported directly may be reached through a chunk that only passes it on.
    const chunk =
      chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
      chunks.find(({ moduleIds }) => moduleIds.includes(id))
    if (chunk) ofModules[fromRoot(id)] = filesOf(chunk)
  }
  return { entry: chunks.find(({ isEntry }) => isEntry)?.fileName, ofModules }
}

/** The styles, the fonts, and all the code that the offline pages can ask for. */
function offlineAssets(output: Rolldown.RolldownOutput['output'], language: string): string[] {
  const chunks = output.filter((file) => file.type === 'chunk')
  const starts = chunks.filter(({ isEntry, name }) => isEntry || OFFLINE_PAGES.includes(name))
  if (starts.length !== OFFLINE_PAGES.length + 1) throw new Error('An offline page has no chunk of its own')
  // The entry holds the router, which can ask for every page.
  const code = reachedFrom(chunks, starts, (chunk) => [
    ...chunk.imports,
    ...(chunk.isEntry ? [] : chunk.dynamicImports),
  ])
  const looks = output.filter(({ fileName }) => /\.(css|woff2)$/.test(fileName))
  const names = [...code, ...looks].map(({ fileName }) => fileName)
  const isInDevanagari = new Intl.Locale(language).maximize().script === 'Deva'
  return names.filter((name) => isInDevanagari || !name.includes('devanagari'))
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
