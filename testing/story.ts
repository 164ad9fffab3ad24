import { DateTime } from 'luxon'
import { vi } from 'vitest'
import { createAccount, hashNewPassword } from '#people/accounts/index.ts'
import { startSession } from '#people/accounts/sessions.ts'
import { grantOperator } from '#workflows/operator/index.ts'

// The steps that tests are told in. Each but `signUp` goes through the API, as a person's browser would.

export const PASSWORD = 'circle-closes-9'

let count = 0
export const unique = (prefix) => `${prefix}${++count}`
export const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)))

/** The newest of the first `expected` messages to an email or phone. */
export function mailTo(site, to, expected = 1) {
  return vi.waitUntil(
    async () => {
      const messages = await site.visitor().call('GET /dev/inbox', { query: { to } })
      return messages.length >= expected && messages[0]
    },
    { timeout: 30_000, interval: 20 },
  )
}

export const namesOf = (things) => things.map(({ name }) => name)
export const idsOf = (things) => things.map(({ _id }) => _id)
/** The input of a call whose path names this thing. */
export const about = ({ _id: id }, body = undefined) => ({ params: { id }, body })

export const newEmail = () => `${unique('mail')}@example.com`
export const newPhone = () => `+91${9_000_000_000 + Number(unique(''))}`
export const named = (contact) => (contact.includes('@') ? { email: contact } : { phone: contact })
export const otherThan = (code) => (code === '000000' ? '000001' : '000000')

/** Does `ask`, and gives the code that it causes to be sent to the contact. */
export async function codeAfter(site, to, ask) {
  const codes = async () => (await site.visitor().call('GET /dev/inbox', { query: { to } })).filter(({ code }) => code)
  const before = (await codes()).length
  await ask()
  const latest = async () => (await codes()).slice(0, -before || undefined)[0]?.code
  return vi.waitUntil(latest, { timeout: 30_000, interval: 20 })
}

export const codeFor = (site, call, contact, person = site.visitor()) =>
  codeAfter(site, contact, () => person.call(call, { body: named(contact) }))

/** A visitor who has proved an email or phone, and has yet to pick a username. */
export async function verified(site, contact) {
  const visitor = site.visitor()
  const otp = await codeFor(site, 'POST /user/registerEmail', contact)
  await visitor.call('POST /user/verifyEmail', { body: { ...named(contact), otp } })
  return visitor
}

export async function signUpWith(site, contact, names = { username: unique('player') }) {
  const person = await verified(site, contact)
  const session = await person.call('POST /user/addRegistrationDetails', {
    body: { ...named(contact), ...names, password: PASSWORD },
  })
  return signedInAs(person, session, contact)
}

function signedInAs(person, { accessToken, user }, contact) {
  const account = { id: user._id, assembleId: user.assembleId, username: user.username, contact, ...named(contact) }
  return Object.assign(person, { token: accessToken, ...account })
}

/** The whole of sign-up over HTTP, with its code and its mail. For tests that are about those, or about their traces. */
export const signUpByCode = (site, username = unique('player')) => signUpWith(site, newEmail(), { username })

/** The short way in, over HTTP: one code, and an account without a username, a password or a game profile. */
export async function signUpShort(site, contact = newEmail()) {
  const person = site.visitor()
  const body = { ...named(contact), orRegister: true }
  const otp = await codeAfter(site, contact, () => person.call('POST /user/loginByEmail', { body }))
  const session = await person.call('POST /user/verifyLoginOTP', { body: { ...body, otp, acceptTerms: true } })
  return signedInAs(person, session, contact)
}

let passwordHash

/** A signed-in account, made by the actions behind sign-up. A site in another process gets the whole sign-up. */
export async function signUp(site, username = unique('player')) {
  if (!site.ctx) return signUpByCode(site, username)
  const email = newEmail()
  passwordHash ??= hashNewPassword(PASSWORD)
  const user = await createAccount(site.ctx, { contact: email, username }, await passwordHash)
  const session = await startSession(site.ctx, user, { keepSignedIn: true, userAgent: 'node' })
  const person = site.visitor()
  person.cookies.set('assemble_refresh', session.refreshToken)
  const account = { id: user.id, assembleId: user.assembleId, username: user.username, contact: email, email }
  return Object.assign(person, { token: session.accessToken, ...account })
}

