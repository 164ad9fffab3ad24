import { Megaphone } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { announcementInput } from '#contract/notifications.ts'
import { namesOf } from '#rules/messages.ts'
import { isDrawn } from '#rules/stages.ts'
import { SelectField, TextArea } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { say, t } from '#ui/language.tsx'
import { asOption } from '#ui/select.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

async function announce(id: string, body: Wire<'POST /tournaments/:id/announcements', 'body'>): Promise<void> {
  const answer = await change('POST /tournaments/:id/announcements', { params: { id }, body })
  if (answer.repeated) toast.notice(answer.message)
  else toast.answer(answer)
}

export function AnnounceButton({ tournament }: { tournament: Tournament }) {
  const params = { id: tournament._id }
  const groups = useCall('GET /tournaments/:id/groups', { params }).data ?? []
  return (
    <FormButton
      button={{ icon: Megaphone, label: t('Announce'), title: t('Make an announcement') }}
      schema={announcementInput}
      draft={`announcement ${params.id}`}
      prepare={({ text, stageId, groupId }) => ({
        text,
        stageId: stageId || undefined,
        groupId: groups.find((group) => group._id === groupId && group.stageId === stageId)?._id,
      })}
      submit={t('Send it')}
      onSubmit={(body) => announce(params.id, body)}
    >
      <Audience tournament={tournament} groups={groups} />
      <AnnouncementText />
    </FormButton>
  )
}

interface LobbiesProps {
  tournamentId: string
  stageId: string
  lobbies: { _id: string; name: string }[]
  headToHead?: boolean
}

/** To one of the viewer's own lobbies, or to all of them. */
export function AnnounceToLobbies({ tournamentId: id, stageId, lobbies, headToHead = false }: LobbiesProps) {
  const count = lobbies.length
  const all = {
    value: '',
    label: headToHead ? t('All my {count} groups', { count }) : t('All my {count} lobbies', { count }),
  }
  const options = lobbies.length > 1 ? [all, ...lobbies.map(asOption)] : [{ value: '', label: say(namesOf(lobbies)) }]
  return (
    <FormButton
      button={{ icon: Megaphone, label: t('Announce'), title: t('Make an announcement') }}
      schema={announcementInput}
      draft={`lobby announcement ${stageId}`}
      prepare={({ text, groupId }) => ({ text, stageId, groupId: groupId || undefined, ownLobbies: true })}
      submit={t('Send it')}
      onSubmit={(body) => announce(id, body)}
    >
      <SelectField name="groupId" label={t('To##audience')} options={options} />
      <AnnouncementText />
    </FormButton>
  )
}

function AnnouncementText() {
  return (
    <TextArea
      name="text"
      label={t('Announcement')}
      hint={t('Up to 500 characters. Players get an alert, and read the text here on the site.')}
    />
  )
}

function Audience({
  tournament,
  groups,
}: {
  tournament: Tournament
  groups: Record<'_id' | 'name' | 'stageId', string>[]
}) {
  const stages = tournament.stages.filter(isDrawn)
  const stageId = useValue('stageId')
  const stageGroups = groups.filter((group) => group.stageId === stageId)
  if (stages.length === 0) return <p className="text-muted">{t('It goes to every confirmed entry.')}</p>
  return (
    <>
      <SelectField
        name="stageId"
        label={t('To##audience')}
        options={[{ value: '', label: t('Everyone') }, ...stages.map(asOption)]}
      />
      {stageGroups.length > 1 && (
        <SelectField
          name="groupId"
          label={t('Group')}
          options={[{ value: '', label: t('All groups') }, ...stageGroups.map(asOption)]}
        />
      )}
    </>
  )
}
