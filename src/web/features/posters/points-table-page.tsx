import { ImagePlus, Table2, X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { z } from 'zod'
import { ApiError, api } from '#app/api.ts'
import { Page } from '#app/page.tsx'
import { makerLook, makerScoring } from '#contract/posters.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { USUAL_COLOUR } from '#rules/posters.ts'
import { PRESET_NAMES, PRESET_OPTIONS, PRESETS } from '#rules/scoring.ts'
import type { NamedColumns, TableStart } from '#rules/sheets/column-names.ts'
import { MOST_MAKER_BYTES } from '#rules/sheets/limits.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { ColumnPicker } from '#ui/column-picker.tsx'
import { ColourField, NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { Form, useValue, type Values } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { asNumber, asNumbers } from '#ui/form/values.ts'
import { say, t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { type MadeTable, MadeTableCard } from './made-table.tsx'
import { ResultsField } from './results-field.tsx'

const LOGO_SIDE = 256

const schema = z.object({
  ...makerScoring.shape,
  ...makerLook.pick({ title: true, organizer: true, colour: true }).shape,
  text: z.string(),
  readText: z.string(),
})

function prepare({ scoring, placementPoints, pointsPerKill, ...rest }: Values) {
  return scoring === 'own'
    ? { ...rest, placementPoints: asNumbers(placementPoints), pointsPerKill: asNumber(pointsPerKill) }
    : { ...rest, scoring }
}

/** All that a table is made from. */
interface Given {
  typed: Values
  files: File[]
  columns?: NamedColumns
}

function isSame(one: Given, other: Given): boolean {
  const asText = ({ typed, columns }: Given) => JSON.stringify([prepare(typed), columns])
  return one.files === other.files && asText(one) === asText(other)
}

const asSheets = (text: string, name: string) => (text.trim() ? [new File([text], name)] : [])

/** Made small here, so that a photo costs no data. */
async function asLogo(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() =>
    Promise.reject(new Error(say(refusalMessage('unreadable_image')))),
  )
  const canvas = Object.assign(document.createElement('canvas'), { width: LOGO_SIDE, height: LOGO_SIDE })
  const scale = LOGO_SIDE / Math.max(picture.width, picture.height)
  const width = picture.width * scale
  const height = picture.height * scale
  canvas.getContext('2d')?.drawImage(picture, (LOGO_SIDE - width) / 2, (LOGO_SIDE - height) / 2, width, height)
  return canvas.toDataURL()
}

export function PointsTablePage() {
  const [files, setFiles] = useState<File[]>([])
  const [table, setTable] = useState<TableStart>()
  const [columns, setColumns] = useState<NamedColumns>()
  const [logo, setLogo] = useState<string>()
  const [made, setMade] = useState<MadeTable>()
  const [typed, setTyped] = useState<Values>({})
  const [madeFrom, setMadeFrom] = useState<Given>()
  const isOutdated = madeFrom !== undefined && !isSame(madeFrom, { typed, files, columns })
  const result = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (made) result.current?.scrollIntoView({ block: 'nearest' })
  }, [made])

  /** What was said of one table's columns does not hold for a table with other headings. */
  function showColumns(start?: TableStart): void {
    if (start?.headings.join() !== table?.headings.join()) setColumns(undefined)
    setTable(start)
  }

  function changeFiles(chosen: File[]): void {
    setFiles(chosen)
    if (chosen.length === 0 || files.length === 0) showColumns(undefined)
  }

  async function make({
    text,
    readText,
    title,
    organizer,
    colour = USUAL_COLOUR,
    ...options
  }: z.input<typeof schema>): Promise<false> {
    const given = files.length > 0 ? files : asSheets(text, 'pasted')
    const sheets = [...given, ...asSheets(readText, 'screenshots')]
    const bytes = sheets.reduce((sum, { size }) => sum + size, 0)
    setMade(undefined)
    if (bytes > MOST_MAKER_BYTES) throw new Error(say(refusalMessage('too_large', { limit: '1 MB' })))
    try {
      const scored = await api('POST /points-table', { file: sheets, options: { ...options, columns } })
      showColumns(scored.table)
      setMade({ ...scored, title, organizer, colour })
      setMadeFrom({ typed, files, columns })
    } catch (error) {
      if (error instanceof ApiError && error.code === 'invalid_sheet') showColumns(error.table)
      throw error
    }
    // The draft stays, for the next match.
    return false
  }

  return (
    <Page title={t('Points table')}>
      <div>
        <h2 className="heading text-3xl lg:text-5xl">{t('Points table maker')}</h2>
        <p className="text-muted">
          {t('Give it your results, and get the table as an image. No account is needed, and we keep nothing.')}
        </p>
      </div>
      <div className="stack items-start gap-6 lg:grid-cols-2 lg:gap-8">
        <Card>
          <Form
            schema={schema}
            defaults={{ text: '', readText: '', scoring: 'bgmi', colour: USUAL_COLOUR }}
            draft="points table"
            check={({ text, readText }): Values =>
              files.length > 0 || text?.trim() || readText?.trim()
                ? {}
                : { text: t('Paste the results, or choose a file') }
            }
            prepare={prepare}
            onValues={setTyped}
            variant={made && !isOutdated ? 'secondary' : 'primary'}
            submit={made ? t('Make it again') : t('Make the table')}
            onSubmit={make}
          >
            <ResultsField files={files} onFiles={changeFiles} />
            {table && <ColumnPicker key={table.headings.join()} table={table} columns={columns} onPick={setColumns} />}
            <Scoring />
            <div className="grid grid-cols-2 items-end gap-4">
              <TextField name="title" label={t('Title')} placeholder={t('Sunday Cup')} />
              <TextField name="organizer" label={t('Organizer')} />
              <ColourField name="colour" label={t('Colour')} />
              <ImageChooser onChoose={(picture) => asLogo(picture).then(setLogo)}>
                {(control) =>
                  logo ? (
                    <Button icon={X} onClick={() => setLogo(undefined)}>
                      {t('Remove logo')}
                    </Button>
                  ) : (
                    <Button icon={ImagePlus} {...control}>
                      {t('Add a logo')}
                    </Button>
                  )
                }
              </ImageChooser>
            </div>
          </Form>
        </Card>
        <div ref={result} className="stack gap-4">
          {made ? (
            <MadeTableCard made={made} logo={logo} isOutdated={isOutdated} />
          ) : (
            <Empty
              icon={Table2}
              title={t('Your table appears here')}
              text={t('With totals, ties and ranks worked out, in three designs.')}
            />
          )}
          <TextLink to="/organize" className="justify-self-center text-center text-sm">
            {t('Run the next one here, with slots, rooms and live tables')}
          </TextLink>
        </div>
      </div>
    </Page>
  )
}

function Scoring() {
  const chosen = useValue('scoring')
  const name = PRESET_NAMES.find((name) => name === chosen)
  return (
    <div className="grid grid-cols-[2fr_1fr] gap-4">
      <SelectField
        name="scoring"
        label={t('Scoring')}
        className="col-span-full"
        options={[
          ...PRESET_OPTIONS.map(({ value, label }) => ({ value, label: say(label) })),
          { value: 'own', label: t('My own points') },
        ]}
        hint={
          name &&
          t('{points} by place, and {perKill} a kill.', {
            points: PRESETS[name].placementPoints.join(', '),
            perKill: PRESETS[name].pointsPerKill,
          })
        }
      />
      {!name && <TextField name="placementPoints" label={t('Points by place')} placeholder="10, 6, 5, 4" />}
      {!name && <NumberField name="pointsPerKill" label={t('Points a kill')} placeholder="1" />}
    </div>
  )
}
