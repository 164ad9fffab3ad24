import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { packagePath } from '#platform/package.ts'
import { run, serve } from '#testing/command.ts'
import { scratchFolder } from '#testing/databases.ts'
import { blank, upload } from '#testing/images.ts'
import { drawPages } from '#testing/result-screens/draw.ts'
import { inventMatch } from '#testing/result-screens/matches.ts'
import { paidUp, published, sendSheet, tableOf, underWay } from '#testing/story.ts'
import { CHROMIUM, launchChromium } from '../../scripts/chromium.ts'

/** Without what `npm test` sets, but with the machine's own way to the registry. */
const ofMachine = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|npm_(package|lifecycle|config_(local_prefix|allow_scripts)))/.test(name),
  ),
)

async function succeed(folder, program, ...args) {
  const { code, stdout, stderr } = await run(program, args, ofMachine, folder).exited
  expect(code, stderr).toBe(0)
  return stdout.trim()
}

const SOURCES = {
  async 'npm pack'() {
    const folder = scratchFolder()
    return `${folder}/${await succeed(packagePath('.'), 'npm', 'pack', '--silent', '--pack-destination', folder)}`
  },
  /** Of the files as they are now, committed or not. */
  async 'a git URL'() {
    const folder = scratchFolder()
    const filter = (path) => !['.git', 'node_modules', 'dist', 'data'].includes(basename(path))
    cpSync(packagePath('.'), folder, { recursive: true, filter })
    const git = (...args) =>
      succeed(
        folder,
        'git',
        '-c',
        'user.name=Test',
        '-c',
        'user.email=test@example.com',
        '-c',
        'commit.gpgsign=false',
        ...args,
      )
    for (const step of ['init', 'add .', 'commit -m Release']) await git(...step.split(' '))
    return `git+file://${folder}`
  },
}

test.for(Object.keys(SOURCES))(
  'installed from %s, `assemble serve` runs the whole product',
  { timeout: 900_000 },
  async (source) => {
    const folder = scratchFolder()
    writeFileSync(`${folder}/package.json`, '{}')
    await succeed(
      folder,
      'npm',
      'install',
      '--engine-strict',
      '--prefer-offline',
      '--no-audit',
      await SOURCES[source](),
    )
    expect(['vite', 'assemble/src'].filter((name) => existsSync(`${folder}/node_modules/${name}`))).toEqual([])
    const installed = (args, settings) => run(`${folder}/node_modules/.bin/assemble`, args, settings, folder)
    const site = await serve({ DEMO: '1' }, installed)

    const { person } = await paidUp(site, await published(site, { mode: 'solo', entryFee: 4900 }))
    expect(await upload(person, 'POST /image/addImage', await blank(300, 300).png().toBuffer())).toMatchObject({
      status: 200,
    })
    const { cup } = await underWay(site, ['Kites', 'Owls'])
    expect(await sendSheet(cup, 'sheet', 'Team,Place,Kills\nOwls,1,3\nKites,2,0')).toMatchObject({ status: 200 })
    expect(await tableOf(site, cup)).toEqual(['1 Owls 13', '2 Kites 6'])
    const files = [
      `posters/table/${cup._id}/image.png`,
      `players/${person.assembleId}/card.png`,
      'documents/terms',
      'openapi.json',
    ]
    for (const path of [...files.map((path) => `api/v1/${path}`), 'sw.js', 'icon-192.png']) {
      expect([path, (await fetch(`${site.url}/${path}`)).status]).toEqual([path, 200])
    }
    if (CHROMIUM) {
      const browser = await launchChromium()
      const page = await browser.newPage()
      await page.goto(`${site.url}/t/${cup.slug}`)
      await page
        .getByRole('row', { name: /Owls/ })
        .waitFor()
        .finally(() => browser.close())
    }

    const [screenshot] = await drawPages(inventMatch('installed', 3), { layout: 'bgmiPhone' })
    const { data: read } = await upload(site.visitor(), 'POST /points-table/screenshot', screenshot)
    expect(read.cards.map(({ place }) => place)).toContain(2)

    expect(await site.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' })
    for (const args of [['audit'], ['backup', 'site.backup']])
      expect(await installed(args).exited).toMatchObject({ code: 0 })
  },
)
