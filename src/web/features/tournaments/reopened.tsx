import { RotateCcw } from 'lucide-react'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { isOver, type Tournament } from './tournament.ts'

/** It stays after the next finish, since the table may differ from one that people have seen. */
export default function ReopenedNotice({ tournament }: { tournament: Tournament }) {
  return (
    <Notice icon={RotateCcw}>
      {tournament.reopenings.toReversed().map(({ at, reason }) => (
        <p key={at + reason}>
          <strong className="font-semibold">
            Reopened on <Time at={at} />:
          </strong>{' '}
          {reason}
        </p>
      ))}
      {!isOver(tournament) && <p className="text-muted">The table can change until it is finished again.</p>}
    </Notice>
  )
}
