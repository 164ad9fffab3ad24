import { Flag } from 'lucide-react'
import { useState } from 'react'
import { useSearchParams } from 'react-router'
import { change, useCall } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { prizeName } from '#rules/prizes.ts'
import { Facts } from '#ui/card.tsx'
import { Confirmation, DialogButton } from '#ui/dialog.tsx'
import { Picker } from '#ui/select.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { DisputeClock } from '../disputes/dispute-clock.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export function FinishTournament({ tournament }: { tournament: Tournament }) {
  return (
    <DialogButton variant="primary" icon={Flag} label="Finish" title="Finish this tournament?">
      {(close) => <Awards tournament={tournament} close={close} />}
    </DialogButton>
  )
}

function Awards({
  tournament: { _id: id, prizePool, totalPrizepool },
  close,
}: {
  tournament: Tournament
  close: () => void
}) {
  const [, setSearch] = useSearchParams()
  const [picked, setPicked] = useState('0')
  const params = { id }
  return (
    <Loaded query={useCall('GET /tournaments/:id/awards', { params })} skeleton={<Skeleton rows={2} />}>
      {({ places, mvpCandidates, disputesCloseAt }) => (
        <>
          <Facts
            facts={Object.fromEntries(
              prizePool
                .filter(({ rank, amount }) => typeof rank === 'number' && amount > 0)
                .map(({ rank, amount }) => [
                  `${prizeName({ rank })}, ${formatMoney(amount)}`,
                  places.find((place) => place.rank === rank)?.name ?? 'Nobody: too few have played',
                ]),
            )}
          />
          {mvpCandidates.length > 0 && (
            <Picker
              label="MVP (most kills first)"
              value={picked}
              options={mvpCandidates.map(({ name: label }, index) => ({ value: String(index), label }))}
              onPick={setPicked}
            />
          )}
          <DisputeClock closesAt={disputesCloseAt} />
          <Confirmation
            consequence={`The table becomes final. No result can be added or corrected afterwards.${totalPrizepool > 0 ? ' You then owe the prizes to their winners.' : ''}`}
            confirm="Finish now"
            onConfirm={async () => {
              await change('POST /tournaments/:id/complete', { params, body: { mvp: mvpCandidates[Number(picked)] } })
              setSearch({ tab: totalPrizepool > 0 ? 'money' : 'standings' })
            }}
            close={close}
          />
        </>
      )}
    </Loaded>
  )
}
