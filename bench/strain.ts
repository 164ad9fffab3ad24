import assert from 'node:assert/strict'
import sharp from 'sharp'
import { addressOf } from '#contract/base.ts'
import { hashNewPassword } from '#people/accounts/passwords.ts'
import { closeAndDraw } from '#workflows/lifecycle/index.ts'
import { bystander } from './bystander.ts'
import { burst, requestOf } from './connection.ts'
import { publish, signIn } from './data.ts'
import type { Figure } from './measure.ts'
import { call, originOf, type Site } from './site.ts'

const LOGINS = 300
const PASSWORD = 'Monsoon-at-9-sharp'
const OPERATOR = 60
const LISTS_FOR_MS = 2000

/** Two of the four are interlaced, and so have to be decoded whole. */
async function uploads(site: Site) {
  const { token } = await signIn(site.ctx)
  const picture = sharp({ create: { width: 7000, height: 7000, channels: 3, background: 'teal' } })
  const plain = await picture.clone().png().toBuffer()
  const interlaced = await picture.clone().png({ progressive: true }).toBuffer()
  function upload(png: Buffer<ArrayBuffer>) {
    const body = new FormData()
    body.set('file', new File([png], 'picture.png'))
    return call(site, token, 'POST /image/addTeamImage', { query: { use: 'screenshot' }, body })
  }
  const pictures = [plain, interlaced, plain, interlaced].map((png) => Buffer.from(png))
  return bystander(site, 'four uploads of 49 megapixels', () => Promise.all(pictures.map(upload)))
}

async function logins(site: Site) {
  const usernames = Array.from({ length: LOGINS }, (_, index) => `player${1000 + index}`)
  const passwordHash = await hashNewPassword(PASSWORD)
  const setPasswords = 'update users set password_hash = $1 where username_key = any($2)'
  await site.ctx.db.executeSql(setPasswords, [passwordHash, usernames])
  const line = `POST ${addressOf('/user/login', {})}`
  const requests = usernames.map((username) => requestOf(line, { body: { username, password: PASSWORD } }))
  return bystander(site, `${LOGINS} logins at once`, async () => {
    const { answers } = await burst(site.port, requests)
    assert.equal(answers.filter(({ status }) => status === 200).length, LOGINS)
  })
}

async function largeExport(site: Site) {
  const id = await publish(site.ctx, { teams: 20_480 })
  await site.ctx.db.executeSql('analyze entries, lineups')
  await closeAndDraw(site.ctx, id)
  const { token } = await signIn(site.ctx)
  const address = addressOf('/tournaments/:id/exports/:list', { params: { id, list: 'entries' } })
  return bystander(site, 'an xlsx export of 20,480 teams', async () => {
    const response = await fetch(originOf(site.port) + address, { headers: { authorization: `Bearer ${token}` } })
    assert.equal(response.status, 200)
    await response.arrayBuffer()
  })
}

/** One list is too short for a bystander to meet, so it is read again and again. */
async function operatorsList(site: Site) {
  const { id, token } = await signIn(site.ctx, OPERATOR)
  await site.ctx.db.executeSql('update users set is_operator = true where id = $1', [id])
  return bystander(site, "the operator's list of tournaments", async () => {
    const end = performance.now() + LISTS_FOR_MS
    while (performance.now() < end) await call(site, token, 'GET /operator/tournaments', { query: { limit: 100 } })
  })
}

/** On a process of its own, so that its memory is that of this work. */
export async function strain(site: Site): Promise<Figure[]> {
  const { stop, ...server } = await site.serveAnother()
  const taken = []
  for (const measure of [uploads, logins, largeExport, operatorsList]) taken.push(await measure({ ...site, ...server }))
  await stop()
  const most = Math.max(...taken.map(({ megabytes }) => megabytes))
  const memory: Figure = { work: 'Most memory during those four', unit: 'MB', ours: [most], target: { most: 600 } }
  return [...taken.map(({ figure }) => figure), memory]
}
