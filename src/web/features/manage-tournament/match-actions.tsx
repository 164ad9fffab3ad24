import { isUnplayed } from '#rules/schedule.ts'
import { rich } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'
import { EditMatch } from '../matches/edit-match.tsx'
import { Room } from '../matches/match.tsx'
import type { Match } from '../matches/queries.ts'
import { PasswordSeen, RoomButton } from '../matches/room-form.tsx'
import { VoidMatch } from '../results/void-match.tsx'
import { useMayManage } from '../staff/roles.ts'
import type { Tournament } from '../tournaments/tournament.ts'
import { ResultLink } from './result-link.tsx'

/** A stage is open until the next one is drawn. */
export function MatchActions({ tournament, match, open }: { tournament: Tournament; match: Match; open: boolean }) {
  const unplayed = open && isUnplayed(match)
  const manages = useMayManage(tournament)
  return (
    <>
      {unplayed && match.hasRoom && (
        <>
          <Room match={match} />
          <PasswordSeen match={match} />
          <p className="text-muted text-sm">
            {rich('Players see it from {time}.', { time: <Time at={match.releaseAt} /> })}
          </p>
        </>
      )}
      <div className="flex flex-wrap gap-2">
        {unplayed && <RoomButton match={match} />}
        <ResultLink match={match} />
        {!match.voidedBecause && (
          <div className="ml-auto flex">
            <VoidMatch match={match} open={open} />
            {open && manages && <EditMatch tournament={tournament} match={match} />}
          </div>
        )}
      </div>
    </>
  )
}
