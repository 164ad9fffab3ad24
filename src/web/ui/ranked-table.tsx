import clsx from 'clsx'
import { ChevronDown, ChevronUp } from 'lucide-react'
import { Fragment, type ReactNode, useLayoutEffect, useRef } from 'react'
import type { Mode } from '#rules/games.ts'
import { EntryPicture } from './artwork/picture.tsx'
import { CARD } from './card.tsx'
import { Digits } from './digits.tsx'
import { t } from './language.tsx'

interface RankedRow {
  entryId: string
  rank: number
  movement?: number
}

export interface RankedColumn<Row> {
  key: string
  short: ReactNode
  label: ReactNode
  of: (row: Row) => ReactNode
  /** What the table is ranked by. */
  isMain?: boolean
  /** For its heading and its cells, such as to hide them where the table is narrow. */
  className?: string
}

interface TableProps<Row> {
  caption: string
  nameHeading: string
  rows: Row[]
  columns: RankedColumn<Row>[]
  /** The line under each place that ends an exit. */
  cuts?: Map<number, string>
  /** The line over the first row that drops out. */
  drop?: { index: number; text: string }
  nameOf: (row: Row) => ReactNode
  isOwn?: (row: Row) => boolean
  /** Makes each row open a dialog. */
  onOpen?: (row: Row) => void
  markedColumnOf?: (row: Row) => string | null | undefined
  /** Goes under the rows, inside the frame. */
  children?: ReactNode
}

const PINNED_RANK = 'sticky left-0 w-12 min-w-12 bg-inherit pl-3 lg:w-24 lg:pl-5'
const PINNED_NAME = 'sticky left-12 min-w-30 bg-inherit text-left @max-[22rem]:min-w-18'
const FIGURE = 'w-px whitespace-nowrap pl-2.5 text-right last:pr-3 @3xl:pl-10 lg:last:pr-6'

