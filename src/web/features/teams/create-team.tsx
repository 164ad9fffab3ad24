import { Shuffle, Upload } from 'lucide-react'
import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { countWords } from '#contract/fields.ts'
import { teamInput } from '#contract/teams.ts'
import { GAMES, type Game } from '#rules/games.ts'
import { generatedUrl, Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { TextArea, TextField, useField } from '#ui/form/fields.tsx'
import { Form, useValue } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { toast } from '#ui/toast.tsx'

const seedOf = (teamName = '') => teamName.trim().slice(0, 40) || 'Your team'

export function CreateTeam({ game }: { game: Game }) {
  return (
    <Section title={`Start a ${GAMES[game].name} squad!`}>
      <Card className="max-w-4xl">
        <Form
          schema={teamInput}
          prepare={({ logo, banner, ...values }) => ({
            ...values,
            teamForWhichGame: game,
            logoUrl: logo || generatedUrl('logo', seedOf(values.teamName)),
            bannerUrl: banner || generatedUrl('banner', seedOf(values.teamName)),
          })}
          draft={`team ${game}`}
          submit="Create team"
          onSubmit={(body) => change('POST /team/create-team', { body }).then(() => toast.success('Team created'))}
        >
          <div className="stack gap-4 lg:grid-cols-2 lg:gap-8">
            <div className="stack gap-4">
              <TextField name="teamName" label="Team name" />
              <TextField name="tagline" label="Tagline" />
              <Description />
            </div>
            <div className="stack gap-4">
              <ImageField kind="logo" label="Logo" size="size-20" />
              <ImageField kind="banner" label="Banner" size="h-28 rounded-md" />
            </div>
          </div>
        </Form>
      </Card>
    </Section>
  )
}

function Description() {
  return <TextArea name="description" label="Description" hint={`${countWords(useValue('description'))} / 500 words`} />
}

/** Follows the team's name with a generated image, until another is drawn or one is uploaded. */
function ImageField({ kind, label, size }: { kind: 'logo' | 'banner'; label: string; size: string }) {
  const { value, onChange } = useField(kind).control
  const upload = async (file: File) =>
    onChange((await api('POST /image/addTeamImage', { query: { use: kind }, file })).url)

  return (
    <fieldset className="flex min-w-0 flex-wrap items-center gap-2">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <Picture kind={kind} name={seedOf(useValue('teamName'))} url={value} className={size} />
      <Button icon={Shuffle} onClick={() => onChange(generatedUrl(kind, Math.random().toString(36).slice(2)))}>
        Another
      </Button>
      <ImageChooser onChoose={upload}>
        {(control) => (
          <Button icon={Upload} {...control}>
            Upload
          </Button>
        )}
      </ImageChooser>
    </fieldset>
  )
}
