import { FileSpreadsheet, ImagePlus, Scale, Table2, X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { z } from 'zod'
import { api, request } from '#app/api.ts'
import { Page } from '#app/page.tsx'
import type { Wire } from '#contract/calls.ts'
import { makerLook, makerScoring } from '#contract/posters.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { pageCounts, posterText, sheetPoster, USUAL_COLOUR } from '#rules/posters.ts'
import { PRESET_NAMES, PRESETS, type PresetName } from '#rules/scoring.ts'
import { MOST_MAKER_BYTES } from '#rules/sheets/limits.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { ColourField, NumberField, SelectField, TextArea, TextField } from '#ui/form/fields.tsx'
import { asNumber, asNumbers, Form, useValue, type Values } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { Empty, Notice } from '#ui/states.tsx'
import { PosterView } from './poster-view.tsx'

const SCORINGS: Record<PresetName, string> = {
  bgmi: 'BGMI, 10 points',
  'bgmi-15': 'BGMI, 15 points',
  freefire: 'Free Fire',
  codm: 'CODM',
}
const LOGO_SIDE = 256

const schema = z.object({
  ...makerScoring.shape,
  ...makerLook.pick({ title: true, organizer: true, colour: true }).shape,
  text: z.string(),
})

type MadeTable = Wire<'POST /points-table'> & { title?: string; organizer?: string; colour: string }

function prepare({ scoring, placementPoints, pointsPerKill, ...rest }: Values) {
  return scoring === 'own'
    ? { ...rest, placementPoints: asNumbers(placementPoints), pointsPerKill: asNumber(pointsPerKill) }
    : { ...rest, scoring }
}

/** Made small here, so that a photo costs no data. */
async function asLogo(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() =>
    Promise.reject(new Error(refusalMessage('unreadable_image'))),
  )
  const canvas = Object.assign(document.createElement('canvas'), { width: LOGO_SIDE, height: LOGO_SIDE })
  const scale = LOGO_SIDE / Math.max(picture.width, picture.height)
  const width = picture.width * scale
  const height = picture.height * scale
  canvas.getContext('2d')?.drawImage(picture, (LOGO_SIDE - width) / 2, (LOGO_SIDE - height) / 2, width, height)
  return canvas.toDataURL()
}

export function PointsTablePage() {
  const [file, setFile] = useState<File>()
  const [logo, setLogo] = useState<string>()
  const [made, setMade] = useState<MadeTable>()
  const result = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (made) result.current?.scrollIntoView({ block: 'nearest' })
  }, [made])

  async function make({
    text,
    title,
    organizer,
    colour = USUAL_COLOUR,
    ...options
  }: z.input<typeof schema>): Promise<false> {
    const sheet = file ?? new File([text], 'pasted')
    setMade(undefined)
    if (sheet.size > MOST_MAKER_BYTES) throw new Error(refusalMessage('too_large', { limit: '1 MB' }))
    const table = await api('POST /points-table', { file: sheet, options })
    setMade({ ...table, title, organizer, colour })
    // The draft stays, for the next match.
    return false
  }

  return (
    <Page title="Points table">
      <div>
        <h2 className="heading text-3xl lg:text-5xl">Points table maker</h2>
        <p className="text-muted">
          Give it your results, and get the table as an image. No account is needed, and we keep nothing.
        </p>
      </div>
      <div className="stack items-start gap-6 lg:grid-cols-2 lg:gap-8">
        <Card>
          <Form
            schema={schema}
            defaults={{ text: '', scoring: 'bgmi', colour: USUAL_COLOUR }}
            draft="points table"
            check={({ text }): Values => (file || text?.trim() ? {} : { text: 'Paste the results, or choose a file' })}
            prepare={prepare}
            variant={made ? 'secondary' : 'primary'}
            submit={made ? 'Make it again' : 'Make the table'}
            onSubmit={make}
          >
            <SheetField file={file} onFile={setFile} />
            <Scoring />
            <div className="grid grid-cols-2 items-end gap-4">
              <TextField name="title" label="Title" placeholder="Sunday Cup" />
              <TextField name="organizer" label="Organizer" />
              <ColourField name="colour" label="Colour" />
              <ImageChooser onChoose={(picture) => asLogo(picture).then(setLogo)}>
                {(control) =>
                  logo ? (
                    <Button icon={X} onClick={() => setLogo(undefined)}>
                      Remove logo
                    </Button>
                  ) : (
                    <Button icon={ImagePlus} {...control}>
                      Add a logo
                    </Button>
                  )
                }
              </ImageChooser>
            </div>
          </Form>
        </Card>
        <div ref={result} className="stack gap-4">
          {made ? (
            <Result made={made} logo={logo} />
          ) : (
            <Empty
              icon={Table2}
              title="Your table appears here"
              text="With totals, ties and ranks worked out, in three designs."
            />
          )}
          <TextLink to="/organize" className="justify-self-center text-center text-sm">
            Run the next one here, with slots, rooms and live tables
          </TextLink>
        </div>
      </div>
    </Page>
  )
}

