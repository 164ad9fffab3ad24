import { expect } from 'vitest'
import { assemble } from '#testing/command.ts'
import { fakeSmtp } from '#testing/providers.ts'
import { fakeRazorpay } from '#testing/razorpay.ts'
import { anotherSite, startSite, testOnPostgres as test } from '#testing/site.ts'
import { enterSolo, organizer, player, signUp, tournamentDetails, validate } from '#testing/story.ts'

const smtp = fakeSmtp()
const razorpay = fakeRazorpay()
const bankDetails = {
  accountHolderName: 'Arena',
  accountNumber: '123456789012',
  ifscCode: 'HDFC0001234',
  branchName: 'Pune',
  branchAddress: 'FC Road',
}

test('in production a fee needs the operator and a bank account, and the commands work beside the server', async ({
  onTestFinished,
}) => {
  // The accounts are made in local mode, whose inbox has their codes.
  const local = await anotherSite({ APP_SECRET: 'a test secret of more than 32 characters' })
  const people = [await organizer(local), await signUp(local), await player(local), await player(local)]
  await local.stop()
  const settings = {
    ...local.settings,
    PUBLIC_URL: 'https://play.example.com',
    ...smtp.settings(),
    ...razorpay.settings(),
  }
  const site = await startSite(settings)
  onTestFinished(site.stop)
  const [host, boss, first, second] = people.map((person) => person.at(site.url))
  const run = (...args) => assemble(args, settings).exited
  expect(await run('operator', 'grant', 'nobody@example.com')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No account has'),
  })
  expect(await run('operator', 'grant', boss.email.toUpperCase())).toMatchObject({ code: 0, stderr: '' })

  const draft = (entryFee) =>
    host.call('POST /admin/createTournament', { body: tournamentDetails(site, host, { mode: 'solo', entryFee }) })
  const publish = ({ _id: id }) => host.try('POST /tournaments/:id/publish', { params: { id } })
  const cup = await draft(4900)
  const free = await draft(0)
  const params = { id: host.organizationId }
  await publish(free)
  const addFee = await host.try('PUT /tournaments/:id/terms', { params: { id: free._id }, body: { entryFee: 100 } })
  expect([(await publish(cup)).code, addFee.code]).toEqual(['paid_entry_off', 'paid_entry_off'])
  await boss.call('PUT /operator/organizations/:id/paid-entry', {
    params,
    body: { registrationReference: 'OG/27/114' },
  })
  expect((await publish(cup)).code).toBe('bank_details_needed')
  await host.call('PUT /organizations/:id/account', { params, body: { bankDetails } })
  expect((await publish(cup)).status).toBe(200)
  expect(await boss.call('GET /operator/organizations/:id/bank', { params })).toEqual(bankDetails)

  const { data: order } = await enterSolo(cup, first)
  await boss.call('DELETE /operator/organizations/:id/paid-entry', { params })
  expect((await enterSolo(cup, second)).code).toBe('paid_entry_off')
  const proof = razorpay.pay(order)
  expect((await validate(first, proof)).data.status).toBe('confirmed')
  await expect
    .poll(() => smtp.received.map(({ source }) => source).join())
    .toContain('<a href=3D"https://play.example.com/receipt')
  expect((await boss.call('GET /operator/log')).actions.map(({ text }) => text)).toEqual(
    [/is off/, /^Read the bank/, /registered as OG.27.114/, /an operator/].map((text) => expect.stringMatching(text)),
  )

  expect(await run('audit')).toEqual({
    code: 0,
    stdout: expect.stringContaining('1 order at the gateway. Nothing is off'),
    stderr: '',
  })
  razorpay.refund(proof.razorpay_payment_id, 4900)
  expect(await run('audit')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${proof.razorpay_payment_id}, refunded: ₹0 here, ₹49 at the gateway`),
  })
})
