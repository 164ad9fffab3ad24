import clsx from 'clsx'
import { ChevronDown } from 'lucide-react'
import { type ComponentProps, useId } from 'react'
import { useEarlyValue } from './early-value.ts'

export const CONTROL =
  'min-h-11 w-full min-w-0 rounded-md border border-edge bg-page px-3 py-2 text-base placeholder:text-muted/80 read-only:not-[select]:border-line read-only:not-[select]:text-muted aria-invalid:border-live'

export type Option = string | { value: string; label: string }

/** The phone's own picker, which is quicker on a cheap phone than any we could draw. */
export function Select({ options, ...rest }: ComponentProps<'select'> & { options: readonly Option[] }) {
  return (
    <div className="relative">
      <select
        className={clsx(CONTROL, 'appearance-none truncate pr-8 disabled:border-line disabled:text-muted')}
        {...rest}
      >
        {options.map((option) => {
          const { value, label } = typeof option === 'string' ? { value: option, label: option } : option
          return (
            <option key={value} value={value}>
              {label}
            </option>
          )
        })}
      </select>
      <ChevronDown size={18} className="pointer-events-none absolute top-3.5 right-2 text-muted" />
    </div>
  )
}

/** A labelled select outside any form, which acts as soon as it changes. */
export function Picker(props: {
  label: string
  value: string
  options: readonly Option[]
  onPick: (value: string) => void
  /** For choices that explain themselves: a phone does not show the label. */
  compact?: boolean
  className?: string
}) {
  const id = useId()
  const select = useEarlyValue<HTMLSelectElement>(props.value, props.onPick)
  return (
    <div className={clsx('stack gap-1', props.className)}>
      <label htmlFor={id} className={clsx('caption text-muted', props.compact && 'max-lg:sr-only')}>
        {props.label}
      </label>
      <Select
        ref={select}
        id={id}
        value={props.value}
        options={props.options}
        onChange={(event) => props.onPick(event.target.value)}
      />
    </div>
  )
}

export const asOption = ({ _id, name }: { _id: string; name: string }) => ({ value: _id, label: name })
