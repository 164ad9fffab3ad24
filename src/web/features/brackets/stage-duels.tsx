import { SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCall } from '#app/queries.ts'
import { viewOf } from '#contract/bracket-sections.ts'
import { isElimination } from '#rules/formats/names.ts'
import { TextLink } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import type { Stage } from '../tournaments/tournament.ts'
import { paramsOfView, useAddressWith } from './address.ts'
import type { ListedDuel, ListedRound } from './duel.ts'
import type { DuelLook } from './duel-card.tsx'
import { DuelList } from './duel-list.tsx'
import { DuelsSkeleton } from './duels-skeleton.tsx'
import { Elimination } from './elimination.tsx'
import { LeagueRounds } from './league-rounds.tsx'

interface Props extends DuelLook {
  stage: Stage
  /** Where the stage has several. */
  groupId?: string
  ownDuel?: ListedDuel | null
  /** Of the stage and the group. */
  pickers?: ReactNode
}

/** A drawn stage's duels: a tree for an elimination, and else its rounds. */
export function StageDuels({ stage, groupId, ownDuel = null, pickers, ...look }: Props) {
  const stageId = stage._id
  const [team, setTeam] = useParam('team')
  const query = useCall('GET /stages/:id/rounds', { params: { id: stageId }, query: { groupId } })
  const hasTree = isElimination(stage)
  const ownInGroup = !groupId || ownDuel?.groupId === groupId ? ownDuel : null
  const controls = (
    <>
      {pickers}
      <SearchBox
        label={look.mode === 'solo' ? t('Find a player') : t('Find a team')}
        value={team}
        onSearch={setTeam}
        className="grow basis-40 lg:ml-auto lg:max-w-72 [&_input]:placeholder:text-muted/80!"
      />
    </>
  )
  return (
    <div key={`${stageId} ${groupId}`} className="stack gap-3 lg:gap-4">
      {!hasTree && <div className="flex flex-wrap items-end gap-2 lg:gap-4">{controls}</div>}
      <Loaded query={query} skeleton={<DuelsSkeleton />}>
        {(rounds) => {
          const shown = { stageId, rounds, ownDuel: ownInGroup, ...look }
          const found = team ? <Found stageId={stageId} search={team} tree={hasTree && rounds} {...look} /> : undefined
          if (hasTree) return <Elimination {...shown} controls={controls} instead={found} />
          return found ?? <LeagueRounds {...shown} groupId={groupId} />
        }}
      </Loaded>
    </div>
  )
}

interface FoundProps extends DuelLook {
  stageId: string
  search: string
  /** The rounds of an elimination, in which each duel can then be shown. */
  tree: ListedRound[] | false
}

function Found({ stageId, search, tree, ...look }: FoundProps) {
  const addressWith = useAddressWith()
  function linkInto(duel: ListedDuel): ReactNode {
    const view = tree && viewOf(tree, duel)
    if (!view) return null
    return (
      <TextLink to={addressWith({ ...paramsOfView(view), duel: duel._id })} className="justify-self-start text-sm">
        {t('Show in the bracket')}
        <span className="sr-only">: {duel.name}</span>
      </TextLink>
    )
  }
  return (
    <DuelList
      stageId={stageId}
      filter={{ search }}
      below={linkInto}
      empty={<Empty icon={SearchX} title={t('Nobody by that name')} text={t('Try a part of the name.')} />}
      {...look}
    />
  )
}
