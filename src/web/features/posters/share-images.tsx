import { ImageDown } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import type { Wire } from '#contract/calls.ts'
import type { PosterKind } from '#contract/posters.ts'
import { isElimination } from '#rules/formats/names.ts'
import { isDrawn } from '#rules/stages.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { hasResults, type Stage, type Tournament } from '../tournaments/tournament.ts'

const ShareDialog = lazy(() => import('./share-dialog.tsx'))

export interface ShareProps {
  /** The first is shown first. */
  kinds: [PosterKind, ...PosterKind[]]
  id: string
  scope?: Wire<'GET /posters/:kind/:id', 'query'>
  /** The stage that is shown, by whose format the images are named. */
  stage?: Pick<Stage, 'format'>
}

function duelKindsOf(tournament: Tournament): ShareProps['kinds'] {
  const [first] = tournament.stages
  if (!isDrawn(first)) return ['tournament']
  if (hasResults(tournament)) return ['table', 'winner', 'slots']
  return isElimination(first) ? ['table', 'slots', 'tournament'] : ['slots', 'tournament']
}

export function posterKindsOf(tournament: Tournament): ShareProps['kinds'] {
  if (tournament.headToHead) return duelKindsOf(tournament)
  if (hasResults(tournament)) return ['table', 'fraggers', 'winner', 'slots']
  return tournament.seriesId || isDrawn(tournament.stages[0]) ? ['slots', 'tournament'] : ['tournament']
}

export function ShareImages(props: ShareProps) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button icon={ImageDown} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('Share image')}
      </Button>
      <Suspense>{open && <ShareDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
