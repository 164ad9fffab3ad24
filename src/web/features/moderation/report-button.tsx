import { Flag } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import type { ContentPart, SubjectKind } from '#rules/moderation.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'

const ReportDialog = lazy(() => import('./report-dialog.tsx'))

export interface Reported {
  kind: SubjectKind
  id: string
  name: string
  /** The one that is chosen at first. */
  part?: ContentPart
}

/** In a row of a list it is the flag alone. */
export function ReportButton({ inRow, className, ...reported }: Reported & { inRow?: boolean; className?: string }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button
        variant="quiet"
        icon={Flag}
        className={className}
        aria-label={t('Report {name}', { name: reported.name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {!inRow && t('Report##verb')}
      </Button>
      <Suspense>{open && <ReportDialog {...reported} onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
