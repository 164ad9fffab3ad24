import clsx from 'clsx'
import { Landmark, Trash2, Upload } from 'lucide-react'
import type { ChangeEvent } from 'react'
import { ConfirmOwner } from '#app/confirm-owner.tsx'
import { change } from '#app/queries.ts'
import { countWords } from '#contract/fields.ts'
import { BIO_WORDS, ORGANIZATION_SIZES, ORGANIZATION_TYPES } from '#contract/organizations.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { FormSection } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { Field, LinkField, NumberField, SelectField, TextField, useField } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { t } from '#ui/language.tsx'
import { CONTROL } from '#ui/select.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { type AccountInfo, LINKS } from './account-values.ts'

const TYPE_LABELS = {
  'Educational Institution / University / School': t('Educational Institution / University / School'),
  'Gaming Organization': t('Gaming Organization'),
}
const SIZE_LABELS = {
  'small (1 - 10)': t('small (1 - 10)'),
  'medium (10 - 50)': t('medium (10 - 50)'),
  'large (50+)': t('large (50+)'),
}
const TYPE_OPTIONS = ORGANIZATION_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] }))
const SIZE_OPTIONS = ORGANIZATION_SIZES.map((value) => ({ value, label: SIZE_LABELS[value] }))

export function PersonalTab({ info }: { info: AccountInfo }) {
  return (
    <div className="stack gap-4 lg:grid-cols-2">
      <div className="stack gap-4">
        <FormSection title={t('Logo and banner')}>
          <Images info={info} />
        </FormSection>
        <FormSection title={t('About')}>
          <TextField name="name" label={t('Organization name')} autoComplete="organization" />
          <SelectField name="organizationType" label={t('Organization type')} options={TYPE_OPTIONS} />
          <SelectField name="organizationSize" label={t('Organization size')} options={SIZE_OPTIONS} />
          <Bio />
        </FormSection>
      </div>
      <div className="stack gap-4">
        <FormSection title={t('Links')}>
          <div className="stack gap-4 sm:grid-cols-2">
            {Object.entries(LINKS).map(([name, label]) => (
              <LinkField key={name} name={name} label={label} />
            ))}
          </div>
        </FormSection>
        <FormSection title={t('Payment info')}>
          <Bank saved={info.bankDetails} />
        </FormSection>
      </div>
    </div>
  )
}

const IMAGES = {
  logo: { choose: t('Logo (1:1)'), saved: t('Logo saved'), remove: t('Delete logo'), question: t('Delete the logo?') },
  banner: {
    choose: t('Banner (4:1)'),
    saved: t('Banner saved'),
    remove: t('Delete banner'),
    question: t('Delete the banner?'),
  },
}

/** An image is saved as soon as it is chosen, so that skipping the rest loses nothing. */
function Images({ info }: { info: AccountInfo }) {
  async function upload(use: keyof typeof IMAGES, file: File): Promise<void> {
    await change('PUT /organizations/:id/images/:use', { params: { id: info._id, use }, file })
    toast.success(IMAGES[use].saved)
  }
  const remove = (use: keyof typeof IMAGES) =>
    change('DELETE /organizations/:id/images/:use', { params: { id: info._id, use } }).then(toast.answer)
  return (
    <>
      <div className="relative mb-6">
        <Picture kind="banner" name={info.name} url={info.bannerUrl} className="aspect-4/1 rounded-md" />
        <Picture
          kind="logo"
          name={info.name}
          url={info.logoUrl}
          className="absolute -bottom-6 left-3 size-16 ring-4 ring-card"
        />
      </div>
      <div className="grid grid-cols-2 gap-3">
        {(['logo', 'banner'] as const).map((use) => (
          <div key={use} className="stack content-start gap-1">
            <ImageChooser onChoose={(file) => upload(use, file)}>
              {(control) => (
                <Button icon={Upload} {...control}>
                  {IMAGES[use].choose}
                </Button>
              )}
            </ImageChooser>
            {info[`${use}Url`] && (
              <ConfirmButton
                variant="quiet"
                icon={Trash2}
                label={IMAGES[use].remove}
                title={IMAGES[use].question}
                consequence={t('A picture that is drawn from the name takes its place.')}
                confirm={t('Delete it')}
                onConfirm={() => remove(use)}
              />
            )}
          </div>
        ))}
      </div>
    </>
  )
}

/** Typing stops at the limit. A paste goes in whole, so that it can be cut down here. */
function Bio() {
  const words = countWords(useValue('bio'))
  const blocked = ({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>) =>
    countWords(target.value) > Math.max(words, BIO_WORDS) && (nativeEvent as InputEvent).inputType !== 'insertFromPaste'
  const counter = (
    <span className={clsx(words > BIO_WORDS && 'text-live')}>
      {words} / {BIO_WORDS}
    </span>
  )
  return (
    <Field name="bio" label={t('Bio')} hint={counter}>
      {({ onChange, ...control }) => (
        <textarea {...control} rows={4} className={CONTROL} onChange={(event) => blocked(event) || onChange(event)} />
      )}
    </Field>
  )
}

function Bank({ saved }: { saved: AccountInfo['bankDetails'] }) {
  const { value: intent, onChange: setIntent } = useField('bank').control
  const typing = intent === 'type' || !saved
  return (
    <>
      {saved ? (
        <Notice icon={Landmark}>
          <div className={clsx(intent !== 'keep' && 'line-through')}>
            <p className="font-semibold">
              {saved.accountHolderName} · {saved.accountNumber}
            </p>
            <p className="text-muted">
              {saved.ifscCode} · {saved.branchName}, {saved.branchAddress}
            </p>
          </div>
        </Notice>
      ) : (
        <p className="text-muted text-sm">
          {t('Needed only before your first paid tournament. It is stored encrypted.')}
        </p>
      )}
      {saved && (
        <div className="flex gap-3">
          {intent === 'keep' ? (
            <>
              <Button onClick={() => setIntent('type')}>{t('Replace')}</Button>
              <Button variant="quiet" onClick={() => setIntent('remove')}>
                {t('Remove')}
              </Button>
            </>
          ) : (
            <Button onClick={() => setIntent('keep')}>{t('Keep this account')}</Button>
          )}
        </div>
      )}
      {typing && (
        <div className="stack gap-4 sm:grid-cols-2">
          <TextField name="accountHolderName" label={t('Account holder name')} />
          <NumberField name="accountNumber" label={t('Account number')} />
          <TextField name="ifscCode" label={t('IFSC code')} autoCapitalize="characters" spellCheck={false} />
          <TextField name="branchName" label={t('Branch name')} />
          <TextField name="branchAddress" label={t('Branch address')} className="sm:col-span-2" />
        </div>
      )}
      {saved && intent !== 'keep' && <ConfirmOwner />}
    </>
  )
}
