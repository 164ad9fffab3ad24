import clsx from 'clsx'
import { CircleAlert } from 'lucide-react'
import { type FocusEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { FormProvider, useForm, useFormContext, useWatch } from 'react-hook-form'
import type { z } from 'zod'
import { faultOf } from '#contract/faults.ts'
import { Button, type ButtonLook } from '../button.tsx'
import { say, t } from '../language.tsx'
import { ContactLink } from '../site-links.tsx'
import { Notice } from '../states.tsx'
import { tabStore } from '../storage.ts'
import { ReportUpload, useUploads } from './uploads.ts'

/** What the controls hold: text, and flat. */
export type Values = Record<string, string>

export interface FormProps<Schema extends z.ZodType> {
  schema: Schema
  defaults?: Values
  /** What some controls hold at first, in place of their defaults. */
  typed?: Values
  /** Faults that are better found in the text as typed than by the schema: a message for each control. */
  check?: (values: Values) => Values
  /** Turns the controls' text into what the schema and the API take. */
  prepare?: (values: Values) => unknown
  /** The control that shows a fault at this path of the prepared value. By default its first part. */
  fieldOf?: (path: string[], values: Values) => string | undefined
  /** Brings a control into view, where it can be on a hidden tab. */
  reveal?: (field: string) => void
  /** A fault goes as soon as the person moves to its control, and not only once they edit it. */
  clearOnFocus?: boolean
  /** Under this key, what was typed survives a reload of the tab. Passwords, codes and account numbers are never kept. */
  draft?: string
  /** Where the draft is kept, if it must outlive the tab. */
  store?: typeof tabStore
  submit: string
  /** The button shows only while something differs from `defaults`. */
  onlyIfChanged?: boolean
  /** Hears what the controls hold, at the start and after each edit. */
  onValues?: (values: Values) => void
  variant?: ButtonLook['variant']
  /** Resolve to `false` if the person backed out, and the draft is kept. */
  onSubmit: (input: z.input<Schema>, values: Values) => Promise<unknown>
  /** Adds a Cancel button, which also throws the draft away. */
  onCancel?: () => unknown
  cancel?: string
  className?: string
  children?: ReactNode
}

type Fault = [field: string | undefined, message: string]

/** Refusals that only the operator can lift. */
const FOR_THE_OPERATOR = ['account_suspended', 'paid_entry_off']

const NEVER_KEPT = /password|otp|accountNumber/i

export const withoutSecrets = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([field]) => !NEVER_KEPT.test(field)))

export const keyOfDraft = (draft: string) => `draft ${draft}`

