import { expect, vi } from 'vitest'
import { fakeSmtp } from '#testing/providers.ts'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'
import { PASSWORD, tournamentDetails } from '#testing/story.ts'

const smtp = fakeSmtp()
const site = siteForFile(() => ({
  PUBLIC_URL: 'https://play.example.com',
  APP_SECRET: 'a test secret of more than 32 characters',
  ...smtp.settings(),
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

test('without their providers, phone and Google say that they are unavailable', async () => {
  const answers = [
    await site.visitor().try('POST /user/loginByEmail', { body: { phone: '9876543210' } }),
    await site.visitor().try('POST /user/googleAuth', { body: { code: 'any' } }),
  ]
  expect(answers.map(({ message }) => message)).toEqual(Array(2).fill('Option Currently Unavailable'))
})

test('a code goes out by SMTP, and its owner can host free tournaments only', async () => {
  const host = site.visitor()
  const email = 'host@example.com'
  await host.call('POST /user/registerEmail', { body: { email } })
  const mail = await vi.waitUntil(() => smtp.received[0]?.source, { timeout: 30_000 })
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
