import { UserCheck } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { useNavigate } from 'react-router'
import { publicPath } from '#rules/paths.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Skeleton } from '#ui/states.tsx'
import { deviceStore } from '#ui/storage.ts'
import type { Pass } from './use-pass.ts'

// Loaded apart, since most who open a pass come only for the room.
const TakeOver = lazy(() => import('../claims/take-over.tsx'))

/** The entry whose take-over was begun, so that it is still open after the code has been read in another app. */
const BEGUN = 'taking over'

export function TakeOverButton({ pass: { entry, tournament }, token }: { pass: Pass; token: string }) {
  const navigate = useNavigate()
  const [open, setOpen] = useState(deviceStore.readText(BEGUN) === entry._id)
  function show(shown: boolean): void {
    deviceStore.writeText(BEGUN, shown ? entry._id : undefined)
    setOpen(shown)
  }
  function finish() {
    show(false)
    return navigate(`${publicPath(tournament.slug)}?tab=details`)
  }

  if (!open) {
    return (
      <Button icon={UserCheck} onClick={() => show(true)}>
        {t('I am the captain')}
      </Button>
    )
  }
  return (
    <Card className="stack gap-3">
      <h2 className="heading text-2xl">{t('Take {team} over', { team: entry.name })}</h2>
      <Suspense fallback={<Skeleton rows={2} />}>
        <TakeOver token={token} name={entry.name} tournament={tournament} onDone={finish} />
      </Suspense>
      <Button variant="quiet" onClick={() => show(false)}>
        {t('Not now')}
      </Button>
    </Card>
  )
}
