import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import { withFallbackMessage } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { checkoutPath } from '#rules/paths.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { Team } from '../teams/team.tsx'
import type { OwnEntry } from './own-entry.ts'

export type SeatRequest = Wire<'POST /payment/create-order-sd', 'body'> & { tournamentId: string }

export const orderCall = ({ teamId, squad }: SeatRequest) =>
  teamId || squad?.name ? 'POST /payment/create-order-sd' : 'POST /payment/create-order'

export function toastEntered(awaitsApproval: boolean): void {
  toast.success(awaitsApproval ? t('Your entry waits for the approval of the organizer') : t('You are in!'))
}

/** Takes a seat, and goes on to pay for it where it has a price. */
export function useTakeSeat() {
  const navigate = useNavigate()
  return async (body: SeatRequest): Promise<void> => {
    const order = change(orderCall(body), { body })
    const { status, entryId, pending } = await order.catch(
      withFallbackMessage(t('Something went wrong while registering')),
    )
    if (status === 'held') await navigate(checkoutPath(entryId), { replace: location.pathname === '/payment' })
    else toastEntered(pending)
  }
}

/** For an entry that has its line-up already: one that is offered a seat, or whose payment was given up. */
export function TakeSeatAgain({ entry, children }: { entry: OwnEntry; children: ReactNode }) {
  const takeSeat = useTakeSeat()
  const userId = useUserId()
  return (
    <Button variant="primary" onClick={() => takeSeat(sameRequest(entry, userId))}>
      {children}
    </Button>
  )
}

function sameRequest(entry: OwnEntry, userId?: string): SeatRequest {
  const { tournamentId, teamId, name, players, lineup, wildCard, hasPass } = entry
  if (!hasPass) return { tournamentId, teamId, wildCard, lineup: lineup.map((player) => player.userId) }
  const callerPlays = players.some((player) => player.userId === userId)
  // The number that tells it from a namesake is the site's, and no part of the team's name.
  return { tournamentId, wildCard, squad: { name: name.replace(/ \(\d+\)$/, ''), players, callerPlays } }
}

/** The leader and the starters first, passing over the banned and anyone without a UID of their own. */
export function usualLineup(team: Team, teamSize: number, bannedIds: string[]): string[] {
  const players = team.players.filter(({ _id }) => !bannedIds.includes(_id))
  const ready = players.filter(
    ({ gameId }, index) => gameId && players.findIndex((other) => other.gameId === gameId) === index,
  )
  return ready.slice(0, teamSize).map(({ _id }) => _id)
}
