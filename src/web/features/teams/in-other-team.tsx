import { CircleAlert } from 'lucide-react'
import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { GAMES, type Game } from '#rules/games.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'

/** For a member of someone else's team, who must leave it to be the captain of an entry. */
export function InOtherTeam({ game, squad }: { game: Game; squad?: Wire<'GET /squad'> }) {
  if (!squad?.ledByAnother || !squad.teamId) return null
  const { teamId } = squad
  const team = squad.name ?? ''
  return (
    <>
      <Notice icon={CircleAlert}>
        {t('{sentence}.', { sentence: refusalMessage('plays_for_other_team', { team, game: GAMES[game].name }) })}
      </Notice>
      <ConfirmButton
        label={t('Leave {team}', { team })}
        title={t('Leave {team}?', { team })}
        consequence={t('You also leave its line-ups that have yet to play, and lose their rooms.')}
        confirm={t('Leave the team')}
        onConfirm={() => change('PUT /team/leave-team', { query: { teamId }, body: {} })}
      />
    </>
  )
}
