import { change, useCall } from '#app/queries.ts'
import { Badge } from '#ui/badge.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { ShareButton } from '#ui/share.tsx'
import { toast } from '#ui/toast.tsx'
import type { OwnEntry } from './own-entry.ts'

function describeClaiming({ status, headToHead }: OwnEntry['tournament']): string {
  if (status === 'completed') {
    return headToHead
      ? t('Send your team-mates one link. Each claims their place, and gets these duels in their career.')
      : t('Send your team-mates one link. Each claims their place, and gets these matches in their career.')
  }
  return headToHead
    ? t(
        'Send your team-mates one link. Each claims their place, and gets the lobby code and alerts on their own phone.',
      )
    : t('Send your team-mates one link. Each claims their place, and gets the room ID and alerts on their own phone.')
}

/** For the captain of a typed squad: the link by which its players claim their places, and who has. */
export function TeamMates({ entry, isNextStep }: { entry: OwnEntry; isNextStep: boolean }) {
  const { _id: id, name, tournament, players } = entry
  const unclaimed = players.filter(({ userId }) => !userId)
  const hasClaims = players.some(({ claimedAt, userId }) => claimedAt && userId !== entry.registeredBy)
  const link = useCall('GET /entries/:id/claim-link', unclaimed.length > 0 && { params: { id } }).data
  if (unclaimed.length === 0 && !hasClaims) return null
  const invitation = describeClaiming(tournament)
  return (
    <section aria-label={t('Team-mates')} className="stack gap-2 rounded-md bg-raised p-3">
      <p className="text-sm">{unclaimed.length > 0 ? invitation : t('Every player has claimed their place.')}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        {unclaimed.length > 0 && link && (
          <ShareButton
            variant={isNextStep ? 'primary' : 'secondary'}
            title={t('Claim your place in {team} for {tournament}', { team: name, tournament: tournament.name })}
            path={link.path}
          >
            {t('Send the link')}
          </ShareButton>
        )}
        <DialogButton
          label={t('{claimed} of {all} claimed', { claimed: players.length - unclaimed.length, all: players.length })}
          title={t('Players of {team}', { team: name })}
        >
          {() => <Places entry={entry} />}
        </DialogButton>
      </div>
    </section>
  )
}

/** Who has an account in the line-up. The captain and the staff undo a wrong claim here. */
export function Places({ entry: { _id: id, players, tournament } }: { entry: OwnEntry }) {
  const consequence = tournament.headToHead
    ? t(
        "Whoever claimed it loses this place in all the team's entries, with their duels, and leaves the team if the claim brought them in. The team's links are replaced, so send the new one to those who have yet to claim.",
      )
    : t(
        "Whoever claimed it loses this place in all the team's entries, with their rooms, and leaves the team if the claim brought them in. The team's links are replaced, so send the new one to those who have yet to claim.",
      )
  return (
    <Rows>
      {players.map(({ userId, inGameName, gameUid, substitute, claimedAt }) => (
        <Row
          key={gameUid}
          title={<bdi>{inGameName}</bdi>}
          detail={substitute ? `${gameUid} · ${t('Substitute')}` : gameUid}
        >
          <Badge tone={userId ? 'success' : undefined}>{userId ? t('Claimed') : t('Not yet')}</Badge>
          {userId && claimedAt && (
            <ConfirmButton
              variant="quiet"
              label={t('Undo')}
              aria-label={t('Undo the claim of {player}', { player: inGameName })}
              title={t('Undo the claim of {player}?', { player: inGameName })}
              consequence={consequence}
              confirm={t('Undo the claim')}
              onConfirm={() =>
                change('DELETE /entries/:id/claims/:userId', { params: { id, userId } }).then(toast.answer)
              }
            />
          )}
        </Row>
      ))}
    </Rows>
  )
}

/** For a member of the team who is not in its typed line-up by account, as after joining by an invite. */
export function ClaimOwnPlace({ entry: { _id: id, players } }: { entry: OwnEntry }) {
  const anyFree = players.some(({ userId }) => !userId)
  const link = useCall('GET /entries/:id/claim-link', anyFree && { params: { id } }).data
  return anyFree && link && <LinkButton to={link.path}>{t('Are you in this line-up? Claim your place')}</LinkButton>
}
