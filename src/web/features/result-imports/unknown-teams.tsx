import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { FormSection } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

const MOST_SHOWN = 30

interface TeamsProps {
  tournament: Tournament
  stageId: string
  groupId?: string
  teams: Wire<'POST /stages/:id/sheet-preview'>['teams']
  onPick: (key: string, entryId: string) => void
}

/** A near miss is listed first, and never picked for the organizer. */
export function UnknownTeams({ tournament, stageId, groupId, teams, onPick }: TeamsProps) {
  const groups = useCall('GET /admin/getGroup', { query: { tournamentId: tournament._id, groupId } }).data?.filter(
    (group) => group.stageId === stageId,
  )
  // Thousands of names in each list would be no help, so the whole list is offered within one group.
  const all = groups?.length === 1 ? (groups[0]?.entries.map(asOption) ?? []) : []
  return (
    <FormSection title={t('Which teams are these?')}>
      {groups && groups.length > 1 && (
        <p className="text-muted text-sm">{t('Select a group above to choose among all its teams.')}</p>
      )}
      {teams.slice(0, MOST_SHOWN).map(({ key, name, entryId, leftOut, suggestions, absent }) => {
        const closeMatches = suggestions.map(({ entryId: value, name }) => ({
          value,
          label: t('{team} (close match)', { team: name }),
        }))
        const unlisted = absent.map(({ entryId: value, name }) => ({
          value,
          label: t('{team} (has no row)', { team: name }),
        }))
        const offered = [...closeMatches, ...unlisted, ...all]
        const options = [
          {
            value: '',
            label: suggestions[0] ? t('Not found. Is it {team}?', { team: suggestions[0].name }) : t('Not found'),
          },
          ...offered.filter((option) => option === offered.find(({ value }) => value === option.value)),
          { value: 'skip', label: t('A filler: leave it out') },
        ]
        return (
          <Picker
            key={key}
            label={name}
            value={leftOut ? 'skip' : (entryId ?? '')}
            options={options}
            onPick={(picked) => onPick(key, picked)}
          />
        )
      })}
    </FormSection>
  )
}