/** Checks with the contract's schema, and shows its faults and the server's at the fields that they name. */
export function Form<Schema extends z.ZodType>(props: FormProps<Schema>) {
  const { schema, defaults, prepare = (values) => values, fieldOf = ([first]) => first, draft, onSubmit } = props
  const store = props.store ?? tabStore
  const element = useRef<HTMLFormElement>(null)
  const toFocus = useRef<HTMLElement | null | undefined>(null)
  const [formFault, setFormFault] = useState<string>()
  const [needsOperator, setNeedsOperator] = useState(false)
  const draftKey = draft && keyOfDraft(draft)
  const typed = draftKey ? store.read<Values>(draftKey) : props.typed
  const form = useForm<Values>({ defaultValues: { ...defaults, ...typed } })
  const uploads = useUploads()
  const isCancelled = useRef(false)

  useEffect(() => {
    const { unsubscribe } = form.watch((_, { name }) => {
      if (name) form.clearErrors(name)
      setFormFault(undefined)
      if (draftKey && name) store.write(draftKey, withoutSecrets(form.getValues()))
    })
    return unsubscribe
  }, [form, store, draftKey])

  const onValues = useEffectEvent(() => props.onValues?.(form.getValues()))
  useEffect(() => {
    onValues()
    return form.watch(() => onValues()).unsubscribe
  }, [form])

  const differs = (values: Values) => Object.entries(values).some(([name, text]) => text !== (defaults?.[name] ?? ''))
  const canSubmit = !props.onlyIfChanged || differs(form.watch())

  function showFaults(faults: Fault[]): void {
    const fieldElements = [...(element.current?.querySelectorAll<HTMLElement>('[data-field]') ?? [])]
    const errors: Values = {}
    for (const [field, message] of faults) {
      if (field && fieldElements.some((fieldElement) => fieldElement.dataset.field === field)) errors[field] ??= message
      else setFormFault((earlier) => earlier ?? message)
    }
    for (const [field, message] of Object.entries(errors)) form.setError(field, { message })
    const first = fieldElements.find((fieldElement) => errors[fieldElement.dataset.field ?? ''])
    first?.closest('details')?.setAttribute('open', '')
    if (first) props.reveal?.(first.dataset.field ?? '')
    toFocus.current = first?.querySelector<HTMLElement>('input, select, textarea, button')
  }

  // After each render, since a control that is being revealed cannot take the focus yet.
  useEffect(() => {
    if (!toFocus.current?.offsetParent) return
    toFocus.current.focus()
    toFocus.current = null
  })

  function onFocus({ target, relatedTarget }: FocusEvent<HTMLElement>): void {
    const fieldElement = target.closest<HTMLElement>('[data-field]')
    const byPerson = !toFocus.current && !fieldElement?.contains(relatedTarget)
    if (props.clearOnFocus && fieldElement && byPerson) form.clearErrors(fieldElement.dataset.field)
  }

  function cancel() {
    isCancelled.current = true
    if (draftKey) store.write(draftKey, undefined)
    return props.onCancel?.()
  }

  async function submit(): Promise<void> {
    isCancelled.current = false
    setNeedsOperator(false)
    if (!(await uploads.allArrive()) || isCancelled.current) return
    const values = form.getValues()
    const input = prepare(values)
    const issues = schema.safeParse(input).error?.issues ?? []
    const faults = [
      ...Object.entries(props.check?.(values) ?? {}),
      ...issues.map((issue): Fault => [fieldOf(issue.path.map(String), values), say(faultOf(issue))]),
    ]
    if (faults.length > 0) return showFaults(faults)
    try {
      const outcome = await onSubmit(input as z.input<Schema>, values)
      if (draftKey && outcome !== false) store.write(draftKey, undefined)
    } catch (error) {
      const { message, code = '', fields = {} } = error as Error & { code?: string; fields?: Record<string, string> }
      setNeedsOperator(FOR_THE_OPERATOR.includes(code))
      const named = Object.entries(fields).map(([path, text]): Fault => [fieldOf(path.split('.'), values), text])
      showFaults(named.length > 0 ? named : [[undefined, message]])
    }
  }

  return (
    <FormProvider {...form}>
      <form
        ref={element}
        noValidate
        onFocus={onFocus}
        className={clsx('stack gap-4', props.className)}
        onSubmit={(event) => {
          if (!canSubmit) return event.preventDefault()
          form.clearErrors()
          setFormFault(undefined)
          return form.handleSubmit(submit)(event)
        }}
      >
        <ReportUpload value={uploads.report}>{props.children}</ReportUpload>
        {uploads.state === 'awaited' && (
          <p role="status" className="text-muted text-sm">
            {t('Waiting for the image. The form is sent as soon as it is uploaded.')}
          </p>
        )}
        {uploads.state === 'failed' && (
          <Notice tone="live" icon={CircleAlert}>
            {t('The image was not added. Choose it again, or go on without it.')}
          </Notice>
        )}
        {formFault && (
          <Notice tone="live" icon={CircleAlert}>
            {formFault}
            {needsOperator && (
              <div>
                <ContactLink />
              </div>
            )}
          </Notice>
        )}
        {canSubmit && (
          <Button type="submit" variant={props.variant ?? 'primary'} busy={form.formState.isSubmitting}>
            {props.submit}
          </Button>
        )}
        {props.onCancel && (
          <Button variant="quiet" onClick={cancel}>
            {props.cancel ?? t('Cancel')}
          </Button>
        )}
      </form>
    </FormProvider>
  )
}

/** What a control of the surrounding form holds now. */
export function useValue(name: string): string {
  return useWatch<Values>({ name }) ?? ''
}

/** What all the controls of the surrounding form hold now, and the way to change some. */
export function useValues(): [values: Values, set: (changes: Values) => void] {
  const { getValues, setValue } = useFormContext<Values>()
  useWatch()
  return [
    getValues(),
    (changes) => {
      const differing = Object.entries(changes).filter(([name, text]) => text !== getValues(name))
      for (const [name, text] of differing) setValue(name, text)
    },
  ]
}
