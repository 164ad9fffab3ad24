import { CircleAlert } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useFormContext } from 'react-hook-form'
import type { z } from 'zod'
import { t } from '../language.tsx'
import { Notice } from '../states.tsx'
import { tabStore } from '../storage.ts'
import { DraftNotice } from './draft-form.tsx'
import { type Draft, draftOf, isOvertaken, type PartOf, stillTyped, untouchedChanges } from './edits.ts'
import { Form, type FormProps, type Values, withoutSecrets } from './form.tsx'

export interface EditFormProps<Schema extends z.ZodType> extends Omit<FormProps<Schema>, 'store' | 'typed'> {
  partOf?: PartOf
  /** Undoes the choices that must not come back with a draft, such as a removal that is out of sight. */
  forDraft?: (values: Values) => Values
}

/**
 * A form whose `defaults` are saved values. Controls that the person has not touched follow them, and the draft holds
 * only the others. Have `prepare` give the `changedFields`, since a save can be made elsewhere and not heard of here.
 */
export function EditForm<Schema extends z.ZodType>(props: EditFormProps<Schema>) {
  const [opening, setOpening] = useState(0)
  const [sentOver, setSentOver] = useState<string>()
  const version = JSON.stringify(props.defaults ?? {})
  // The server may respell what it is sent, so the form starts again from what its own save has stored.
  if (sentOver && sentOver !== version) {
    setSentOver(undefined)
    setOpening(opening + 1)
  }
  return (
    <Opened
      key={`${props.draft} ${opening}`}
      {...props}
      onSent={() => setSentOver(version)}
      startAgain={() => setOpening(opening + 1)}
    />
  )
}

function Opened<Schema extends z.ZodType>(props: EditFormProps<Schema> & { onSent(): void; startAgain(): void }) {
  const { draft, partOf, forDraft, onSent, startAgain, onCancel, children, ...form } = props
  const saved = form.defaults ?? {}
  const draftKey = draft && `edits ${draft}`
  const [{ typed, overtaken }] = useState(() => {
    const kept = (draftKey && tabStore.read<Draft>(draftKey)) || { typed: {}, over: {} }
    const stored = withoutSecrets(saved)
    return { typed: stillTyped(kept, stored, partOf), overtaken: isOvertaken(kept, stored, partOf) }
  })

  function keep(values: Values): void {
    const keepable = withoutSecrets(forDraft?.(values) ?? values)
    if (draftKey) tabStore.write(draftKey, draftOf(withoutSecrets(saved), keepable, partOf))
    form.onValues?.(values)
  }

  function forgetThen(next: () => unknown): unknown {
    if (draftKey) tabStore.write(draftKey, undefined)
    return next()
  }

  async function submit(input: z.input<Schema>, values: Values): Promise<void> {
    const outcome = await form.onSubmit(input, values)
    if (outcome !== false) forgetThen(onSent)
  }

  return (
    <Form {...form} typed={typed} onValues={keep} onSubmit={submit} onCancel={onCancel && (() => forgetThen(onCancel))}>
      <FollowSaved saved={saved} partOf={partOf} />
      {overtaken && (
        <Notice tone="live" icon={CircleAlert}>
          {t('A newer save has replaced something that you typed here. Check the form.')}
        </Notice>
      )}
      {Object.keys(typed).length > 0 && (
        <DraftNotice
          text={t('This form has changes that you did not save.')}
          button={t('Discard them')}
          discard={() => forgetThen(startAgain)}
        />
      )}
      {children}
    </Form>
  )
}

function FollowSaved({ saved, partOf }: { saved: Values; partOf?: PartOf }) {
  const { getValues, setValue } = useFormContext<Values>()
  const earlier = useRef(saved)
  const follow = useEffectEvent(() => {
    const changes = untouchedChanges(earlier.current, saved, getValues(), partOf)
    earlier.current = saved
    for (const [control, text] of Object.entries(changes)) setValue(control, text)
  })
  useEffect(() => follow())
  return null
}
