import clsx from 'clsx'
import { Eye, EyeOff } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId, useState } from 'react'
import { useController } from 'react-hook-form'
import { Button } from '../button.tsx'
import { t } from '../language.tsx'
import { CONTROL, type Option, Select } from '../select.tsx'
import type { Values } from './form.tsx'

export interface FieldProps {
  name: string
  label: string
  hint?: ReactNode
  className?: string
}

/** Binds a control to the surrounding form, and to the message under it. */
export function useField(name: string, hint?: ReactNode) {
  const id = useId()
  const { field, fieldState } = useController<Values>({ name, defaultValue: '' })
  const error = fieldState.error?.message
  const noteId = `${id}-note`
  const control = {
    ...field,
    // A form's controls hide its members of the same name, such as `matches`, which scripts then fail to call.
    name: !import.meta.env.SSR && name in Element.prototype ? `${name}-field` : name,
    id,
    'aria-invalid': Boolean(error),
    'aria-describedby': error || hint ? noteId : undefined,
  }
  const note = (error || hint) && (
    <p id={noteId} className={clsx('text-sm', error ? 'text-live' : 'text-muted')}>
      {error ?? hint}
    </p>
  )
  return { control, note }
}

export type Control = ReturnType<typeof useField>['control']

export function Field({
  name,
  label,
  hint,
  className,
  children,
}: FieldProps & { children: (control: Control) => ReactNode }) {
  const { control, note } = useField(name, hint)
  return (
    <div data-field={name} className={clsx('stack gap-1.5', className)}>
      <label htmlFor={control.id} className="font-medium text-sm">
        {label}
      </label>
      {children(control)}
      {note}
    </div>
  )
}

export function TextField({ name, label, hint, className, ...input }: FieldProps & ComponentProps<'input'>) {
  return (
    <Field name={name} label={label} hint={hint} className={className}>
      {(control) => <input autoComplete="off" {...input} {...control} className={CONTROL} />}
    </Field>
  )
}

export function NumberField(props: FieldProps & { placeholder?: string }) {
  return <TextField inputMode="numeric" {...props} />
}

/** What someone logs in by. */
export function NameField(props: FieldProps) {
  return <TextField autoComplete="username" autoCapitalize="none" spellCheck={false} {...props} />
}

export function LinkField(props: FieldProps) {
  return <TextField inputMode="url" autoCapitalize="none" spellCheck={false} placeholder="https://" {...props} />
}

export function PasswordField({
  autoComplete,
  ...field
}: FieldProps & { autoComplete: 'current-password' | 'new-password' }) {
  const [shown, setShown] = useState(false)
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            type={shown ? 'text' : 'password'}
            autoComplete={autoComplete}
            autoCapitalize="none"
            className={`${CONTROL} pr-12`}
          />
          <Button
            variant="quiet"
            icon={shown ? EyeOff : Eye}
            aria-label={shown ? t('Hide what is typed') : t('Show what is typed')}
            className="absolute top-0 right-0 hover:bg-transparent"
            onClick={() => setShown(!shown)}
          />
        </div>
      )}
    </Field>
  )
}

export function TextArea({ rows = 4, placeholder, ...field }: FieldProps & { rows?: number; placeholder?: string }) {
  return (
    <Field {...field}>
      {(control) => <textarea {...control} rows={rows} placeholder={placeholder} className={CONTROL} />}
    </Field>
  )
}

export function ColourField(field: FieldProps) {
  return (
    <Field {...field}>
      {(control) => <input {...control} type="color" className={`${CONTROL} h-11 cursor-pointer p-1.5!`} />}
    </Field>
  )
}

export function SelectField({ options, ...field }: FieldProps & { options: readonly Option[] }) {
  return <Field {...field}>{(control) => <Select {...control} options={options} />}</Field>
}

/** Holds its own value, outside the form's. */
export function Checkbox(props: { checked: boolean; onToggle: (checked: boolean) => void; children: ReactNode }) {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3 py-2">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onToggle(event.target.checked)}
        className="size-5 shrink-0 accent-accent"
      />
      <span>{props.children}</span>
    </label>
  )
}

/** Holds `yes` or nothing. */
export function CheckField({ name, label, className }: FieldProps) {
  const { control, note } = useField(name)
  return (
    <div data-field={name} className={className}>
      <Checkbox checked={Boolean(control.value)} onToggle={(checked) => control.onChange(checked ? 'yes' : '')}>
        {label}
      </Checkbox>
      {note}
    </div>
  )
}
