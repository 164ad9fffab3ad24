import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCall } from '#app/queries.ts'
import { PRIZES_TO_ANSWER } from '#contract/first-inputs.ts'
import { formatMoney } from '#rules/money.ts'
import { PRIZES_PATH } from '#rules/paths.ts'
import { prizeName, titleOf } from '#rules/prizes.ts'
import { LinkButton } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { useNow } from '#ui/clock.ts'
import { say, t } from '#ui/language.tsx'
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

/** What the player loses by not doing it: a slot that is held, a check-in, a prize with nowhere to go, and credit for its tax. */
export function NextSteps({ entries }: { entries: OwnEntry[] }) {
  const now = useNow()
  const prizes = useCall('GET /payouts', PRIZES_TO_ANSWER).data?.payouts ?? []
  const withoutUpiId = prizes.filter(({ status, upiId }) => status === 'owed' && !upiId)
  // One PAN serves a whole tournament, and the step for a UPI id leads to the same page.
  const askingForPan = new Map(prizes.map(({ tournament }) => [tournament._id, tournament.name]))
  for (const { tournament } of withoutUpiId) askingForPan.delete(tournament._id)
  const holding = entries.filter(({ status }) => status === 'held')
  const toCheckIn = entries.filter((entry) => isCheckInDue(entry, now))
  if (holding.length + toCheckIn.length + prizes.length === 0) return null
  return (
    <ul aria-label={t('To do')} className="stack gap-4">
      {holding.map((entry) => (
        <Step key={entry._id} title={t('A slot is held for you')} about={entry.tournament.name}>
          <HeldSlot entry={entry} />
        </Step>
      ))}
      {toCheckIn.map((entry) => (
        <Step
          key={entry._id}
          title={t('Check in to keep your slot')}
          about={`${entry.tournament.name} · ${entry.name}`}
        >
          <CheckIn entry={entry} />
        </Step>
      ))}
      {withoutUpiId.map((prize) => (
        <Step
          key={prize._id}
          title={t('You won {amount}', { amount: formatMoney(prize.gross) })}
          about={`${prize.tournament.name} · ${say(prizeName(titleOf(prize)))}`}
        >
          <Notice icon={Trophy}>{t('The organizer cannot send it until you give your UPI id.')}</Notice>
          <LinkButton variant="primary" to={PRIZES_PATH}>
            {t('Get your prize')}
          </LinkButton>
        </Step>
      ))}
      {[...askingForPan].map(([id, name]) => (
        <Step key={id} title={t('The organizer asks for your PAN')} about={name}>
          <Notice icon={Trophy}>{t('They need it to pay the tax on your prize in your name.')}</Notice>
          <LinkButton to={PRIZES_PATH}>{t('Give your PAN')}</LinkButton>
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
