import { BracketsManager } from 'brackets-manager'
import { InMemoryDatabase } from 'brackets-memory-db'
import { expect, test } from 'vitest'
import { groupOf, winFor } from '#testing/duel-field.ts'
import { keyOfDuel } from '../duels/duel.ts'
import { bracketSize } from '../duels/settings.ts'
import { lineOfSeed, nextForLoser, nextForWinner, placesOfTree, seedOnLine, sourcesOf } from '../duels/tree.ts'
import { pick, seededRandom } from '../random.ts'
import { duelFormatOf } from './index.ts'

const READY = 2

const VARIANTS = [
  ['single_elimination', {}, { format: 'singleElimination' }],
  ['single_elimination', { consolationFinal: true }, { format: 'singleElimination', thirdPlace: true }],
  ['double_elimination', { grandFinal: 'double' }, { format: 'doubleElimination' }],
  ['double_elimination', { grandFinal: 'simple' }, { format: 'doubleElimination', grandFinalReset: false }],
]

/** The same stage in brackets-manager, with its own seeding and its own crossing of losers. */
async function oracleOf(teams, type, settings) {
  const storage = new InMemoryDatabase()
  const manager = new BracketsManager(storage)
  const seeding = Array.from({ length: bracketSize(teams) }, (_, index) => (index < teams ? `T${index + 1}` : null))
  await manager.create.stage({ tournamentId: 0, name: 'Cup', type, seeding, settings })
  const participants = await storage.select('participant')
  const rounds = await storage.select('round')
  const brackets = type === 'single_elimination' ? ['main', 'thirdPlace'] : ['upper', 'lower', 'grandFinal']
  const ids = new Map()
  for (const { id, group_id, round_id, number } of await storage.select('match')) {
    ids.set(keyOfDuel({ bracket: brackets[group_id], round: rounds[round_id].number, position: number }), id)
  }
  return {
    async find(duel) {
      const { id, status, opponent1, opponent2 } = await storage.select('match', ids.get(keyOfDuel(duel)))
      return { id, status, names: [opponent1, opponent2].map((side) => participants[side?.id]?.name) }
    },
    win: (id, side) => manager.update.match({ id, [side === 0 ? 'opponent1' : 'opponent2']: { result: 'win' } }),
    standings: () => manager.get.finalStandings(0),
  }
}

/** The names that share each rank, from the first down. */
function tiers(rows) {
  const ranks = [...new Set(rows.map(({ rank }) => rank))].sort((a, b) => a - b)
  return ranks.map((rank) =>
    rows
      .filter((row) => row.rank === rank)
      .map(({ name }) => name)
      .sort(),
  )
}

// It has no double elimination for two teams.
const SIZES = [...Array.from({ length: 62 }, (_, index) => index + 3), 100]

test.each(VARIANTS)(
  'every duel and every rank agrees with brackets-manager: %s %o',
  async (type, settings, stage) => {
    for (const teams of SIZES) {
      const random = seededRandom(`${type} ${teams}`)
      const group = groupOf(teams, stage)
      const oracle = await oracleOf(teams, type, settings)
      for (let open = group.open(); open.length > 0; open = group.open()) {
        const duel = pick(random, open)
        const theirs = await oracle.find(duel)
        expect([theirs.status, theirs.names], `${keyOfDuel(duel)} of ${teams}`).toEqual([READY, duel.entryIds])
        const side = random() < 0.5 ? 0 : 1
        group.post(duel, winFor(side))
        await oracle.win(theirs.id, side)
      }
      // It cannot rank a third place that is won by a bye.
      if (teams === 3 && stage.thirdPlace) continue
      expect(tiers(group.table()), `${teams} teams`).toEqual(tiers(await oracle.standings()))
    }
  },
  60_000,
)

test('while it is played, teams rank by the place that they are sure of, and the unbeaten first', () => {
  const group = groupOf(4, { format: 'doubleElimination' })
  group.beat('T1', 'T4')
  expect(group.table().map(({ rank, name }) => `${rank} ${name}`)).toEqual(['1 T1', '2 T2', '2 T3', '4 T4'])
})

test('the way down a tree is the reverse of the way up, at any size', () => {
  for (const size of [2, 4, 8, 16, 32, 64, 128, 256, 1024]) {
    for (const isDouble of [false, true]) {
      const tree = { size, isDouble, thirdPlace: !isDouble && size > 2, grandFinalReset: false }
      for (const place of placesOfTree(tree)) {
        for (const { takes, of } of sourcesOf(tree, place).filter((source) => source.of)) {
          expect((takes === 'winner' ? nextForWinner : nextForLoser)(tree, of)).toEqual(place)
        }
      }
    }
    for (let seed = 1; seed <= size; seed++) expect(seedOnLine(size, lineOfSeed(size, seed))).toBe(seed)
  }
})

test('group-mates never meet in the first round, and the seeds still follow the earlier ranks', () => {
  const format = duelFormatOf({ name: 'Play-offs', format: 'singleElimination' })
  for (const groups of [2, 3, 4, 5, 6, 8, 12, 16]) {
    for (const advancing of [2, 3, 4]) {
      const entrants = Array.from({ length: groups * advancing }, (_, index) => ({
        entryId: `T${index}`,
        groupId: `G${(index * 7) % groups}`,
        rank: Math.floor(index / groups) + 1,
      }))
      const [seeded] = format.deal(entrants, 1, 'snake', '')
      expect(seeded.map(({ rank }) => rank)).toEqual(entrants.map(({ rank }) => rank))
      expect(seeded.slice(0, groups)).toEqual(entrants.slice(0, groups))
      const size = bracketSize(seeded.length)
      const clashes = seeded.filter(({ groupId }, index) => seeded[size - 1 - index]?.groupId === groupId)
      expect(clashes, `${groups} groups, of which ${advancing} advance`).toEqual([])
    }
  }
})

test('group-mates that share first place are kept apart too', () => {
  const format = duelFormatOf({ name: 'Play-offs', format: 'singleElimination' })
  for (const order of ['A1 B1 A1 B2', 'B1 A1 A1 B2', 'A1 A1 B1 B2', 'A1 B1 B1 A1']) {
    const entrants = order
      .split(' ')
      .map(([groupId, rank], index) => ({ entryId: `T${index}`, groupId, rank: Number(rank) }))
    const [[first, , , fourth]] = format.deal(entrants, 1, 'snake', '')
    expect(first.groupId, order).not.toBe(fourth.groupId)
  }
})
