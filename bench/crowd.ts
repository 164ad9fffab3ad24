import { setTimeout as sleep } from 'node:timers/promises'
import type { CallName } from '#contract/calls.ts'
import type { FirstAnswer } from '#contract/site.ts'
import type { Answer } from './connection.ts'
import type { Evening, Lobby } from './evening-data.ts'
import { consoleMatches, consoleOverview, home, ownTable, type Seat, schedule, tableOfAllGroups } from './screens.ts'
import { createTab, type Tab } from './tab.ts'
import { textOf, type Wire } from './wire.ts'

/** Of every twelve players: four on Home, four on the schedule, three on their own table, and one on that of all. */
const SCREENS = [
  home,
  schedule,
  ownTable,
  home,
  schedule,
  ownTable,
  home,
  schedule,
  ownTable,
  home,
  schedule,
  tableOfAllGroups,
]
/** For this long after a change to its lobby, a tab's calls are put down to that change. */
const OWN_CHANGE_MS = 10_000

export type NewsKind = 'room' | 'result'

interface Awaited {
  name: CallName
  sentAt: number
  /** What the answer has to hold. A bare server's is only asked for late enough. */
  holds?: (data: string) => boolean
  arrive(ms: number): void
}

export interface Player {
  tab: Tab
  lobby: Lobby
  seat: Seat
  screen: (typeof SCREENS)[number]
  awaits?: Awaited
  lastOwnChangeAt: number
}

/** What an answer says of one call, be it that call's own or an opening's. */
function dataFor(wanted: CallName, name: CallName, answer: Answer): string | undefined {
  if (name === wanted) return textOf(answer)
  if (!name.startsWith('GET /openings/')) return undefined
  const answers: FirstAnswer[] = JSON.parse(textOf(answer)).data
  return JSON.stringify(answers.find((brought) => brought.name === wanted)?.data)
}

/** Every player of an evening, and its consoles, as tabs that are yet to be opened. */
export function createCrowd(wire: Wire, { tournamentId, organizationId, stageId, lobbies, staff }: Evening) {
  const tally = { failures: [] as string[], calls: 0, callsForOthers: 0, played: 0 }
  const onFailure = (what: string) => void tally.failures.push(what)
  const seats = new Map(
    lobbies.map((lobby): [Lobby, Seat] => {
      const played = { inGroup: 0, inStage: () => tally.played }
      return [lobby, { tournamentId, organizationId, stageId, groupId: lobby.group._id, played }]
    }),
  )

  function hear(player: Player, name: CallName, answer: Answer, askedAt: number): void {
    const { awaits, screen, lastOwnChangeAt } = player
    tally.calls++
    if (screen !== tableOfAllGroups && askedAt - lastOwnChangeAt > OWN_CHANGE_MS) tally.callsForOthers++
    if (!awaits || askedAt < awaits.sentAt) return
    const arrivedAt = performance.now()
    const hasArrived = awaits.holds ? awaits.holds(dataFor(awaits.name, name, answer) ?? '') : name === awaits.name
    if (!hasArrived) return
    player.awaits = undefined
    awaits.arrive(arrivedAt - awaits.sentAt)
  }

  const players: Player[] = []
  for (const [lobby, ofLobby] of seats) {
    for (const { session, ...ids } of lobby.players) {
      const seat = { ...ofLobby, ...ids }
      const screen = SCREENS[players.length % SCREENS.length] ?? home
      const onAnswer = (name: CallName, answer: Answer, askedAt: number) => hear(player, name, answer, askedAt)
      const tab = createTab(wire, screen(seat), session, { onAnswer, onFailure })
      const player: Player = { tab, lobby, seat, screen, lastOwnChangeAt: Number.NEGATIVE_INFINITY }
      players.push(player)
    }
  }
  const consoles = [...seats.values()].slice(0, staff.length).map((seat, index) => {
    const screen = index % 2 ? consoleMatches : consoleOverview
    const session = staff[index]
    return { session, seat, tab: createTab(wire, screen(seat), session, { onFailure }) }
  })
  const everyone = [...consoles, ...players]

  return {
    tally,
    players,
    consoles,
    everyone,

    /** Notes that news for a lobby is about to be sent, and gives the time that it took to reach each who shows it. */
    expect(lobby: Lobby, kind: NewsKind, holds?: (data: string, player: Player) => boolean): Promise<number>[] {
      const sentAt = performance.now()
      const ofLobby = players.filter((player) => player.lobby === lobby)
      for (const player of ofLobby) player.lastOwnChangeAt = sentAt
      const showsRooms = ({ screen }: Player) => screen === home || screen === schedule
      return ofLobby
        .filter((player) => kind === 'result' || showsRooms(player))
        .map((player) => {
          const name = showsRooms(player) ? 'GET /admin/getT_Idp' : 'GET /tournaments/:id/standings'
          return new Promise((arrive) => {
            player.awaits = { name, sentAt, arrive, holds: holds && ((data) => holds(data, player)) }
          })
        })
    },

    notePlayed(lobby: Lobby): void {
      const seat = seats.get(lobby)
      if (seat) seat.played.inGroup++
      tally.played++
    },

    async untilAllListen(): Promise<void> {
      for (let seconds = 0; !everyone.every(({ tab }) => tab.isListening()); seconds++) {
        if (seconds === 120) throw new Error(`Some streams did not open. ${tally.failures[0]}`)
        await sleep(1000)
      }
    },

    close(): void {
      for (const { tab } of everyone) tab.close()
      wire.close()
    },
  }
}

export type Crowd = ReturnType<typeof createCrowd>
