import clsx from 'clsx'
import type { KeyboardEvent } from 'react'
import { keyOfRound } from '#rules/duels/duel.ts'
import { t } from '#ui/language.tsx'
import type { ListedDuel, ListedRound } from './duel.ts'
import { DuelCard, type DuelLook } from './duel-card.tsx'
import { type Column, neighbourOf } from './tree.ts'

interface Props extends DuelLook {
  columns: Column[]
  /** The one round that a phone shows. */
  shownRound?: ListedRound
}

const LINE = 'absolute border-edge no-tree:hidden'

/** Rounds side by side, joined by lines. It loads nothing. */
export function BracketTree({ columns, shownRound, ...look }: Props) {
  function moveFocus(event: KeyboardEvent<HTMLElement>): void {
    const fromId = (event.target as HTMLElement).dataset.duel
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey
    const next = fromId && !hasModifier && neighbourOf(columns, fromId, event.key)
    if (!next) return
    event.preventDefault()
    event.currentTarget.querySelector<HTMLElement>(`[data-duel="${next._id}"]`)?.focus()
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the links inside it
    <div onKeyDown={moveFocus} className="tree:flex">
      {columns.map((column, index) => {
        const { round } = column
        const key = keyOfRound(round)
        const isHiddenOnPhone = shownRound && keyOfRound(shownRound) !== key
        return (
          <div
            key={key}
            data-round={key}
            className={clsx(
              'flex flex-col tree:min-w-54 tree:max-w-80 tree:flex-1',
              isHiddenOnPhone && 'no-tree:hidden',
            )}
          >
            <div className="mb-2 border-line border-b pb-2 no-tree:sr-only tree:mx-3">
              <h3 className="heading truncate text-lg">{round.name}</h3>
              <p className="text-muted text-xs">{t('Best of {bestOf}', { bestOf: round.bestOf })}</p>
            </div>
            <Duels column={column} isFirst={index === 0} next={columns[index + 1]} {...look} />
          </div>
        )
      })}
    </div>
  )
}

function Duels({ column, isFirst, next, ...look }: DuelLook & { column: Column; isFirst: boolean; next?: Column }) {
  const { round, duels, below } = column
  const joinsInPairs = next && next.round.duels < round.duels
  const isOwn = (duel: ListedDuel) => duel.entryIds.some((entryId) => entryId === look.ownEntryId)
  const labelOf = (duel: ListedDuel) => {
    if (duel.bestOf !== round.bestOf) return undefined
    return round.duels > 1 ? t('Duel {number}', { number: duel.position }) : duel.name
  }
  return (
    <ol aria-label={round.name} className="grid flex-1 gap-3 sm:no-tree:grid-cols-2 tree:auto-rows-fr tree:gap-0">
      {duels.map((duel, index) => (
        <li
          key={duel._id}
          className={clsx(
            'stack relative tree:grid-rows-[1fr_auto_1fr] tree:content-stretch tree:px-3 tree:py-1.5',
            isOwn(duel) && 'no-tree:order-first',
          )}
        >
          {!isFirst && <span className={clsx(LINE, 'top-1/2 left-0 w-3 border-t')} />}
          {next && !joinsInPairs && <span className={clsx(LINE, 'top-1/2 right-0 w-3 border-t')} />}
          {joinsInPairs && (
            <span
              className={clsx(
                LINE,
                'right-0 h-1/2 w-3 border-r',
                index % 2 === 0 ? 'bottom-0 rounded-tr-md border-t' : 'top-0 rounded-br-md border-b',
              )}
            />
          )}
          <div className="tree:row-start-2">
            <DuelCard duel={duel} label={labelOf(duel)} {...look} />
          </div>
          {below.map((other) => (
            <div key={other._id} className="pt-3 tree:row-start-3">
              <DuelCard duel={other} label={other.bestOf === round.bestOf ? other.name : undefined} {...look} />
            </div>
          ))}
        </li>
      ))}
    </ol>
  )
}
