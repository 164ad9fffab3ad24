import { change, useCall } from '#app/queries.ts'
import { Badge } from '#ui/badge.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { ShareButton } from '#ui/share.tsx'
import { toast } from '#ui/toast.tsx'
import type { OwnEntry } from './own-entry.ts'

function describeClaiming({ status, headToHead }: OwnEntry['tournament']): string {
  if (status === 'completed') {
    return headToHead
      ? 'Send your team-mates one link. Each claims their place, and gets these duels in their career.'
      : 'Send your team-mates one link. Each claims their place, and gets these matches in their career.'
  }
  return headToHead
    ? 'Send your team-mates one link. Each claims their place, and gets the lobby code and alerts on their own phone.'
    : 'Send your team-mates one link. Each claims their place, and gets the room ID and alerts on their own phone.'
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
    <section aria-label="Team-mates" className="stack gap-2 rounded-md bg-raised p-3">
      <p className="text-sm">{unclaimed.length > 0 ? invitation : 'Every player has claimed their place.'}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        {unclaimed.length > 0 && link && (
          <ShareButton
            variant={isNextStep ? 'primary' : 'secondary'}
            title={`Claim your place in ${name} for ${tournament.name}`}
            path={link.path}
          >
            Send the link
          </ShareButton>
        )}
        <DialogButton
          label={`${players.length - unclaimed.length} of ${players.length} claimed`}
          title={`Players of ${name}`}
        >
          {() => <Places entry={entry} />}
        </DialogButton>
      </div>
    </section>
  )
}

/** Who has an account in the line-up. The captain and the staff undo a wrong claim here. */
export function Places({ entry: { _id: id, players, tournament } }: { entry: OwnEntry }) {
  const lost = tournament.headToHead ? 'duels' : 'rooms'
  return (
    <Rows>
      {players.map(({ userId, inGameName, gameUid, substitute, claimedAt }) => (
        <Row key={gameUid} title={<bdi>{inGameName}</bdi>} detail={substitute ? `${gameUid} · Substitute` : gameUid}>
          <Badge tone={userId ? 'success' : undefined}>{userId ? 'Claimed' : 'Not yet'}</Badge>
          {userId && claimedAt && (
            <ConfirmButton
              variant="quiet"
              label="Undo"
              aria-label={`Undo the claim of ${inGameName}`}
              title={`Undo the claim of ${inGameName}?`}
              consequence={`Whoever claimed it loses this place in all the team's entries, with their ${lost}, and leaves the team if the claim brought them in. The team's links are replaced, so send the new one to those who have yet to claim.`}
              confirm="Undo the claim"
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
  return anyFree && link && <LinkButton to={link.path}>Are you in this line-up? Claim your place</LinkButton>
}
