import sharp from 'sharp'
import { expect, test } from 'vitest'
import { contrast } from '#rules/colours.ts'
import { readIncompleteNames } from '#rules/incomplete-names.ts'
import { POSTER_DESIGNS, sheetPoster } from '#rules/posters.ts'
import { blank, upload } from '#testing/images.ts'
import { scheduledLobbies } from '#testing/lobbies.ts'
import { anotherSite, siteForFile } from '#testing/site.ts'
import {
  addMatch,
  addTeams,
  draw,
  finishing,
  organizer,
  playMatch,
  postResult,
  published,
  rule,
  team,
  times,
  tournamentDetails,
  underWay,
} from '#testing/story.ts'
import { worded } from '#testing/words.ts'
import drawPoster from './draw.thread.ts'
import { paletteOf } from './palettes.ts'
import { readPoster } from './posters.ts'
import { keptSource } from './sources.ts'

const site = siteForFile()

const poster = (kind, { _id: id }, query = {}) =>
  site.visitor().try('GET /posters/:kind/:id', { params: { kind, id }, query })
const fetchImage = (kind, { _id }, query = {}, headers = {}) =>
  fetch(`${site.url}/api/v1/posters/${kind}/${_id}/image.png?${new URLSearchParams(query)}`, { headers })
const image = async (...asked) => Buffer.from(await (await fetchImage(...asked)).arrayBuffer())
const sizeOf = (png) =>
  sharp(png)
    .metadata()
    .then(({ width, height }) => `${width}×${height}`)
const drawings = () => site.logs.filter((line) => line.includes('drew an image')).length

async function pixelsOf(png, colour) {
  const pixels = await sharp(png).removeAlpha().raw().toBuffer()
  let count = 0
  for (let at = 0; at < pixels.length; at += 3)
    if (colour.every((value, channel) => Math.abs(pixels[at + channel] - value) < 6)) count++
  return count
}

test('each kind comes in each size, and as text', async () => {
  const { cup, entries, match, groups } = await underWay(site, ['Owls', 'टीम शक्ति'])
  expect([(await poster('table', cup)).message, (await poster('winner', cup)).code]).toEqual([
    'There are no results yet',
    'nothing_to_show',
  ])
  const [first, second] = finishing(entries, [3, 5])
  await postResult(cup, match, [
    { ...first, players: [{ name: 'Hoot', kills: 3 }] },
    { ...second, players: [{ name: 'Bijli', kills: 5 }] },
  ])
  await rule(cup, cup.stages[0], entries[1], 'penalty', { points: 2 })
  const slots = groups[0].entries.map(({ slot, name }) => `0${slot}. ${name}`).join('\n')
  const texts = {
    table:
      '1. Owls: Total 13 (WWCD 1, Place 10, Kill 3, +/- 0)\n2. टीम शक्ति: Total 9 (WWCD 0, Place 6, Kill 5, +/- -2)',
    slots,
    fraggers: '1. Bijli (टीम शक्ति): Finishes 5\n2. Hoot (Owls): Finishes 3',
    winner: 'Owls\nPoints: 13\nWWCD: 1\nFinishes: 3',
  }
  for (const [kind, text] of Object.entries(texts)) {
    expect((await poster(kind, cup)).data.text.split('\n\n').slice(1)).toEqual([text, `${site.url}/t/${cup.slug}`])
    const sizes = []
    for (const size of ['square', 'story', 'wide', 'preview'])
      sizes.push(await sizeOf(await image(kind, cup, { size })))
    expect(sizes).toEqual(['1080×1080', '1080×1920', '1920×1080', '1200×675'])
  }
  await playMatch(cup, groups[0], entries, [8])
  expect((await poster('fraggers', cup)).data.text).toContain('Not all kills are known by player')
  await addMatch(cup, groups[0])
  expect((await poster('winner', cup)).message).toContain('once the last stage has all its results')
})

