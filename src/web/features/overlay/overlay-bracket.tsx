import clsx from 'clsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import type { Section } from '#contract/bracket-sections.ts'
import { liesBelowFinal } from '#rules/duels/duel.ts'
import { atAGlance } from '#rules/duels/glance.ts'
import type { Mode } from '#rules/games.ts'
import { t } from '#ui/language.tsx'
import { BracketTree } from '../brackets/bracket-tree.tsx'
import type { ListedRound } from '../brackets/duel.ts'
import { DuelCard } from '../brackets/duel-card.tsx'
import { useSectionDuels } from '../brackets/queries.ts'
import { columnsOf } from '../brackets/tree.ts'
import { RELOAD_SECONDS, shownInTurn } from './turns.ts'

/** A tree of up to this size is shown in parts of `DUELS_DOWN`. Of a larger one, the duels being played are. */
const TREE_ROOM = { columns: 4, duelsDown: 8 }
const DUELS_DOWN = 4
const CARDS = { side: 5, full: 16 }
/** Cards are made for a phone in the hand, and a stream is seen from further away. */
const ENLARGED = '[zoom:1.5]'

interface Props {
  stageId: string
  mode: Mode
  full: boolean
  /** Counts the pages that have been shown. */
  turn: number
}

export function OverlayBracket(props: Props) {
  const { stageId, mode, full, turn } = props
  const rounds = useCall('GET /stages/:id/rounds', { params: { id: stageId }, query: {} }).data
  useReloadEvery(RELOAD_SECONDS, 'GET /stages/:id/rounds', 'GET /stages/:id/duels')
  if (!rounds) return null
  const trees = atAGlance(rounds, TREE_ROOM)
  if (!full || trees.some(({ isList }) => isList)) return <CurrentDuels {...props} rounds={rounds} />

  const sections = trees.flatMap(({ columns, below }) => {
    const parts = Math.ceil((columns[0]?.duels ?? 1) / DUELS_DOWN)
    const shown = [...columns, ...below]
    return Array.from({ length: parts }, (_, index) => ({ number: index + 1, rounds: shown, part: index + 1, parts }))
  })
  // All are kept loaded, so that a turn of the page needs no connection.
  return sections.map((section, index) => (
    <Tree
      key={`${section.rounds[0]?.bracket} ${section.part}`}
      stageId={stageId}
      section={section}
      mode={mode}
      isShown={index === turn % sections.length}
    />
  ))
}

function Tree({
  stageId,
  section,
  mode,
  isShown,
}: Pick<Props, 'stageId' | 'mode'> & { section: Section; isShown: boolean }) {
  const duels = useSectionDuels(stageId, section).data
  if (!duels || !isShown) return null
  const held = duels.filter((duel) => !liesBelowFinal(duel) || duel.entryIds.some(Boolean))
  return (
    <div className={clsx('cut-5 bg-page/95 p-3 *:justify-center', ENLARGED)}>
      <h2 className="sr-only">{t('Bracket')}</h2>
      <BracketTree columns={columnsOf(section.rounds, held)} mode={mode} withoutLink />
    </div>
  )
}

/** Those being played. Once there are none, those of the last round that was. */
function CurrentDuels({ stageId, rounds, mode, full, turn }: Props & { rounds: ListedRound[] }) {
  const isPlaying = rounds.some(({ open }) => open > 0)
  const last = rounds.filter(({ decided }) => decided > 0).findLast((round) => !liesBelowFinal(round))
  const ofLastRound = { bracket: last?.bracket, round: last?.bracket === 'grandFinal' ? undefined : last?.round }
  const query = isPlaying ? ({ needs: 'result' } as const) : ofLastRound
  const duels = useCall('GET /stages/:id/duels', { params: { id: stageId }, query }).data?.duels ?? []
  const held = duels.filter(({ status }) => status !== 'skipped')
  return (
    <div className={clsx(!full && 'w-104')}>
      <ol aria-label={t('Duels')} className={clsx('grid', full ? 'grid-cols-4 gap-3' : 'grid-cols-1 gap-1', ENLARGED)}>
        {shownInTurn(held, CARDS[full ? 'full' : 'side'], turn).shown.map((duel) => (
          <li key={duel._id}>
            <DuelCard duel={duel} label={duel.name} mode={mode} withoutLink />
          </li>
        ))}
      </ol>
    </div>
  )
}
