import { History } from 'lucide-react'
import { useState } from 'react'
import { useFormState } from 'react-hook-form'
import type { z } from 'zod'
import { Button } from '../button.tsx'
import { t } from '../language.tsx'
import { Notice } from '../states.tsx'
import { tabStore } from '../storage.ts'
import { Form, type FormProps, keyOfDraft, type Values } from './form.tsx'

interface Props<Schema extends z.ZodType> extends FormProps<Schema> {
  /** Clears what is kept beside the draft. */
  onDiscard?: () => void
}

/** A form for something new, which says so when it opens on a draft. */
export function DraftForm<Schema extends z.ZodType>({ onDiscard, children, ...form }: Props<Schema>) {
  const { draft, defaults, store = tabStore } = form
  const [opensOnDraft] = useState(() => {
    const typed = (draft && store.read<Values>(keyOfDraft(draft))) || {}
    return Object.entries(typed).some(([control, text]) => text !== (defaults?.[control] ?? ''))
  })
  const [isDiscarded, setDiscarded] = useState(false)

  function discard(): void {
    onDiscard?.()
    if (draft) store.write(keyOfDraft(draft), undefined)
    setDiscarded(true)
  }

  return (
    <Form key={String(isDiscarded)} {...form}>
      {opensOnDraft && !isDiscarded && (
        <DraftNotice text={t('This is what you typed earlier.')} button={t('Start again')} discard={discard} />
      )}
      {children}
    </Form>
  )
}

export function DraftNotice({ text, button, discard }: { text: string; button: string; discard: () => void }) {
  // A form that waits for its image would still be sent after it was discarded.
  const { isSubmitting } = useFormState()
  return (
    <div className="flex flex-wrap items-center gap-x-2 rounded-md bg-raised pr-1 *:first:flex-1">
      <Notice icon={History}>{text}</Notice>
      {!isSubmitting && (
        <Button variant="quiet" onClick={discard}>
          {button}
        </Button>
      )}
    </div>
  )
}
