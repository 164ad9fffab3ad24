import { useQuery } from '@tanstack/react-query'
import { CalendarPlus, Info } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { addressOf } from '#contract/base.ts'
import { twoDigits } from '#rules/draw.ts'
import { playsIn } from '#rules/own-entries.ts'
import { poolName, poolPlays } from '#rules/rotation.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { buttonClass } from '#ui/button.tsx'
import { Card, Section, Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Notice } from '#ui/states.tsx'
import { LiveClock } from '#ui/time.tsx'
import type { OwnEntry } from '../entries/own-entry.ts'
import { GroupPickers, PICKERS_ROW, useGroupSelection } from '../matches/group-picker.tsx'
import { Room } from '../matches/match.tsx'
import { type Match, ownGroupsQuery, type PublicMatch, roomsQuery } from '../matches/queries.ts'
import { Schedule } from '../matches/schedule.tsx'
import { SlotList } from '../matches/slot-list.tsx'
import { PushOffer } from '../notifications/push.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'

const OwnDisputes = lazy(() => import('../disputes/own-disputes.tsx'))

/** Everyone sees any group's schedule. An entrant starts at their own group, which also shows its rooms and slots. */
export function MatchesTab({ tournament, entry }: { tournament: Tournament; entry?: OwnEntry }) {
  const selection = useGroupSelection(tournament)
  const ownGroups = useQuery(ownGroupsQuery(entry))
  const ownInRound = ownGroups.data?.find((group) => group.stageId === selection.stage?._id)
  const loadingOwnGroups = entry && ownGroups.isPending
  const groupId = loadingOwnGroups ? undefined : (selection.groupId ?? ownInRound?._id ?? selection.groups[0]?._id)
  const ownGroup = ownInRound?._id === groupId ? ownInRound : undefined
  const ownRow = ownGroup?.entries.find(({ _id }) => _id === entry?._id)
  const userId = useUserId()
  const withRooms = entry && ownGroup && playsIn(entry, userId)
  const rooms = useQuery(roomsQuery(tournament._id, withRooms ? groupId : undefined))
  const schedule = useCall('GET /groups/:id/matches', !withRooms && groupId && { params: { id: groupId } })
  const isOn = !isOver(tournament)

  const disputes = (match: PublicMatch) =>
    entry &&
    ownRow &&
    match.revision > 0 &&
    poolPlays(ownRow.pool, match.pools) && (
      <Suspense>
        <OwnDisputes tournament={tournament} entry={entry} match={match} />
      </Suspense>
    )

  return (
    <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-8">
      <div className="stack gap-4">
        <div className={PICKERS_ROW}>
          <GroupPickers selection={selection} groupId={groupId} />
        </div>
        {isOn && entry && ownGroup && !withRooms && (
          <Notice icon={Info}>{t('You are not in the line-up, so the room is not shown to you.')}</Notice>
        )}
        {entry && ownGroup && (
          <Card>
            <dl className="grid grid-cols-2 gap-3 [&_dd]:text-3xl [&_dd]:text-accent [&_dd]:uppercase">
              <Stat label={t('Your Group')}>{ownGroup.name}</Stat>
              {ownRow?.pool ? (
                <Stat label={t('Your Pool')}>{poolName(ownRow.pool)}</Stat>
              ) : (
                <Stat label={t('Your Slot')}>{twoDigits(ownRow?.slot ?? 0)}</Stat>
              )}
            </dl>
          </Card>
        )}
        <Section
          title={selection.stage?.name}
          action={
            <p className="text-muted text-sm">
              <LiveClock />
            </p>
          }
        >
          <Loaded query={selection.query}>
            {() =>
              withRooms ? (
                <Schedule
                  query={rooms}
                  extra={(match) => (isUnplayed(match) ? <OwnRoom match={match} /> : disputes(match))}
                />
              ) : (
                <Schedule query={schedule} extra={disputes} />
              )
            }
          </Loaded>
        </Section>
      </div>
      <div className="stack gap-6">
        {isOn && (
          <Notice icon={Info}>
            {t(
              "A match's ID and password are shared about {roomReleaseMinutes} minutes before it starts, with the players of its lobby only.",
              { roomReleaseMinutes: tournament.roomReleaseMinutes },
            )}
          </Notice>
        )}
        {isOn && groupId && (
          <a
            href={addressOf('GET /groups/:id/calendar.ics', {
              params: { id: groupId },
              query: { entryId: ownRow?._id },
            })}
            download
            className={buttonClass()}
          >
            <CalendarPlus size={18} />
            {t('Add to calendar')}
          </a>
        )}
        {isOn && withRooms && <PushOffer />}
        {ownGroup && <SlotList group={ownGroup} mode={tournament.mode} ownEntryId={entry?._id} />}
      </div>
    </div>
  )
}

/** Where pools rotate, a team has another slot in each match, and sits some out. */
function OwnRoom({ match }: { match: Match }) {
  if (!match.ownSlot) return <p className="text-muted text-sm">{t('Your pool sits this match out.')}</p>
  return (
    <>
      {match.pools && (
        <dl>
          <Stat label={t('Your Slot')}>{twoDigits(match.ownSlot)}</Stat>
        </dl>
      )}
      <Room match={match} />
    </>
  )
}