export const logIn = (site, username, changes = {}) =>
  site.visitor().try('POST /user/login', { body: { username, password: PASSWORD, ...changes } })

export const personalDetails = {
  fullName: 'Asha Rao',
  gender: 'Female',
  age: 19,
  phone: '9876543210',
  country: 'India',
  state: 'Maharashtra',
  pincode: '411038',
  city: 'Pune',
  tagline: 'Calm under fire',
}

export async function refresh(...people) {
  for (const person of people) person.token = (await person.call('POST /user/refresh')).accessToken
}

export function saveUid(person, game = 'BGMI', gameId = unique('51000000')) {
  const body = { gameId, inGameName: person.username, level: 40, rank: 'Gold', csRank: 'Gold' }
  return person.call(`POST /gamingInfo/${game.toLowerCase()}`, { body })
}

export async function player(site, game = 'BGMI') {
  const person = await signUp(site)
  await saveUid(person, game)
  return person
}

export const teamDetails = (teamForWhichGame = 'BGMI') => ({
  teamName: unique('Team '),
  tagline: 'First in, last out',
  description: 'Evenings and weekends.',
  teamForWhichGame,
  logoUrl: '/api/v1/artwork/logo?name=a',
  bannerUrl: '/api/v1/artwork/banner?name=a',
})

export const invite = (team, person) =>
  team.leader.try('PUT /team/send-join-invite', { query: { teamId: team._id, userId: person.id } })

export const answerInvite = (team, person, responseToReq = 'accept') =>
  person.try('PUT /team/accept-reject-inites', {
    query: { teamId: team._id, userId: person.id },
    body: { responseToReq },
  })

export async function join(team, person) {
  await invite(team, person)
  const { status, text } = await answerInvite(team, person)
  if (status !== 200) throw new Error(`${person.username} could not join: ${text}`)
  team.members.push(person)
  return person
}

export async function team(site, size = 4, game = 'BGMI') {
  const [leader, ...others] = await times(size, () => player(site, game))
  const made = {
    ...(await leader.call('POST /team/create-team', { body: teamDetails(game) })),
    leader,
    members: [leader],
  }
  for (const person of others) await join(made, person)
  return made
}

export async function organizer(site) {
  const person = await signUp(site, unique('host'))
  const { _id } = await person.call('POST /organizations', { body: { name: unique('Arena ') } })
  return Object.assign(person, { organizationId: _id })
}

/** The six date and time fields, from minutes after now. */
export function schedule(site, { opens = -60, closes = 600, starts = closes + 60 } = {}) {
  const fields = Object.entries({ registrationStart: opens, registrationEnd: closes, scheduled: starts }).flatMap(
    ([field, minutes]) => {
      const time = DateTime.fromISO(site.inMinutes(minutes), { zone: 'Asia/Kolkata' })
      return [
        [`${field}Date`, time.toISODate()],
        [`${field}Time`, time.toFormat('HH:mm')],
      ]
    },
  )
  return Object.fromEntries(fields)
}

export function tournamentDetails(site, host, changes = {}) {
  const basics = {
    organizationId: host.organizationId,
    name: unique('Cup '),
    game: 'BGMI',
    mode: 'squad',
    slots: 16,
    entryFee: 0,
  }
  return { ...basics, ...schedule(site), ...changes }
}

export async function published(site, changes = {}, given = undefined) {
  const host = given ?? (await organizer(site))
  const { _id: id } = await host.call('POST /admin/createTournament', { body: tournamentDetails(site, host, changes) })
  return { ...(await host.call('POST /tournaments/:id/publish', { params: { id } })), host, params: { id } }
}

export const slotsTaken = async (cup) => (await cup.host.call('GET /tournaments/:id', cup)).slotsTaken

export const addTeams = (cup, names, entersAt = undefined) =>
  cup.host.call('POST /tournaments/:id/entries', { ...cup, body: { teams: names.map((name) => ({ name })), entersAt } })

export const enterSolo = (cup, person, asked = {}) =>
  person.try('POST /payment/create-order', { body: { tournamentId: cup._id, ...asked } })

