import { afterAll, beforeAll, expect } from 'vitest'
import { POSTGRES_URL } from '#testing/machine.ts'
import { siteForFile, startSite, testOnPostgres as test } from '#testing/site.ts'
import { claim, claimCodeOf, enteredSquad, enterSquad, playersOf, typedPlayer, typedSquad } from '#testing/squads.ts'
import { outcomes, published, signUpShort, slotsTaken, times } from '#testing/story.ts'

const site = siteForFile()
let second

beforeAll(async () => {
  if (POSTGRES_URL) second = await startSite(site.settings)
})
afterAll(() => second?.stop())

const RIVALS = 8
const typedCup = () => published(site, { typedLineups: true })
const throughTwoServers = (people) => people.map((person, index) => (index % 2 ? person.at(second.url) : person))
const newPeople = async () => throughTwoServers(await times(RIVALS, () => signUpShort(site)))
const oneWinner = (refusal) => ['ok', ...Array(RIVALS - 1).fill(refusal)].sort()

test('of captains who type one UID at once, one gets in', async () => {
  const cup = await typedCup()
  const star = typedPlayer()
  const captains = await newPeople()
  const withStar = () => ({ ...typedSquad(), players: [...typedSquad(3).players, star] })

  const answers = await outcomes(captains.map((captain) => enterSquad(cup, captain, withStar())))
  expect(answers).toEqual(oneWinner('player_already_entered'))
  expect(await slotsTaken(cup)).toBe(1)
})

test('captains of one in-game name who enter at once all get in', async () => {
  const cup = await published(site, { typedLineups: true, mode: 'solo' })
  const people = await newPeople()
  const namesake = () => ({ players: [{ ...typedPlayer(), inGameName: 'Namesake' }] })

  const answers = await outcomes(people.map((person) => enterSquad(cup, person, namesake())))
  expect(answers).toEqual(Array(RIVALS).fill('ok'))
})

test('a captain who taps twice, on two phones, gets one team and one slot', async () => {
  const cup = await typedCup()
  const squad = typedSquad()
  const phones = throughTwoServers(Array(RIVALS).fill(await signUpShort(site)))

  expect(await outcomes(phones.map((phone) => enterSquad(cup, phone, squad)))).toEqual(oneWinner('already_registered'))
  expect((await phones[0].call('GET /user')).teamInfo).toHaveLength(1)
})

test('of people who claim one place at once, one gets it and joins the team', async () => {
  const entered = await enteredSquad(site, await typedCup())
  const code = await claimCodeOf(entered)
  const { places } = await site.visitor().call('GET /claim', { query: { code } })
  const people = await newPeople()

  const claims = people.map((person) => person.try('POST /claim', { body: { code, place: places[1].key } }))
  expect(await outcomes(claims)).toEqual(oneWinner('place_taken'))
  const profiles = await Promise.all(people.map((person) => person.call('GET /user')))
  const members = profiles.filter(({ teamInfo }) => teamInfo.length > 0).map(({ _id }) => _id)
  expect(members).toEqual([(await playersOf(entered))[1].userId])
})

test('a person who claims every place at once gets one', async () => {
  const entered = await enteredSquad(site, await typedCup())
  const code = await claimCodeOf(entered)
  const { places } = await site.visitor().call('GET /claim', { query: { code } })
  const phones = throughTwoServers(Array(3).fill(await signUpShort(site)))

  const claims = phones.map((phone, index) =>
    phone.try('POST /claim', { body: { code, place: places[index + 1].key } }),
  )
  expect(await outcomes(claims)).toEqual(['has_place', 'has_place', 'ok'])
})

test('squads in two tournaments all claim at once, some by the link of each', async () => {
  const cups = [await typedCup(), await typedCup()]
  const claims = []
  for (const first of await times(6, () => enteredSquad(site, cups[0]))) {
    const { data: order } = await enterSquad(cups[1], first.captain, first)
    const codes = [await claimCodeOf(first), await claimCodeOf({ ...first, _id: order.entryId })]
    for (const position of [1, 2, 3]) claims.push([await signUpShort(site), codes[claims.length % 2], position])
  }
  const answers = await outcomes(claims.map((asked) => claim(...asked)))

  expect(answers).toEqual(Array(18).fill('ok'))
  for (const [mate] of claims) expect((await mate.call('GET /entries')).entries).toHaveLength(2)
})
