import clsx from 'clsx'
import { CircleAlert, type LucideIcon, RotateCw } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { Button } from './button.tsx'
import { Rows } from './card.tsx'
import { t } from './language.tsx'

export function Skeleton({ rows = 3, className = 'h-16' }: { rows?: number; className?: string }) {
  return (
    <div role="status" aria-label={t('Loading')} className="stack gap-3">
      {[...Array(rows).keys()].map((row) => (
        <div key={row} className={clsx('animate-pulse rounded-md bg-raised', className)} />
      ))}
    </div>
  )
}

interface EmptyProps {
  icon: LucideIcon
  title: string
  /** What to do about it. */
  text?: ReactNode
  success?: boolean
  children?: ReactNode
}

export function Empty({ icon: Icon, title, text, success, children }: EmptyProps) {
  return (
    <div
      className={clsx(
        'stack justify-items-center gap-2 rounded-md border px-4 py-8 text-center',
        success ? 'border-success' : 'border-line border-dashed',
      )}
    >
      <Icon size={32} strokeWidth={1.5} className={success ? 'text-success' : 'text-muted'} />
      <p className="heading text-xl">{title}</p>
      {text && <p className="max-w-sm text-muted text-sm">{text}</p>}
      {children && <div className="mt-2">{children}</div>}
    </div>
  )
}

export function Failure({ message, retry }: { message: string; retry: () => unknown }) {
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title={t('This did not load')} text={message}>
        <Button icon={RotateCw} onClick={retry}>
          {t('Try again')}
        </Button>
      </Empty>
    </div>
  )
}

export interface Loadable<Data> {
  data: Data | undefined
  error: Error | null
  refetch: () => unknown
}

/** Shows what has loaded, a skeleton before that, and a retry if it fails. Data on screen outlasts a failed reload. */
export function Loaded<Data>(props: {
  query: Loadable<Data>
  skeleton?: ReactNode
  children: (data: Data) => ReactNode
}) {
  const { query, skeleton = <Skeleton />, children } = props
  if (query.data !== undefined) return children(query.data)
  return query.error ? <Failure message={query.error.message} retry={query.refetch} /> : skeleton
}

export function Notice({
  tone = 'muted',
  icon: Icon,
  children,
}: {
  tone?: 'muted' | 'live' | 'success'
  icon: LucideIcon
  children: ReactNode
}) {
  const colour = { muted: 'text-muted', live: 'text-live', success: 'text-success' }[tone]
  return (
    <div role={tone === 'live' ? 'alert' : undefined} className="flex gap-3 rounded-md bg-raised p-3 text-sm">
      <Icon size={20} className={clsx('shrink-0', colour)} />
      <div className="min-w-0 whitespace-pre-line">{children}</div>
    </div>
  )
}

export function ShowMore({
  query,
}: {
  query: { hasNextPage: boolean; fetchNextPage: (options: { throwOnError: true }) => unknown }
}) {
  if (!query.hasNextPage) return null
  return (
    <Button className="justify-self-center" onClick={() => query.fetchNextPage({ throwOnError: true })}>
      {t('Show more')}
    </Button>
  )
}

interface PagedRowsProps<Page, Item> {
  query: Loadable<Page[]> & ComponentProps<typeof ShowMore>['query']
  rowsOf: (page: Page) => Item[]
  empty: ReactNode
  /** The list to put the rows in. */
  as?: typeof Rows
  skeleton?: ReactNode
  children: (item: Item) => ReactNode
}

/** A list that comes a page at a time, in each of its states. */
export function PagedRows<Page, Item>({
  query,
  rowsOf,
  empty,
  as: List = Rows,
  skeleton,
  children,
}: PagedRowsProps<Page, Item>) {
  return (
    <Loaded query={query} skeleton={skeleton}>
      {(pages) => {
        const items = pages.flatMap(rowsOf)
        if (items.length === 0) return empty
        return (
          <>
            <List>{items.map(children)}</List>
            <ShowMore query={query} />
          </>
        )
      }}
    </Loaded>
  )
}
