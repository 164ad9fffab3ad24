import { z } from 'zod'
import { change } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { typedPlayersIn } from '#contract/squads.ts'
import type { Game } from '#rules/games.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { feeFor } from '#rules/terms.ts'
import { EditForm } from '#ui/form/edit-form.tsx'
import { CheckField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import type { OwnEntry } from './own-entry.ts'
import { SquadFields } from './squad-fields.tsx'
import { DECLARATION, playerFieldOf, playersIn, squadValues } from './squad-values.ts'

const lineupInput = (game: Game) => z.object({ players: typedPlayersIn(game) })

interface Props {
  tournament: Tournament
  entry: OwnEntry
  close: () => void
}

/** For the captain of a typed or invited entry, and for the staff. */
export default function RetypeLineup({ tournament, entry, close }: Props) {
  const userId = useUserId()
  const { game, teamSize: size } = tournament
  const shape = { game, size, substitutes: Math.max(tournament.substitutes, entry.players.length - size) }
  const [first] = entry.players
  const firstIsOwn = (first ? first.userId : entry.registeredBy) === userId
  const wasPaidFor = feeFor(tournament, entry.wildCard) > 0 && !entry.invited && !entry.takenOverAt
  const mustDeclare = wasPaidFor && size > 1
  const check = ({ declared }: Values): Values =>
    mustDeclare && !declared ? { declared: say(refusalMessage('declaration_needed')) } : {}

  async function save(body: z.input<ReturnType<typeof lineupInput>>): Promise<void> {
    await change('PUT /entries/:id/lineup', { params: { id: entry._id }, body })
    toast.success(t('Line-up saved'))
    close()
  }

  return (
    <EditForm
      schema={lineupInput(game)}
      draft={`line-up ${entry._id}`}
      defaults={squadValues(shape, entry.players)}
      partOf={() => 'line-up'}
      prepare={(values) => ({ players: playersIn(shape, values) })}
      fieldOf={(path, values) => playerFieldOf(shape, path, values)}
      check={check}
      submit={t('Save the line-up')}
      onSubmit={save}
    >
      {size > 1 && (
        <p className="text-muted text-sm">
          {t('A player who has claimed their place keeps it while their {idName} is in the line-up.', {
            idName: idKindOf(game).noun,
          })}
        </p>
      )}
      <SquadFields shape={shape} firstIsOwn={firstIsOwn} />
      {mustDeclare && <CheckField name="declared" label={DECLARATION} />}
    </EditForm>
  )
}