test("a winner's image leaves out a figure of nought", async () => {
  const { cup, entries, match } = await underWay(site, ['Owls', 'Kites'])
  await postResult(cup, match, finishing(entries, [0, 5]))
  expect((await poster('winner', cup)).data.text).toContain('Kites\nPoints: 11\nFinishes: 5\n')
})

test("every design takes the organizer's colour and logo", async () => {
  const { cup, entries, match } = await underWay(site)
  await postResult(cup, match, finishing(entries))
  const params = { id: cup.organizationId, use: 'logo' }
  await cup.host.call('PUT /organizations/:id/sharing', { params, body: { colour: '#33ddee', design: 'paper' } })
  const logo = await sharp({ create: { width: 300, height: 300, channels: 3, background: '#c800c8' } })
    .png()
    .toBuffer()
  await upload(cup.host, 'PUT /organizations/:id/images/:use', logo, { params })
  const pngs = []
  for (const design of POSTER_DESIGNS) {
    const png = await image('table', cup, { design })
    expect([
      design,
      (await pixelsOf(png, [0x33, 0xdd, 0xee])) > 20_000,
      (await pixelsOf(png, [200, 0, 200])) > 15_000,
    ]).toEqual([design, true, true])
    pngs.push(png.toString('base64'))
  }
  expect([new Set(pngs).size, (await image('table', cup)).toString('base64') === pngs[1]]).toEqual([3, true])
})

test('any colour leaves every text legible', () => {
  const steps = ['00', '33', '77', 'aa', 'ff']
  for (const colour of steps.flatMap((red) =>
    steps.flatMap((green) => steps.map((blue) => `#${red}${green}${blue}`)),
  )) {
    for (const design of POSTER_DESIGNS) {
      const { page, row, lead, onLead, title, heading, quiet, text, figure, total } = paletteOf(design, colour)
      const pairs = [
        [lead, onLead],
        ...[title, heading, quiet].map((ink) => [page, ink]),
        ...[text, figure, total].map((ink) => [row, ink]),
      ]
      expect([design, colour, pairs.filter((pair) => contrast(...pair) < 4.3)]).toEqual([design, colour, []])
    }
  }
})

test("an image is in its caller's language or its address's, and is kept apart for each", async () => {
  const { cup, entries, match } = await underWay(site, ['Owls', 'Kites'])
  await postResult(cup, match, finishing(entries, [3, 5]))
  const english = await fetchImage('table', cup)
  const tagOf = ({ headers }) => headers.get('etag')
  const hindi = await fetchImage('table', cup, {}, { 'accept-language': 'hi', 'if-none-match': tagOf(english) })
  expect([hindi.status, hindi.headers.get('vary')]).toEqual([200, 'accept-language, cookie'])
  expect(tagOf(await fetchImage('table', cup, { language: 'hi' }))).toBe(tagOf(hindi))
  expect(tagOf(await fetchImage('table', cup, { language: 'en' }, { 'accept-language': 'hi' }))).toBe(tagOf(english))
  expect(tagOf(await fetchImage('table', cup, { language: 'xx' }))).toBe(tagOf(english))
  expect((await poster('table', cup)).data.text).toContain('After 1 match')
  expect((await poster('table', cup, { language: 'hi' })).data.text).toContain('1 मैच के बाद')
})

test('a name is drawn with its own letters or its plain ones, and never as boxes', async () => {
  const drawn = async (name) => {
    const rows = [{ rank: 1, name, matches: 1, wins: 1, placementPoints: 10, kills: 0, killPoints: 0, total: 10 }]
    const poster = worded(sheetPoster({ colour: '#FFC53D', matches: 1, rows }))
    const { png } = await drawPoster({ poster, design: 'arena', size: 'square' })
    return Buffer.from(png).toString('base64')
  }
  const alike = async (a, b) => (await drawn(a)) === (await drawn(b))
  expect([
    await alike('𝕿𝖔𝖝𝖎𝖈亗🔥', 'Toxic'),
    await alike('龍龍', '#212A'),
    await alike('SOUL々Mortal', 'SOUL Mortal'),
  ]).toEqual([true, true, true])
  // Boxes would make any two names of one length look the same.
  expect([await alike('शक्ति', 'भक्ति'), await alike('꧁A꧂', '꧂A꧁'), await alike('சக்தி', 'பக்தி')]).toEqual([
    false,
    false,
    false,
  ])
})

