import { expect, onTestFinished, test, vi } from 'vitest'
import { openPass, passOf } from '#testing/passes.ts'
import { queriesDuring } from '#testing/queries.ts'
import { siteForFile } from '#testing/site.ts'
import { about, addTeams, finishing, player, postResult, published, underWay, updateDetails } from '#testing/story.ts'

const site = siteForFile()

async function visit(path, headers = {}) {
  const response = await fetch(site.url + path, { headers })
  const html = await response.text()
  const markup = html.match(/<div id="root">(.*)<noscript>/s)[1]
  return { status: response.status, headers: response.headers, html, text: markup.replace(/<[^>]*>/g, ' ') }
}

test('a live table is in the page, and a new result is in the next one', async () => {
  const { cup, match, entries } = await underWay(site, ['Thar Vipers', 'Konkan Krakens'])
  await postResult(cup, match, finishing(entries))
  expect((await visit(`/t/${cup.slug}`)).text).toMatch(/Thar Vipers.*Konkan Krakens/s)

  await postResult(cup, match, finishing(entries.toReversed()), { reason: 'The wrong way round' })
  expect((await visit(`/t/${cup.slug}`)).text).toMatch(/Konkan Krakens.*Thar Vipers/s)
})

test('an embed that names only a group comes with its table', async () => {
  const { cup, match, entries, groups } = await underWay(site, ['Thar Vipers', 'Konkan Krakens'])
  await postResult(cup, match, finishing(entries))
  expect((await visit(`/embed/${cup.slug}?group=${groups[0]._id}`)).text).toContain('Konkan Krakens')
})

test("a page that leads on to another writes nothing among the server's logs", async () => {
  const warn = vi.spyOn(console, 'warn')
  onTestFinished(() => warn.mockRestore())
  await visit(`/t/${(await published(site)).slug}/enter`)
  expect(warn).not.toHaveBeenCalled()
})

test('visitors share a page without a query, whatever tracker their links carry', async () => {
  const cup = await published(site)
  const first = await visit(`/t/${cup.slug}`)
  site.wait({ seconds: 5 })
  let later
  const queries = await queriesDuring(async () => {
    later = await Promise.all([1, 2, 3, 4, 5, 6].map((click) => visit(`/t/${cup.slug}?fbclid=${click}`)))
  })
  site.wait({ seconds: 5 })
  const ofOne = await queriesDuring(() => visit(`/t/${cup.slug}`))
  expect(ofOne).toBeGreaterThan(0)
  expect(queries).toBeLessThan(3 * ofOne)
  // The time of its rendering is in it, so the same bytes are the same rendering.
  expect(later.map(({ html }) => html)).toEqual(later.map(() => first.html))
})

test("a change to another tournament renders nothing anew, and a browser's copy stays good", async () => {
  const cup = await published(site)
  const first = await visit(`/t/${cup.slug}`)
  await addTeams(await published(site), ['Elsewhere'])
  const again = await fetch(`${site.url}/t/${cup.slug}`, { headers: { 'if-none-match': first.headers.get('etag') } })
  expect(again.status).toBe(304)
  expect(first.headers.get('vary')).toBe('accept-language, cookie, accept-encoding')
})

test('the clock alone changes a page', async () => {
  const cup = await published(site)
  expect((await visit(`/t/${cup.slug}`)).html).toContain('"status":"registration"')
  site.wait({ minutes: 601 })
  expect((await visit(`/t/${cup.slug}`)).html).toContain('"status":"closed"')
})

test('no page holds a room, a pass or its reader, whoever asks', async () => {
  const { cup, match, entries } = await underWay(site)
  const room = { roomId: '90817263', password: 'only-for-entrants', releaseAt: site.ctx.clock().toISOString() }
  await cup.host.call('PUT /matches/:id/room', about(match, room))
  const pass = await passOf(cup.host, entries[0])
  expect((await openPass(site.visitor(), pass)).text).toContain(room.password)

  const paths = ['', '?tab=matches', '?tab=details'].map((tab) => `/t/${cup.slug}${tab}`)
  for (const path of [...paths, `/embed/${cup.slug}`, `/pass?token=${pass.token}`]) {
    const { html } = await visit(path, { authorization: `Bearer ${cup.host.token}` })
    expect(html, path).toContain('data-asleep')
    for (const secret of [room.roomId, room.password, cup.host.email]) expect(html, path).not.toContain(secret)
  }
})

test('a page that its player hides is gone at once', async () => {
  const person = await player(site)
  const path = `/p/${person.assembleId}`
  expect((await visit(path)).text).toContain(person.username)
  await updateDetails(person, { pageHidden: true })
  const hidden = await visit(path)
  expect(hidden.status).toBe(404)
  expect(hidden.html).not.toContain(person.username)
})

test('a name stays text in the markup, the answers and the event markup', async () => {
  const name = `</script><img src=x> $& <title>Assemble</title>`
  const cup = await published(site, { name })
  const { html } = await visit(`/t/${cup.slug}`)
  expect(html).not.toContain('<img src=x>')
  expect(html.match(/<title>/g)).toHaveLength(1)
  expect(JSON.parse(html.match(/ld\+json">(.*?)<\/script>/)[1]).name).toBe(name)
})

test("a page with a form brings its answers, and its schemas leave the API's description alone", async () => {
  const cup = await published(site, { typedLineups: true })
  for (const path of [`/t/${cup.slug}/enter`, `/TournamentDetails?id=${cup._id}`]) {
    const { html, text } = await visit(path)
    expect(html, path).toContain('"name":"GET /tournaments/:id"')
    expect(text, path).not.toContain(cup.name)
  }
  expect((await fetch(`${site.url}/api/v1/openapi.json`)).status).toBe(200)
})

test.for([
  ['the browser', '', { 'accept-language': 'hi-IN,hi;q=0.9,en;q=0.8' }, 'hi'],
  ['the browser, where English comes first', '', { 'accept-language': 'en-IN,hi;q=0.9' }, 'en'],
  ['English, for a language that the site lacks', '', { 'accept-language': 'fr' }, 'en'],
  ['the link, over the browser', '?lang=hi', { 'accept-language': 'en' }, 'hi'],
  ['a choice, over both', '?lang=hi', { 'accept-language': 'hi', cookie: 'language=en' }, 'en'],
])('the language follows %s', async ([, query, headers, language]) => {
  const { html, text } = await visit(`/tournaments${query}`, headers)
  expect(html).toContain(`lang="${language}-IN"`)
  expect(text).toContain(language === 'hi' ? 'लॉग इन' : 'Log in')
})