export const enterTeam = (cup, team, lineup = undefined) =>
  team.leader.try('POST /payment/create-order-sd', {
    body: { tournamentId: cup._id, teamId: team._id, lineup: lineup?.map(({ id }) => id) },
  })

export const payOnSandbox = (person, { orderId }, outcome = 'captured') =>
  person.call('POST /dev/gateway/orders/:orderId/payments', { params: { orderId }, body: { outcome } })

export const validate = (person, proof) => person.try('POST /payment/validate-payment', { body: proof })

export const draw = (cup, how = {}) =>
  cup.host.call('POST /admin/createGroup', { body: { tournamentId: cup._id, ...how } })

/** Draws the groups as given, each as its entries in slot order. */
export const drawByHand = (cup, ...groups) => draw(cup, { groups: groups.map(idsOf) })

export const nextDraw = (cup) => cup.host.try('GET /tournaments/:id/next-draw', cup)

export const addMatch = (cup, group, startsAt = new Date().toISOString(), map = 'Erangel') =>
  cup.host.call('POST /groups/:id/matches', { params: { id: group._id }, body: { map, startsAt } })

/** Rows of a result for entries in finishing order, with the kills of the first few. */
export const finishing = (entries, kills = []) =>
  entries.map(({ _id }, index) => ({ entryId: _id, placement: index + 1, kills: kills[index] ?? 0 }))

export const postResult = (cup, match, rows, more = {}, person = cup.host) =>
  person.try('POST /admin/postTResult', { body: { tournamentId: cup._id, matchId: match._id, rows, ...more } })

export const standings = (site, cup, query = {}) =>
  site.visitor().call('GET /tournaments/:id/standings', { ...cup, query })

/** A drawn tournament of invited teams, with one match in its first group. */
export async function underWay(site, names = ['A', 'B', 'C', 'D'], changes = {}) {
  const cup = await published(site, changes)
  const entries = await addTeams(cup, names)
  const groups = await draw(cup)
  return { cup, entries, groups, match: await addMatch(cup, groups[0]) }
}

export const viewTeam = (team, person = team.leader) =>
  person.call('GET /team/get-team', { query: { teamId: team._id } })

export const updateDetails = (person, body) => person.try('POST /user/updateUserDetails', { body })

export const newsOf = async (person) => (await person.call('GET /notifications')).notifications.map(({ text }) => text)

/** The codes of answers that were asked for at once, in a fixed order. */
export const outcomes = async (asked) => (await Promise.all(asked)).map(({ code = 'ok' }) => code).sort()

/** Draws a tournament, and plays one match for each list of entry names in finishing order. The winner gets 5 kills. */
export async function play(cup, ...orders) {
  const [group] = await draw(cup)
  for (const order of orders) {
    const entries = order.map((name) => group.entries.find((entry) => entry.name === name))
    await postResult(cup, await addMatch(cup, group), finishing(entries, [5]))
  }
  return group
}

export const complete = (cup) => cup.host.call('POST /tournaments/:id/complete', cup)

export async function operator(site) {
  const person = await signUp(site, unique('boss'))
  await grantOperator(site.ctx, person.email)
  return person
}

export const booksOf = (cup) => cup.host.call('GET /tournaments/:id/books', cup)
export const paymentsOf = async (person) => (await person.call('GET /payments')).payments
export const entryOf = async (person) => (await person.call('GET /entries')).entries[0]
export const waitInLine = (cup, person, body = {}) => person.try('POST /tournaments/:id/waitlist', { ...cup, body })
export const withdraw = (person, { entryId: id }, body = {}) =>
  person.try('POST /entries/:id/withdrawal', { params: { id }, body })
export const cancel = (cup, person = cup.host) =>
  person.try('POST /tournaments/:id/cancel', { ...cup, body: { reason: 'The servers are down' } })

/** A new player with a slot that they have paid for, on the sandbox unless a gateway is given. */
export async function paidUp(site, cup, gateway = undefined, asked = {}) {
  const person = await player(site)
  const { data: order } = await enterSolo(cup, person, asked)
  const proof = gateway?.pay(order) ?? (await payOnSandbox(person, order))
  await person.call('POST /payment/validate-payment', { body: proof })
  return { person, order, proof, entryId: order.entryId, paymentId: proof.razorpay_payment_id }
}

