import clsx from 'clsx'
import { type CSSProperties, useLayoutEffect } from 'react'
import { useParams, useSearchParams } from 'react-router'
import { isNotFound } from '#app/not-found.tsx'
import { useDocumentTitle } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { FORMAT_LABELS, isElimination, isHeadToHead } from '#rules/formats/names.ts'
import { isDrawn } from '#rules/stages.ts'
import { say, t } from '#ui/language.tsx'
import { useLiveUpdates } from '../tournaments/live-updates.ts'
import { currentStage, type Stage, type Tournament } from '../tournaments/tournament.ts'
import { OverlayBracket } from './overlay-bracket.tsx'
import { OverlaySponsors } from './overlay-sponsors.tsx'
import { duelFigures, OverlayTable, pointsFigures } from './overlay-table.tsx'
import { RELOAD_SECONDS, shownInTurn, useTurn } from './turns.ts'

const ROWS = { side: 18, full: 26 }

/** Live standings or a bracket on a transparent 1920 by 1080. It is on air, so when the connection fails it keeps the last table. */
export function OverlayPage() {
  const { layout, round, group } = Object.fromEntries(useSearchParams()[0])
  const tournamentQuery = useCall('GET /tournaments/:id', { params: { id: useParams().slug ?? '' } })
  const tournament = tournamentQuery.data
  const full = layout === 'full'
  const groups = useCall('GET /tournaments/:id/groups', tournament && { params: { id: tournament._id } }).data
  const stageOfGroup = groups?.find(({ _id }) => _id === group)?.stageId
  const bracket = tournament && findBracket(tournament, round ?? stageOfGroup)
  const standings = useCall(
    'GET /tournaments/:id/standings',
    tournament && !bracket && { params: { id: tournament._id }, query: { stageId: round, groupId: group } },
  )
  const host = useCall('GET /organizations/:id', tournament && { params: { id: tournament.organizationId } }).data
  useDocumentTitle(tournament ? t('Overlay of {name}', { name: tournament.name }) : t('Overlay of a tournament'))
  useLiveUpdates(tournament)
  useReloadEvery(
    RELOAD_SECONDS,
    'GET /tournaments/:id',
    'GET /tournaments/:id/standings',
    'GET /tournaments/:id/groups',
    'GET /organizations/:id',
  )
  useLayoutEffect(() => {
    Object.assign(document.documentElement.style, {
      background: 'transparent',
      colorScheme: 'normal',
      overflow: 'hidden',
    })
    return () => document.documentElement.removeAttribute('style')
  }, [])
  const turn = useTurn()

  if (!tournament || !(bracket || standings.data)) {
    const missing = [tournamentQuery, standings].find(({ error }) => isNotFound(error))?.error
    return (
      missing && (
        <main className="heading m-8 inline-block bg-card p-4 text-2xl">
          {t("{fault}. Check the overlay's address.", { fault: missing.message })}
        </main>
      )
    )
  }
  const stage = bracket ?? tournament.stages.find(({ _id }) => _id === standings.data?.stageId)
  const stageGroups = groups?.filter(({ stageId }) => stageId === stage?._id) ?? []
  const played = standings.data?.matchesPlayed ?? 0
  const extent = tournament.headToHead
    ? t('after {count, plural, one {# duel} other {# duels}}', { count: played })
    : t('after {count, plural, one {# match} other {# matches}}', { count: played })
  const { sponsors = [] } = tournament
  const isSponsored = sponsors.length > 0
  const scope = bracket ? [say(FORMAT_LABELS[bracket.format])] : describeScope(stageGroups, group, extent)
  return (
    <main
      style={{ '--host': host?.colour ?? 'var(--color-accent)' } as CSSProperties}
      className={clsx(
        'flex h-270 w-480 flex-col gap-1',
        !bracket && 'heading',
        full ? 'justify-center px-20' : 'items-end px-10',
        !full && (isSponsored ? 'py-4' : 'py-10'),
      )}
    >
      <header
        className={clsx(
          'heading cut-5 border-(--host) border-l-8 bg-page/95 px-4 py-3',
          full ? 'mb-3 flex items-end justify-between gap-8' : 'w-104',
        )}
      >
        <h1 className={clsx('truncate py-0.5', full ? 'text-6xl' : 'text-3xl')}>{tournament.name}</h1>
        <p className={clsx('shrink-0 truncate text-muted', full ? 'text-3xl' : 'text-xl')}>
          {stage ? [stage.name, ...scope].join(' · ') : t('Standings follow the draw')}
        </p>
      </header>
      {bracket && <OverlayBracket stageId={bracket._id} mode={tournament.mode} full={full} turn={turn} />}
      {!bracket && standings.data && (
        <Tables tournament={tournament} stage={stage} standings={standings.data} full={full} turn={turn} />
      )}
      {isSponsored && <OverlaySponsors sponsors={sponsors} full={full} />}
    </main>
  )
}

/** The stage that the address asks for, if that is a drawn elimination. */
function findBracket(tournament: Tournament, stageId: string | undefined): Stage | undefined {
  const stage = stageId ? tournament.stages.find(({ _id }) => _id === stageId) : currentStage(tournament)
  return isDrawn(stage) && isElimination(stage) ? stage : undefined
}

interface TablesProps {
  tournament: Tournament
  stage?: Stage
  standings: Wire<'GET /tournaments/:id/standings'>
  full: boolean
  turn: number
}

function Tables({ tournament, stage, standings: { rows, qualifying, championId }, full, turn }: TablesProps) {
  const { shown, perPage } = shownInTurn(rows, ROWS[full ? 'full' : 'side'], turn)
  const half = Math.ceil(perPage / 2)
  const inTwoColumns = full && perPage > ROWS.full / 2
  const columns = inTwoColumns ? [shown.slice(0, half), shown.slice(half)] : [shown]
  const isAdjusted = rows.some(({ adjustment }) => adjustment !== 0)
  const figures = isHeadToHead(stage) ? duelFigures(stage, isAdjusted, full) : pointsFigures(tournament, full)
  return (
    <div className={clsx('flex items-start gap-8', full ? '*:flex-1' : 'w-104')}>
      {columns.map(
        (columnRows) =>
          columnRows[0] && (
            <OverlayTable
              key={columnRows[0].entryId}
              mode={tournament.mode}
              figures={figures}
              full={full}
              tight={Boolean(tournament.sponsors?.length)}
              rows={columnRows}
              championId={championId}
              cutAt={rows[(qualifying ?? 0) - 1]}
            />
          ),
      )}
    </div>
  )
}

function describeScope(groups: { _id: string; name: string }[], groupId: string | undefined, played: string) {
  if (groups.length < 2) return [played]
  // Groups play side by side, so the count of all their matches would say nothing.
  if (!groupId) return [t('All groups')]
  return [groups.find(({ _id }) => _id === groupId)?.name, played]
}
