import { about, addTeams, draw, everyPage, published, standings } from './story.ts'

// The steps of a head-to-head event.

/** T1, T2 and so on, which a draw by order of entry makes seeds 1, 2 and so on. */
export const seedNames = (count) => Array.from({ length: count }, (_, index) => `T${index + 1}`)

/** A drawn tournament of invited teams, given by their number or their names, and seeded in that order. */
export async function bracketOf(site, teams, stages = {}, changes = {}) {
  const names = Array.isArray(teams) ? teams : seedNames(teams)
  const plans = [stages]
    .flat()
    .map((stage, index) => ({ name: `Stage ${index + 1}`, format: 'singleElimination', ...stage }))
  const cup = await published(site, { slots: Math.max(names.length, 16), stages: plans, ...changes })
  const entries = []
  for (let start = 0; start < names.length; start += 200)
    entries.push(...(await addTeams(cup, names.slice(start, start + 200))))
  const groups = await draw(cup, { method: 'snake' })
  const entryOf = (name) => entries.find((entry) => entry.name === name)
  return { ...cup, stage: cup.stages[0], groups, entries, entryOf }
}

export const duelsOf = (cup, query = {}, stage = cup.stage) =>
  everyPage(cup.host, 'GET /stages/:id/duels', 'duels', { ...about(stage), query })

export const sidesOf = (duel) => duel.sides.map(({ name }) => name)

/** The undecided duel of these teams, or else their latest. */
export async function duelOf(cup, ...names) {
  const all = await duelsOf(cup)
  const theirs = all.filter((duel) => names.every((name) => sidesOf(duel).includes(name)))
  return theirs.find(({ status }) => status === 'ready' || status === 'reported') ?? theirs.at(-1)
}

/** A call on a duel's page, by an account or by the holder of a pass. */
export const onDuel = (who, call, duel, body = undefined) =>
  (who.visitor ?? who).try(call, { ...about(duel, body), query: who.visitor ? { token: who.pass } : {} })

/** Somebody who has an entry's pass and no account. */
export async function passHolder(site, cup, entry) {
  const { token } = await cup.host.call('GET /entries/:id/pass', about(entry))
  return { visitor: site.visitor(), pass: token }
}

export const postDuel = (cup, duel, body) => onDuel(cup.host, 'PUT /duels/:id/result', duel, body)

/** The fewest games by which this side wins. */
export const gamesFor = (duel, side, score = [13, 7]) =>
  Array.from({ length: Math.floor(duel.bestOf / 2) + 1 }, () => (side === 0 ? score : score.toReversed()))

/** The staff post that one team beat another. */
export async function beats(cup, winner, loser, more = {}) {
  const duel = await duelOf(cup, winner, loser)
  return postDuel(cup, duel, { games: gamesFor(duel, sidesOf(duel).indexOf(winner), more.score), ...more })
}

const betterSeed = ({ sides }) => (sides[0].seed < sides[1].seed ? 0 : 1)

/** Posts every duel that is ready, until none is. By default the better seed wins. */
export async function playOut(cup, stage = cup.stage, winningSide = betterSeed) {
  while (true) {
    const ready = await duelsOf(cup, { needs: 'result' }, stage)
    if (ready.length === 0) return
    for (const duel of ready) {
      await cup.host.call('PUT /duels/:id/result', about(duel, { games: gamesFor(duel, winningSide(duel)) }))
    }
  }
}

/** A table as lines such as `3 T4`. */
export async function ranksOf(site, cup, query = {}) {
  const { rows } = await standings(site, cup, query)
  return rows.map(({ rank, name }) => `${rank} ${name}`)
}
