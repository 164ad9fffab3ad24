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
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { ReviewButton } from '../moderation/review.tsx'

export function Accounts({ search }: { search?: string }) {
  const none = search ? t('No account found') : t('No account is suspended')
  return (
    <Loaded query={useCall('GET /operator/accounts', { query: { search } })}>
      {(accounts) =>
        accounts.length === 0 ? (
          <Empty
            icon={SearchX}
            title={none}
            text={t('Search for an account to review or suspend it, or to unlock a game UID.')}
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
      {t('Reinstate##account')}
    </Button>
  ) : (
    <ReasonButton
      label={t('Suspend')}
      title={t('Suspend {name}?', { name })}
      consequence={t(
        'It is signed out everywhere, and reads the reason when it tries to log in. Its teams and entries stay.',
      )}
      confirm={t('Suspend the account')}
      onConfirm={(body) => change('PUT /operator/accounts/:id/suspension', { params, body }).then(toast.answer)}
    />
  )
  return (
    <RowCard aria-label={name}>
      <Row
        wide
        picture={<Picture kind="avatar" name={username} url={avatarUrl} className="size-10" />}
        title={name}
        detail={[assembleId, email, suspendedBecause && t('Suspended: {reason}', { reason: suspendedBecause })]
          .filter(Boolean)
          .join(' · ')}
      >
        <ReviewButton kind="player" id={id} name={name} />
        {isOperator ? <Badge>{t('Operator')}</Badge> : suspension}
      </Row>
      {minorUntil && age !== null && age >= ADULT_AGE && (
        <Row
          wide
          title={t('Says that they are {age}', { age })}
          detail={t('Gave an age under 18 before, so paid entries need a guardian')}
        >
          <ConfirmButton
            label={t('Accept the age')}
            title={t('Accept that {name} is {age}?', { name, age })}
            consequence={t(
              'They can then enter paid tournaments without a guardian. Ask for proof of their age first.',
            )}
            confirm={t('Accept it')}
            onConfirm={() => change('DELETE /operator/accounts/:id/minority', { params }).then(toast.answer)}
          />
        </Row>
      )}
      {uids.map(({ game, uid, uidLocked }) => (
        <Row key={game} title={uid} detail={GAMES[game].idLabel}>
          {uidLocked ? (
            <ConfirmButton
              icon={LockOpen}
              label={t('Unlock')}
              aria-label={t('Unlock the {idLabel}', { idLabel: GAMES[game].idLabel })}
              title={t('Unlock the {idLabel} of {name}?', { idLabel: GAMES[game].idLabel, name })}
              consequence={t('They are told, and can change {uid} once. You cannot lock it again yourself.', { uid })}
              confirm={t('Unlock it')}
              onConfirm={() =>
                change('DELETE /operator/accounts/:id/uid-locks/:game', { params: { id, game } }).then(toast.answer)
              }
            />
          ) : (
            <Badge tone="accent">{t('Unlocked')}</Badge>
          )}
        </Row>
      ))}
    </RowCard>
  )
}
