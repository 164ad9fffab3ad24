import { seededRandom } from '#rules/random.ts'
import { passOf } from '../passes.ts'
import { setRoom } from '../replacements.ts'
import { addMatch, addTeams, drawByHand, paidUp, player, published, schedule, unique, waitInLine } from '../story.ts'

// A paid event in play, and the test's own record of it. The record learns only whether a change was accepted.

export const LOBBY_SIZE = 5
const PAYERS = 7
const WAITERS = 6

export async function openEvent(site, seed) {
  const cup = await published(site, {
    mode: 'solo',
    slots: PAYERS + 1,
    lobbySize: LOBBY_SIZE,
    entryFee: 4900,
    refundPercent: 50,
    prizePool: [
      { rank: 1, amount: 10_000 },
      { rank: 2, amount: 5000 },
    ],
    stages: [{ name: 'Qualifier', advancePerGroup: 2 }, { name: 'Final' }],
    ...schedule(site, { closes: 5, starts: 10 }),
  })
  const event = { site, cup, random: seededRandom(seed), teams: [], groups: [], matches: [], pointsPerKill: 1 }
  for (let count = 0; count < PAYERS; count++) {
    const { person, entryId } = await paidUp(site, cup)
    event.teams.push({ _id: entryId, name: person.username, person, state: 'in' })
  }
  const [guest] = await addTeams(cup, [unique('Guest ')])
  await recordInvited(event, guest)
  const seated = [...event.teams]
  for (let count = 0; count < WAITERS; count++) {
    const person = await player(site)
    const { data } = await waitInLine(cup, person)
    event.teams.push({ _id: data._id, name: person.username, person, state: 'waiting' })
  }
  await recordDraw(event, await drawByHand(cup, seated.slice(0, 4), seated.slice(4)))
  return event
}

export async function recordInvited(event, { _id, name }) {
  const pass = await passOf(event.cup.host, { _id })
  const team = { _id, name, pass, state: 'in', joinsFinal: event.openGroups?.length === 1 }
  event.teams.push(team)
  return team
}

/** `members` are all who belong to a group's table, with those who have left. */
export async function recordDraw(event, drawn) {
  event.openGroups = drawn.map(({ _id, stageId, entries }) => {
    const members = event.teams.filter((team) => entries.some((entry) => entry._id === team._id))
    return { _id, stageId, members: new Set(members), left: new Set() }
  })
  event.groups.push(...event.openGroups)
  for (const group of event.openGroups) {
    for (const minutes of [10, 50]) await addMatchWithRoom(event, group, minutes)
  }
}

export async function addMatchWithRoom(event, group, inMinutes) {
  const match = await addMatch(event.cup, group, event.site.inMinutes(inMinutes))
  const password = `${unique('secret')}x`
  await setRoom(event.cup, match, password)
  event.matches.push({ _id: match._id, group, password, result: null })
}

export const presentIn = (group) => [...group.members].filter((team) => !group.left.has(team))
export const groupOf = (event, team) => event.openGroups.find((group) => presentIn(group).includes(team))
export const playing = (event) => event.openGroups.flatMap(presentIn)

export function recordLeaving(event, team, state) {
  groupOf(event, team).left.add(team)
  team.state = state
}

export function recordArrival(event, team, group) {
  for (const other of event.openGroups) {
    other.members.delete(team)
    other.left.delete(team)
  }
  group.members.add(team)
  team.state = 'in'
}
