import { Award } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Skeleton } from '#ui/states.tsx'
import type { Owner } from './own-certificates.tsx'

// Loaded on the press, with its form and its call.
const OwnCertificates = lazy(() => import('./own-certificates.tsx'))

export default function CertificateButton({ owner }: { owner: Owner }) {
  const title = owner.token ? t('Certificates') : t('Your certificate')
  return (
    <DialogButton
      icon={Award}
      label={title}
      title={title}
      className={owner.token ? undefined : 'lg:justify-self-start'}
    >
      {() => (
        <Suspense fallback={<Skeleton rows={1} className="h-14" />}>
          <OwnCertificates {...owner} />
        </Suspense>
      )}
    </DialogButton>
  )
}
