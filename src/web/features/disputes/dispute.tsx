import type { ReactNode } from 'react'
import type { Wire } from '#contract/calls.ts'
import { Badge, type Tone } from '#ui/badge.tsx'
import { t } from '#ui/language.tsx'
import { Screenshot } from '../images/screenshot.tsx'

export type Dispute = Wire<'PUT /disputes/:id/answer'>

const STATUSES: Record<Dispute['status'], [label: string, tone: Tone]> = {
  open: [t('Awaits an answer'), 'accent'],
  upheld: [t('Upheld'), 'success'],
  dismissed: [t('Dismissed'), 'neutral'],
}

export function DisputeText({ dispute, title, children }: { dispute: Dispute; title: string; children?: ReactNode }) {
  const [label, tone] = STATUSES[dispute.status]
  return (
    <div className="stack gap-2">
      <p className="flex flex-wrap items-center justify-between gap-2 font-semibold">
        {title}
        <Badge tone={tone}>{label}</Badge>
      </p>
      <p className="whitespace-pre-line text-muted text-sm">{dispute.text}</p>
      <Screenshot url={dispute.screenshotUrl} />
      {dispute.answer && (
        <p className="whitespace-pre-line text-sm">{t('The answer: {answer}', { answer: dispute.answer })}</p>
      )}
      {children}
    </div>
  )
}
