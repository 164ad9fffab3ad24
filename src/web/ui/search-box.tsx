import clsx from 'clsx'
import { Search } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { useEarlyValue } from './early-value.ts'
import { CONTROL } from './select.tsx'

const DEBOUNCE_MS = 500

interface SearchBoxProps {
  label: string
  /** What is being searched for now. */
  value: string
  onSearch: (text: string) => void
  autoFocus?: boolean
  className?: string
}

/** Searches once the typing pauses, or at Enter. With little room it shows only its icon. */
export function SearchBox({ label, value, onSearch, autoFocus, className }: SearchBoxProps) {
  const [typed, setTyped] = useState(value)
  useEffect(() => setTyped((text) => (text.trim() === value ? text : value)), [value])
  const box = useEarlyValue<HTMLInputElement>(value, setTyped)

  const search = () => onSearch(typed.trim())
  const searchLater = useEffectEvent(search)
  useEffect(() => {
    const timer = typed.trim() === value ? undefined : setTimeout(searchLater, DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [typed, value])

  return (
    <div className={clsx('@container relative', className)}>
      <Search size={18} className="pointer-events-none absolute top-3.5 left-3 text-muted" />
      <input
        ref={box}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={60}
        autoCapitalize="none"
        // biome-ignore lint/a11y/noAutofocus: only in a dialog that was opened in order to type here
        autoFocus={autoFocus}
        className={`${CONTROL} pl-10 @max-[12rem]:placeholder:text-transparent`}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={({ key }) => key === 'Enter' && search()}
      />
    </div>
  )
}
