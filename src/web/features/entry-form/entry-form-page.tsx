import clsx from 'clsx'
import { useEffect, useState } from 'react'
import { Navigate, useParams } from 'react-router'
import { useUserId } from '#app/session.ts'
import { checkoutPath, publicPath } from '#rules/paths.ts'
import { CoverLink } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { UnlessBanned } from '../bans/own-bans.tsx'
import { type OwnEntry, useOwnEntry } from '../entries/own-entry.ts'
import { useUsualSquad } from '../entries/usual-squad.ts'
import { InOtherTeam } from '../teams/in-other-team.tsx'
import { TierLimit } from '../tiers/tier-limit.tsx'
import { MoneyStats, SeatsTaken, TournamentBadges } from '../tournaments/facts.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'
import { TournamentFrame } from '../tournaments/tournament-frame.tsx'
import { forgetDraft } from './draft.ts'
import { EntryForm } from './entry-form.tsx'

/** `/t/<slug>/enter`: the one form by which a captain enters, with or without an account. */
export function EntryFormPage() {
  const { slug = '' } = useParams()
  return (
    <TournamentFrame idOrSlug={slug} title={t('Register')} parent={publicPath(slug)}>
      {(tournament) => <Content tournament={tournament} />}
    </TournamentFrame>
  )
}

function Content({ tournament }: { tournament: Tournament }) {
  const { slug, status, typedLineups, seriesId } = tournament
  const own = useOwnEntry(tournament)
  if (own.data) return <OnToEntry tournament={tournament} entry={own.data} />
  // A scrim's reserved slot can be taken after the others.
  const mayEnter = status === 'upcoming' || status === 'registration' || (seriesId && !isOver(tournament))
  if (!typedLineups || !mayEnter) return <Navigate to={publicPath(slug)} replace />
  return (
    <div className="stack items-start gap-4 lg:mx-auto lg:w-full lg:max-w-5xl lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-8">
      <About tournament={tournament} />
      <Card className="stack gap-4">
        {tournament.tierIds.length > 0 && <TierLimit of={tournament} />}
        <UnlessBanned tournament={tournament}>
          <FormFor tournament={tournament} />
        </UnlessBanned>
      </Card>
    </div>
  )
}

/** The entry is what moves the page on, and not the answer that made it, which a weak signal can lose. */
function OnToEntry({ tournament, entry }: { tournament: Tournament; entry: OwnEntry }) {
  const userId = useUserId()
  useEffect(() => forgetDraft(tournament), [tournament])
  const mustPay = entry.status === 'held' && !entry.offeredAt && entry.registeredBy === userId
  return <Navigate to={mustPay ? checkoutPath(entry._id) : publicPath(tournament.slug)} replace />
}

function About({ tournament }: { tournament: Tournament }) {
  return (
    <div className="stack relative gap-2 lg:sticky lg:top-24 lg:gap-4">
      <TournamentBadges tournament={tournament} />
      <h2 className="heading text-3xl lg:text-4xl">
        <CoverLink to={publicPath(tournament.slug)}>{tournament.name}</CoverLink>
      </h2>
      <p className="text-muted text-sm">
        {tournament.organizationName} · <Time at={tournament.startsAt} />
      </p>
      <div className={clsx(tournament.entryFee === 0 && 'max-lg:hidden')}>
        <MoneyStats tournament={tournament} />
      </div>
      {tournament.status === 'registration' && (
        <div className="max-lg:hidden">
          <SeatsTaken tournament={tournament} />
        </div>
      )}
    </div>
  )
}

/** The form starts again at a sign-in, with the account's last squad under whatever was typed. */
function FormFor({ tournament }: { tournament: Tournament }) {
  const userId = useUserId()
  const usual = useUsualSquad(tournament)
  const [sendsAtOnce, setSendsAtOnce] = useState(false)
  const props = { tournament, sendsAtOnce, onSendsAtOnce: setSendsAtOnce }
  if (!userId) return <EntryForm {...props} />
  return (
    <Loaded query={usual} skeleton={<Skeleton rows={5} className="h-14" />}>
      {(squad) => (
        <>
          <InOtherTeam game={tournament.game} squad={squad} />
          <EntryForm key={userId} {...props} usual={squad} />
        </>
      )}
    </Loaded>
  )
}
