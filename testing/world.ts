import { randomUUID } from 'node:crypto'
import { makeKey } from './api-keys.ts'
import { duelsOf } from './duels.ts'
import { blank, upload } from './images.ts'
import { choicesOf } from './openapi.ts'
import { startSeries } from './scrims.ts'
import { countTournament, startSeason } from './seasons.ts'
import {
  about,
  addMatch,
  addTeams,
  complete,
  draw,
  enterTeam,
  idsOf,
  invite,
  inviteToStaff,
  operator,
  organizer,
  PASSWORD,
  payOnSandbox,
  payoutsOf,
  player,
  playMatch,
  published,
  rule,
  schedule,
  staffMember,
  team,
  tournamentDetails,
  validate,
} from './story.ts'
import { ladderDetails, setUpTiers } from './tiers.ts'

export const ROOM = { roomId: '7654321', password: 'chicken-dinner' }

export const ANNOUNCEMENT = 'Join the room by ten'
export const DISPUTE = 'We had nine kills'

/** One of everything, all of one organization and one team, for the tests that go through every call. */
export async function oneOfEverything(site) {
  const [duo, invitee, boss] = await Promise.all([team(site, 2), player(site), operator(site)])
  const questions = [{ key: 'card', label: 'College ID', kind: 'image' }]
  const plan = { mode: 'duo', entryFee: 4900, questions, prizePool: [{ rank: 1, amount: 5000 }] }
  const open = await published(site, plan)
  const { host } = open
  const { _id: draftId } = await host.call('POST /admin/createTournament', { body: tournamentDetails(site, host) })
  const live = await published(site, plan, host)
  const over = await published(site, plan, host)

  async function enter(cup) {
    const proof = await payOnSandbox(duo.leader, (await enterTeam(cup, duo)).data)
    return { proof, entry: (await validate(duo.leader, proof)).data, guest: (await addTeams(cup, ['Guests']))[0] }
  }
  const picture = await blank(300, 300).png().toBuffer()
  const { data: card } = await upload(duo.leader, 'POST /tournaments/:id/answer-images', picture, about(open))
  await duo.leader.call('POST /payment/create-order-sd', {
    body: { tournamentId: open._id, teamId: duo._id, answers: { card: card._id } },
  })
  const entered = await enter(open)
  await enter(over)
  const [finalists] = await draw(over)
  await playMatch(
    over,
    finalists,
    finalists.entries.toSorted((a, b) => b.name.localeCompare(a.name)),
  )
  await complete(over)

  const knockout = await published(site, { ...plan, stages: [{ name: 'Cup', format: 'singleElimination' }] }, host)
  await enter(knockout)
  const [bracket] = await draw(knockout)
  const [duel] = await duelsOf(knockout, {}, knockout.stages[0])
  await host.call('PUT /duels/:id/room', about(duel, ROOM))
  await host.call('POST /duels/:id/messages', about(duel, { text: ANNOUNCEMENT }))

  const { entry, guest } = await enter(live)
  const [group] = await draw(live)
  const match = await playMatch(live, group, [entry, guest], [7, 2])
  await host.call('PUT /matches/:id/room', about(await addMatch(live, group), ROOM))
  await host.call('POST /tournaments/:id/announcements', about(live, { text: ANNOUNCEMENT }))
  await invite(duo, invitee)
  const referee = await staffMember(site, host)
  for (const own of [group, bracket]) await host.call('PUT /groups/:id/referees', about(own, { userIds: [referee.id] }))
  const { data: image } = await upload(duo.leader, 'POST /image/addImage', picture)

  const season = await startSeason(host)
  await countTournament(season, over)

  /** By the word before `:id` in a path. */
  const things = {
    tournaments: live,
    featured: live,
    stages: live.stages[0],
    groups: group,
    matches: match,
    duels: duel,
    entries: entry,
    images: card,
    organizations: { _id: host.organizationId },
    accounts: { _id: invitee.id },
    jobs: { _id: randomUUID() },
    sessions: (await duo.members[1].call('GET /sessions'))[0],
    invitations: (await inviteToStaff(host, invitee.username)).data,
    disputes: await duo.leader.call('POST /matches/:id/disputes', about(match, { text: DISPUTE })),
    rulings: (await rule(live, live.stages[0], guest, 'bonus', { points: 1 })).data,
    payouts: (await payoutsOf(over))[0],
    scrims: await startSeries(site, {}, host),
    ladders: await setUpTiers(host),
    seasons: season,
    bans: await host.call('POST /organizations/:id/bans', {
      params: { id: host.organizationId },
      body: { reason: 'Hacks', game: 'BGMI', gameUid: '5999999999' },
    }),
  }
  /** By the name of a field. */
  const texts = {
    ...schedule(site),
    ...entered.proof,
    ...ROOM,
    password: PASSWORD,
    newPassword: PASSWORD,
    otp: '123456',
    organizationId: host.organizationId,
    tournamentId: live._id,
    stageId: live.stages[0]._id,
    groupId: group._id,
    matchId: match._id,
    entryId: entry._id,
    teamId: duo._id,
    userId: duo.members[1].id,
    assembleId: invitee.assembleId,
    keyId: (await makeKey(site, host, 'referee'))._id,
    orderId: entered.proof.razorpay_order_id,
    paymentId: entered.proof.razorpay_payment_id,
    hash: image.url.split('/').at(-1),
    email: 'someone@example.com',
    phone: '9876543210',
    pincode: '411038',
    eduPinCode: '411038',
    upiId: 'asha@okbank',
    pan: 'ABCPE1234F',
    country: 'India',
    state: 'Maharashtra',
    eduState: 'Maharashtra',
    map: 'Erangel',
    maps: 'Erangel',
    startsAt: live.startsAt,
    gameId: '5123456789',
    riotId: 'Asha#1234',
    logoUrl: image.url,
    bannerUrl: image.url,
    opensTime: '12:00',
    startsTime: '21:00',
    invitee: boss.username,
    upTo: '1',
    language: 'en',
    rank: 'Gold',
    csRank: 'Gold',
    competitiveTier: 'Gold',
    role: 'referee',
    mode: 'duo',
    kind: 'tie',
    reference: 'UTR123456',
    endpoint: 'https://fcm.googleapis.com/send/1',
  }
  const { data: unwanted } = await inviteToStaff(await organizer(site), invitee.username)
  const people = { host, referee, boss, invitee, leader: duo.leader, mate: duo.members[1] }
  return {
    ...people,
    things,
    texts,
    entered,
    guest,
    unwanted,
    placed: finalists.entries,
    cups: { draft: { _id: draftId }, open, live, over, knockout },
  }
}

