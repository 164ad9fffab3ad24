import { CircleAlert, CircleCheck, Palette } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { sharingInput } from '#contract/posters.ts'
import { DISCORD_REFUSAL_TEXTS } from '#rules/discord.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { changedFields } from '#ui/form/edits.ts'
import { CheckField, ColourField, LinkField, SelectField } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { DESIGNS } from './poster-view.tsx'

const STATES = {
  on: t('Discord is connected.'),
  failing: t('Discord is not answering. We keep trying.'),
  gone: t('Discord does not know this webhook. Paste a new one.'),
}

export function SharingButton({ id }: { id: string }) {
  return (
    <DialogButton icon={Palette} label={t('Sharing')} title={t('Sharing')}>
      {(close) => <Sharing id={id} close={close} />}
    </DialogButton>
  )
}

function Sharing({ id, close }: { id: string; close: () => void }) {
  const params = { id }
  return (
    <Loaded query={useCall('GET /organizations/:id/sharing', { params })}>
      {({ colour, design, discord, discordRefusal }) => (
        <EditForm
          schema={sharingInput}
          defaults={{ colour, design }}
          prepare={({ disconnect, discordWebhook, ...look }) => ({
            ...changedFields({ colour, design }, look),
            discordWebhook: discordWebhook?.trim() || (disconnect ? null : undefined),
          })}
          submit={t('Save')}
          onSubmit={async (body) => {
            await change('PUT /organizations/:id/sharing', { params, body })
            toast.success(body.discordWebhook ? t('Saved. Look for our greeting in the channel') : t('Saved'))
            close()
          }}
        >
          <p className="text-muted text-sm">
            {t('Your tables and slot lists carry this colour, and the logo from Account info.')}
          </p>
          <div className="grid grid-cols-2 gap-4">
            <ColourField name="colour" label={t('Colour')} />
            <SelectField name="design" label={t('Design')} options={DESIGNS} />
          </div>
          {discord !== 'off' && (
            <Notice tone={discord === 'on' ? 'success' : 'live'} icon={discord === 'on' ? CircleCheck : CircleAlert}>
              {discordRefusal ? t('{sentence}.', { sentence: DISCORD_REFUSAL_TEXTS[discordRefusal] }) : STATES[discord]}
            </Notice>
          )}
          <LinkField
            name="discordWebhook"
            label={discord === 'off' ? t('Discord webhook') : t('Another Discord webhook')}
            hint={t(
              'It gets your openings, slot lists and tables. In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.',
            )}
          />
          {discord !== 'off' && <CheckField name="disconnect" label={t('Disconnect Discord')} />}
        </EditForm>
      )}
    </Loaded>
  )
}
