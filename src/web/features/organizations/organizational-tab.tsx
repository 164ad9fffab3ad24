import { Plus, Trash2 } from 'lucide-react'
import { MOST_CONTACT_MEMBERS } from '#contract/organizations.ts'
import { Button } from '#ui/button.tsx'
import { FormSection } from '#ui/card.tsx'
import { TextField, useField } from '#ui/form/fields.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { t } from '#ui/language.tsx'
import { memberField, memberKeys } from './account-values.ts'

const LONG_NUMBER = { autoCapitalize: 'characters', spellCheck: false, className: 'sm:col-span-2' }

export function OrganizationalTab() {
  return (
    <div className="stack items-start gap-4 lg:grid-cols-2">
      <FormSection title={t('Business')}>
        <div className="stack gap-4 sm:grid-cols-2">
          <TextField name="businessGSTNumber" label={t('Business GST number')} {...LONG_NUMBER} />
          <TextField name="cin" label="CIN" {...LONG_NUMBER} />
          <TextField name="businessPincode" label={t('Pincode')} inputMode="numeric" autoComplete="postal-code" />
          <TextField name="businessState" label={t('State##of India')} autoComplete="address-level1" />
          <TextField name="businessAddressCity" label={t('City')} autoComplete="address-level2" />
          <TextField name="businessAddress" label={t('Address')} autoComplete="address-line1" />
          <TextField name="businessContactMail" label={t('Contact mail')} type="email" autoComplete="email" />
          <PhoneField name="businessContactNumber" label={t('Contact number')} />
        </div>
      </FormSection>
      <FormSection title={t('Business contact members')}>
        <Members />
      </FormSection>
    </div>
  )
}

function Members() {
  const { value, onChange } = useField('members').control
  const keys = memberKeys(value)
  return (
    <>
      {keys.length === 0 && (
        <p className="text-muted text-sm">{t('Add the people who answer for your organization.')}</p>
      )}
      {keys.map((key, index) => (
        <fieldset key={key} className="stack relative gap-4 border-line border-b pb-4 sm:grid-cols-2">
          <legend className="caption mb-3 text-muted">{t('Member {number}', { number: index + 1 })}</legend>
          <TextField name={memberField(key, 'name')} label={t('Name')} />
          <TextField name={memberField(key, 'role')} label={t('Role')} />
          <TextField name={memberField(key, 'email')} label={t('Email')} type="email" />
          <PhoneField name={memberField(key, 'contact')} label={t('Contact')} />
          <Button
            variant="quiet"
            icon={Trash2}
            aria-label={t('Remove member {number}', { number: index + 1 })}
            className="absolute -top-11 right-0"
            onClick={() => onChange(keys.filter((other) => other !== key).join(' '))}
          />
        </fieldset>
      ))}
      <Button
        icon={Plus}
        whyNot={
          keys.length < MOST_CONTACT_MEMBERS ? undefined : t('{most} is the most', { most: MOST_CONTACT_MEMBERS })
        }
        onClick={() => onChange([...keys, Date.now()].join(' '))}
      >
        {t('Add a member')}
      </Button>
    </>
  )
}
