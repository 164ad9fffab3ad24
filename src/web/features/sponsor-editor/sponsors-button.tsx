import { Handshake } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Skeleton } from '#ui/states.tsx'
import type { SponsorsHolder } from './sponsors-dialog.tsx'

const SponsorsDialog = lazy(() => import('./sponsors-dialog.tsx'))

export function SponsorsButton(holder: SponsorsHolder) {
  return (
    <DialogButton icon={Handshake} label={t('Sponsors')} title={t('Sponsors')}>
      {() => (
        <Suspense fallback={<Skeleton />}>
          <SponsorsDialog {...holder} />
        </Suspense>
      )}
    </DialogButton>
  )
}
