import { hashKey } from '@tanstack/react-query'
import { useSyncExternalStore } from 'react'
import type { CallName, Wire } from '#contract/calls.ts'
import type { FirstAnswer } from '#contract/site.ts'
import { serverNow } from '#ui/clock.ts'
import { deviceStore } from '#ui/storage.ts'
import { ApiError, type Input, isRefusal } from './api.ts'
import { createListeners } from './listeners.ts'
import { sleep } from './live/reloader.ts'
import { currentUserId, hasBeenSignedIn } from './session.ts'
import { isSiteBusy, isSpared, waitUnlessBusy } from './site-busy.ts'

// The last answers about schedules and standings, for when there is no signal. A logout clears the device's store.

const KEPT: string[] = [
  'GET /user',
  'GET /user/duels',
  'GET /organizations',
  'GET /entries',
  'GET /team/get-team',
  'GET /featured-tournament',
  'GET /admin/getTournamentMatches',
  'GET /admin/getGroup',
  'GET /admin/getT_Idp',
  'GET /groups/:id/matches',
  'GET /lobbies',
  'GET /stages/:id/referees',
  'GET /tournaments/:id',
  'GET /tournaments/:id/groups',
  'GET /tournaments/:id/slots',
  'GET /tournaments/:id/standings',
  'GET /scrims/:id',
  'GET /scrims/:id/standings',
] satisfies CallName[]
const MOST_KEPT = 50
const WAIT_BEFORE_KEPT_MS = 5000
const INDEX = 'kept'

export const HAS_VISITED_BEFORE = Boolean(deviceStore.readText(INDEX))

interface Answer {
  at: number
  data: unknown
}

const listeners = createListeners()
/** When the oldest answer that has stood in for a fresh one came. The next fresh answer ends that. */
let keptAnswerTime: number | undefined

function setKeptAnswerTime(at?: number): void {
  keptAnswerTime = at
  listeners.notify()
}

function keyOf(name: string, input: object): string | undefined {
  const { search, cursor, ...query } = (input as FirstAnswer['input']).query ?? {}
  return KEPT.includes(name) && !search && !cursor
    ? `${INDEX} ${hashKey([currentUserId(), name, { ...input, query }])}`
    : undefined
}

/** What has a slug can be asked for by it or by its id, so it is kept under both. */
export function keepAnswer(name: string, input: object, data: unknown): void {
  const { _id, slug }: { _id?: string; slug?: string } = Object(data)
  const { params } = input as FirstAnswer['input']
  const otherId = params?.id === _id ? slug : _id
  if (_id && slug && params?.id) keepUnderKey(name, { ...input, params: { id: otherId } }, data)
  keepUnderKey(name, input, data)
}

function keepUnderKey(name: string, input: object, data: unknown): void {
  const key = keyOf(name, input)
  // The page that a logout closes loads once more, and that must not fill the store again.
  if (!key || (hasBeenSignedIn() && !currentUserId())) return
  const keys = [key, ...(deviceStore.read<string[]>(INDEX) ?? []).filter((other) => other !== key)]
  for (const old of keys.splice(MOST_KEPT)) deviceStore.write(old, undefined)
  deviceStore.write(INDEX, keys)
  deviceStore.write(key, { at: serverNow(), data })
}

function waitBeforeKept(name: CallName): Promise<unknown> {
  const waiting = sleep(WAIT_BEFORE_KEPT_MS)
  return isSpared(name) ? waiting : waitUnlessBusy(waiting)
}

/** Makes a call. If no answer comes, it gives the last one. With nothing on show yet, it waits only a few seconds. */
export function answerOrKept<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  ask: () => Promise<Wire<Name>>,
  nothingShown: boolean,
): Promise<Wire<Name>> {
  const key = keyOf(name, input)
  return new Promise((resolve, reject) => {
    function resolveWithKept(): boolean {
      const last = key && deviceStore.read<Answer>(key)
      if (!last) return false
      setKeptAnswerTime(Math.min(last.at, keptAnswerTime ?? last.at))
      resolve(last.data as Wire<Name>)
      return true
    }
    let isAsking = true
    if (nothingShown) void waitBeforeKept(name).then(() => isAsking && resolveWithKept())
    ask()
      .finally(() => {
        isAsking = false
      })
      .then(
        (data) => {
          // An answer that comes after a logout is not kept.
          if (key === keyOf(name, input)) keepAnswer(name, input, data)
          const willOthersCome = !(isSiteBusy() && isSpared(name))
          if (keptAnswerTime && willOthersCome) setKeptAnswerTime()
          resolve(data)
        },
        (error) => {
          const noAnswer = error instanceof ApiError && error.status === 0
          const needsStandIn = noAnswer || (nothingShown && isRefusal('overloaded', error))
          // What has since been refused, such as the rooms of a lobby that was taken away, must not come back offline.
          if (key && error instanceof ApiError && error.status === 403) deviceStore.write(key, undefined)
          if (!needsStandIn || !resolveWithKept()) reject(error)
        },
      )
  })
}

export const useKeptAnswerTime = () =>
  useSyncExternalStore(
    listeners.subscribe,
    () => keptAnswerTime,
    () => undefined,
  )
