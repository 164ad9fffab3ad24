import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { banInput } from '#contract/bans.ts'
import type { Wire } from '#contract/calls.ts'
import { GAMES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { serverNow } from '#ui/clock.ts'
import { useQuestion } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
import { CheckField, SelectField, TextField } from '#ui/form/fields.tsx'
import { Form, useValue, type Values } from '#ui/form/form.tsx'
import { PlayerIdField } from '#ui/form/player-id-field.tsx'
import { say, t } from '#ui/language.tsx'
import { fromLocalInput, zoneName } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'

const DAY_MS = 86_400_000

const LENGTHS = [
  ...[1, 2, 7, 30, 90].map((days) => ({
    value: String(days),
    label: t('{count, plural, one {# day} other {# days}}', { count: days }),
  })),
  { value: 'until', label: t('Until a date') },
  { value: 'good', label: t('For good') },
]

const KINDS = [
  { value: 'uid', label: t('A game UID') },
  { value: 'account', label: t('An account') },
]

interface BannedEntry {
  _id: string
  name: string
  players: { inGameName: string; gameUid: string }[]
}

interface Props {
  organizationId: string
  /** Without one, a UID or an account is typed in. */
  entry?: BannedEntry
  inScrim?: boolean
  close: () => void
}

function untilOf({ length, until = '' }: Values): string | undefined {
  if (length === 'good') return undefined
  if (length === 'until') return fromLocalInput(until)
  return new Date(serverNow() + Number(length) * DAY_MS).toISOString()
}

function whomOf({ kind, account, game, gameUid }: Values, entry?: BannedEntry) {
  if (entry) return { entryId: entry._id, gameUid: gameUid || undefined }
  return kind === 'account' ? { account: account ?? '' } : { game, gameUid: gameUid ?? '' }
}

/** Asks whom, how long and why. It then shows what the ban would do, before it is made. */
export function BanForm({ organizationId, entry, inScrim, close }: Props) {
  const [ask, question] = useQuestion()
  const params = { id: organizationId }

  async function ban(body: Wire<'POST /organizations/:id/bans', 'body'>) {
    const { name, effects } = await api('POST /organizations/:id/bans-preview', { params, body })
    const agreed = await ask({
      title: t('Ban {name}?', { name }),
      consequence: <Effects effects={effects} />,
      confirm: t('Ban##verb'),
    })
    if (!agreed) return false
    await change('POST /organizations/:id/bans', { params, body })
    toast.success(t('{name} is banned', { name }))
    close()
  }

  return (
    <>
      <Form
        schema={banInput}
        defaults={{ kind: 'uid', game: TOURNAMENT_GAMES[0], length: inScrim ? '2' : '30', scrimsOnly: '' }}
        check={(values): Values =>
          values.length === 'until' && !untilOf(values) ? { until: t('Pick the date and the time') } : {}
        }
        prepare={(values) => ({
          ...whomOf(values, entry),
          reason: values.reason,
          until: untilOf(values),
          scrimsOnly: Boolean(values.scrimsOnly),
        })}
        submit={t('Continue')}
        onSubmit={ban}
      >
        {entry ? <WhomOfEntry entry={entry} /> : <WhomTyped />}
        <Length />
        {inScrim && <CheckField name="scrimsOnly" label={t('From scrims only, and not from tournaments')} />}
        <TextField name="reason" label={t('Reason')} hint={t('They are told this.')} />
      </Form>
      {question}
    </>
  )
}

function WhomOfEntry({ entry: { players } }: { entry: BannedEntry }) {
  if (players.length < 2) return null
  const each = players.map(({ inGameName, gameUid }) => ({
    value: gameUid,
    label: t('Only {player} ({id})', { player: inGameName, id: gameUid }),
  }))
  return <SelectField name="gameUid" label={t('Who')} options={[{ value: '', label: t('The whole team') }, ...each]} />
}

function WhomTyped() {
  const kind = useValue('kind')
  const chosen = useValue('game')
  const game = TOURNAMENT_GAMES.find((id) => id === chosen) ?? 'BGMI'
  const games = TOURNAMENT_GAMES.map((game) => ({ value: game, label: say(GAMES[game].name) }))
  return (
    <>
      <SelectField
        name="kind"
        label={t('Who')}
        options={KINDS}
        hint={t("To ban a team, open its menu under an event's Entries.")}
      />
      {kind === 'account' ? (
        <TextField name="account" label={t('Username or Assemble UID')} autoCapitalize="none" spellCheck={false} />
      ) : (
        <div className="grid grid-cols-2 items-start gap-3">
          <SelectField name="game" label={t('Game')} options={games} />
          <PlayerIdField game={game} name="gameUid" label={idKindOf(game).label} />
        </div>
      )}
    </>
  )
}

function Length() {
  const length = useValue('length')
  return (
    <>
      <SelectField name="length" label={t('How long')} options={LENGTHS} />
      {length === 'until' && (
        <TextField name="until" label={t('Until ({zone})', { zone: zoneName() })} type="datetime-local" />
      )}
    </>
  )
}
