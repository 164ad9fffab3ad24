import type { z } from 'zod'
import type { Input } from '#app/api.ts'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { gameProfileInput } from '#contract/game-profiles.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { cleanPaste } from '#rules/names.ts'
import { useQuestion } from '#ui/dialog.tsx'
import { NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { asValues, Form } from '#ui/form/form.tsx'
import { Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'

type Profile = Wire<'GET /gamingInfo/get'>[number]

const mobile = { id: 'gameId', nameLabel: 'In-game name', ranks: { rank: 'Rank' } } as const

/** How the games' forms differ, in the specification's field names. */
const FORMS = {
  BGMI: { ...mobile, call: 'POST /gamingInfo/bgmi', word: 'BGMI' },
  CODM: { ...mobile, call: 'POST /gamingInfo/codm', word: 'CODM' },
  FREEFIRE: {
    ...mobile,
    call: 'POST /gamingInfo/freefire',
    word: 'FreeFire',
    ranks: { rank: 'BR Rank', csRank: 'CS Rank' },
  },
  VALORANT: {
    id: 'riotId',
    nameLabel: 'Tagline',
    ranks: { competitiveTier: 'Rank' },
    call: 'POST /gamingInfo/valorant',
    word: 'Valorant',
  },
} as const

export function GameProfileForm({ game }: { game: ProfileGame }) {
  return (
    <Loaded query={useCall('GET /gamingInfo/get', {})}>
      {(profiles) => {
        const saved = profiles.find((profile) => profile.gameType === game)
        return <Editor key={`${game} ${saved?.gameId}`} game={game} saved={saved} />
      }}
    </Loaded>
  )
}

function Editor({ game, saved }: { game: ProfileGame; saved?: Profile }) {
  const { idLabel, ranks } = GAMES[game]
  const form = FORMS[game]
  const [ask, question] = useQuestion()
  const typed = [form.id, 'inGameName', 'level', ...Object.keys(form.ranks)]
  const ladder = [{ value: '', label: 'Choose' }, ...new Set([...ranks, saved?.rank ?? [], saved?.csRank ?? []].flat())]

  async function save(body: z.input<(typeof gameProfileInput)[ProfileGame]>): Promise<boolean> {
    const uid = 'gameId' in body ? cleanPaste(body.gameId) : body.riotId
    const consequence = (
      <>
        <p className="heading mb-4 text-4xl text-text tracking-wider">{uid}</p>
        It locks once saved, and you play every tournament on it.
      </>
    )
    if (!saved && !(await ask({ title: `Is this your ${idLabel}?`, consequence, confirm: 'Save and lock' })))
      return false
    await change(form.call, { body } as Input<typeof form.call>)
    toast.success(saved ? 'Saved' : `${form.word} game data added successfully!`)
    return true
  }

  return (
    <>
      <Form
        schema={gameProfileInput[game]}
        defaults={asValues(saved ?? {})}
        prepare={(values) => Object.fromEntries(typed.map((field) => [field, values[field]]))}
        draft={`game ${game}`}
        submit="Save"
        onSubmit={save}
      >
        <TextField
          name={form.id}
          label={idLabel}
          inputMode={game === 'VALORANT' ? 'text' : 'numeric'}
          readOnly={Boolean(saved)}
          hint={
            saved
              ? 'Locked: this is the account that you play tournaments on.'
              : 'Copy it from your profile in the game and paste it here.'
          }
        />
        <TextField name="inGameName" label={form.nameLabel} spellCheck={false} />
        <div className="grid grid-cols-2 gap-4">
          {Object.entries(form.ranks).map(([name, label]) => (
            <SelectField key={name} name={name} label={label} options={ladder} />
          ))}
          <NumberField name="level" label="Level" />
        </div>
      </Form>
      {question}
    </>
  )
}
