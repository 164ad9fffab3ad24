import { ExternalLink, MapPinOff } from 'lucide-react'
import { Suspense } from 'react'
import { useLocation } from 'react-router'
import { ConnectionNotice } from '#app/connection-notice.tsx'
import { isNotFound } from '#app/not-found.tsx'
import { publicPath } from '#rules/paths.ts'
import { TextLink } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import { SponsorStrip } from '../sponsors/sponsor-strip.tsx'
import { StatusBadge } from '../tournaments/facts.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { useLiveTournament } from '../tournaments/tournament-frame.tsx'
import { EmbeddedStage } from './embedded-stage.tsx'
import { FrameRouter } from './frame-router.tsx'

/** `/embed/<slug>`: a tournament's table or bracket, for a frame on another site. */
export function EmbedPage() {
  return (
    <FrameRouter>
      <Embedded />
    </FrameRouter>
  )
}

function Embedded() {
  const slug = /^\/embed\/([\w-]+)\/?$/i.exec(useLocation().pathname)?.[1] ?? ''
  const query = useLiveTournament(slug)
  return (
    <main data-embed className="stack mx-auto max-w-7xl gap-3 p-2 sm:p-4">
      <ConnectionNotice />
      {!slug || isNotFound(query.error) ? (
        <Empty
          icon={MapPinOff}
          title={t('No tournament here')}
          text={t("It is not published yet, or this embed's address is incomplete.")}
        />
      ) : (
        <Loaded query={query}>{(tournament) => <Content tournament={tournament} />}</Loaded>
      )}
    </main>
  )
}

function Content({ tournament }: { tournament: Tournament }) {
  return (
    <>
      <header className="grid items-center gap-x-4 px-1 sm:grid-cols-[minmax(0,auto)_minmax(max-content,1fr)]">
        <h1 className="heading line-clamp-2 py-0.5 text-2xl lg:text-3xl">
          <bdi>{tournament.name}</bdi>
        </h1>
        <div className="flex items-center justify-between gap-3">
          <StatusBadge status={tournament.status} />
          <TextLink to={publicPath(tournament.slug)} target="_blank" className="gap-1 whitespace-nowrap text-sm">
            {t('On Assemble')}
            <ExternalLink size={14} />
          </TextLink>
        </div>
      </header>
      <Suspense fallback={<Skeleton />}>
        <EmbeddedStage tournament={tournament} />
      </Suspense>
      <SponsorStrip sponsors={tournament.sponsors} />
    </>
  )
}
