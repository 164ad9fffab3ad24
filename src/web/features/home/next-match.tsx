import { twoDigits } from '#rules/draw.ts'
import { TextLink } from '#ui/button.tsx'
import { CARD, Stat } from '#ui/card.tsx'
import { serverNow } from '#ui/clock.ts'
import type { OwnEntry } from '../entries/entry-action.tsx'
import { MatchState, Room, useRooms } from '../matches/match.tsx'
import { useOwnGroups, usePlays } from '../matches/matches-tab.tsx'
import { useLiveUpdates } from '../tournaments/tournament.tsx'

const HOUR_MS = 3_600_000

/** The entry's next match, if that is within a day. One that began over an hour ago is over, result or not. */
export function NextMatch({ entry }: { entry: OwnEntry }) {
  const { tournament } = entry
  useLiveUpdates(tournament)
  const group = useOwnGroups(entry).data?.at(-1)
  const matches = useRooms(tournament._id, usePlays(entry) ? group?._id : undefined).data ?? []
  const match = matches.find(({ hasResult, startsAt }) => {
    const wait = Date.parse(startsAt) - serverNow()
    return !hasResult && wait > -HOUR_MS && wait < 24 * HOUR_MS
  })
  if (!group || !match) return null

  return (
    // The soonest match comes first, whichever entry it belongs to.
    <section
      aria-label={`Next match in ${tournament.name}`}
      className={`${CARD} stack gap-3 border-accent! p-4`}
      style={{ order: Math.floor(Date.parse(match.startsAt) / 60_000) }}
    >
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <p className="caption text-accent">Your next match</p>
          <h2 className="heading text-2xl">{tournament.name}</h2>
        </div>
        <MatchState match={match} />
      </div>
      <dl className="flex justify-between gap-4">
        <Stat label={match.name}>{match.map}</Stat>
        <Stat label="Your Group">{group.name}</Stat>
        <Stat label="Your Slot">{twoDigits(group.entries.find(({ _id }) => _id === entry._id)?.slot ?? 0)}</Stat>
      </dl>
      <Room match={match} />
      <TextLink className="-my-2 justify-self-start text-sm" to={`/TournamentDetails?id=${tournament._id}&tab=matches`}>
        Schedule and slot list
      </TextLink>
    </section>
  )
}
