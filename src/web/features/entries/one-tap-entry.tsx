import { Zap } from 'lucide-react'
import { api, isRefusal } from '#app/api.ts'
import { useMe } from '#app/me.ts'
import { change, reload, useCall } from '#app/queries.ts'
import { Button } from '#ui/button.tsx'
import { useNow } from '#ui/clock.ts'
import { toast } from '#ui/toast.tsx'
import { teamIdIn, useTeam } from '../teams/team.tsx'
import { isFull, isOver, type ListedTournament } from '../tournaments/tournament.ts'
import { orderCall, type SeatRequest, usualLineup } from './take-seat.tsx'

const EARLY_TRIES = 10
const EARLY_MS = 250

/** The page knows the server's time to about a second, so the quickest tap can be a moment early. */
async function orderWithRetry(body: SeatRequest, tries = EARLY_TRIES): Promise<unknown> {
  return api(orderCall(body), { body }).catch(async (error) => {
    if (!isRefusal('registration_not_open', error) || tries === 1) throw error
    await new Promise((resolve) => setTimeout(resolve, EARLY_MS))
    return orderWithRetry(body, tries - 1)
  })
}

/**
 * Takes a free slot with the usual line-up, or else a place in the line. A lobby fills in seconds, so the button
 * comes by the clock and waits for no call. Only a leader or a solo player gets it.
 */
export function OneTapEntry({ tournament }: { tournament: ListedTournament }) {
  const { _id: id, game, mode, status, registrationOpensAt, registrationClosesAt } = tournament
  const me = useMe().data
  const now = useNow()
  const team = useTeam(me && mode !== 'solo' ? teamIdIn(me, game) : undefined).data
  const slots = useCall(
    'GET /tournaments/:id/slots',
    team && status !== 'upcoming' && !isOver(tournament) && { params: { id } },
  ).data
  const open =
    ['upcoming', 'registration'].includes(status) &&
    now >= Date.parse(registrationOpensAt) &&
    now < Date.parse(registrationClosesAt)
  const reserved = slots?.some(({ entry }) => entry?.reservedFor === team?._id)
  const mayEnter = me && (mode === 'solo' || team?.teamLeader === me._id)
  if (!mayEnter || !(open || reserved)) return null
  const usualLabel = isFull(tournament) ? 'Wait for a slot' : 'Take a slot'

  async function enter(): Promise<void> {
    const body = { teamId: team?._id, lineup: team && usualLineup(team, mode) }
    try {
      await orderWithRetry({ ...body, tournamentId: id }).finally(() => reload())
      toast.success('You are in!')
    } catch (error) {
      if (!isRefusal('tournament_full', error)) throw error
      const { placeInLine } = await change('POST /tournaments/:id/waitlist', { params: { id }, body })
      toast.success(`It is full. You are number ${placeInLine} on the waiting list`)
    }
  }

  return (
    <Button variant="primary" icon={Zap} className="relative z-10" onClick={enter}>
      {reserved ? 'Take your reserved slot' : usualLabel}
    </Button>
  )
}
