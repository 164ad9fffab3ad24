import { expect, test } from 'vitest'
import { startSeries } from '#testing/scrims.ts'
import { startSeason } from '#testing/seasons.ts'
import { siteForFile } from '#testing/site.ts'
import { cancel, organizer, published, tournamentDetails } from '#testing/story.ts'

const site = siteForFile()

const read = async (path) => (await fetch(site.url + path)).text()
const eventIn = (html) => JSON.parse(html.match(/ld\+json">(.*?)<\/script>/)[1])

test('the sitemap has what a stranger may come across, and robots.txt names it', async () => {
  const host = await organizer(site)
  const cup = await published(site, {}, host)
  const season = await startSeason(host)
  const series = await startSeries(site, {}, host)
  await published(site, { unlisted: true })
  await host.call('POST /admin/createTournament', { body: tournamentDetails(site, host) })

  const listed = [...(await read('/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url)
  const paths = [`/t/${cup.slug}`, `/o/${cup.organizationSlug}`, `/scrims/${series.slug}`, `/seasons/${season.slug}`]
  expect(listed).toEqual(['/tournaments', '/points-table', ...paths].map((path) => site.url + path))
  for (const url of listed) expect(await (await fetch(url)).text()).toContain(`<link rel="canonical" href="${url}">`)
  expect(await read('/robots.txt')).toContain(`Sitemap: ${site.url}/sitemap.xml`)
})

test('a tournament has one address for each language, however it was reached', async () => {
  const cup = await published(site)
  const address = `${site.url}/t/${cup.slug}`
  const english = await read(`/t/${cup._id}?tab=details&utm_source=chat`)
  expect(english).toContain(`<link rel="canonical" href="${address}">`)
  expect(english).toContain(`<link rel="alternate" hreflang="hi" href="${address}?lang=hi">`)
  const hindi = await read(`/t/${cup.slug}?lang=hi`)
  expect(hindi).toContain(`<link rel="canonical" href="${address}?lang=hi">`)
  expect(hindi).toMatch(/og:image" content="[^"]*language=hi"/)
})

test('a tournament is an online event, with its fee in rupees while it can be entered', async () => {
  const cup = await published(site, { entryFee: 4950 })
  expect(eventIn(await read(`/t/${cup.slug}`))).toMatchObject({
    '@type': 'SportsEvent',
    name: cup.name,
    startDate: cup.startsAt,
    eventStatus: 'https://schema.org/EventScheduled',
    location: { '@type': 'VirtualLocation', url: `${site.url}/t/${cup.slug}` },
    offers: { price: 49.5, priceCurrency: 'INR', availability: 'https://schema.org/InStock' },
  })
  await cancel(cup)
  const cancelled = eventIn(await read(`/t/${cup.slug}`))
  expect(cancelled.eventStatus).toBe('https://schema.org/EventCancelled')
  expect(cancelled.offers).toBeUndefined()
})
