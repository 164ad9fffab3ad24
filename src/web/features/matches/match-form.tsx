import { useId } from 'react'
import type { z } from 'zod'
import { useCall } from '#app/queries.ts'
import { matchInput } from '#contract/matches.ts'
import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { serverNow } from '#ui/clock.ts'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { NumberField, TextField } from '#ui/form/fields.tsx'
import { asNumber } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { fromLocalInput, toLocalInput, zoneName } from '#ui/time.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import type { Match } from './queries.ts'
import { useDoubts } from './use-doubts.ts'

type PlannedMatch = Pick<Match, 'name' | 'map' | 'startsAt' | 'minutes'> & Partial<Pick<Match, '_id'>>

export const USUAL_GAP_MINUTES = 45

/** When the open stage is planned to start, or else at the next whole five minutes. */
export function useEarliestStart({ _id: id, startsAt }: Tournament): number {
  const plannedStart = useCall('GET /tournaments/:id/overview', { params: { id } }).data?.plannedStart
  return Math.max(Date.parse(plannedStart ?? startsAt), Math.ceil(serverNow() / 300_000) * 300_000)
}

/** The next map of the game's rotation, a usual gap after the group's last match. */
export function suggestMatch(tournament: Tournament, earlier: Match[], earliestStart: number): PlannedMatch {
  const { maps } = battleRoyaleOf(tournament.game)
  const last = earlier.at(-1)
  const start = last ? Date.parse(last.startsAt) + (last.minutes ?? USUAL_GAP_MINUTES) * 60_000 : earliestStart
  return {
    name: '',
    minutes: last?.minutes ?? USUAL_GAP_MINUTES,
    map: maps[earlier.length % maps.length] ?? '',
    startsAt: new Date(start).toISOString(),
  }
}

interface MatchFormProps {
  tournament: Tournament
  match: PlannedMatch
  save: (body: z.input<typeof matchInput>) => Promise<void>
}

export function MatchForm({ tournament, match, save }: MatchFormProps) {
  const mapsId = useId()
  const [attempt, question] = useDoubts()
  const Frame = match._id ? EditForm : DraftForm
  return (
    <>
      <Frame
        schema={matchInput}
        defaults={{
          name: match.name,
          map: match.map,
          startsAt: toLocalInput(match.startsAt),
          minutes: String(match.minutes ?? ''),
        }}
        prepare={({ startsAt = '', ...values }) => ({
          ...values,
          startsAt: fromLocalInput(startsAt),
          minutes: asNumber(values.minutes),
        })}
        draft={`match ${match._id ?? tournament._id}`}
        submit={t('Save match')}
        onSubmit={(body) => attempt((askFirst) => save({ ...body, askFirst }))}
      >
        <TextField name="map" label={t('Map')} list={mapsId} />
        <datalist id={mapsId}>
          {battleRoyaleOf(tournament.game).maps.map((map) => (
            <option key={map} value={map} />
          ))}
        </datalist>
        <TextField name="startsAt" label={t('Starts ({zone})', { zone: zoneName() })} type="datetime-local" />
        <NumberField name="minutes" label={t('Minutes')} hint={t('Its teams can have no other match meanwhile.')} />
        <TextField name="name" label={t('Match name')} hint={t('Leave it empty to number the match.')} />
      </Frame>
      {question}
    </>
  )
}
