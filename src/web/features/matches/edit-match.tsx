import { Pencil, Trash2 } from 'lucide-react'
import { change } from '#app/queries.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { changeMatch } from './change-match.ts'
import { MatchForm } from './match-form.tsx'
import type { Match } from './queries.ts'

export function EditMatch({ tournament, match }: { tournament: Tournament; match: Match }) {
  const params = { id: match._id }
  return (
    <DialogButton
      variant="quiet"
      icon={Pencil}
      label={null}
      aria-label={t('Edit {match}', { match: shownMatchName(match.name) })}
      title={t('Edit {match}', { match: shownMatchName(match.name) })}
    >
      {(close) => (
        <>
          <MatchForm tournament={tournament} match={match} save={(body) => changeMatch(match, body).then(close)} />
          {match.revision === 0 && (
            <ConfirmButton
              variant="quiet"
              icon={Trash2}
              label={t('Remove this match')}
              title={t('Remove {match}?', { match: shownMatchName(match.name) })}
              consequence={t("It leaves the players' schedule, along with its room.")}
              confirm={t('Remove')}
              onConfirm={() => change('DELETE /matches/:id', { params })}
            />
          )}
        </>
      )}
    </DialogButton>
  )
}
