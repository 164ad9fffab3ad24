import type { GroupSlot, Pairing, Participant } from './formats/stage-format.ts'
import { poolPlays } from './rotation.ts'
import { freeNumbers } from './scrims.ts'

export type Place = Omit<GroupSlot, 'entryId'>

interface Lobby {
  firstSlot: number
  lobbySize: number
}

/** The lowest free slot of a group. Where pools rotate it is in the smallest pool whose every match has room for it. */
export function findFreePlace(taken: readonly Place[], pairings: readonly Pairing[], lobby: Lobby): Place | undefined {
  const takenNumbers = taken.map(({ slot }) => slot)
  const [slot = lobby.firstSlot] = freeNumbers(takenNumbers, lobby.firstSlot, 1)
  const teamsIn = (pairing: Pairing) => taken.filter(({ pool }) => poolPlays(pool, pairing)).length
  const pools = [...new Set(pairings.flatMap((pairing) => pairing ?? []))]
  if (pools.length === 0) return taken.length < lobby.lobbySize ? { slot, pool: null } : undefined

  const hasRoom = (pool: number) =>
    pairings.every((pairing) => !poolPlays(pool, pairing) || teamsIn(pairing) < lobby.lobbySize)
  const [pool] = pools.filter(hasRoom).sort((a, b) => teamsIn([a]) - teamsIn([b]) || a - b)
  return pool === undefined ? undefined : { slot, pool }
}

/** For a lobby whose teams know their numbers already. Those who stay keep theirs, and the others fill the gaps. */
export function keepingNumbers(
  before: readonly Participant[],
  playing: readonly Participant[],
  firstSlot: number,
): Participant[] {
  const staying = before.filter((old) => playing.some(({ entryId }) => entryId === old.entryId))
  const coming = playing.filter(({ entryId }) => !staying.some((old) => old.entryId === entryId))
  const takenNumbers = staying.map(({ slot }) => slot)
  const free = freeNumbers(takenNumbers, firstSlot, coming.length)
  return [...staying, ...coming.map(({ entryId }, index) => ({ entryId, slot: free[index] ?? firstSlot }))]
}
