import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'
import { afterAll, beforeAll, expect, vi } from 'vitest'
import { siteForFile, test } from '#testing/site.ts'
import { PASSWORD, tournamentDetails } from '#testing/story.ts'

const received = []
let refusals = 1
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onRcptTo: (_address, _session, done) =>
    done(refusals-- > 0 ? Object.assign(new Error('Try later'), { responseCode: 451 }) : undefined),
  onData: (stream, _session, done) => text(stream).then((mail) => done(void received.push(mail))),
})
beforeAll(async () => void (await once(smtp.listen(0, '127.0.0.1'), 'listening')))
afterAll(() => smtp.close())

const site = siteForFile(() => ({
  PUBLIC_URL: 'https://play.example.com',
  APP_SECRET: 'a test secret of more than 32 characters',
  SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  DEMO: '1',
}))

test('production has no demo, inbox or sandbox, and may stand behind a proxy', async () => {
  const visitor = site.visitor()
  const list = await visitor.try('GET /admin/getTournamentMatches', { headers: { 'x-forwarded-for': '127.0.0.1' } })
  expect([list.data.total, list.headers.get('strict-transport-security')]).toEqual([
    0,
    expect.stringContaining('max-age'),
  ])
  expect(Object.keys(site.app.swagger().paths).filter((path) => path.startsWith('/dev'))).toEqual([])
  expect(await visitor.try('GET /dev/inbox')).toMatchObject({ status: 404 })
})

test('a code goes out by SMTP, after a refusal too, and its owner can host free tournaments only', async () => {
  const [host, email] = [site.visitor(), 'host@example.com']
  await host.call('POST /user/registerEmail', { body: { email } })
  const mail = await vi.waitUntil(() => received[0], { timeout: 30_000 })
  expect(mail).toMatch(/From: Assemble <no-reply@play.example.com>.*text\/plain.*text\/html/s)

  const verified = await host.try('POST /user/verifyEmail', { body: { email, otp: mail.match(/code is (\d{6})/)[1] } })
  expect(verified.headers.get('set-cookie')).toContain('Secure')
  host.token = (
    await host.call('POST /user/addRegistrationDetails', { body: { email, username: 'host', password: PASSWORD } })
  ).accessToken
  host.organizationId = (await host.call('POST /organizations', { body: { name: 'Arena' } }))._id

  async function publish(entryFee) {
    const { _id: id } = await host.call('POST /admin/createTournament', {
      body: tournamentDetails(site, host, { entryFee }),
    })
    return host.try('POST /tournaments/:id/publish', { params: { id } })
  }
  expect([(await publish(0)).status, (await publish(4900)).code]).toEqual([200, 'paid_entry_unavailable'])
  expect(await site.sql('select * from inbox_messages')).toEqual([])
})