test('an image says which names it shows with letters missing', async () => {
  const { cup, entries, match } = await underWay(site, ['ᎠᎬᏙᏆᏞ', '한국 & Co', '🅢🅞🅤🅛', '龍龍'])
  await postResult(cup, match, finishing(entries))
  const warnedOf = async (kind) => readIncompleteNames((await fetchImage(kind, cup)).headers)
  expect([await warnedOf('table'), await warnedOf('tournament')]).toEqual([['한국 & Co', '龍龍'], []])
})

test('a long table comes in even pages', async () => {
  const { cup, entries, match } = await underWay(
    site,
    Array.from({ length: 40 }, (_, index) => `Duo ${index}`),
    { mode: 'duo', slots: 40 },
  )
  await postResult(cup, match, finishing(entries))
  expect((await poster('table', cup)).data.text).toContain('\n1. Duo 0: Total 10\n')
  expect((await poster('table', cup)).data.pages).toEqual({ square: 3, story: 2, wide: 2 })
  expect([
    (await fetchImage('table', cup, { page: 3 })).status,
    (await fetchImage('table', cup, { page: 4 })).status,
  ]).toEqual([200, 404])
})

test('an image is drawn once for each version, and the next before it is asked for', async () => {
  const { cup, entries, match } = await underWay(site)
  await postResult(cup, match, finishing(entries))
  const before = drawings()
  const [{ headers }] = await times(5, () => fetchImage('table', cup))
  const known = { 'if-none-match': headers.get('etag') }
  expect([(await fetchImage('table', cup, {}, known)).status, drawings() - before]).toEqual([304, 1])
  await postResult(cup, match, finishing(entries, [9]))
  await expect.poll(() => drawings() - before).toBe(2)
  expect([(await fetchImage('table', cup, {}, known)).status, drawings() - before]).toEqual([200, 2])
})

test("an image that is drawn is sent again without its rows, until its own group's change", async () => {
  const { cup, groups, matches } = await scheduledLobbies(site, 2, 0)
  const post = (group, kills) =>
    postResult(
      cup,
      matches.find(({ groupId }) => groupId === group._id),
      finishing(group.entries, [kills]),
    )
  const scope = { groupId: groups[0]._id }
  const rowsOf = async () => (await readPoster(site.ctx, 'table', cup._id, scope, keptSource(site.ctx))).poster.rows
  await post(groups[0], 1)
  const rows = await rowsOf()
  await post(groups[1], 1)
  expect(await rowsOf()).toBe(rows)
  await post(groups[0], 2)
  expect((await rowsOf()).slice()[0].figures.at(-1)).toBe(12)
})

test("the race ends at the table's totals, and starts from a penalty", async () => {
  const { cup, entries, match, groups } = await underWay(site, ['A', 'B'])
  await postResult(cup, match, finishing(entries, [1]))
  await playMatch(cup, groups[0], [entries[1]], [7])
  await rule(cup, cup.stages[0], entries[1], 'penalty', { points: 2 })
  const race = await site.visitor().call('GET /tournaments/:id/race', cup)
  expect(race.map(({ name, totals }) => [name, totals])).toEqual([
    ['B', [-2, 4, 21]],
    ['A', [0, 11, 11]],
  ])
})

async function firstResponse(path) {
  const html = await (await fetch(site.url + path)).text()
  const answers = JSON.parse(/id="first-answers">(.*?)<\/script>/s.exec(html)?.[1] ?? '[]')
  const image = /og:image" content="(.*?)"/.exec(html)?.[1].replaceAll('&#38;', '&')
  return {
    html,
    image,
    title: /<title>(.*)<\/title>/.exec(html)[1],
    answers: Object.fromEntries(answers.map(({ name, data }) => [name, data])),
  }
}

