import type { ReactNode } from 'react'
import { isRefusal } from '#app/api.ts'
import { useQuestion } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'

type Attempt = (save: (confirm?: true) => Promise<unknown>) => Promise<boolean>

/** Saves a change to a table, and asks first if it changes who advanced or won. It resolves to whether it was saved. */
export function useCorrection(): [attempt: Attempt, dialog: ReactNode] {
  const [ask, dialog] = useQuestion()
  const attempt: Attempt = async (save) => {
    try {
      await save()
    } catch (error) {
      const changesOutcome = isRefusal('qualifiers_would_change', error) || isRefusal('duels_would_be_undone', error)
      if (!changesOutcome) throw error
      const confirmed = await ask({
        title: t('Change the outcome?'),
        consequence: t('{sentence}.', { sentence: error.message }),
        confirm: t('Confirm'),
      })
      if (!confirmed) return false
      await save(true)
    }
    return true
  }
  return [attempt, dialog]
}
