import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { Link } from './link.tsx'

/** A choice that lives in the address, so that back, reload and sharing all keep it. */
export function useChoice<Value extends string>(param: string, values: readonly Value[], fallback: Value): Value {
  const given = useSearchParams()[0].get(param)
  return values.find((value) => value === given) ?? fallback
}

/** Sets one parameter of the address without adding to the history. An empty value removes it. */
export function useParam(param: string): [value: string, set: (value: string) => void] {
  const [params, setParams] = useSearchParams()
  function set(value: string): void {
    // From the address itself, since `params` can be a render behind when two are set in quick succession.
    const next = new URLSearchParams(location.search)
    if (value) next.set(param, value)
    else next.delete(param)
    setParams(next, { replace: true })
  }
  return [params.get(param) ?? '', set]
}

const LOOKS = {
  underline: {
    list: 'flex border-line border-b',
    tab: 'heading -mb-px min-h-12 flex-auto justify-center border-b-2 px-2 text-center text-base leading-tight lg:flex-none lg:px-5 lg:text-xl',
    on: 'border-accent',
    off: 'border-transparent text-muted hover:text-text',
  },
  chips: {
    list: 'flex flex-wrap gap-2',
    tab: 'heading min-h-11 rounded-md border px-3 text-base',
    on: 'border-text bg-text text-page',
    off: 'border-line bg-card text-muted hover:text-text',
  },
}

export interface Tab {
  label: ReactNode
  to: string
  current: boolean
}

interface Look {
  label: string
  look?: keyof typeof LOOKS
  className?: string
}

export function TabLinks({ label, look = 'underline', className, tabs }: Look & { tabs: Tab[] }) {
  const style = LOOKS[look]
  return (
    <nav aria-label={label} className={clsx(style.list, className)}>
      {tabs.map(({ to, current, label }) => (
        <Link
          key={to}
          to={to}
          aria-current={current ? 'page' : undefined}
          className={clsx('flex items-center gap-2 wrap-normal transition', style.tab, current ? style.on : style.off)}
        >
          {label}
        </Link>
      ))}
    </nav>
  )
}

/** Tabs that set one parameter of the address. Read it back with `useChoice`. */
export function Tabs<Value extends string>(
  props: Look & { param: string; value: Value; options: Partial<Record<Value, ReactNode>> },
) {
  const { param, value, options, ...look } = props
  const [params] = useSearchParams()
  const tabs = Object.entries<ReactNode>(options).map(([option, label]) => ({
    label,
    current: option === value,
    to: `?${new URLSearchParams({ ...Object.fromEntries(params), [param]: option })}`,
  }))
  return <TabLinks {...look} tabs={tabs} />
}
