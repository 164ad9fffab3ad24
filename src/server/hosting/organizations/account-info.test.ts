import { expect, test } from 'vitest'
import { blank, imageAt, upload } from '#testing/images.ts'
import { siteForFile } from '#testing/site.ts'
import { mailTo, organizer, PASSWORD, signUp } from '#testing/story.ts'

const site = siteForFile()
const of = (host) => ({ params: { id: host.organizationId } })
const save = (host, body) => host.try('PUT /organizations/:id/account', { ...of(host), body })
const read = (host) => host.call('GET /organizations/:id/account', of(host))

const bankDetails = {
  accountHolderName: 'Monsoon Arena LLP',
  accountNumber: '0012 3456 7890 1234 56',
  ifscCode: 'abcd0001234',
  branchName: 'Kothrud',
  branchAddress: 'Paud Road, Pune',
}

test('a new organization has the defaults, and saves every field as people type it', async () => {
  const host = await organizer(site)
  expect(await read(host)).toMatchObject({
    organizationType: 'Educational Institution / University / School',
    organizationSize: 'small (1 - 10)',
    bankDetails: null,
    contactMembers: [],
  })
  const member = { name: 'Asha', role: 'Finance', email: 'asha@example.com', contact: '+919876543210' }
  const asTyped = {
    name: 'Monsoon Arena',
    organizationType: 'Gaming Organization',
    organizationSize: 'large (50+)',
    bio: 'Line one\nLine two',
    websiteUrl: 'http://arena.example',
    discordUrl: 'https://discord.example/arena',
    twitchUrl: 'https://twitch.example/arena',
    instagramUrl: 'https://instagram.example/arena',
    cin: 'U12345KA2020PTC123456',
    businessState: 'Maharashtra',
    businessAddressCity: 'Pune',
    businessAddress: '4 Paud Road',
    contactMembers: [member],
  }
  const tidied = {
    youtubeUrl: ['youtube.example/@arena', 'https://youtube.example/@arena'],
    businessGSTNumber: [' 29abcde 1234f1zw', '29ABCDE1234F1ZW'],
    businessPincode: ['411 038', '411038'],
    businessContactMail: ['Desk@Arena.example ', 'desk@arena.example'],
    businessContactNumber: ['011 2345 6789', '+911123456789'],
  }
  const side = (index) => Object.fromEntries(Object.entries(tidied).map(([field, pair]) => [field, pair[index]]))
  await save(host, { ...asTyped, ...side(0) })
  expect(await read(host)).toMatchObject({ ...asTyped, ...side(1) })

  await save(host, { cin: '', twitchUrl: null })
  expect(await read(host)).toMatchObject({ ...asTyped, ...side(1), cin: null, twitchUrl: null })
})

test('bank details are encrypted at rest and masked in every answer', async () => {
  const host = await organizer(site)
  const masked = { ...bankDetails, accountNumber: '••••3456', ifscCode: 'ABCD0001234' }
  expect((await save(host, { bankDetails })).data.bankDetails).toEqual(masked)
  expect((await save(host, { bio: 'Hello' })).data.bankDetails).toEqual(masked)

  const [row] = await site.sql('select * from organization_details where organization_id = $1', [host.organizationId])
  const stored = JSON.stringify(row) + Buffer.from(row.sealed_bank_details, 'base64')
  expect(stored).not.toMatch(/001234567890123456|Monsoon|ABCD0001234|Kothrud/)
  expect(site.ctx.secrets.open('bank', row.sealed_bank_details).accountNumber).toBe('001234567890123456')
})

test('an old session needs the password to replace or remove them, and the owner is told', async () => {
  const host = await organizer(site)
  site.wait({ minutes: 10 })
  expect(await save(host, { bankDetails })).toMatchObject({ status: 200 })
  for (const next of [{ ...bankDetails, accountNumber: '999999999' }, null]) {
    expect(await save(host, { bankDetails: next })).toMatchObject({ code: 'current_password_needed' })
  }
  expect((await save(host, { bankDetails: null, currentPassword: PASSWORD })).data.bankDetails).toBeNull()
  expect((await mailTo(site, host.email, 2)).subject).toContain('bank details were changed')
})

test.each([
  [{ name: ' A ' }, 'name', 'at least 2 characters'],
  [{ organizationSize: 'huge' }, 'organizationSize', 'must be one of'],
  [{ bio: 'word '.repeat(201) }, 'bio', 'at most 200 words'],
  [{ websiteUrl: 'javascript:alert(1)' }, 'websiteUrl', 'Invalid Website URL.'],
  [{ youtubeUrl: '@arena' }, 'youtubeUrl', 'Invalid YouTube URL.'],
  [{ discordUrl: 'arena' }, 'discordUrl', 'Invalid Discord URL.'],
  [{ businessGSTNumber: '29ABCDE1234F1Z' }, 'businessGSTNumber', '15 characters'],
  [{ businessGSTNumber: '29ABCDE1284F1ZW' }, 'businessGSTNumber', 'typing mistake'],
  [{ cin: 'U12345KA2020PTC12345' }, 'cin', '21 characters'],
  [{ businessPincode: '41103' }, 'businessPincode', '6 digits'],
  [{ bankDetails: { ...bankDetails, ifscCode: 'ABCDO001234' } }, 'bankDetails.ifscCode', 'a zero'],
  [{ bankDetails: { ...bankDetails, accountNumber: '••••3456' } }, 'bankDetails.accountNumber', '9 to 18 digits'],
  [{ bankDetails: { ...bankDetails, branchName: '' } }, 'bankDetails.branchName', 'required'],
  [
    { contactMembers: [{ name: 'A', role: 'B', email: 'c', contact: '9876543210' }] },
    'contactMembers.0.email',
    'Invalid',
  ],
])('case %#: a fault is named at its field', async (body, field, message) => {
  expect((await save(await organizer(site), body)).fields).toEqual({ [field]: expect.stringContaining(message) })
})

test.each([
  ['logo', 256, 256],
  ['banner', 1200, 300],
])('a %s is cut to its shape, from a large picture or a small one', async (use, width, height) => {
  const host = await organizer(site)
  for (const picture of [blank(2000, 3000), blank(90, 40)]) {
    await upload(host, 'PUT /organizations/:id/images/:use', await picture.png().toBuffer(), {
      params: { id: host.organizationId, use },
    })
    expect(await imageAt(site, (await read(host))[`${use}Url`])).toMatchObject({ width, height })
  }
})

test('only the owner reads or changes any of it', async () => {
  const { organizationId } = await organizer(site)
  const referee = await signUp(site)
  await site.sql(`insert into staff values ($1, $2, 'referee')`, [organizationId, referee.id])
  const params = { id: organizationId, use: 'logo' }
  for (const person of [referee, await organizer(site)]) {
    const answers = [
      await person.try('GET /organizations/:id/account', { params }),
      await person.try('PUT /organizations/:id/account', { params, body: { bio: 'Mine' } }),
      await upload(person, 'PUT /organizations/:id/images/:use', await blank(9, 9).png().toBuffer(), { params }),
    ]
    expect(answers.map(({ code }) => code)).toEqual(Array(3).fill('owner_only'))
  }
})
