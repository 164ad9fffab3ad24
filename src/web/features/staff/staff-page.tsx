import { Pencil, UserPlus, UserX } from 'lucide-react'
import { Navigate, useSearchParams } from 'react-router'
import { ConfirmOwner } from '#app/confirm-owner.tsx'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { STAFF_ROLES, type StaffRole } from '#contract/organizations.ts'
import { INVITED_ROLES, invitationInput, roleInput } from '#contract/staff.ts'
import { Button } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { rich, t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { ChangeLog } from './change-log.tsx'
import { ROLES } from './roles.ts'

type Organization = Wire<'GET /organizations'>[number]
type Member = Wire<'GET /organizations/:id/staff'>['members'][number]

export function StaffPage() {
  const id = useSearchParams()[0].get('organization')
  return (
    <Page title={t('Staff')} parent="/organize" narrow>
      <Loaded query={useCall('GET /organizations', {})}>
        {(organizations) => {
          const organization = organizations.find(({ _id }) => _id === id)
          return organization ? <Staff organization={organization} /> : <Navigate to="/organize" replace />
        }}
      </Loaded>
    </Page>
  )
}

function Staff({ organization }: { organization: Organization }) {
  const { _id: id, name, role } = organization
  const invite = role === 'owner' && (
    <FormButton
      button={{ variant: 'primary', icon: UserPlus, label: t('Invite##verb'), title: t('Invite to the staff') }}
      schema={invitationInput}
      defaults={{ role: 'referee' }}
      submit={t('Send the invitation')}
      onSubmit={(body) => change('POST /organizations/:id/invitations', { params: { id }, body })}
    >
      <TextField
        name="invitee"
        label={t('Username or email')}
        hint={t('Their Assemble UID works too.')}
        autoCapitalize="none"
        spellCheck={false}
      />
      <RoleField roles={INVITED_ROLES} />
    </FormButton>
  )
  return (
    <>
      <Section title={name} action={invite}>
        <Loaded query={useCall('GET /organizations/:id/staff', { params: { id } })}>
          {({ members, invitations }) => (
            <RowCard>
              {members.map((member) => (
                <MemberRow key={member.userId} member={member} organization={organization} />
              ))}
              {invitations.map(({ _id, invitee, role, expiresAt }) => (
                <Row
                  key={_id}
                  title={invitee}
                  detail={rich('Invited as {role, select, admin {admin} other {referee}}, until {time}', {
                    role,
                    time: <Time at={expiresAt} />,
                  })}
                >
                  <Button onClick={() => change('DELETE /invitations/:id', { params: { id: _id } })}>
                    {t('Take back')}
                  </Button>
                </Row>
              ))}
            </RowCard>
          )}
        </Loaded>
      </Section>
      {role !== 'referee' && (
        <Section title={t('Who changed what')}>
          <ChangeLog id={id} />
        </Section>
      )}
    </>
  )
}

function MemberRow({ member: { userId, name, role }, organization }: { member: Member; organization: Organization }) {
  const params = { id: organization._id, userId }
  const isSelf = useUserId() === userId
  const byOwner = organization.role === 'owner'
  // The owner removes others and cannot leave. The others can only leave.
  const mayRemove = byOwner ? !isSelf : isSelf
  const removeLabel = isSelf
    ? t('Leave {organization}', { organization: organization.name })
    : t('Remove {name}', { name })
  return (
    <Row title={name} detail={ROLES[role].name}>
      {byOwner && !isSelf && (
        <FormButton
          button={{
            variant: 'quiet',
            icon: Pencil,
            label: null,
            'aria-label': t('Change the role of {name}', { name }),
            title: t('Role of {name}', { name }),
          }}
          schema={roleInput}
          defaults={{ role }}
          submit={t('Save the role')}
          onSubmit={(body) => change('PUT /organizations/:id/staff/:userId', { params, body })}
        >
          <RoleField roles={STAFF_ROLES} />
        </FormButton>
      )}
      {mayRemove && (
        <ConfirmButton
          variant="quiet"
          icon={UserX}
          label={null}
          aria-label={removeLabel}
          title={
            isSelf ? t('Leave {organization}?', { organization: organization.name }) : t('Remove {name}?', { name })
          }
          consequence={t(
            'Access ends at once, and only a new invitation brings it back. A lobby left without a referee is then open only to admins.',
          )}
          confirm={isSelf ? t('Leave') : t('Remove')}
          onConfirm={() => change('DELETE /organizations/:id/staff/:userId', { params })}
        />
      )}
    </Row>
  )
}

function RoleField({ roles }: { roles: readonly StaffRole[] }) {
  const picked = useValue('role')
  const role = roles.find((role) => role === picked) ?? 'referee'
  const hint =
    role === 'owner'
      ? t('This hands the organization over, bank details and all. You become an admin.')
      : ROLES[role].may
  return (
    <>
      <SelectField
        name="role"
        label={t('Role')}
        hint={hint}
        options={roles.map((value) => ({ value, label: ROLES[value].name }))}
      />
      {role === 'owner' && <ConfirmOwner />}
    </>
  )
}