export const mailsTo = (site, to) => site.visitor().call('GET /dev/inbox', { query: { to } })

export function mailAbout(site, to, subject) {
  const find = async () => (await mailsTo(site, to)).find((mail) => mail.subject.includes(subject))
  return vi.waitUntil(find, { timeout: 30_000, interval: 20 })
}

export const inviteToStaff = (host, invitee, role = 'referee') =>
  host.try('POST /organizations/:id/invitations', { params: { id: host.organizationId }, body: { invitee, role } })

/** A new member of the host's staff. */
export async function staffMember(site, host, role = 'referee') {
  const person = await signUp(site, unique(role))
  await person.call('POST /invitations/:id/acceptance', about((await inviteToStaff(host, person.username, role)).data))
  return person
}

/** Adds a match to a group and posts its result, from entries in finishing order. */
export async function playMatch(cup, group, entries = group.entries, kills = []) {
  const match = await addMatch(cup, group)
  const { status, text } = await postResult(cup, match, finishing(entries, kills))
  if (status !== 200) throw new Error(`The result was refused: ${text}`)
  return match
}

/** Every item of a list that comes in pages. */
export async function everyPage(person, call, key, input) {
  const items = []
  for (let cursor; cursor !== null; ) {
    const page = await person.call(call, { ...input, query: { ...input.query, ...(cursor && { cursor }) } })
    items.push(...page[key])
    cursor = page.nextCursor
  }
  return items
}

export const scheduleStage = (cup, stage, changes = {}) => {
  const plan = { startsAt: cup.startsAt, gapMinutes: 40, maps: ['Erangel', 'Miramar'], rooms: 1, matches: 2 }
  return cup.host.try('POST /stages/:id/matches', about(stage, { ...plan, ...changes }))
}

export const matchesIn = (cup, stage, query = {}) =>
  everyPage(cup.host, 'GET /stages/:id/matches', 'matches', { ...about(stage), query })

export const rule = (cup, stage, { _id: entryId }, kind, more = {}) =>
  cup.host.try('POST /stages/:id/rulings', about(stage, { entryId, kind, reason: 'By rule 7', ...more }))

export const revoke = (cup, ruling, body = {}) => cup.host.try('POST /rulings/:id/revocation', about(ruling, body))

export const voidMatch = (cup, match, more = {}) =>
  cup.host.try('POST /matches/:id/void', about(match, { reason: 'The server crashed', ...more }))

export const overviewOf = (cup) => cup.host.call('GET /tournaments/:id/overview', cup)
export const payoutsOf = async (cup) => (await cup.host.call('GET /tournaments/:id/payouts', cup)).payouts

/** A table as lines such as `1 A 10`: rank, name and total. */
export const tableOf = async (site, cup, query = {}) =>
  (await standings(site, cup, query)).rows.map(({ rank, name, total }) => `${rank} ${name} ${total}`)

/** The log of the host's organization, newest first, as `who: what`. */
export async function changesOf(host, query = {}) {
  const { actions } = await host.call('GET /organizations/:id/changes', { params: { id: host.organizationId }, query })
  return actions.map(({ by, text }) => `${by}: ${text}`)
}

export async function exported({ host, _id }, list, query = {}) {
  const address = `${host.url}/api/v1/tournaments/${_id}/exports/${list}?${new URLSearchParams(query)}`
  const response = await fetch(address, { headers: { authorization: `Bearer ${host.token}` } })
  if (!response.ok) throw new Error(`The export was refused: ${await response.text()}`)
  return Buffer.from(await response.arrayBuffer())
}

/** Sends a sheet, or a list of them, to a tournament's first stage: to `sheet-preview`, or to `sheet` to save it. */
export function sendSheet(cup, step, content, options = {}) {
  const body = new FormData()
  body.set('options', JSON.stringify(options))
  for (const [index, part] of [content].flat().entries()) body.append('file', new File([part], `results-${index + 1}`))
  return cup.host.try(`POST /stages/:id/${step}`, about(cup.stages[0], body))
}
