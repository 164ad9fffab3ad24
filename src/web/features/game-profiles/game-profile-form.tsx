import type { z } from 'zod'
import { type Input, toastAndRethrow } from '#app/api.ts'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { faultOf } from '#contract/faults.ts'
import { gameProfileInput, newRiotNames, ungrouped } from '#contract/game-profiles.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { RANKS } from '#rules/ranks.ts'
import { useQuestion } from '#ui/dialog.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { changedFields } from '#ui/form/edits.ts'
import { NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import type { FormProps, Values } from '#ui/form/form.tsx'
import { asValues } from '#ui/form/values.ts'
import { say, t } from '#ui/language.tsx'
import { ContactLink } from '#ui/site-links.tsx'
import { Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { FORMS } from './forms.ts'
import { HowToFill } from './how-to-fill.tsx'

type Profile = Wire<'GET /gamingInfo/get'>[number]

interface Props extends Partial<Pick<FormProps<z.ZodType>, 'submit' | 'onlyIfChanged' | 'onValues'>> {
  game: ProfileGame
  onSaved?: () => unknown
}

export function GameProfileForm(props: Props) {
  return (
    <Loaded query={useCall('GET /gamingInfo/get', {})}>
      {(profiles) => (
        <Editor key={props.game} {...props} saved={profiles.find(({ gameType }) => gameType === props.game)} />
      )}
    </Loaded>
  )
}

const readCount = (text = '') => Number.parseInt(ungrouped(text), 10)

function Editor({ game, saved, onSaved, submit = t('Save'), ...formProps }: Props & { saved?: Profile }) {
  const { name, idLabel } = GAMES[game]
  const { tidy, inputMode, placeholder } = idKindOf(game)
  const ranks = RANKS[game]
  const form = FORMS[game]
  const [ask, question] = useQuestion()
  const required = [form.id, 'inGameName', 'level', ...Object.keys(form.ranks)]
  const ladder = [
    { value: '', label: t('Choose') },
    ...new Set([...ranks, saved?.rank || [], saved?.csRank ?? []].flat()),
  ]
  const defaults = asValues(saved ?? { region: 'Asia' }, [...required, ...Object.keys(form.stats)])
  const whole: z.ZodObject = gameProfileInput[game]
  const prepare = (values: Values) => changedFields(saved ? defaults : {}, values, required)

  function check(values: Values): Values {
    if (required.some((field) => !values[field]?.trim()))
      toast.error(t('Please fill all required details for {game}.', { game: name }))
    const wins = readCount(values.winCount)
    const matches = readCount(values.totalMatches)
    const faults: Values = wins > matches ? { winCount: say(refusalMessage('more_wins_than_matches')) } : {}
    const riotFaults = game === 'VALORANT' && newRiotNames.safeParse(changedFields(defaults, values)).error?.issues
    for (const issue of riotFaults || []) faults[String(issue.path[0])] = say(faultOf(issue))
    return faults
  }

  async function save(body: unknown, values: Values): Promise<boolean> {
    const uid = game === 'VALORANT' ? values.riotId : tidy(values.gameId ?? '')
    const consequence = (
      <>
        <p className="heading mb-4 text-[1.625rem] text-text tracking-wide">{uid}</p>
        {t('It locks once saved, and you play every tournament on it.')}
      </>
    )
    const locking = { title: t('Is this your {idLabel}?', { idLabel }), consequence, confirm: t('Save and lock') }
    // A profile without a rank came from an entry form, where nobody was asked to confirm its UID.
    const locksNow = !saved || uid !== saved.gameId || !(saved.rank || saved.uidLocked)
    if (locksNow && !(await ask(locking))) return false
    if (saved) {
      const call = `PUT /gamingInfo/${form.path}/update` as const
      await change(call, { body } as Input<typeof call>)
    } else {
      const call = `POST /gamingInfo/${form.path}` as const
      await change(call, { body } as Input<typeof call>).catch(
        toastAndRethrow(t('Error adding {game} game data', { game: form.word })),
      )
    }
    toast.success(saved ? t('Saved') : t('{game} game data added successfully!', { game: form.word }))
    await onSaved?.()
    return true
  }

  return (
    <>
      <HowToFill game={game} />
      <EditForm
        {...formProps}
        schema={saved ? whole.partial() : whole}
        defaults={defaults}
        prepare={prepare}
        check={check}
        draft={`game ${game}`}
        submit={submit}
        onSubmit={save}
      >
        <TextField
          name={form.id}
          label={idLabel}
          inputMode={inputMode}
          placeholder={placeholder}
          readOnly={saved?.uidLocked}
          hint={
            saved?.uidLocked ? (
              <>
                {t('Locked: this is the account that you play tournaments on. The operator can unlock a wrong one.')}
                <ContactLink />
              </>
            ) : (
              t('Copy it from your profile in the game and paste it here.')
            )
          }
        />
        <TextField name="inGameName" label={form.nameLabel} spellCheck={false} />
        <div className="grid grid-cols-2 gap-4">
          {Object.entries(form.ranks).map(([name, label]) => (
            <SelectField key={name} name={name} label={label} options={ladder} />
          ))}
          <NumberField name="level" label={t('Level')} />
        </div>
        <details>
          <summary className="py-2.5 text-link">{t('Your stats (optional, shown as self-reported)')}</summary>
          <div className="grid grid-cols-2 gap-4 pt-2">
            {Object.entries(form.stats).map(([name, label]) => (
              <TextField key={name} name={name} label={label} inputMode={KEYBOARDS[name] ?? 'numeric'} />
            ))}
          </div>
        </details>
      </EditForm>
      {question}
    </>
  )
}

const KEYBOARDS: Record<string, 'decimal' | 'text'> = { kdRatio: 'decimal', region: 'text' }
