import { expect, test } from 'vitest'
import { seedNames } from '#testing/duels.ts'
import { lobbyCup } from '#testing/lobbies.ts'
import { siteForFile } from '#testing/site.ts'
import { claim, claimCodeOf, enteredSquad } from '#testing/squads.ts'
import {
  about,
  addMatch,
  addTeams,
  cancel,
  draw,
  drawByHand,
  enterSolo,
  enterTeam,
  invite,
  namesOf,
  organizer,
  player,
  playMatch,
  published,
  signUpShort,
  team,
  teamDetails,
  tournamentDetails,
  waitInLine,
} from '#testing/story.ts'

const site = siteForFile()

/** Makes each call that an opening answered, and holds that it gives the same. Gives what was answered. */
async function expectSameAsItsCalls(person, name, input = {}) {
  const answers = await person.call(name, input)
  for (const answer of answers) expect(answer.data, answer.name).toEqual(await person.call(answer.name, answer.input))
  return answers
}

const ofTournament = (person, { _id: id }, query = {}) =>
  expectSameAsItsCalls(person, 'GET /openings/tournaments/:id', { params: { id }, query })

test('an opening says what its calls would, to a player, the bench, a rival and an outsider, on every tab', async () => {
  const cup = await lobbyCup(site, 2)
  const squad = await team(site, 5)
  const rivals = await team(site)
  const outsider = await player(site)
  await invite(rivals, outsider)
  const bench = squad.members.at(-1)
  const people = [squad.leader, bench, rivals.leader, outsider]
  async function openEverything(...queries) {
    const everything = []
    for (const person of people) {
      const answers = await expectSameAsItsCalls(person, 'GET /openings/home')
      for (const query of queries) answers.push(...(await ofTournament(person, cup, query)))
      everything.push(JSON.stringify(answers))
    }
    return everything
  }

  const lineup = squad.members.slice(0, 4)
  const { data: own } = await enterTeam(cup, squad, lineup)
  await openEverything({})
  const { data: theirs } = await enterTeam(cup, rivals)
  const [third, fourth] = await addTeams(cup, ['C', 'D'])
  const groups = await drawByHand(cup, [{ _id: own.entryId }, third], [{ _id: theirs.entryId }, fourth])
  await playMatch(cup, groups[0])
  const sentAhead = async () => namesOf(await squad.leader.call('GET /openings/home')).includes('GET /tournaments/:id')
  expect(await sentAhead()).toBe(false)
  for (const [minutes, password] of [
    [5, 'released'],
    [120, 'not-yet'],
  ]) {
    const match = await addMatch(cup, groups[0], site.inMinutes(minutes))
    await cup.host.call('PUT /matches/:id/room', about(match, { roomId: '123456', password }))
  }
  await cup.host.call(
    'POST /tournaments/:id/announcements',
    about(cup, { text: 'First lobby', groupId: groups[0]._id }),
  )

  expect(await sentAhead()).toBe(true)
  const seen = await openEverything(
    {},
    { tab: 'details' },
    { tab: 'matches' },
    { tab: 'matches', groupId: groups[0]._id },
  )
  expect(seen.map((text) => text.includes('"password":"released"'))).toEqual([true, false, false, false])
  expect(seen.map((text) => text.includes('First lobby'))).toEqual([true, false, false, false])
  expect(seen.join()).not.toContain('not-yet')
})

test("it tells nothing of a draft, and knows a tournament's slug", async () => {
  const host = await organizer(site)
  const draft = await host.call('POST /admin/createTournament', { body: tournamentDetails(site, host) })
  const stranger = await player(site)
  expect(JSON.stringify(await ofTournament(stranger, draft))).not.toContain(draft._id)
  const cup = await published(site, { typedLineups: true }, host)
  const answers = await ofTournament(stranger, { _id: cup.slug })
  expect(answers.find(({ name }) => name === 'GET /tournaments/:id').data._id).toBe(cup._id)
})

test("a typed squad's claim link comes to its team, and not to a guest in its line-up", async () => {
  const cup = await published(site, { typedLineups: true })
  const squad = await enteredSquad(site, cup)
  const guest = await signUpShort(site)
  await guest.call('POST /team/create-team', { body: teamDetails() })
  const code = await claimCodeOf(squad)
  expect(await claim(guest, code, 1)).toMatchObject({ status: 200 })
  expect(JSON.stringify(await ofTournament(squad.captain, cup))).toContain(code)
  expect(JSON.stringify(await ofTournament(guest, cup))).not.toContain(code)
})

test('Home has an unfinished entry however many finished ones came after it, with its place in the line', async () => {
  const first = await player(site)
  const second = await player(site)
  const person = await player(site)
  const cup = await published(site, { mode: 'solo', slots: 2 })
  await enterSolo(cup, await player(site))
  await enterSolo(cup, first)
  for (const waiting of [second, person]) await waitInLine(cup, waiting)
  const over = await published(site, { mode: 'solo' }, cup.host)
  await enterSolo(over, person)
  await cancel(over)

  const { entries } = await person.call('GET /entries', { query: { only: 'unfinished', limit: 1 } })
  expect(entries).toMatchObject([{ tournamentId: cup._id, placeInLine: 2 }])
  const answers = await expectSameAsItsCalls(person, 'GET /openings/home')
  expect(answers.find(({ name }) => name === 'GET /entries').data.entries).toEqual(entries)
})

test("a bracket's opening brings an entrant's own duels, and neither the group's teams nor its matches", async () => {
  const cup = await published(site, { mode: 'solo', stages: [{ name: 'Cup', format: 'singleElimination' }] })
  const entrant = await player(site)
  await enterSolo(cup, entrant)
  await addTeams(cup, seedNames(3))
  const [group] = await draw(cup)
  for (const query of [{}, { tab: 'details' }, { tab: 'results', groupId: group._id }]) {
    const names = namesOf(await ofTournament(entrant, cup, query))
    expect(names).toContain('GET /stages/:id/duels')
    expect(names.filter((name) => /getGroup|getT_Idp|matches/.test(name))).toEqual([])
  }
})
