import { Hourglass } from 'lucide-react'
import { useState } from 'react'
import { useSearchParams } from 'react-router'
import { currentRound } from '#contract/bracket-sections.ts'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { nameInAddress, useAddressWith } from './address.ts'
import type { ListedDuel, ListedRound } from './duel.ts'
import type { DuelLook } from './duel-card.tsx'
import { DuelList } from './duel-list.tsx'
import { RoundStepper } from './round-stepper.tsx'

interface Props extends DuelLook {
  stageId: string
  groupId?: string
  rounds: ListedRound[]
  ownDuel: ListedDuel | null
}

/** A round robin or Swiss, a round at a time. */
export function LeagueRounds({ stageId, groupId, rounds, ownDuel, ...look }: Props) {
  const [search] = useSearchParams()
  const addressWith = useAddressWith()
  // Held, so that a result does not turn the page under its reader.
  const [opening] = useState(ownDuel ?? currentRound(rounds))
  const asked = rounds.find((round) => nameInAddress(round) === search.get('at'))
  const shown = asked ?? rounds.find(({ round }) => round === opening?.round) ?? rounds[0]
  if (!shown) return null

  const addressOf = (round: ListedRound) => addressWith({ at: nameInAddress(round) })
  const before = rounds[rounds.indexOf(shown) - 1]
  const after = rounds[rounds.indexOf(shown) + 1]
  return (
    <>
      <RoundStepper
        rounds={rounds}
        shown={shown}
        addressOf={addressOf}
        before={before && addressOf(before)}
        after={after && addressOf(after)}
      />
      <DuelList
        stageId={stageId}
        filter={{ groupId, round: shown.round }}
        labelOf={(duel) => (duel.bestOf === shown.bestOf ? t('Duel {number}', { number: duel.position }) : undefined)}
        empty={
          <Empty
            icon={Hourglass}
            title={t('Not paired yet')}
            text={t('Its duels appear here by themselves, when the round before it is over.')}
          />
        }
        {...look}
      />
    </>
  )
}
