import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'

export const CARD = 'cut-5 min-w-0 border border-line bg-card'

export function Card({ className, ...rest }: ComponentProps<'div'>) {
  return <div className={clsx(CARD, 'p-4 lg:p-5', className)} {...rest} />
}

interface SectionProps {
  title: ReactNode
  action?: ReactNode
  className?: string
  children: ReactNode
}

export function Section({ title, action, className, children }: SectionProps) {
  return (
    <section className={clsx('stack gap-3', className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h2 className="heading text-2xl">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  )
}

/** A titled part of a long form. */
export function FormSection({
  title,
  className,
  children,
}: {
  title: string
  className?: string
  children: ReactNode
}) {
  return (
    <Card className={clsx('gap-4', className ?? 'stack')}>
      <h2 className="heading col-span-full text-2xl">{title}</h2>
      {children}
    </Card>
  )
}

/** A labelled figure. It belongs inside a `dl`. */
export function Stat({ label, tone = 'text-muted', children }: { label: string; tone?: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className={clsx('caption', tone)}>{label}</dt>
      <dd className="heading text-2xl">{children}</dd>
    </div>
  )
}

/** Labels with their values, one to a line, as on a receipt. An empty value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="divide-y divide-line text-sm">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label} className="flex justify-between gap-4 py-2">
              <dt className="shrink-0 text-muted">{label}</dt>
              <dd className="min-w-0 text-right">{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

/** A row of a list: a picture, two lines of text, and whatever acts on it. */
export function Row({
  picture,
  title,
  detail,
  wide,
  below,
  children,
}: {
  picture?: ReactNode
  title: ReactNode
  detail?: ReactNode
  /** For long text, which on a phone gets a line of its own. */
  wide?: boolean
  /** What follows the row's own line. It sets its own width. */
  below?: ReactNode
  children?: ReactNode
}) {
  return (
    <li className="relative flex min-h-14 flex-wrap items-center gap-x-3 gap-y-2 py-2">
      {picture}
      <div className={clsx('flex-1', wide ? 'min-w-56' : 'min-w-28')}>
        <p className="font-semibold">{title}</p>
        {detail && <p className="text-muted text-sm">{detail}</p>}
      </div>
      {children && <div className="relative ml-auto flex flex-wrap items-center justify-end gap-2">{children}</div>}
      {below}
    </li>
  )
}

/** Rows on a card of their own. */
export function RowCard(props: ComponentProps<'ul'>) {
  return (
    <Card className="py-2!">
      <Rows {...props} />
    </Card>
  )
}

export function Rows({ className, ...rest }: ComponentProps<'ul'>) {
  return <ul className={clsx('divide-y divide-line', className)} {...rest} />
}
