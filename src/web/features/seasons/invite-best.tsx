import { Ticket, Trophy } from 'lucide-react'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { invitationInput } from '#contract/seasons.ts'
import { consolePath } from '#rules/paths.ts'
import { Badge } from '#ui/badge.tsx'
import { LinkButton } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Effects, Previewed } from '#ui/effects.tsx'
import { NumberField, SelectField } from '#ui/form/fields.tsx'
import { Form, useValues, type Values } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { joinableStagesOf } from '../tournaments/joinable-stages.ts'
import { isOver, type Tournament } from '../tournaments/tournament.ts'
import type { Season } from './season.ts'

const USUAL_COUNT = 16

export function InviteBest({ season }: { season: Season }) {
  return (
    <DialogButton icon={Ticket} label={t('Invite the best')} title={t('Invite the best to a final')}>
      {() => <ChooseFinal season={season} />}
    </DialogButton>
  )
}

function ChooseFinal({ season }: { season: Season }) {
  const { organizationId, game } = season
  const [id, setId] = useState('')
  // Those that are over come last in this list, so its first page has the others.
  const listed = useCall('GET /admin/getTournamentMatches', { query: { organizationId, game, kind: 'tournament' } })
  const chosen = useCall('GET /tournaments/:id', id && { params: { id } })
  return (
    <Loaded query={listed}>
      {({ matches }) => {
        const finals = matches.filter((tournament) => !isOver(tournament))
        if (finals.length === 0) {
          return (
            <Empty
              icon={Trophy}
              title={t('No tournament to invite them to')}
              text={t('Create the final first, in the same game.')}
            >
              <LinkButton to={`/organize/new?organization=${organizationId}`}>{t('New tournament')}</LinkButton>
            </Empty>
          )
        }
        const options = [{ value: '', label: t('Choose a tournament') }, ...finals.map(asOption)]
        return (
          <>
            <Picker label={t('The final')} value={id} options={options} onPick={setId} />
            {id && (
              <Loaded query={chosen} skeleton={<Skeleton rows={2} />}>
                {(final) => <InvitationForm key={id} seasonId={season._id} final={final} />}
              </Loaded>
            )}
          </>
        )
      }}
    </Loaded>
  )
}

function InvitationForm({ seasonId, final }: { seasonId: string; final: Tournament }) {
  const navigate = useNavigate()
  const stages = joinableStagesOf(final)
  const [first] = stages
  if (!first) return <Empty icon={Trophy} title={t('It takes no more teams')} text={t('Its draw has been made.')} />
  const prepare = ({ count, entersAt }: Values) => ({
    tournamentId: final._id,
    count: asNumber(count),
    entersAt: Number(entersAt),
  })
  const stage = final.stages[Number(first.value) - 1]
  const room = first.value === '1' ? final.slots : (stage?.invitedSlots ?? USUAL_COUNT)
  return (
    <Form
      schema={invitationInput}
      defaults={{ count: String(Math.min(USUAL_COUNT, room)), entersAt: first.value }}
      prepare={prepare}
      submit={t('Invite them')}
      onSubmit={async (body) => {
        await change('POST /seasons/:id/invitations', { params: { id: seasonId }, body })
        toast.success(t('They are in. Now send them their passes'))
        await navigate(`${consolePath(final._id, 'entries')}&view=passes`)
      }}
    >
      <div className="flex gap-3 *:flex-1">
        <NumberField name="count" label={t('How many, from the top')} />
        {stages.at(-1)?.value !== '1' && <SelectField name="entersAt" label={t('They join')} options={stages} />}
      </div>
      <Preview seasonId={seasonId} prepare={prepare} />
    </Form>
  )
}

function Preview({ seasonId, prepare }: { seasonId: string; prepare: (values: Values) => unknown }) {
  const [values] = useValues()
  const body = invitationInput.safeParse(prepare(values)).data
  const query = useCall('POST /seasons/:id/invitations-preview', body && { params: { id: seasonId }, body })
  if (!body) return null
  return (
    <Previewed query={query}>
      {({ teams, effects }) => (
        <>
          <Invited teams={teams} />
          <Effects effects={effects} />
        </>
      )}
    </Previewed>
  )
}

function Invited({ teams }: Pick<Wire<'POST /seasons/:id/invitations'>, 'teams'>) {
  return (
    <section
      aria-label={t('Who is invited')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a frame that can scroll must be reachable by keyboard
      tabIndex={0}
      className="max-h-52 overflow-y-auto rounded-md bg-raised px-3"
    >
      <ol className="divide-y divide-line text-sm">
        {teams.map(({ rank, name, entered }) => (
          <li key={`${rank} ${name}`} className="flex items-center gap-3 py-2">
            <span className="heading w-7 shrink-0 text-lg">{rank}</span>
            <bdi className="min-w-0 flex-1 font-medium">{name}</bdi>
            {entered && <Badge tone="success">{t('Already in')}</Badge>}
          </li>
        ))}
      </ol>
    </section>
  )
}
