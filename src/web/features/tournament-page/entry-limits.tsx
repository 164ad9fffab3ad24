import { KeyRound, Mail } from 'lucide-react'
import { anyOfDomains } from '#rules/admission.ts'
import { Notice } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export default function EntryLimits({ tournament: { needsEntryCode, emailDomains } }: { tournament: Tournament }) {
  return (
    <div className="stack gap-2">
      {needsEntryCode && <Notice icon={KeyRound}>To enter, you need a code from the organizer.</Notice>}
      {emailDomains.length > 0 && (
        <Notice icon={Mail}>To enter, sign in with an email at {anyOfDomains(emailDomains)}.</Notice>
      )}
    </div>
  )
}
