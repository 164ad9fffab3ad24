import { Lock } from 'lucide-react'
import { createContext, type ReactNode, use } from 'react'
import { type Progress, type Setting, whyFixed } from '#rules/amendments.ts'
import type { Words } from '#rules/messages.ts'
import { isScrim } from '#rules/scrims.ts'
import { t } from '#ui/language.tsx'
import { currentStage, type Tournament } from '../tournaments/tournament.ts'

/** The stored tournament that the form edits. A new one has none. */
export const Edited = createContext<Tournament | undefined>(undefined)

const InsideFixed = createContext(false)

/** The edited tournament, once it is no longer a draft. */
export function usePublished(): Tournament | undefined {
  const tournament = use(Edited)
  return tournament?.status === 'draft' ? undefined : tournament
}

/** Controls that are shown but cannot be changed, if there is a `why`. They keep their places in the grid around them. */
export function Fixed({ why, children }: { why?: Words; children: ReactNode }) {
  const isSaidAlready = use(InsideFixed)
  if (!why || isSaidAlready) return children
  return (
    <InsideFixed value>
      <fieldset disabled className="contents [&_button]:opacity-50 [&_label]:cursor-default [&_label]:text-muted">
        {children}
      </fieldset>
      <p className="col-span-full -mt-1 flex gap-2 text-muted text-sm">
        <Lock size={16} className="mt-0.5 shrink-0" />
        {t('{sentence}.', { sentence: why })}
      </p>
    </InsideFixed>
  )
}

export function progressOf(tournament: Tournament): Progress {
  return {
    status: tournament.status,
    isScrim: isScrim(tournament),
    isDrawn: Boolean(currentStage(tournament)),
    hasResult: tournament.firstResultAt !== null,
  }
}

export function useWhyFixed(setting: Setting): Words | undefined {
  const tournament = use(Edited)
  if (!tournament) return undefined
  return whyFixed(setting, progressOf(tournament))
}

/** The controls of a setting, which follow the table of amendments. */
export function Amendable({ setting, children }: { setting: Setting; children: ReactNode }) {
  return <Fixed why={useWhyFixed(setting)}>{children}</Fixed>
}
