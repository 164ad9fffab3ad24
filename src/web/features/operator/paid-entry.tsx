import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { approvalInput } from '#contract/operator.ts'
import { GAMES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { coversGame } from '#rules/paid-entry.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { CheckField, TextField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { say, t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'

export type Organization = Wire<'GET /operator/organizations'>['organizations'][number]

function valuesOf({ registrationReference, paidEntry }: Organization): Values {
  const ticks = TOURNAMENT_GAMES.map((game) => [game, !paidEntry || coversGame(paidEntry, game) ? 'yes' : ''])
  return {
    ...Object.fromEntries(ticks),
    registrationReference: registrationReference ?? '',
    lastDay: paidEntry?.lastDay ?? '',
  }
}

const approvalOf = (values: Values) => ({
  registrationReference: values.registrationReference,
  games: TOURNAMENT_GAMES.filter((game) => values[game]),
  lastDay: values.lastDay,
})

export function PaidEntryButtons({ organization }: { organization: Organization }) {
  const { _id: id, name, paidEntry } = organization
  const params = { id }
  return (
    <>
      <FormButton
        button={
          paidEntry
            ? { label: t('Change or renew'), title: t('Paid entry of {name}', { name }) }
            : { label: t('Turn paid entry on'), title: t('Let {name} charge fees?', { name }) }
        }
        schema={approvalInput}
        defaults={valuesOf(organization)}
        prepare={approvalOf}
        submit={paidEntry ? t('Save') : t('Turn it on')}
        onSubmit={(body) => change('PUT /operator/organizations/:id/paid-entry', { params, body }).then(toast.answer)}
      >
        <TextField
          name="registrationReference"
          label={t('Registration reference')}
          hint={t(
            'Of its e-sport, under the Promotion and Regulation of Online Gaming Act, 2025. Check it yourself: this site does not.',
          )}
        />
        <fieldset>
          <legend className="font-medium text-sm">{t('Games that are registered')}</legend>
          <div className="flex flex-wrap gap-x-6">
            {TOURNAMENT_GAMES.map((game) => (
              <CheckField key={game} name={game} label={say(GAMES[game].name)} />
            ))}
          </div>
        </fieldset>
        <TextField
          name="lastDay"
          label={t('Last day')}
          type="date"
          hint={t('Paid entry ends with this day, in Indian time. Leave it empty for no end.')}
        />
      </FormButton>
      {paidEntry && (
        <ConfirmButton
          label={t('Turn paid entry off')}
          title={t('Turn paid entry off for {name}?', { name })}
          consequence={t(
            'It can publish no paid tournament, and those that it has take no new orders. Paid slots stay.',
          )}
          confirm={t('Turn it off')}
          onConfirm={() => change('DELETE /operator/organizations/:id/paid-entry', { params }).then(toast.answer)}
        />
      )}
    </>
  )
}
