import { Flag } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { useCall } from '#app/queries.ts'
import { poolPlays } from '#rules/rotation.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Picker } from '#ui/select.tsx'
import { Skeleton } from '#ui/states.tsx'
import type { OwnEntry } from '../entries/own-entry.ts'
import type { Group, PublicMatch } from '../matches/queries.ts'
import type { Tournament } from '../tournaments/tournament.ts'

const OwnDisputes = lazy(() => import('../disputes/own-disputes.tsx'))

interface Props {
  tournament: Tournament
  entry: OwnEntry
  /** The entry's own. */
  group: Group
  /** The match whose table is on screen. */
  matchId?: string
}

/** Under a table, which is where a team sees that its result is wrong. */
export default function DisputeResult({ group, ...props }: Props) {
  const matches = useCall('GET /groups/:id/matches', { params: { id: group._id } }).data ?? []
  const pool = group.entries.find(({ _id }) => _id === props.entry._id)?.pool ?? null
  const played = matches.filter(({ hasResult, pools }) => hasResult && poolPlays(pool, pools))
  if (played.length === 0) return null
  return (
    <DialogButton icon={Flag} label={t('Dispute a result')} title={t('Dispute a result')}>
      {() => <PickMatch {...props} played={played} />}
    </DialogButton>
  )
}

function PickMatch({ tournament, entry, matchId, played }: Omit<Props, 'group'> & { played: PublicMatch[] }) {
  // Held from the opening, so that a result which comes in meanwhile does not take the form away.
  const [pickedId, setPickedId] = useState((played.find(({ _id }) => _id === matchId) ?? played.at(-1))?._id)
  const match = played.find(({ _id }) => _id === pickedId) ?? played.at(-1)
  if (!match) return null
  return (
    <>
      <Picker
        label={t('Match')}
        value={match._id}
        options={played.map(({ _id, name, map }) => ({ value: _id, label: `${name} · ${map}` }))}
        onPick={setPickedId}
      />
      <Suspense fallback={<Skeleton rows={2} />}>
        <OwnDisputes key={match._id} tournament={tournament} entry={entry} match={match} asked />
      </Suspense>
    </>
  )
}
