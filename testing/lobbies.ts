import { about, addTeams, drawByHand, matchesIn, published, scheduleStage, staffMember, times } from './story.ts'

export const giveLobby = (cup, group, ...people) =>
  cup.host.try('PUT /groups/:id/referees', about(group, { userIds: people.map(({ id }) => id) }))

export const shareLobbies = (cup, people, more = {}) =>
  cup.host.try('PUT /stages/:id/referees', about(cup.stages[0], { userIds: people.map(({ id }) => id), ...more }))

/** A funnel of `count` lobbies of two teams, which is yet to be drawn. */
export const lobbyCup = (site, count, changes = {}, host = undefined) =>
  published(
    site,
    {
      slots: 2 * count,
      lobbySize: 2,
      stages: funnelFrom(count),
      ...changes,
    },
    host,
  )

function funnelFrom(groups) {
  const rounds = Math.ceil(Math.log2(groups))
  return [
    ...Array.from({ length: rounds }, (_, index) => ({ name: `Round ${index + 1}`, advancePerGroup: 1 })),
    { name: 'Final' },
  ]
}

/** Drawn lobbies of invited teams, with two matches each, and some referees who have none yet. */
export async function scheduledLobbies(site, count, refereeCount, timing = {}) {
  const cup = await lobbyCup(site, count)
  const entries = await addTeams(
    cup,
    Array.from({ length: 2 * count }, (_, index) => `Team ${index + 1}`),
  )
  const pairs = Array.from({ length: count }, (_, index) => entries.slice(2 * index, 2 * index + 2))
  const groups = await drawByHand(cup, ...pairs)
  const [stage] = cup.stages
  await scheduleStage(cup, stage, { rooms: count, ...timing })
  const referees = await times(refereeCount, () => staffMember(site, cup.host))
  return { cup, stage, groups, referees, matches: await matchesIn(cup, stage) }
}
