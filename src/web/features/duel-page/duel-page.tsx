import { GitFork, Link2Off, Lock, Ticket } from 'lucide-react'
import { lazy, Suspense, useEffect } from 'react'
import { useLocation, useParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { useUserId } from '#app/session.ts'
import { isDecided, isOpen } from '#rules/duels/duel.ts'
import { isElimination } from '#rules/formats/names.ts'
import { passPath, publicPath, tokenInHash } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { isScheduled } from '../next-duel/duel-state.tsx'
import { latestPass } from '../pass-links/latest-pass.ts'
import { Lineups } from './lineups.tsx'
import { Outcome } from './outcome.tsx'
import { Progress, Waiting } from './progress.tsx'
import { RefereeCall } from './referee-call.tsx'
import { Scoreboard } from './scoreboard.tsx'
import { type Duel, type DuelProps, useDuel } from './use-duel.ts'
import { VetoRecord } from './veto-record.tsx'

// A visitor loads no form.
const SideSteps = lazy(() => import('./side-steps.tsx'))
const StaffTools = lazy(() => import('./staff-tools.tsx'))
const Chat = lazy(() => import('./chat.tsx'))
const GiveUp = lazy(() => import('./give-up.tsx'))

/** The bracket's links carry no pass, so someone without an account keeps the one that they came with. */
function usePassOfDuel(): string | undefined {
  const given = tokenInHash(useLocation().hash)
  const isSignedIn = Boolean(useUserId())
  useEffect(() => {
    if (given) latestPass.token = given
  }, [given])
  const kept = isSignedIn ? '' : latestPass.token
  return given ?? (kept || undefined)
}

/** The tournament's public page, at this duel's stage, group and round. `brackets/address.ts` explains the names. */
function pathAmongDuels({ _id, tournament, stageId, groupId, bracket, round, position }: Duel): string {
  const place = `round=${stageId}&group=${groupId}&at=${bracket}-${round}&position=${position}&duel=${_id}`
  return `${publicPath(tournament.slug)}?tab=matches&${place}`
}

export function DuelPage() {
  const { id = '' } = useParams()
  const token = usePassOfDuel()
  const query = useDuel(id, token)
  const duel = query.data
  return (
    <Page title={t('Duel')} documentTitle={duel && `${duel.name} · ${duel.tournament.name}`}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {(loaded) => <DuelView key={loaded._id} duel={loaded} />}
      </Loaded>
    </Page>
  )
}

function DuelView({ duel }: DuelProps) {
  const { side, isStaff, isCaptain } = duel.viewer
  const hasChat = (side !== null || isStaff) && !duel.entryIds.includes(null)
  const mayGiveUp = side !== null && isCaptain && isOpen(duel) && !duel.isClosed
  return (
    <div className="stack gap-4 lg:gap-8">
      <Scoreboard duel={duel} />
      <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-8">
        <div className="stack gap-6 max-lg:contents">
          <div className="stack gap-3">
            {duel.passEnded && (
              <Notice tone="live" icon={Link2Off}>
                {duel.passEnded}
              </Notice>
            )}
            <RefereeCall duel={duel} />
            <Suspense fallback={<Skeleton rows={1} className="h-40" />}>
              <NextStep duel={duel} />
              {/* A form that was opened on an earlier result closes. */}
              {isStaff && <StaffTools key={`${duel.revision} ${isDecided(duel)} ${duel.entryIds}`} duel={duel} />}
            </Suspense>
          </div>
          <VetoRecord duel={duel} />
          <Lineups duel={duel} className="max-lg:order-1" />
        </div>
        <div className="stack gap-6 max-lg:contents">
          <Suspense fallback={<Skeleton rows={1} className="h-40" />}>{hasChat && <Chat duel={duel} />}</Suspense>
          <div className="stack gap-2 max-lg:order-2">
            <LinkButton icon={GitFork} to={pathAmongDuels(duel)}>
              {isElimination(duel) ? t('See the bracket') : t('All duels')}
            </LinkButton>
            {duel.token && (
              <LinkButton icon={Ticket} to={passPath(duel.token)}>
                {t('Your pass')}
              </LinkButton>
            )}
            <Suspense>{mayGiveUp && <GiveUp duel={duel} side={side} />}</Suspense>
          </div>
        </div>
      </div>
    </div>
  )
}

function NextStep({ duel }: DuelProps) {
  const { side } = duel.viewer
  if (isDecided(duel)) return <Outcome duel={duel} />
  if (duel.isClosed) return <Notice icon={Lock}>{t('This duel is closed, and has no result.')}</Notice>
  if (!isScheduled(duel)) return <Waiting duel={duel} />
  return side === null ? <Progress duel={duel} /> : <SideSteps duel={duel} side={side} />
}
