import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCall } from '#app/queries.ts'
import { PRIZES_WITHOUT_UPI_ID } from '#contract/first-inputs.ts'
import { formatMoney } from '#rules/money.ts'
import { PRIZES_PATH } from '#rules/paths.ts'
import { prizeName, titleOf } from '#rules/prizes.ts'
import { LinkButton } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { useNow } from '#ui/clock.ts'
import { Notice } from '#ui/states.tsx'
import { CheckIn } from '../entries/check-in.tsx'
import { HeldSlot } from '../entries/held-slot.tsx'
import type { OwnEntry } from '../entries/own-entry.ts'

/** A check-in is shown from this long before it opens. */
const CHECK_IN_NOTICE_MS = 86_400_000

function isCheckInDue({ status, checkIn, checkedInAt }: OwnEntry, now: number): boolean {
  if (status !== 'confirmed' || !checkIn || checkedInAt) return false
  return now >= Date.parse(checkIn.opensAt) - CHECK_IN_NOTICE_MS && now < Date.parse(checkIn.closesAt)
}

/** What the player loses by not doing it: a slot that is held, a check-in, and a prize that has nowhere to go. */
export function NextSteps({ entries }: { entries: OwnEntry[] }) {
  const now = useNow()
  const prizes = useCall('GET /payouts', PRIZES_WITHOUT_UPI_ID).data?.payouts ?? []
  const holding = entries.filter(({ status }) => status === 'held')
  const toCheckIn = entries.filter((entry) => isCheckInDue(entry, now))
  if (holding.length + toCheckIn.length + prizes.length === 0) return null
  return (
    <ul aria-label="To do" className="stack gap-4">
      {holding.map((entry) => (
        <Step key={entry._id} title="A slot is held for you" about={entry.tournament.name}>
          <HeldSlot entry={entry} />
        </Step>
      ))}
      {toCheckIn.map((entry) => (
        <Step key={entry._id} title="Check in to keep your slot" about={`${entry.tournament.name} · ${entry.name}`}>
          <CheckIn entry={entry} />
        </Step>
      ))}
      {prizes.map((prize) => (
        <Step
          key={prize._id}
          title={`You won ${formatMoney(prize.gross)}`}
          about={`${prize.tournament.name} · ${prizeName(titleOf(prize))}`}
        >
          <Notice icon={Trophy}>The organizer cannot send it until you give your UPI id.</Notice>
          <LinkButton variant="primary" to={PRIZES_PATH}>
            Get your prize
          </LinkButton>
        </Step>
      ))}
    </ul>
  )
}

function Step({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <li className={`${CARD} stack gap-3 p-4`}>
      <div>
        <h2 className="heading text-2xl">{title}</h2>
        <p className="text-muted text-sm">{about}</p>
      </div>
      {children}
    </li>
  )
}
