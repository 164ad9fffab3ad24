import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Playing } from './scale-data.ts'
import {
  type Asked,
  consoleMatches,
  consoleOverview,
  ownTable,
  type Screen,
  type Seat,
  tableOfAllGroups,
} from './screens.ts'
import { createTab } from './tab.ts'
import type { Wire } from './wire.ts'

/** As many as the smaller tournament has, so that a result has as many viewers at either size. */
const WATCHED_LOBBIES = 128

function refereesConsole(seat: Seat): Screen {
  const overview = consoleOverview(seat)
  const lobbies: Asked = ['GET /tournaments/:id/lobbies', { params: { id: seat.tournamentId }, query: { limit: 12 } }]
  // The log of changes is for admins.
  const shown = overview.shows().filter(([name]) => name !== 'GET /organizations/:id/changes')
  return { ...overview, shows: () => [...shown, lobbies] }
}

/** Two admins' consoles and a referee's, and a tab for each viewer: half on the table of all groups, half on one's. */
export async function openAudience(wire: Wire, playing: Playing, adminToken: string, viewerTokens: string[]) {
  const failures: string[] = []
  const answered = new Set<string>()
  const watcher = {
    onFailure: (what: string) => void failures.push(what),
    onAnswer: (name: string) => void answered.add(name),
  }
  function open(screenAt: (seat: Seat) => Screen, token: string, lobby: number) {
    const groupId = playing.lobbies[lobby % WATCHED_LOBBIES]?.group._id ?? ''
    const played = { inGroup: 2, inStage: () => 2 * playing.lobbies.length }
    const tab = createTab(wire, screenAt({ ...playing, groupId, played }), { token }, watcher)
    tab.openAsLoaded(groupId)
    return { tab, token }
  }

  const admins = [open(consoleOverview, adminToken, 0), open(consoleMatches, adminToken, 0)]
  const referee = open(refereesConsole, playing.refereeToken, 0)
  const everyone = [...admins, referee]
  for (const [index, token] of viewerTokens.entries()) {
    everyone.push(open(index % 2 ? tableOfAllGroups : ownTable, token, Math.floor(index / 2)))
    if (index % 100 === 0) await sleep(50)
  }
  while (!everyone.every(({ tab }) => tab.isListening())) {
    assert.deepEqual(failures, [])
    await sleep(100)
  }

  return {
    admins,
    referee,
    /** Lets the last reloads end, and fails if any call did. */
    async close(): Promise<void> {
      for (const { tab } of everyone) tab.close()
      await Promise.all(everyone.flatMap(({ tab }) => tab.queries().map((query) => query.settled())))
      assert.deepEqual(failures, [])
      assert(answered.has('GET /tournaments/:id/standings'), 'No viewer reloaded the table')
    },
  }
}