/** Teams in their order, with rank and name pinned. */
export function RankedTable<Row extends RankedRow>(props: TableProps<Row>) {
  const { caption, nameHeading, rows, columns, cuts, drop, nameOf, isOwn, onOpen, markedColumnOf, children } = props
  const body = useSlidingRows(rows.map((row) => row.entryId).join())

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a frame that can scroll must be reachable by keyboard
    <section aria-label={t('Standings')} tabIndex={0} className={`${CARD} @container relative overflow-x-auto`}>
      <table className="w-full">
        <caption className="heading px-3 pt-3 text-left text-xl lg:px-5 lg:pt-4 lg:text-2xl">{caption}</caption>
        <thead>
          <tr className="caption h-10 bg-card text-muted *:font-semibold max-lg:text-xs">
            <th scope="col" className={`${PINNED_RANK} text-left`}>
              <Heading short="#" label={t('Rank')} />
            </th>
            <th scope="col" className={PINNED_NAME}>
              {nameHeading}
            </th>
            {columns.map((column) => (
              <th key={column.key} scope="col" className={clsx(FIGURE, column.className)}>
                <Heading short={column.short} label={column.label} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {rows.map((row, index) => (
            <Fragment key={row.entryId}>
              {drop?.index === index && (
                <Line span={columns.length + 2} className="border-live bg-live/10 text-live" text={drop.text} />
              )}
              <tr
                data-entry={row.entryId}
                className={clsx(
                  'h-12 border-line border-t lg:h-14',
                  isOwn?.(row) ? 'bg-raised' : 'bg-card',
                  onOpen && 'cursor-pointer hover:bg-raised',
                )}
                onClick={onOpen && (() => onOpen(row))}
              >
                <td className={PINNED_RANK}>
                  <Rank row={row} />
                </td>
                <th scope="row" className={PINNED_NAME}>
                  {onOpen ? (
                    // Its press reaches the row. It is here for the keyboard.
                    <button type="button" aria-haspopup="dialog" className="block min-h-11 w-full text-left">
                      {nameOf(row)}
                    </button>
                  ) : (
                    nameOf(row)
                  )}
                </th>
                {columns.map(({ key, of, isMain, className }) => (
                  <td
                    key={key}
                    className={clsx(
                      FIGURE,
                      'heading',
                      isMain ? 'text-xl lg:text-2xl' : 'font-semibold! text-lg text-muted lg:text-xl',
                      markedColumnOf?.(row) === key && 'text-accent!',
                      className,
                    )}
                  >
                    <Figure value={of(row)} />
                  </td>
                ))}
              </tr>
              {cuts?.has(index + 1) && index + 1 < rows.length && (
                <Line
                  span={columns.length + 2}
                  className="border-success bg-success/10 text-success"
                  text={cuts.get(index + 1)}
                />
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      {children}
    </section>
  )
}

interface NameProps {
  entry: { name: string; logoUrl: string | null }
  mode: Mode
  /** On a phone, the name needs the picture's room. */
  isNarrow?: boolean
  /** Badges, and notes that take a line of their own. */
  children?: ReactNode
}

export function RankedName({ entry, mode, isNarrow, children }: NameProps) {
  return (
    <div className="flex items-center gap-2 py-1 lg:gap-3">
      <EntryPicture
        entry={entry}
        mode={mode}
        className={clsx('size-7 @max-[22rem]:hidden lg:size-9', isNarrow && 'max-sm:hidden')}
      />
      <div className="flex min-w-0 flex-wrap items-center gap-x-2 font-semibold text-sm leading-tight lg:text-base">
        <bdi className="line-clamp-3 py-0.5">{entry.name}</bdi>
        {children}
      </div>
    </div>
  )
}

function Line({ span, className, text }: { span: number; className: string; text?: string }) {
  return (
    <tr>
      <td colSpan={span} className={`caption border-t-2 px-3 py-1 lg:px-5 ${className}`}>
        {text}
      </td>
    </tr>
  )
}

function Figure({ value }: { value: ReactNode }) {
  return typeof value === 'number' ? <Digits value={value} /> : value
}

function Heading({ short, label }: { short: ReactNode; label: ReactNode }) {
  return (
    <>
      <span aria-hidden className="@5xl:hidden">
        {short}
      </span>
      <span className="@max-5xl:sr-only">{label}</span>
    </>
  )
}

function Rank({ row: { rank, movement = 0 } }: { row: RankedRow }) {
  const Arrow = movement > 0 ? ChevronUp : ChevronDown
  return (
    <div className="flex flex-col lg:flex-row lg:items-center lg:gap-2">
      <span
        className={clsx(
          'heading whitespace-nowrap text-xl leading-none! lg:w-7 lg:text-2xl',
          rank === 1 && 'text-accent',
        )}
      >
        {rank}
      </span>
      {movement !== 0 && (
        <span
          className={clsx(
            '-ml-0.5 flex items-center whitespace-nowrap text-xs leading-none',
            movement > 0 ? 'text-success' : 'text-live',
          )}
        >
          <Arrow size={12} strokeWidth={3} />
          <span className="sr-only">{movement > 0 ? t('up##places in a table') : t('down##places in a table')} </span>
          {Math.abs(movement)}
        </span>
      )}
    </div>
  )
}

/** Slides each row from where it was to where it is, when the order changes. */
function useSlidingRows(order: string) {
  const body = useRef<HTMLTableSectionElement>(null)
  const tops = useRef(new Map<string | undefined, number>())
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rows are measured again whenever their order changes
  useLayoutEffect(() => {
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches
    for (const row of body.current?.querySelectorAll<HTMLElement>('[data-entry]') ?? []) {
      const shift = (tops.current.get(row.dataset.entry) ?? row.offsetTop) - row.offsetTop
      tops.current.set(row.dataset.entry, row.offsetTop)
      if (shift !== 0 && !reducedMotion)
        row.animate({ translate: [`0 ${shift}px`, '0 0'] }, { duration: 400, easing: 'ease-out' })
    }
  }, [order])
  return body
}
