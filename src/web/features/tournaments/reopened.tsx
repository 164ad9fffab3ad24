import { RotateCcw } from 'lucide-react'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { isOver, type Tournament } from './tournament.ts'

/** It stays after the next finish, since the table may differ from one that people have seen. */
export default function ReopenedNotice({ tournament }: { tournament: Tournament }) {
  return (
    <Notice icon={RotateCcw}>
      {tournament.reopenings.toReversed().map(({ at, reason }) => (
        <p key={at + reason}>
          {rich('<strong>Reopened on {time}:</strong> {reason}', {
            time: <Time at={at} />,
            reason,
            strong: (text) => <strong className="font-semibold">{text}</strong>,
          })}
        </p>
      ))}
      {!isOver(tournament) && <p className="text-muted">{t('The table can change until it is finished again.')}</p>}
    </Notice>
  )
}
