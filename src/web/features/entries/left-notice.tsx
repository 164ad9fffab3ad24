import { UserX } from 'lucide-react'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { useRemovedEntry } from './own-entry.ts'

const EXPLANATIONS = {
  replaced: (name: string) => t('The organizer has given the slot of {team} to another team.', { team: name }),
  rejected: (name: string) => t('The organizer has taken {team} out of this tournament.', { team: name }),
  no_show: (name: string) => t('{team} missed its check-in, so its slot is gone.', { team: name }),
}

/** For a viewer whose latest entry was made to leave, and who comes looking for its room. */
export default function LeftNotice({ tournament }: { tournament: Tournament }) {
  const latest = useRemovedEntry(tournament)
  if (!latest?.exit) return null
  return (
    <Notice icon={UserX}>
      {EXPLANATIONS[latest.exit](latest.name)}
      <p className="text-muted">{t('If that is wrong, ask the organizer.')}</p>
    </Notice>
  )
}
