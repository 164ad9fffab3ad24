import { expect, test } from 'vitest'
import { changes } from '#hosting/organizations/tables.ts'
import { amendments } from '#hosting/tournaments/index.ts'
import { amend } from '#testing/amendments.ts'
import { siteForFile } from '#testing/site.ts'
import { published } from '#testing/story.ts'

const site = siteForFile()
const HINDI = { 'accept-language': 'hi' }

async function amendedCup() {
  const cup = await published(site, { name: 'Monsoon Cup', slots: 16 })
  await amend(cup, { slots: 20, importantDetails: 'Phones only' })
  const params = { id: cup._id }
  async function listed(headers = {}) {
    const page = await site.visitor().call('GET /tournaments/:id/amendments', { params, headers })
    return page.amendments[0].changes
  }
  async function logged(headers = {}) {
    const organization = { id: cup.organizationId }
    const { actions } = await cup.host.call('GET /organizations/:id/changes', { params: organization, headers })
    return actions[0].text
  }
  return { listed, logged }
}

test('the list of changes, which visitors share, and the log are in the language of each reader', async () => {
  const { listed, logged } = await amendedCup()
  expect(await listed()).toEqual(['It now has 20 slots, not 16', 'The important details have changed'])
  expect(await listed(HINDI)).toEqual(['अब 16 की जगह 20 स्लॉट हैं', 'ज़रूरी बातें बदल गई हैं'])
  expect(await logged()).toBe('Edited Monsoon Cup. It now has 20 slots, not 16. The important details have changed')
  expect(await logged(HINDI)).toBe('Monsoon Cup में बदलाव किया। अब 16 की जगह 20 स्लॉट हैं। ज़रूरी बातें बदल गई हैं')
})

test('rows from before there were languages keep their English', async () => {
  const { listed, logged } = await amendedCup()
  await site.ctx.db.update(amendments).set({ words: null })
  await site.ctx.db.update(changes).set({ words: null })
  expect(await listed(HINDI)).toContain('It now has 20 slots, not 16')
  expect(await logged(HINDI)).toContain('Edited Monsoon Cup')
})
