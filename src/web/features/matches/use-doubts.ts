import type { ReactNode } from 'react'
import { isRefusal } from '#app/api.ts'
import { useQuestion } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'

type Attempt = (save: (askFirst?: true) => Promise<unknown>) => Promise<boolean>

/** Saves a time or a room, and asks first if it looks like a slip. It resolves to whether it was saved. */
export function useDoubts(): [attempt: Attempt, dialog: ReactNode] {
  const [ask, dialog] = useQuestion()
  const attempt: Attempt = async (save) => {
    try {
      return (await save(true)) !== false
    } catch (error) {
      if (!isRefusal('in_doubt', error)) throw error
      const confirmed = await ask({
        title: t('Is this right?'),
        consequence: t('{sentence}.', { sentence: error.message }),
        confirm: t('Save anyway'),
      })
      return confirmed && (await save()) !== false
    }
  }
  return [attempt, dialog]
}
