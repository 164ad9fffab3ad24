import { Zap } from 'lucide-react'
import { useNavigate } from 'react-router'
import { api, isRefusal } from '#app/api.ts'
import { useMe } from '#app/me.ts'
import { change, reload } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { checkoutPath, entryFormPath } from '#rules/paths.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { useNow } from '#ui/clock.ts'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { useOwnBans } from '../bans/own-bans.tsx'
import { teamIdIn, useTeam } from '../teams/team.tsx'
import { isFull, type ListedTournament } from '../tournaments/tournament.ts'
import { useHasReservedSlot } from './reserved-slot.ts'
import { orderCall, type SeatRequest, toastEntered, usualLineup } from './take-seat.tsx'
import { readySquad, useUsualSquad } from './usual-squad.ts'

const EARLY_TRIES = 10
const EARLY_MS = 250

/** The page knows the server's time to about a second, so the quickest tap can be a moment early. */
async function orderWithRetry(body: SeatRequest, tries = EARLY_TRIES): Promise<Wire<'POST /payment/create-order'>> {
  return api(orderCall(body), { body }).catch(async (error) => {
    if (!isRefusal('registration_not_open', error) || tries === 1) throw error
    await new Promise((resolve) => setTimeout(resolve, EARLY_MS))
    return orderWithRetry(body, tries - 1)
  })
}

/** After an answer that was lost. */
async function hasEntered(tournamentId: string): Promise<boolean> {
  const { entries } = await api('GET /entries', { query: { tournamentId } })
  return entries.some(({ status }) => status !== 'withdrawn')
}

/** Who one tap would enter: the viewer's last typed squad, their team's usual line-up, or themselves alone. */
function useUsualEntrant(tournament: ListedTournament) {
  const { game, mode, typedLineups } = tournament
  const me = useMe().data
  const usual = useUsualSquad(tournament).data
  const team = useTeam(me && mode !== 'solo' && !typedLineups ? teamIdIn(me, game) : undefined).data
  const { bannedIds, ofTeammates } = useOwnBans(tournament)
  if (typedLineups) {
    const hasBanned = usual?.players.some(({ inGameName }) => ofTeammates.some(({ name }) => name === inGameName))
    const squad = hasBanned ? undefined : readySquad(tournament, usual)
    return {
      teamId: usual?.teamId,
      body: squad && { squad },
      needsForm: Boolean(usual && !usual.ledByAnother && !squad),
    }
  }
  const mayEnter = me && (mode === 'solo' || team?.teamLeader === me._id)
  const body = { teamId: team?._id, lineup: team && usualLineup(team, tournament.teamSize, bannedIds) }
  return { teamId: team?._id, body: mayEnter ? body : undefined, needsForm: false }
}

/**
 * Takes a slot with the usual line-up, or else a place in the line. A lobby fills in seconds, so the button comes by
 * the clock and waits for no call. Only a leader or a solo player gets it.
 */
export function OneTapEntry({ tournament }: { tournament: ListedTournament }) {
  const { _id: id, slug, status, entryFee, registrationOpensAt, registrationClosesAt } = tournament
  const now = useNow()
  const navigate = useNavigate()
  const { teamId, body, needsForm } = useUsualEntrant(tournament)
  const { keepsOut } = useOwnBans(tournament)
  const reserved = useHasReservedSlot(tournament, teamId)
  const open =
    ['upcoming', 'registration'].includes(status) &&
    now >= Date.parse(registrationOpensAt) &&
    now < Date.parse(registrationClosesAt)
  if (keepsOut || (!open && !reserved)) return null
  const freeLabel = entryFee > 0 ? t('Hold the slot and pay {fee}', { fee: formatMoney(entryFee) }) : t('Take a slot')
  const usualLabel = isFull(tournament) ? t('Wait for a slot') : freeLabel
  const label = reserved ? t('Take your reserved slot') : usualLabel
  if (needsForm) {
    return (
      <LinkButton variant="primary" className="relative z-10" to={entryFormPath(slug)}>
        {label}
      </LinkButton>
    )
  }
  if (!body) return null

  async function enter(): Promise<void> {
    try {
      const order = await orderWithRetry({ ...body, tournamentId: id }).finally(() => reload())
      if (order.status === 'held') await navigate(checkoutPath(order.entryId))
      else toastEntered(order.pending)
    } catch (error) {
      if (isRefusal('no_answer', error) && (await hasEntered(id))) return
      if (!isRefusal('tournament_full', error)) throw error
      const { placeInLine } = await change('POST /tournaments/:id/waitlist', { params: { id }, body: { ...body } })
      toast.success(t('It is full. You are number {place} on the waiting list', { place: String(placeInLine) }))
    }
  }

  return (
    <Button variant="primary" icon={Zap} className="relative z-10" onClick={enter}>
      {label}
    </Button>
  )
}

/** What a captain declares with the tap that enters a typed squad for a fee. */
export function AdultsNotice({ tournament: { typedLineups, entryFee, mode } }: { tournament: ListedTournament }) {
  if (!typedLineups || entryFee === 0 || mode === 'solo') return null
  return (
    <p className="text-muted text-sm">
      {t("By entering, you declare that every player is 18 or over, or has a parent's or guardian's consent.")}
    </p>
  )
}
