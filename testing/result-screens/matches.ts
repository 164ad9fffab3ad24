import { pick, type Random, seededRandom } from '#rules/random.ts'

export interface DrawnTeam {
  name: string
  players: { name: string; kills: number }[]
}

const FIRST = ['Dark', 'Iron', 'Desi', 'Mad', 'Neo', 'Sky', 'Red', 'Zero', 'Lone', 'Wild', 'Max', 'Holy'] as const
const LAST = ['Wolf', 'Raja', 'Viper', 'Ghost', 'Sher', 'Storm', 'Killer', 'Baaz', 'Ninja', 'Toofan', 'Fury'] as const
const JOINS = ['x', ' ', '_', '.', '-', ' | '] as const
const ENDS = ['', '', '', 'OP', 'YT', '07', '99', '!', '10'] as const
const LETTERS = [...'ABCDEFGHKMNPRSTVWXZ'] as [string, ...string[]]

/** Mostly few, with every digit and a two-digit count among the top places. */
function killsAt(random: Random, place: number): number {
  const mean = 0.4 + 5 / place ** 0.7
  return Math.min(17, Math.floor(-Math.log(1 - random()) * mean))
}

/** A lobby in its finishing order. One team in six is a player short. */
export function inventMatch(seed: string, teams: number, size = 4): DrawnTeam[] {
  const random = seededRandom(seed)
  const taken = new Set<string>()
  function inventName(): string {
    const name = pick(random, FIRST) + pick(random, LAST)
    if (taken.has(name)) return inventName()
    taken.add(name)
    return name + pick(random, ENDS)
  }
  return Array.from({ length: teams }, (_, index) => {
    const tag = pick(random, LETTERS) + pick(random, LETTERS) + pick(random, LETTERS)
    const join = pick(random, JOINS)
    const length = size > 1 && random() < 1 / 6 ? size - 1 : size
    const players = Array.from({ length }, () => ({
      name: random() < 0.8 ? tag + join + inventName() : inventName(),
      kills: killsAt(random, index + 1),
    }))
    return { name: `${tag} Esports`, players }
  })
}
