import { History } from 'lucide-react'
import { useState } from 'react'
import { Button } from '#ui/button.tsx'
import { keyOfDraft, useValues, type Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { deviceStore } from '#ui/storage.ts'

const asideKey = (draft: string) => `earlier draft ${draft}`

/** A draft from before the result that stands must not hide it. So it is moved out of the form's way, and offered. */
export function setAsideIfOlder(draft: string, revision: number): void {
  const values = deviceStore.read<Values>(keyOfDraft(draft))
  if (!values || values.revision === String(revision)) return
  deviceStore.write(asideKey(draft), values)
  deviceStore.write(keyOfDraft(draft), undefined)
}

export function forgetEarlierDraft(draft: string): void {
  deviceStore.write(asideKey(draft), undefined)
}

/** `differencesOf` says what a draft would change in the result that stands. */
export function EarlierDraft({ draft, differencesOf }: { draft: string; differencesOf: (values: Values) => string[] }) {
  const [values, set] = useValues()
  const [earlier, setEarlier] = useState(() => deviceStore.read<Values>(asideKey(draft)))
  if (!earlier || differencesOf(earlier).length === 0) return null

  function dismiss(): void {
    forgetEarlierDraft(draft)
    setEarlier(undefined)
  }

  function restore(): void {
    const blank = Object.fromEntries(Object.keys(values).map((name) => [name, '']))
    set({ ...blank, ...earlier, revision: values.revision ?? '' })
    dismiss()
  }

  return (
    <>
      <Notice icon={History}>
        {t('This result has changed since you left a draft on this device. The grid shows it as it stands now.')}
      </Notice>
      <div className="grid grid-cols-2 gap-3">
        <Button onClick={restore}>{t('Use my draft')}</Button>
        <Button onClick={dismiss}>{t('Forget it')}</Button>
      </div>
    </>
  )
}
