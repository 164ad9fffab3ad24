import { ChevronRight } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import {
  currentRound,
  type Section,
  sectionsOf,
  stepFrom,
  TREES,
  type Tree,
  type View,
  viewOf,
} from '#contract/bracket-sections.ts'
import { type DuelPlace, keyOfRound, liesBelowFinal } from '#rules/duels/duel.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Picker } from '#ui/select.tsx'
import { Loaded } from '#ui/states.tsx'
import { TabLinks } from '#ui/tabs.tsx'
import { nameInAddress, paramsOfView, useAddressWith } from './address.ts'
import { BracketTree } from './bracket-tree.tsx'
import type { ListedDuel, ListedRound } from './duel.ts'
import type { DuelLook } from './duel-card.tsx'
import { DuelsSkeleton } from './duels-skeleton.tsx'
import { useSectionDuels } from './queries.ts'
import { RoundStepper } from './round-stepper.tsx'
import { columnsOf } from './tree.ts'

const TREE_NAMES: Record<Tree, string> = { main: t('Bracket'), upper: t('Upper'), lower: t('Lower') }

interface Props extends DuelLook {
  stageId: string
  rounds: ListedRound[]
  ownDuel: ListedDuel | null
  /** Goes in the row of the bracket's own controls. */
  controls: ReactNode
  /** Takes the place of the tree, as what a search has found does. */
  instead?: ReactNode
}

const columnRounds = (section: Section) => section.rounds.filter((round) => !liesBelowFinal(round))
const topOf = (round?: ListedRound) => round && { ...round, position: 1 }

/** What the address asks for. What it leaves out is as at the opening, or else where play has come to. */
function useView(rounds: ListedRound[], trees: Tree[], ownDuel: ListedDuel | null): View | undefined {
  const [search] = useSearchParams()
  // Held, so that a result does not turn the page under its reader.
  const [openingPlace] = useState<DuelPlace | undefined>(ownDuel ?? topOf(currentRound(rounds)))
  const asked = rounds.find((round) => nameInAddress(round) === search.get('at'))
  const linked = asked && viewOf(rounds, { ...asked, position: Number(search.get('position')) })
  const opening = linked ?? (openingPlace && viewOf(rounds, openingPlace))
  const tree = trees.find((name) => name === search.get('bracket')) ?? opening?.tree
  if (!tree) return undefined

  const sections = sectionsOf(rounds, tree)
  const usual = tree === opening?.tree ? opening : undefined
  const section = sections[Number(search.get('section')) - 1] ?? usual?.section ?? sections[0]
  if (!section) return undefined
  const columns = columnRounds(section)
  const named = (name: string | null | undefined) => columns.find((round) => nameInAddress(round) === name)
  const round = named(search.get('at')) ?? named(usual && nameInAddress(usual.round)) ?? currentRound(columns)
  return round && { tree, section, round }
}

export function Elimination({ stageId, rounds, ownDuel, controls, instead, ...look }: Props) {
  const navigate = useNavigate()
  const addressWith = useAddressWith()
  const trees = TREES.filter((tree) => rounds.some(({ bracket }) => bracket === tree))
  const view = useView(rounds, trees, ownDuel)
  if (!view) return null

  const { tree, section, round } = view
  const sections = sectionsOf(rounds, tree)
  const addressOf = (other?: View) => other && addressWith(paramsOfView(other))
  const ownView = ownDuel && viewOf(rounds, ownDuel, tree)
  const lastRound = columnRounds(section).at(-1) ?? round
  const onward = stepFrom(rounds, { ...view, round: lastRound }, 1)

  function addressOfTree(other: Tree): string {
    const inPlay = topOf(currentRound(rounds.filter(({ bracket }) => bracket === other)))
    const place = ownDuel?.bracket === other ? ownDuel : inPlay
    return addressOf(place && viewOf(rounds, place)) ?? ''
  }
  function pickSection(number: string): void {
    void navigate(addressWith({ bracket: tree, section: number, at: nameInAddress(round) }), { replace: true })
  }
  function nameOfSection({ number, parts }: Section): string {
    if (parts === 1) return t('Last rounds')
    const isOwn = ownView?.tree === tree && ownView.section.number === number
    return isOwn
      ? t('Section {number} (yours)', { number })
      : t('Section {number} of {count}', { number, count: sections.length - 1 })
  }

  return (
    <>
      <div className="flex flex-wrap items-end gap-2 lg:gap-4">
        {trees.length > 1 && (
          <TabLinks
            label={t('Bracket')}
            look="chips"
            tabs={trees.map((name) => ({ label: TREE_NAMES[name], to: addressOfTree(name), current: name === tree }))}
          />
        )}
        {sections.length > 1 && (
          <Picker
            compact
            label={t('Section')}
            className="max-lg:grow lg:min-w-52"
            value={String(section.number)}
            options={sections.map((other) => ({ value: String(other.number), label: nameOfSection(other) }))}
            onPick={pickSection}
          />
        )}
        {controls}
      </div>
      {instead ?? (
        <>
          <RoundStepper
            className="tree:hidden"
            rounds={columnRounds(section)}
            shown={round}
            addressOf={(other) => addressWith(paramsOfView({ ...view, round: other }))}
            before={addressOf(stepFrom(rounds, view, -1))}
            after={addressOf(stepFrom(rounds, view, 1))}
          />
          <SectionTree key={`${tree} ${section.number}`} stageId={stageId} view={view} {...look} />
          {onward && (
            <LinkButton icon={ChevronRight} to={addressOf(onward) ?? ''} className="justify-self-end no-tree:hidden">
              {t('On to {round}', { round: onward.round.name })}
            </LinkButton>
          )}
        </>
      )}
    </>
  )
}

function SectionTree({ stageId, view, ...look }: DuelLook & { stageId: string; view: View }) {
  return (
    <Loaded query={useSectionDuels(stageId, view.section)} skeleton={<DuelsSkeleton />}>
      {(duels) => (
        <Frame round={view.round}>
          <BracketTree columns={columnsOf(view.section.rounds, duels)} shownRound={view.round} {...look} />
        </Frame>
      )}
    </Loaded>
  )
}

/** Scrolls sideways, and opens with a round in view. The duel that the address names takes the focus. */
function Frame({ round, children }: { round: ListedRound; children: ReactNode }) {
  const frame = useRef<HTMLElement>(null)
  const duelId = useSearchParams()[0].get('duel')
  const reveal = useEffectEvent(() => {
    const element = frame.current
    const column = element?.querySelector<HTMLElement>(`[data-round="${keyOfRound(round)}"]`)
    if (!element || !column) return
    element.scrollLeft = column.offsetLeft + 2 * column.offsetWidth - element.clientWidth
    const found = duelId && element.querySelector<HTMLElement>(`[data-duel="${CSS.escape(duelId)}"]`)
    if (found) found.focus()
  })
  useEffect(() => reveal(), [])
  return (
    <>
      <section ref={frame} aria-label={t('Duels')} className="relative tree:-mx-3 tree:overflow-x-auto tree:pb-2">
        {children}
      </section>
      <p className="text-muted text-sm no-tree:hidden">
        {t('Open a duel for its games and line-ups. The arrow keys move from duel to duel.')}
      </p>
    </>
  )
}
