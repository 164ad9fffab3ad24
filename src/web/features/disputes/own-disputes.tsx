import { Flag } from 'lucide-react'
import { useMe } from '#app/me.ts'
import { change, useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { disputeInput } from '#contract/disputes.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { playsIn } from '#rules/own-entries.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { serverNow } from '#ui/clock.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { TextArea } from '#ui/form/fields.tsx'
import { rich, t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { ImageField } from '../images/image-field.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'
import { DisputeText } from './dispute.tsx'

interface Props {
  tournament: Tournament
  entry: Wire<'GET /entries'>['entries'][number]
  match: Pick<Wire<'GET /groups/:id/matches'>[number], '_id' | 'name' | 'hasResult' | 'revision'>
  /** For where the person has asked to dispute already: the form comes without its button. */
  asked?: boolean
}

export default function OwnDisputes({ tournament, entry, match, asked }: Props) {
  const all = useCall('GET /tournaments/:id/disputes', { params: { id: tournament._id } }).data?.disputes
  // One who is on the staff too gets other teams' disputes.
  const own = all?.filter(({ matchId, entryId }) => matchId === match._id && entryId === entry._id) ?? []
  const mayDispute =
    match.hasResult &&
    tournament.disputeMinutes > 0 &&
    !isOver(tournament) &&
    !own.some(({ revision }) => revision === match.revision)
  return (
    <>
      {own.map((dispute) => (
        <div key={dispute._id} className="rounded-md bg-raised p-3">
          <DisputeText dispute={dispute} title={t('Disputed by {team}', { team: dispute.name })} />
        </div>
      ))}
      {mayDispute && asked && <DisputeForm entry={entry} match={match} />}
      {mayDispute && !asked && (
        <DialogButton
          variant="quiet"
          icon={Flag}
          className="justify-self-start"
          label={t('Dispute the result')}
          title={t('Dispute the result of {match}', { match: shownMatchName(match.name) })}
        >
          {(close) => <DisputeForm entry={entry} match={match} onSent={close} />}
        </DialogButton>
      )}
    </>
  )
}

function useSpeaksFor(entry: Props['entry']): boolean {
  const userId = useUserId()
  const team = useMe().data?.teamInfo.find(({ teamId }) => teamId === entry.teamId)
  const isCaptain = entry.teamId ? team?.teamRole === 'teamLeader' : entry.registeredBy === userId
  return isCaptain || playsIn(entry, userId)
}

function DisputeForm({ entry, match: { _id: id }, onSent }: Pick<Props, 'entry' | 'match'> & { onSent?: () => void }) {
  const result = useCall('GET /matches/:id/result', { params: { id } })
  const speaksForEntry = useSpeaksFor(entry)
  if (!speaksForEntry)
    return <p className="text-muted">{t('{sentence}.', { sentence: refusalMessage('bench_cannot_dispute') })}</p>
  return (
    <Loaded query={result} skeleton={<Skeleton rows={2} />}>
      {({ disputesCloseAt }) =>
        disputesCloseAt && Date.parse(disputesCloseAt) > serverNow() ? (
          <DraftForm
            schema={disputeInput}
            prepare={({ text, screenshotUrl }) => ({ text, screenshotUrl: screenshotUrl || undefined })}
            draft={`dispute ${id}`}
            submit={t('Send to the referees')}
            onSubmit={(body) => change('POST /matches/:id/disputes', { params: { id }, body }).then(onSent)}
          >
            <p className="text-muted">
              {rich('You have {time} left. Nobody advances until you have an answer.', {
                time: <Countdown to={disputesCloseAt} />,
              })}
            </p>
            <TextArea name="text" label={t('What is wrong?')} rows={3} />
            <ImageField
              name="screenshotUrl"
              label={t('Screenshot')}
              use="screenshot"
              hint={t("The game's result screen settles most disputes.")}
            />
          </DraftForm>
        ) : (
          <p className="text-muted">{t('{sentence}.', { sentence: refusalMessage('dispute_too_late') })}</p>
        )
      }
    </Loaded>
  )
}
