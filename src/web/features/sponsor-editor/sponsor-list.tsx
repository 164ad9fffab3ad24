import { ArrowUp, Pencil, Plus, Trash } from 'lucide-react'
import type { z } from 'zod'
import { sponsorInput } from '#contract/sponsors.ts'
import { MOST_SPONSORS, type Sponsor } from '#rules/sponsors.ts'
import { Button } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { LinkField, TextField } from '#ui/form/fields.tsx'
import { asValues } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { ImageField } from '../images/image-field.tsx'
import { SponsorLogo } from '../sponsors/sponsor-logo.tsx'

type Given = z.input<typeof sponsorInput>

interface Props {
  /** Of the organization or the tournament. */
  holderId: string
  sponsors: Sponsor[]
  save: (sponsors: Given[]) => Promise<unknown>
}

/** The server names a fault by its place in the list, as in `sponsors.2.logoUrl`. */
const FORM = { schema: sponsorInput, fieldOf: (path: string[]) => path.at(-1) }

/** Each change is saved at once. */
export function SponsorList({ holderId, sponsors, save }: Props) {
  // After a lost answer the list may have this one already, and sending it again is then no change.
  function add(added: Given): Promise<unknown> {
    const isThere = sponsors.some(({ name, logoUrl }) => logoUrl === added.logoUrl && name === added.name.trim())
    const others = isThere ? sponsors.filter(({ logoUrl }) => logoUrl !== added.logoUrl) : sponsors
    return save([...others, added])
  }
  return (
    <>
      {sponsors.length > 0 && (
        <Rows aria-label={t('Your sponsors')}>
          {sponsors.map((sponsor) => (
            <SponsorRow key={sponsor.logoUrl} sponsor={sponsor} sponsors={sponsors} save={save} />
          ))}
        </Rows>
      )}
      <DialogButton
        variant="primary"
        icon={Plus}
        label={t('Add a sponsor')}
        title={t('New sponsor')}
        whyNot={
          sponsors.length >= MOST_SPONSORS
            ? t('There is room for {mostSponsors}. Remove one first', { mostSponsors: MOST_SPONSORS })
            : undefined
        }
      >
        {(close) => (
          <DraftForm
            {...FORM}
            draft={`sponsor ${holderId}`}
            submit={t('Add')}
            onSubmit={(added) => add(added).then(close)}
          >
            <SponsorFields />
          </DraftForm>
        )}
      </DialogButton>
    </>
  )
}

function SponsorRow({ sponsor, sponsors, save }: Omit<Props, 'holderId'> & { sponsor: Sponsor }) {
  const { name, link } = sponsor
  const position = sponsors.indexOf(sponsor)
  const others = sponsors.filter((other) => other !== sponsor)
  const saveAt = (index: number, given: Given) => save([...others.slice(0, index), given, ...others.slice(index)])
  return (
    <li className="flex items-center gap-3 py-2">
      <SponsorLogo sponsor={sponsor} className="h-11 w-20 shrink-0" />
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 font-semibold leading-tight">{name}</p>
        <p className="truncate text-muted text-sm">{link?.replace(/^https:\/\//i, '') ?? t('No link')}</p>
      </div>
      <div className="-mr-2 flex shrink-0">
        {position > 0 && (
          <Button
            variant="quiet"
            icon={ArrowUp}
            aria-label={t('Move {name} up', { name })}
            onClick={() => saveAt(position - 1, sponsor)}
          />
        )}
        <DialogButton
          variant="quiet"
          icon={Pencil}
          label={null}
          aria-label={t('Edit {name}', { name })}
          title={t('Edit sponsor')}
        >
          {(close) => (
            <EditForm
              {...FORM}
              defaults={asValues({ ...sponsor }, ['logoUrl', 'name', 'link'])}
              submit={t('Save')}
              onSubmit={(edited) => saveAt(position, edited).then(close)}
            >
              <SponsorFields />
            </EditForm>
          )}
        </DialogButton>
        <ConfirmButton
          variant="quiet"
          icon={Trash}
          label={null}
          aria-label={t('Remove {name}', { name })}
          title={t('Remove this sponsor?')}
          consequence={t(
            '{name} goes from your pages, share images and overlays. To bring it back, you upload its logo again.',
            { name },
          )}
          confirm={t('Remove')}
          onConfirm={() => save(others)}
        />
      </div>
    </li>
  )
}

function SponsorFields() {
  return (
    <>
      <ImageField
        name="logoUrl"
        label={t('Logo')}
        use="sponsor"
        hint={t('Any shape. It is shown whole, on a tile that suits its colours.')}
      />
      <TextField name="name" label={t('Name')} />
      <LinkField name="link" label={t('Link (optional)')} />
    </>
  )
}
