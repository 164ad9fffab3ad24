import { LockOpen, SearchX } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { ADULT_AGE } from '#rules/ages.ts'
import { GAMES } from '#rules/games.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { ReasonButton } from '#ui/form/form-button.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { ReviewButton } from '../moderation/review.tsx'

export function Accounts({ search }: { search?: string }) {
  const none = search ? 'No account found' : 'No account is suspended'
  return (
    <Loaded query={useCall('GET /operator/accounts', { query: { search } })}>
      {(accounts) =>
        accounts.length === 0 ? (
          <Empty
            icon={SearchX}
            title={none}
            text="Search for an account to review or suspend it, or to unlock a game UID."
          />
        ) : (
          accounts.map((account) => <Account key={account._id} {...account} />)
        )
      }
    </Loaded>
  )
}

function Account({
  _id: id,
  username,
  email,
  assembleId,
  avatarUrl,
  isOperator,
  suspendedBecause,
  age,
  minorUntil,
  uids,
}: Wire<'GET /operator/accounts'>[number]) {
  const name = username ?? email ?? assembleId
  const params = { id }
  const suspension = suspendedBecause ? (
    <Button onClick={() => change('DELETE /operator/accounts/:id/suspension', { params }).then(toast.answer)}>
      Reinstate
    </Button>
  ) : (
    <ReasonButton
      label="Suspend"
      title={`Suspend ${name}?`}
      consequence="It is signed out everywhere, and reads the reason when it tries to log in. Its teams and entries stay."
      confirm="Suspend the account"
      onConfirm={(body) => change('PUT /operator/accounts/:id/suspension', { params, body }).then(toast.answer)}
    />
  )
  return (
    <RowCard aria-label={name}>
      <Row
        wide
        picture={<Picture kind="avatar" name={username} url={avatarUrl} className="size-10" />}
        title={name}
        detail={[assembleId, email, suspendedBecause && `Suspended: ${suspendedBecause}`].filter(Boolean).join(' · ')}
      >
        <ReviewButton kind="player" id={id} name={name} />
        {isOperator ? <Badge>Operator</Badge> : suspension}
      </Row>
      {minorUntil && age !== null && age >= ADULT_AGE && (
        <Row
          wide
          title={`Says that they are ${age}`}
          detail="Gave an age under 18 before, so paid entries need a guardian"
        >
          <ConfirmButton
            label="Accept the age"
            title={`Accept that ${name} is ${age}?`}
            consequence="They can then enter paid tournaments without a guardian. Ask for proof of their age first."
            confirm="Accept it"
            onConfirm={() => change('DELETE /operator/accounts/:id/minority', { params }).then(toast.answer)}
          />
        </Row>
      )}
      {uids.map(({ game, uid, uidLocked }) => (
        <Row key={game} title={uid} detail={GAMES[game].idLabel}>
          {uidLocked ? (
            <ConfirmButton
              icon={LockOpen}
              label="Unlock"
              aria-label={`Unlock the ${GAMES[game].idLabel}`}
              title={`Unlock the ${GAMES[game].idLabel} of ${name}?`}
              consequence={`They are told, and can change ${uid} once. You cannot lock it again yourself.`}
              confirm="Unlock it"
              onConfirm={() =>
                change('DELETE /operator/accounts/:id/uid-locks/:game', { params: { id, game } }).then(toast.answer)
              }
            />
          ) : (
            <Badge tone="accent">Unlocked</Badge>
          )}
        </Row>
      ))}
    </RowCard>
  )
}
