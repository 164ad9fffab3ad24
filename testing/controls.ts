import { onTestFinished, vi } from 'vitest'
import * as lock from '#hosting/tournaments/lock.ts'
import { getTournament } from '#hosting/tournaments/queries.ts'

/** For the control of a race test, which must then see the race. Later files share the module, so it is put back. */
export function withoutTournamentLock() {
  const unlocked = vi.spyOn(lock, 'lockTournament').mockImplementation(getTournament)
  onTestFinished(() => unlocked.mockRestore())
}
