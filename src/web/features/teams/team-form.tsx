import { Shuffle, Upload } from 'lucide-react'
import { useState } from 'react'
import type { z } from 'zod'
import { api, toastAndRethrow } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { countWords } from '#contract/fields.ts'
import { DESCRIPTION_WORDS, teamInput } from '#contract/teams.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { generatedUrl, Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { changedFields } from '#ui/form/edits.ts'
import { TextArea, TextField, useField } from '#ui/form/fields.tsx'
import { useValue, type Values } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { asValues } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { Team } from './team.tsx'

const TEXTS = ['teamName', 'tagline', 'description']
const BANNER_MS = 1000
const teamChanges = teamInput.partial()

const seedOf = (teamName = '') => [...teamName.trim()].slice(0, 40).join('') || 'Your team'

/** A team that an entry made has no tagline or description, and can be changed without them. */
function findBlanks(values: Values, saved?: Values): Values {
  const blanks = TEXTS.filter((name) => !values[name]?.trim() && saved?.[name] !== '')
  if (blanks.length > 0) toast.error(t('All fields are required!'), BANNER_MS)
  return Object.fromEntries(blanks.map((name) => [name, t('Required')]))
}

/** Creates a team, or edits `team`. */
export function TeamForm({ game, team, onDone }: { game: ProfileGame; team?: Team; onDone: () => unknown }) {
  const saved = team && asValues(team, [...TEXTS, 'logoUrl', 'bannerUrl'])

  function prepare(values: Values) {
    if (saved) return changedFields(saved, values)
    return {
      ...values,
      teamForWhichGame: game,
      logoUrl: values.logoUrl || generatedUrl('logo', seedOf(values.teamName)),
      bannerUrl: values.bannerUrl || generatedUrl('banner', seedOf(values.teamName)),
    }
  }

  async function save(body: z.input<typeof teamChanges>): Promise<void> {
    const isChanged = Object.keys(body).length > 0
    if (!team) await change('POST /team/create-team', { body: body as z.input<typeof teamInput> })
    else if (isChanged) await change('PUT /team/update-team-info', { query: { teamId: team._id }, body })
    toast.success(team ? t('Team saved') : t('Team created'))
    await onDone()
  }

  return (
    <Section title={team ? t('Edit the team') : t('Start a {game} squad!', { game: GAMES[game].name })}>
      <Card className="max-w-4xl">
        <EditForm
          schema={team ? teamChanges : teamInput}
          defaults={saved}
          check={(values) => findBlanks(values, saved)}
          prepare={prepare}
          draft={`team ${team?._id ?? game}`}
          submit={team ? t('Save') : t('Create team')}
          onCancel={onDone}
          onSubmit={save}
        >
          <div className="stack gap-4 lg:grid-cols-2 lg:gap-8">
            <Texts />
            <div className="stack gap-4">
              <ImageField kind="logo" label={t('Logo')} size="size-20" />
              <ImageField kind="banner" label={t('Banner')} size="h-28 rounded-md" />
            </div>
          </div>
        </EditForm>
      </Card>
    </Section>
  )
}

/** The word for a field that was filled and has become blank. */
function useEmptied(name: string) {
  const filled = Boolean(useValue(name).trim())
  const [wasFilled, setWasFilled] = useState(filled)
  if (filled && !wasFilled) setWasFilled(true)
  return wasFilled && !filled ? <span className="text-live">{t('Required')}</span> : undefined
}

function Texts() {
  const words = countWords(useValue('description'))
  const count = (
    <span className={words > DESCRIPTION_WORDS ? 'text-live' : undefined}>
      {t('{count} / {most} words', { count: words, most: DESCRIPTION_WORDS })}
    </span>
  )
  return (
    <div className="stack gap-4">
      <TextField name="teamName" label={t('Team name')} hint={useEmptied('teamName')} />
      <TextField name="tagline" label={t('Tagline')} hint={useEmptied('tagline')} />
      <TextArea name="description" label={t('Description')} hint={useEmptied('description') ?? count} />
    </div>
  )
}

/** Follows the team's name with a generated image, until another is drawn or one is uploaded. */
function ImageField({ kind, label, size }: { kind: 'logo' | 'banner'; label: string; size: string }) {
  const { value, onChange } = useField(`${kind}Url`).control
  async function upload(file: File): Promise<void> {
    const { url } = await api('POST /image/addTeamImage', { query: { use: kind }, file }).catch(
      toastAndRethrow(t('error uploading image')),
    )
    onChange(url)
  }
  return (
    <fieldset className="flex min-w-0 flex-wrap items-center gap-2">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <Picture kind={kind} name={seedOf(useValue('teamName'))} url={value} className={size} />
      <Button icon={Shuffle} onClick={() => onChange(generatedUrl(kind, Math.random().toString(36).slice(2)))}>
        {t('Another')}
      </Button>
      <ImageChooser onChoose={upload}>
        {(control) => (
          <Button icon={Upload} {...control}>
            {t('Upload')}
          </Button>
        )}
      </ImageChooser>
    </fieldset>
  )
}
