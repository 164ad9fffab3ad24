import { ChevronLeft, ChevronRight } from 'lucide-react'
import { Button } from './button.tsx'
import { t } from './language.tsx'
import { useParam } from './tabs.tsx'

/** A day of the week that the address names. Without one, it is this week. */
export function useWeek(): string | undefined {
  const [given] = useParam('week')
  return /^2\d{3}-\d\d-\d\d$/.test(given) ? given : undefined
}

/** The arrows stay where they are, so that the next tap or key press finds the same one. */
export function WeekArrows({ earlier, later }: Partial<Record<'earlier' | 'later', string | null>>) {
  const [, setWeek] = useParam('week')
  const week = useWeek()
  return (
    <div className="flex gap-2">
      <Button
        icon={ChevronLeft}
        aria-label={t('Earlier week')}
        aria-disabled={!earlier}
        onClick={() => earlier && setWeek(earlier)}
      />
      <Button
        icon={ChevronRight}
        aria-label={t('Later week')}
        aria-disabled={!(later || week)}
        onClick={() => setWeek(later ?? '')}
      />
    </div>
  )
}
