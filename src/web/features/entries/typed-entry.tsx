import { entryFormPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { UnlessBanned } from '../bans/own-bans.tsx'
import { asksMore } from '../questions/asks-more.ts'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { FormLink } from './form-link.tsx'
import { AdultsNotice, OneTapEntry } from './one-tap-entry.tsx'
import { useHasReservedSlot } from './reserved-slot.ts'
import { readySquad, useUsualSquad } from './usual-squad.ts'

/** For someone who is signed in, where line-ups are typed: their last squad for one tap, or else the way to the form. */
export default function TypedEntry({ tournament }: { tournament: Tournament }) {
  return (
    <UnlessBanned tournament={tournament}>
      <SquadOrForm tournament={tournament} />
    </UnlessBanned>
  )
}

function SquadOrForm({ tournament }: { tournament: Tournament }) {
  const { slug, status, entryFee } = tournament
  const query = useUsualSquad(tournament)
  const squad = readySquad(tournament, query.data)
  const isReserved = useHasReservedSlot(tournament, query.data?.teamId)
  const form = entryFormPath(slug)
  if (!squad || asksMore(tournament)) {
    return (
      <Loaded query={query} skeleton={<Skeleton rows={1} className="h-11" />}>
        {() => <FormLink tournament={tournament} />}
      </Loaded>
    )
  }
  return (
    <>
      <section aria-label={t('Your line-up')} className="flex items-center gap-3 rounded-md bg-raised p-3">
        <div className="min-w-0 flex-1">
          <p className="font-semibold">{squad.name ?? squad.players[0]?.inGameName}</p>
          <p className="text-muted text-sm">
            {squad.name ? squad.players.map(({ inGameName }) => inGameName).join(', ') : squad.players[0]?.gameUid}
          </p>
        </div>
        <LinkButton to={form}>{tournament.wildCardEntryStatus ? t('Change, or wild card') : t('Change')}</LinkButton>
      </section>
      {status === 'registration' && !isReserved && <RefundTerms terms={tournament} fee={entryFee} />}
      <OneTapEntry tournament={tournament} />
      <AdultsNotice tournament={tournament} />
      <p className="text-muted text-sm">{t("The organizer's admins see your phone and email.")}</p>
    </>
  )
}
