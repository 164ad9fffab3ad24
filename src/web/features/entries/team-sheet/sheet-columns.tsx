import { useState } from 'react'
import type { Wire } from '#contract/calls.ts'
import type { Game } from '#rules/games.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { type ColumnKind, PLAYER_PLACES } from '#rules/team-sheets/column-kinds.ts'
import { Fold } from '#ui/fold.tsx'
import { t } from '#ui/language.tsx'
import { Select } from '#ui/select.tsx'

const kindOptions = (idNoun: string): { value: ColumnKind; label: string }[] => [
  { value: 'team', label: t('Team name') },
  { value: 'phone', label: t('Phone') },
  { value: 'email', label: t('Email') },
  { value: 'slot', label: t('Slot') },
  { value: 'time', label: t('Time of answer') },
  { value: 'answer', label: t('Keep as answer') },
  { value: 'ignore', label: t('Do not keep') },
  ...PLAYER_PLACES.flatMap((place) => [
    { value: `name${place}` as const, label: t('Player {number} name', { number: place }) },
    { value: `uid${place}` as const, label: t('Player {number} {idName}', { number: place, idName: idNoun }) },
    {
      value: `player${place}` as const,
      label: t('Player {number} name + {idName}', { number: place, idName: idNoun }),
    },
  ]),
]

interface Props {
  game: Game
  columns: Wire<'POST /tournaments/:id/entries-sheet-preview'>['columns']
  /** Ahead of `columns` while the sheet is being read again. */
  picked?: ColumnKind[]
  needsLook: boolean
  onPick: (kinds: ColumnKind[]) => void
}

export function SheetColumns({ game, columns, picked, needsLook, onPick }: Props) {
  // Decided once, so that the list does not fold under the finger that mends it.
  const [isUnfolded] = useState(needsLook)
  const options = kindOptions(idKindOf(game).noun)
  const kinds = picked ?? columns.map(({ kind }) => kind)

  /** The column that was that thing until now becomes an answer. */
  function pick(changed: number, kind: ColumnKind): void {
    const others = kinds.map((other) => (other === kind && kind !== 'ignore' ? 'answer' : other))
    onPick(others.map((other, index) => (index === changed ? kind : other)))
  }

  const list = [...columns.entries()].map(([index, { heading, sample }]) => (
    <div key={index} className="grid grid-cols-[minmax(0,1fr)_11rem] items-center gap-3">
      <div className="text-sm">
        <p className="line-clamp-3 font-semibold">{heading}</p>
        <p className="truncate text-muted">{sample || t('Empty')}</p>
      </div>
      <Select
        aria-label={heading}
        options={options}
        value={kinds[index]}
        onChange={({ target }) => pick(index, target.value as ColumnKind)}
      />
    </div>
  ))
  const grid = <div className="grid gap-x-10 gap-y-3 lg:grid-cols-2">{list}</div>
  if (isUnfolded) return <div className="py-3">{grid}</div>
  return <Fold title={t('Columns ({count})', { count: columns.length })}>{grid}</Fold>
}
