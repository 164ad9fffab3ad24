import { useNavigate } from 'react-router'
import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { seasonInput } from '#contract/seasons.ts'
import { GAMES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { manageSeasonPath } from '#rules/paths.ts'
import { Button } from '#ui/button.tsx'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { changedFields } from '#ui/form/edits.ts'
import { NumberField, SelectField, TextArea, TextField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { asNumber, asNumbers, asValues } from '#ui/form/values.ts'
import { say, t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { Season } from './season.ts'

const READY_POINTS = {
  8: '10, 8, 6, 5, 4, 3, 2, 1',
  16: '100, 80, 65, 55, 45, 40, 35, 30, 25, 20, 16, 13, 10, 8, 6, 4',
  32: '100, 85, 75, 67, 60, 55, 50, 46, 42, 39, 36, 33, 30, 28, 26, 24, 20, 18, 16, 14, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1',
}

const NEW_SEASON = { game: 'BGMI', points: READY_POINTS[16] }

const toInput = ({ name, game, points, countBest, description }: Values) => ({
  name,
  game,
  points: asNumbers(points),
  countBest: asNumber(countBest) ?? null,
  description,
})

export function NewSeasonForm({ organizationId }: { organizationId: string }) {
  const navigate = useNavigate()
  return (
    <DraftForm
      schema={seasonInput}
      defaults={NEW_SEASON}
      draft={`season ${organizationId}`}
      prepare={toInput}
      submit={t('Start the season')}
      onSubmit={async (body) => {
        const { _id } = await change('POST /organizations/:id/seasons', { params: { id: organizationId }, body })
        await navigate(manageSeasonPath(_id), { replace: true })
      }}
    >
      <Fields />
    </DraftForm>
  )
}

export function EditSeasonForm({ season }: { season: Season }) {
  const defaults = {
    ...asValues(season, ['name', 'game', 'countBest', 'description']),
    points: season.points.join(', '),
  }
  return (
    <EditForm
      schema={seasonInput}
      defaults={defaults}
      draft={`season ${season._id}`}
      prepare={toInput}
      submit={t('Save the season')}
      variant="secondary"
      onlyIfChanged
      onSubmit={async (body) => {
        // The call replaces the whole season, which another admin may have changed since this page loaded it.
        const params = { id: season._id }
        const { name, game, points, countBest, description } = await api('GET /seasons/:id', { params })
        const changes = changedFields(toInput(defaults), body)
        await change('PUT /seasons/:id', { params, body: { name, game, points, countBest, description, ...changes } })
        toast.success(t('Season saved'))
      }}
    >
      <Fields isGameFixed={season.tournaments.length + season.scrims.length > 0} />
    </EditForm>
  )
}

function Fields({ isGameFixed }: { isGameFixed?: boolean }) {
  const [, set] = useValues()
  return (
    <>
      <TextField name="name" label={t('Name')} placeholder={t('Winter Circuit')} />
      {!isGameFixed && (
        <SelectField
          name="game"
          label={t('Game')}
          options={TOURNAMENT_GAMES.map((value) => ({ value, label: say(GAMES[value].name) }))}
        />
      )}
      <div className="stack gap-2">
        <TextArea
          name="points"
          label={t('Points by place')}
          rows={3}
          hint={t('From first place down. Type your own, or take a ready list.')}
        />
        <div className="flex gap-2 *:grow">
          {Object.entries(READY_POINTS).map(([count, points]) => (
            <Button key={count} onClick={() => set({ points })}>
              {t('Top {count}', { count })}
            </Button>
          ))}
        </div>
      </div>
      <NumberField
        name="countBest"
        label={t('Best events that count')}
        placeholder={t('All')}
        hint={t('With 5, each team keeps only its 5 best, so it can miss a week.')}
      />
      <TextArea name="description" label={t('Description (optional)')} rows={2} />
    </>
  )
}