test('a preview names its public address, and never a code or a tracker that came with the link', async () => {
  const cup = await published(site)
  const squad = await team(site, 1)
  const { inviteLink } = await squad.leader.call('PUT /teams/:teamId/link', { params: { teamId: squad._id } })
  const addresses = {
    [`/t/${cup.slug}?fbclid=abc&code=private`]: `/t/${cup.slug}`,
    [`/TournamentDetails?id=${cup._id}`]: `/t/${cup.slug}`,
    [`/t/${cup.slug}/enter`]: `/t/${cup.slug}/enter`,
    [`/o/${cup.organizationSlug}`]: `/o/${cup.organizationSlug}`,
    [`/team/${squad._id}`]: `/team/${squad._id}`,
    [`/join?code=${inviteLink.code}`]: `/team/${squad._id}`,
    [`/p/${squad.leader.assembleId}`]: `/p/${squad.leader.assembleId}`,
    '/tournaments?game=BGMI': '/tournaments',
    '/points-table': '/points-table',
    '/pass': '/pass',
    '/?utm_source=whatsapp': '/',
  }
  for (const [asked, named] of Object.entries(addresses)) {
    const { html } = await firstResponse(asked)
    expect(/og:url" content="(.*?)"/.exec(html)?.[1], asked).toBe(site.url + named)
  }
})

test("a tournament's and an organization's page come with title, image and data, and names stay text", async () => {
  const name = '</script><b>$& "Cup"'
  const cup = await published(site, { name })
  const entries = await addTeams(cup, ['<!--<script>', 'B'])
  const open = await firstResponse(`/t/${cup.slug}`)
  expect([open.title, open.answers['GET /tournaments/:id'].name]).toEqual([
    '&#60;/script&#62;&#60;b&#62;$&#38; &#34;Cup&#34;',
    name,
  ])

  await playMatch(cup, (await draw(cup))[0], entries)
  const live = await firstResponse(`/t/${cup.slug}`)
  const host = await firstResponse(`/o/${cup.organizationSlug}`)
  expect(live.answers['GET /tournaments/:id/standings'].rows.map(({ total }) => total)).toEqual([10, 6])
  expect([host.title, host.answers['GET /admin/getTournamentMatches'].total]).toEqual([
    `${cup.organizationName} on Assemble`,
    1,
  ])
  for (const { html, image } of [open, live, host]) {
    expect([/<b>|<!--<s/.test(html), await sizeOf(Buffer.from(await (await fetch(image)).arrayBuffer()))]).toEqual([
      false,
      '1200×675',
    ])
  }
  expect([open.image, live.image]).toEqual([
    expect.stringContaining('/posters/tournament/'),
    expect.stringContaining('/posters/table/'),
  ])
})

test('a draft gives nothing away, in a page or an image', async () => {
  expect((await fetch(`${site.url}/t/no-such-cup`)).status).toBe(404)
  const host = await organizer(site)
  const draft = await host.call('POST /admin/createTournament', { body: tournamentDetails(site, host) })
  expect([
    (await firstResponse(`/t/${draft.slug}`)).html.includes(draft.name),
    (await fetchImage('tournament', draft)).status,
  ]).toEqual([false, 404])
})

function score(text, options = {}, at = site) {
  const body = new FormData()
  for (const part of [text].flat()) body.append('file', new File([part], 'results'))
  body.set('options', JSON.stringify(options))
  return at.visitor().try('POST /points-table', { body })
}
const make = (body) =>
  fetch(`${site.url}/api/v1/points-table/image.png`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
const SHEET = 'Team,Place,Kills,Total\nOwls,1,3,13\nKites,2,9,14'

test('the maker scores a sheet for a visitor, by a preset or their own points, and draws it', async () => {
  const totals = async (options) => (await score(SHEET, options)).data.rows.map(({ name, total }) => `${name} ${total}`)
  expect([await totals({ scoring: 'freefire' }), await totals({ placementPoints: [30], pointsPerKill: 2 })]).toEqual([
    ['Kites 18', 'Owls 15'],
    ['Owls 36', 'Kites 18'],
  ])
  const { data } = await score(SHEET)
  expect(data.warnings).toEqual(["Kites: the sheet's total is 14, but this scoring gives 15."])
  const logo = async (side) => `data:image/png;base64,${(await blank(side, side).png().toBuffer()).toString('base64')}`
  expect(
    await sizeOf(Buffer.from(await (await make({ ...data, size: 'story', logo: await logo(256) })).arrayBuffer())),
  ).toBe('1080×1920')
  for (const bad of [await logo(600), `data:image/png;base64,${btoa('<svg/>')}`])
    expect((await (await make({ ...data, logo: bad })).json()).fields.logo).toContain('PNG of up to 512')
})

test('the maker joins files, asks for unknown columns, and says what it doubts and passes over', async () => {
  const files = ['Equipo,Puesto,Bajas\nOwls,1,3\nKites,2,9', 'gg all\n2. Owls - 1\n3. Kites - 0']
  expect(await score(files)).toMatchObject({
    code: 'invalid_sheet',
    table: { headings: ['Equipo', 'Puesto', 'Bajas'], isKnown: false },
  })
  const { data } = await score(files, { columns: { team: 'Equipo', placement: 'Puesto', kills: 'Bajas' } })
  expect(data).toMatchObject({
    rows: [{ total: 20 }, { total: 20 }],
    teamCounts: [{ teams: 2 }, { teams: 2 }],
    warnings: ['Match 2, results. No team has place 1, so the match has no winner.'],
    passedOver: ['Match 2, results. Row 1: "gg all" is passed over.'],
  })
  expect((await score(Array(101).fill(SHEET))).message).toContain('100 files')
})

test('the maker draws an overall table as it is', async () => {
  const { data } = await score('Team,Total\nOwls,71\nKites,90')
  expect(data).toMatchObject({ matches: 0, figures: [], rows: [{ name: 'Kites', total: 90 }, { total: 71 }] })
  expect(await sizeOf(Buffer.from(await (await make(data)).arrayBuffer()))).toBe('1080×1080')
})

test('whatever name the reader accepts, the maker can draw', async () => {
  const { data } = await score(
    `Team,Place,Kills\nRed\x1b[31m,1,0\n\u2800,2,0\n\u202eOwls,3,0\n${'𝕂'.repeat(40)}${'y'.repeat(20)},4,0`,
  )
  expect([data.rows.length, (await make(data)).status]).toEqual([4, 200])
})

test('the maker is bounded in size, in teams, in work at once and by address', async () => {
  const many = Array.from(
    { length: 250 },
    (_, index) => `${Math.floor(index / 50) + 1},T${index},${(index % 50) + 1},0`,
  )
  expect([
    (await score('x'.repeat(2 ** 20 + 1))).message,
    (await score(['Match,Team,Place,Kills', ...many].join('\n'))).message,
    (await score('Team,Place,Kills\nA,1,x')).message,
  ]).toEqual([
    'That is too large. The limit is 1 MB',
    expect.stringContaining('more than 200 teams'),
    expect.stringMatching(/^Row 2/),
  ])
  const { data } = await score(SHEET)
  expect(new Set((await times(16, () => make(data))).map(({ status }) => status))).toEqual(new Set([200, 429]))

  const limited = await anotherSite({ RATE_LIMIT_IP_PER_MINUTE: '6000' })
  const statuses = []
  for (let count = 0; count < 61; count++) statuses.push((await score(SHEET, {}, limited)).status)
  expect(statuses).toEqual([...Array(60).fill(200), 429])
})
