import { expect } from 'vitest'
import { openPass } from '../passes.ts'
import { auditFindings, roomsOf } from '../replacements.ts'
import { about, idsOf, standings } from '../story.ts'
import { LOBBY_SIZE, presentIn } from './event.ts'

// What must hold after every change. Each compares the site with the test's own record.

const PLACE_POINTS = [10, 6, 5, 4, 3]

export async function expectNothingOversold({ site, cup, groups, teams }) {
  const drawn = await cup.host.call('GET /admin/getGroup', { query: { tournamentId: cup._id } })
  for (const group of groups) {
    const { entries } = drawn.find(({ _id }) => _id === group._id)
    expect(idsOf(entries).sort()).toEqual(idsOf(presentIn(group)).sort())
    const offers = await cup.host.call('GET /groups/:id/offers', about(group))
    const numbers = [...entries, ...offers].map(({ slot }) => slot)
    expect(new Set(numbers).size).toBe(numbers.length)
    expect(Math.max(0, ...numbers)).toBeLessThanOrEqual(LOBBY_SIZE)
  }
  const { slots, slotsTaken } = await site.visitor().call('GET /tournaments/:id', about(cup))
  const seated = teams.filter(({ state, joinsFinal }) => state === 'in' && !joinsFinal)
  expect(slotsTaken).toBeGreaterThanOrEqual(seated.length)
  expect(slotsTaken).toBeLessThanOrEqual(slots)
}

async function everythingShownTo({ site, cup, groups }, { person, pass }) {
  if (pass) return (await openPass(site.visitor(), pass)).text
  const answers = await Promise.all(groups.map((group) => roomsOf(cup, group, person)))
  return answers.map(({ text }) => text).join()
}

/** And those inside do see it, or a site that hid every room would pass. */
export async function expectNoOutsiderSeesARoom(event) {
  const { site, cup, groups, matches } = event
  const ofStaff = await Promise.all(groups.map((group) => roomsOf(cup, group)))
  const releases = new Map(ofStaff.flatMap(({ data }) => data).map(({ _id, releaseAt }) => [_id, releaseAt]))
  for (const team of event.teams) {
    const before = site.now().toISOString()
    const shown = await everythingShownTo(event, team)
    const after = site.now().toISOString()
    for (const { _id, group, password, result } of matches) {
      const isInside = team.state === 'in' && presentIn(group).includes(team)
      if (!isInside || releases.get(_id) > after) expect(shown, team.name).not.toContain(password)
      else if (!result && releases.get(_id) <= before) expect(shown, team.name).toContain(password)
    }
  }
}

function naiveTable({ matches, pointsPerKill }, group) {
  const results = matches.filter((match) => match.group === group).flatMap(({ result }) => result ?? [])
  const rows = [...group.members].map((team) => {
    const row = { name: team.name, matches: 0, wins: 0, placementPoints: 0, kills: 0, withdrawn: group.left.has(team) }
    for (const { placement, kills } of results.filter(({ entryId }) => entryId === team._id)) {
      row.matches += 1
      row.wins += placement === 1 ? 1 : 0
      row.placementPoints += PLACE_POINTS[placement - 1]
      row.kills += kills
    }
    return { ...row, total: row.placementPoints + row.kills * pointsPerKill }
  })
  return rows.filter((row) => row.matches > 0 || !row.withdrawn)
}

const byName = (a, b) => a.name.localeCompare(b.name)
const byMerit = (a, b) =>
  b.total - a.total || b.wins - a.wins || b.placementPoints - a.placementPoints || b.kills - a.kills

export async function expectTablesToAddUp(event) {
  for (const group of event.groups) {
    const { rows } = await standings(event.site, event.cup, { stageId: group.stageId, groupId: group._id })
    expect(rows.toSorted(byName)).toMatchObject(naiveTable(event, group).sort(byName))
    expect(rows).toEqual(rows.toSorted(byMerit))
  }
}

export async function expectCleanAudit({ site }) {
  expect(await auditFindings(site)).toEqual([])
}
