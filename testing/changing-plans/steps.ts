import { expect } from 'vitest'
import { pick, shuffled } from '#rules/random.ts'
import { amend, letPass, setDates, startMoved } from '../amendments.ts'
import { seat, takeOut } from '../replacements.ts'
import {
  about,
  enterSolo,
  finishing,
  paymentsOf,
  payOnSandbox,
  postResult,
  unique,
  validate,
  withdraw,
} from '../story.ts'
import { addMatchWithRoom, groupOf, playing, presentIn, recordArrival, recordInvited, recordLeaving } from './event.ts'

// What can happen to an event. A step says whether it happened: the site may refuse it, or there may be nobody for it.

const anyOf = (event, things) => (things.length > 0 ? pick(event.random, things) : undefined)
const maybe = (event) => event.random() < 0.5
const inState = (event, state) => event.teams.filter((team) => team.state === state)

/** One change in three loses its answer, and is sent again. */
async function send(event, change) {
  const answer = await change()
  expect([200, 400, 409], answer.text).toContain(answer.status)
  const isRepeated = event.random() < 1 / 3
  if (isRepeated) expect((await change()).status).toBeLessThan(500)
  return answer.status === 200 && answer
}

/** A group, and either one of its teams to replace or nobody. */
function anyPlace(event, replacing) {
  const group = anyOf(event, event.openGroups)
  return { group, leaver: replacing ? anyOf(event, presentIn(group)) : undefined }
}

async function bringIn(event, team, replacing) {
  const { group, leaver } = anyPlace(event, replacing)
  if (!team || team === leaver || groupOf(event, team) === group) return false
  if (!(await send(event, () => seat(event.cup, group, { entryId: team._id, replaces: leaver?._id })))) return false
  if (leaver) recordLeaving(event, leaver, 'taken out')
  recordArrival(event, team, group)
  return true
}

async function invite(event, replacing) {
  const { group, leaver } = anyPlace(event, replacing)
  const body = { name: unique('Late '), replaces: leaver?._id, noShow: replacing && maybe(event) }
  const answer = await send(event, () => seat(event.cup, group, body))
  if (!answer) return false
  if (leaver) recordLeaving(event, leaver, 'taken out')
  const entry = answer.data.entries.find(({ name }) => name === body.name)
  recordArrival(event, await recordInvited(event, entry), group)
  return true
}

async function offerForFee(event, pays) {
  const team = anyOf(event, inState(event, 'waiting'))
  const { group, leaver } = anyPlace(event, true)
  if (!team) return false
  const body = { entryId: team._id, replaces: leaver?._id, pays: true }
  if (!(await send(event, () => seat(event.cup, group, body)))) return false
  if (leaver) recordLeaving(event, leaver, 'taken out')
  team.state = 'offered'
  if (!pays) return true
  const { data: order } = await enterSolo(event.cup, team.person)
  expect(await validate(team.person, await payOnSandbox(team.person, order))).toMatchObject({ status: 200 })
  recordArrival(event, team, group)
  return true
}

export async function postAnyResult(event, match, teams) {
  const kills = teams.map(() => Math.floor(event.random() * 7))
  const rows = finishing(shuffled(event.random, teams), kills)
  if (!(await send(event, () => postResult(event.cup, match, rows, { confirm: true })))) return false
  match.result = rows
  return true
}

export const unplayed = (event) => event.matches.filter(({ result }) => !result)

export const STEPS = {
  async 'the start moves'(event) {
    const now = await event.cup.host.call('GET /tournaments/:id', about(event.cup))
    const dates = startMoved(now, { minutes: anyOf(event, [10, 30, 150]) })
    const moveMatches = maybe(event)
    return send(event, () => setDates(event.cup, { ...dates, moveMatches }))
  },
  'the rules change'(event) {
    const rulesAndRegulations = unique('No emulators, by rule ')
    return send(event, () => amend(event.cup, { rulesAndRegulations }))
  },
  'the slots change'(event) {
    const slots = anyOf(event, [6, 7, 8, 9, 10])
    return send(event, () => amend(event.cup, { slots }))
  },
  async 'the scoring changes'(event) {
    const killPoints = event.pointsPerKill + 1
    const hasResult = event.matches.some(({ result }) => result)
    const changed = await send(event, () => amend(event.cup, { killPoints }))
    expect(Boolean(changed)).toBe(!hasResult)
    if (changed) event.pointsPerKill = killPoints
    return changed
  },
  async 'a team is renamed'(event) {
    const team = anyOf(event, event.teams)
    const name = unique('Renamed ')
    if (!(await send(event, () => event.cup.host.try('PUT /entries/:id', about(team, { name }))))) return false
    team.name = name
    return true
  },
  async 'a team withdraws'(event) {
    const team = anyOf(event, playing(event))
    if (!team) return false
    const person = team.person ?? event.cup.host
    const quote = await person.call('GET /entries/:id/withdrawal', about(team))
    if (!(await send(event, () => withdraw(person, { entryId: team._id })))) return false
    recordLeaving(event, team, 'withdrawn')
    if (quote.paid > 0) expect((await paymentsOf(person))[0].refund?.amount ?? 0).toBe(quote.refund)
    return true
  },
  async 'a team is taken out'(event) {
    const team = anyOf(event, playing(event))
    const noShow = maybe(event)
    if (!team || !(await send(event, () => takeOut(event.cup, team._id, { noShow })))) return false
    recordLeaving(event, team, 'taken out')
    return true
  },
  'a late team comes': (event) => invite(event, false),
  'a new team replaces one': (event) => invite(event, true),
  'a waiting team comes in free': (event) => bringIn(event, anyOf(event, inState(event, 'waiting')), maybe(event)),
  'a replacement pays': (event) => offerForFee(event, true),
  'a replacement does not pay': (event) => offerForFee(event, false),
  'a team that was taken out comes back': (event) => bringIn(event, anyOf(event, inState(event, 'taken out')), false),
  'a team moves, or the next best goes in': (event) => bringIn(event, anyOf(event, inState(event, 'in')), maybe(event)),
  async 'a result is posted'(event) {
    const [match] = unplayed(event).filter(({ group }) => presentIn(group).length > 1)
    if (!match) return false
    const absent = maybe(event) ? anyOf(event, presentIn(match.group)) : undefined
    const teams = presentIn(match.group).filter((team) => team !== absent)
    const isPosted = await postAnyResult(event, match, teams)
    await addMatchWithRoom(event, match.group, 10)
    return isPosted
  },
  'a result is corrected'(event) {
    const played = event.matches.filter(({ result, group }) => result && event.openGroups.includes(group))
    const match = anyOf(event, played)
    if (!match) return false
    const teams = match.result.map(({ entryId }) => ({ _id: entryId }))
    return postAnyResult(event, match, teams)
  },
  async 'time passes'(event) {
    const people = event.teams.flatMap(({ person }) => person ?? [])
    await letPass(event.site, anyOf(event, [7, 35]), event.cup.host, ...people)
    return true
  },
}