/** The least that a schema takes, made of the world's own things. */
export function sampleOf(world, schema, name) {
  const [
    { type, enum: choices, const: only, properties, required = [], items, minItems = 1, minimum = 1, maximum, pattern },
  ] = choicesOf(schema)
  if (choices || only) return only ?? choices.find((choice) => choice === world.texts[name]) ?? choices[0]
  if (type === 'object') return Object.fromEntries(required.map((key) => [key, sampleOf(world, properties[key], key)]))
  if (type === 'array')
    return Array.from({ length: schema.prefixItems?.length ?? minItems }, () =>
      sampleOf(world, items ?? schema.prefixItems[0], name),
    )
  if (type === 'integer' || type === 'number') return Math.min(Math.max(minimum, 1), maximum ?? Infinity)
  if (type === 'boolean') return true
  return world.texts[name] ?? (pattern?.includes('{12}') ? world.texts.entryId : 'Sample')
}

/** An input that passes the call's schema, and names things that exist. */
export function inputFor(world, name, { input, takes }) {
  const sample = Object.fromEntries(Object.entries(input).map(([part, schema]) => [part, sampleOf(world, schema)]))
  const { params, query, body } = sample
  const { texts, things, cups, entered } = world
  if (params.id) params.id = (things[/(\w+)\/:id/.exec(name)?.[1]] ?? cups.live)._id
  for (const key of ['teamId', 'tournamentId', 'email']) if (input.body?.properties[key]) body[key] = texts[key]
  const particular = [
    [/staff\/:userId/, params, { userId: world.referee.id }],
    [/invites\/:userId|requests\/:userId/, params, { userId: world.invitee.id }],
    [/user\/:userId/, params, { userId: world.leader.id }],
    [/accept-reject-inites|join-team-req/, query, { userId: world.invitee.id }],
    [/update-team-leader/, body, { userId: world.mate.id }],
    [/tournaments\/:id\/(own-)?certificates/, params, { id: cups.over._id }],
    [/ledger.csv/, query, { tournamentId: texts.tournamentId }],
    [/create-order/, body, { tournamentId: cups.open._id }],
    [/entries\/:id\/(withdrawal|lineup|rejection)/, params, { id: entered.entry._id }],
    [/DELETE \/entries\/:id$/, params, { id: entered.guest._id }],
    [/tournaments\/:id\/(terms|plan|approvals|waitlist|cancel)|POST .*:id\/entries/, params, { id: cups.open._id }],
    [/seasons\/:id\/scrims/, params, { seriesId: things.scrims._id }],
    [/seasons\/:id\/teams/, params, { entryId: world.placed[0]._id }],
    [/seasons\/:id\/merges/, body, { entryIds: idsOf(world.placed) }],
    [/seasons\/:id\/splits/, body, { entryIds: [world.placed[0]._id] }],
    [/seasons\/:id\/invitations/, body, { tournamentId: cups.open._id }],
    [/placements/, params, { id: cups.over._id }],
    [/PUT \/tournaments\/:id$/, params, { id: cups.draft._id }],
    [/createTournament|terms|PUT \/tournaments\/:id$/, body, { entryFee: 4900 }],
    [/createTournament|plan|PUT \/tournaments\/:id$|scrims/, body, { slots: 16 }],
    [/update-team-info|updateUserDetails/, body, { tagline: 'Sample' }],
    [/addRegistrationDetails/, body, { username: 'Sample' }],
    [/entries\/:id\/lineup/, body, { lineup: [world.leader.id, world.mate.id] }],
    [/createTournament|PUT \/tournaments\/:id$/, body, { mode: texts.mode }],
    [/clashofclans/, body, { gameId: '#2PP' }],
    [/codm/, body, { rank: 'Elite' }],
    [/DELETE \/invitations/, params, { id: world.unwanted._id }],
    [/groups\/:id\/slots/, body, { name: 'Latecomers' }],
    [/organizations\/:id\/bans/, body, { game: 'BGMI', gameUid: '5999999998' }],
    [/(organizations\/:id\/ladders|PUT \/ladders)/, body, ladderDetails()],
    [/POST \/ladders\/:id\/members/, body, { tierId: things.ladders.tiers[0]._id, teams: [{ name: 'Guests' }] }],
    [/POST \/ladders\/:id\/(moves|skipped)/, body, { week: '2027-01-04' }],
    [/referees/, body, { userIds: [world.referee.id] }],
    [/POST .*announcements/, body, { stageId: texts.stageId }],
    [/content\/:kind/, params, { id: world.invitee.id }],
    [/swaps/, body, { entryIds: [texts.entryId, world.guest._id] }],
    [/matches\/:id\/reading/, query, { pages: '0'.repeat(64) }],
    [/PUT \/duels\/:id\/result/, body, { games: [[13, 7]] }],
    [/stages\/:id\/(duels|rounds)/, params, { id: cups.knockout.stages[0]._id }],
    [/postTResult/, body, { rows: [{ entryId: texts.entryId, placement: 1, kills: 3 }] }],
  ]
  for (const [calls, part, values] of particular) if (calls.test(name)) Object.assign(part ?? {}, values)
  if (takes !== 'multipart/form-data') return sample
  const form = new FormData()
  form.set('file', new File(['Team,Place,Kills\nGuests,1,3\n'], 'results.csv'))
  return { ...sample, body: form }
}
