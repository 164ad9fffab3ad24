import { KeyRound, Mail } from 'lucide-react'
import { anyOfDomains } from '#rules/admission.ts'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { TierLimit } from '../tiers/tier-limit.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export default function EntryLimits({ tournament }: { tournament: Tournament }) {
  const { needsEntryCode, emailDomains, tierIds } = tournament
  return (
    <div className="stack gap-2">
      {tierIds.length > 0 && <TierLimit of={tournament} />}
      {needsEntryCode && <Notice icon={KeyRound}>{t('To enter, you need a code from the organizer.')}</Notice>}
      {emailDomains.length > 0 && (
        <Notice icon={Mail}>
          {t('To enter, sign in with an email at {domains}.', { domains: anyOfDomains(emailDomains) })}
        </Notice>
      )}
    </div>
  )
}