/** Takes a file that is dropped anywhere on the page, where the browser would otherwise open it. */
function SheetField({ file, onFile }: { file?: File; onFile: (file?: File) => void }) {
  const chooser = useRef<HTMLInputElement>(null)
  useEffect(() => {
    const watching = new AbortController()
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      if (event.type === 'drop') onFile(event.dataTransfer.files[0])
    }
    for (const name of ['dragover', 'drop'] as const) addEventListener(name, take, { signal: watching.signal })
    return () => watching.abort()
  }, [onFile])

  if (file) {
    return (
      <div className="flex items-center gap-3 rounded-md bg-raised pl-3">
        <FileSpreadsheet size={20} className="shrink-0 text-success" />
        <span className="min-w-0 flex-1 py-2">{file.name}</span>
        <Button variant="quiet" icon={X} aria-label="Remove the file" onClick={() => onFile()} />
      </div>
    )
  }
  return (
    <>
      <TextArea
        name="text"
        label="Results"
        rows={7}
        placeholder={
          'Match 1\n1. Thar Vipers - 12 kills\n2. Chai Clutch - 7 kills\n\nMatch 2\n1. Chai Clutch - 9 kills'
        }
        hint="Paste from a sheet or a chat, or drop an Excel or CSV file. Each match needs every team's place and kills. Other columns, such as penalties, are not counted."
      />
      <Button icon={FileSpreadsheet} onClick={() => chooser.current?.click()}>
        Choose a file
      </Button>
      <input ref={chooser} type="file" hidden onChange={({ target }) => onFile(target.files?.[0])} />
    </>
  )
}

function Scoring() {
  const chosen = useValue('scoring')
  const name = PRESET_NAMES.find((name) => name === chosen)
  return (
    <div className="grid grid-cols-[2fr_1fr] gap-4">
      <SelectField
        name="scoring"
        label="Scoring"
        className="col-span-full"
        options={[
          ...PRESET_NAMES.map((value) => ({ value, label: SCORINGS[value] })),
          { value: 'own', label: 'My own points' },
        ]}
        hint={
          name && `${PRESETS[name].placementPoints.join(', ')} by place, and ${PRESETS[name].pointsPerKill} a kill.`
        }
      />
      {!name && <TextField name="placementPoints" label="Points by place" placeholder="10, 6, 5, 4" />}
      {!name && <NumberField name="pointsPerKill" label="Points a kill" placeholder="1" />}
    </div>
  )
}

function Result({ made: { warnings, ...made }, logo }: { made: MadeTable; logo?: string }) {
  const poster = sheetPoster(made)
  return (
    <Card className="stack gap-4">
      {warnings.length > 0 && <Notice icon={Scale}>{warnings.join('\n')}</Notice>}
      <PosterView
        name={made.title || 'Points table'}
        text={posterText(poster)}
        pages={pageCounts(poster)}
        design="arena"
        version={JSON.stringify([made, logo])}
        draw={(look) => request('POST /points-table/image.png', { body: { ...made, ...look, logo } })}
      />
    </Card>
  )
}
