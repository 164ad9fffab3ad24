import { useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { useLocation, useNavigate } from 'react-router'
import { api, isRefusal } from '#app/api.ts'
import { byTheClock } from '#app/by-the-clock.ts'
import { useFollowed } from '#app/live/stream.ts'
import { askFor } from '#app/query-client.ts'
import type { Wire } from '#contract/calls.ts'
import type { Followed } from '#contract/live.ts'
import { tokenInHash } from '#rules/paths.ts'
import { awaitedReleases } from '../matches/queries.ts'
import { latestPass } from '../pass-links/latest-pass.ts'

export type Pass = Wire<'GET /pass'>

const RETRY_MS = 5000

/** Empty where the link has lost it. A sign-in comes back to the page without its #, and then it is put back. */
export function usePassToken(): string {
  const { hash } = useLocation()
  const navigate = useNavigate()
  const given = tokenInHash(hash)
  useEffect(() => {
    if (given) latestPass.token = given
    else if (latestPass.token) void navigate({ hash: latestPass.token }, { replace: true })
  }, [given, navigate])
  return given ?? latestPass.token
}

type Answer = { pass: Pass; ended?: undefined } | { pass?: undefined; ended: string }

/** A refusal is an answer, so that it takes the place of the room. As an error it would leave that on show. */
async function loadPass(token: string): Promise<Answer> {
  try {
    return { pass: await api('GET /pass', { query: { token } }) }
  } catch (error) {
    if (isRefusal('pass_unknown', error) || isRefusal('pass_ended', error)) return { ended: error.message }
    throw error
  }
}

const onTime = byTheClock(({ pass }: Answer) =>
  pass ? [...awaitedReleases(pass.matches), pass.entry.holdExpiresAt] : [],
)

function followedFor({ entry, tournament }: Pass): Followed {
  // A head-to-head group is a whole bracket.
  const groups = entry.groupId && !tournament.headToHead ? [entry.groupId] : []
  return { tournaments: [tournament._id], groups, entries: [entry._id] }
}

/** Loads a pass, and again whenever it changes. */
export function usePass(token: string) {
  const query = useQuery<Answer>({
    queryKey: ['GET /pass', token],
    queryFn: ({ queryKey }) => askFor(queryKey, () => loadPass(token)),
    ...onTime,
    // The load that failed may be the one that had the room, and no event will come for that again.
    refetchInterval: (query) => (query.state.status === 'error' ? RETRY_MS : onTime.refetchInterval(query)),
  })
  // A disqualification can be revoked, so a pass that ends while it is open is still followed.
  const [latest, setLatest] = useState<Pass>()
  const loaded = query.data?.pass
  if (loaded && loaded !== latest) setLatest(loaded)
  useFollowed(latest ? followedFor(latest) : {})
  return query
}
