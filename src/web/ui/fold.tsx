import { ChevronDown } from 'lucide-react'
import { type ReactNode, useState } from 'react'

/** A part that opens on a press. `lazy` content is made only then, so what it loads costs nothing until it is wanted. */
export function Fold({
  title,
  lazy,
  className,
  children,
}: {
  title: string
  lazy?: boolean
  className?: string
  children: ReactNode
}) {
  const [open, setOpen] = useState(false)
  return (
    <details className={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="heading flex min-h-11 list-none items-center justify-between gap-2 text-lg">
        {title}
        <ChevronDown size={18} className={open ? 'rotate-180' : undefined} />
      </summary>
      {(open || !lazy) && <div className="stack gap-3 pb-3">{children}</div>}
    </details>
  )
}
