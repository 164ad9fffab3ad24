import { CircleAlert, ImagePlus, RotateCw, ScanText, X } from 'lucide-react'
import { useFormContext } from 'react-hook-form'
import { namesOf } from '#rules/messages.ts'
import { Button } from '#ui/button.tsx'
import { useField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { t } from '#ui/language.tsx'
import { Progress } from '#ui/progress.tsx'
import { Notice } from '#ui/states.tsx'
import { Screenshot } from '../images/screenshot.tsx'
import { pagesIn } from './result-values.ts'
import { type Unsent, usePageSender } from './use-page-sender.ts'
import type { ReadingState } from './use-reading.ts'

interface Props {
  matchId: string
  /** In other games the pages are evidence alone. */
  canRead: boolean
  state: ReadingState
  onSending: (isSending: boolean) => void
}

/** A result's screenshots: its evidence, and what the grid is filled from. */
export function ScreenshotsField({ matchId, canRead, state, onSending }: Props) {
  const { getValues } = useFormContext<Values>()
  const { control, note } = useField('pages')
  const pages = pagesIn(control.value)
  const keep = (urls: string[]) => control.onChange([...new Set(urls)].join(' '))
  const add = (url: string) => keep([...pagesIn(getValues('pages')), url])
  const toCome = useField('pagesToCome').control
  const noteToCome = (count: number) => toCome.onChange(String(count || ''))
  const { send, progress, unsent, retry } = usePageSender(matchId, { count: pages.length, add, noteToCome, onSending })
  const firstLabel = canRead ? t('Read from screenshots') : t('Add screenshots')

  return (
    <div data-field="pages" className="stack gap-2">
      {pages.length > 0 && (
        <ul className="grid grid-cols-4 gap-x-2 lg:grid-cols-6">
          {pages.map((url, index) => (
            <li key={url} className="min-w-0">
              <Screenshot url={url} number={index + 1} small />
              <span className="flex items-center justify-between text-muted text-sm">
                <span className="pl-2">{index + 1}</span>
                <Button
                  variant="quiet"
                  icon={X}
                  aria-label={t('Remove picture {number}', { number: index + 1 })}
                  onClick={() => keep(pages.filter((other) => other !== url))}
                />
              </span>
            </li>
          ))}
        </ul>
      )}
      <ImageChooser multiple anySize onChoose={(...files) => send(files)}>
        {({ onClick }) => (
          <Button icon={canRead ? ScanText : ImagePlus} busy={Boolean(progress)} onClick={onClick}>
            {pages.length > 0 ? t('Add more screenshots') : firstLabel}
          </Button>
        )}
      </ImageChooser>
      {pages.length === 0 && !progress && (
        <p className="text-muted text-sm">
          {canRead
            ? t('Choose every page of the result screen, in any order. Everyone sees them with the result.')
            : t('Everyone sees them with the result.')}
        </p>
      )}
      {progress && (
        <Progress
          {...progress}
          label={t('Sending picture {number} of {total}', { number: progress.done + 1, total: progress.total })}
        />
      )}
      {state.isWaiting && <ReadingProgress total={pages.length} state={state} />}
      {unsent.length > 0 && (
        <Notice tone="live" icon={CircleAlert}>
          {describeUnsent(unsent)}
        </Notice>
      )}
      {!progress && toCome.value && (
        <Notice tone="live" icon={CircleAlert}>
          {t(
            'You left with {count, plural, one {# screenshot} other {# screenshots}} still to send. Add the missing pages again.',
            { count: Number(toCome.value) },
          )}
        </Notice>
      )}
      {retry && (
        <Button icon={RotateCw} onClick={retry}>
          {t('Send again')}
        </Button>
      )}
      {note}
    </div>
  )
}

/** A lost signal fails every file alike, and is said once. */
function describeUnsent(unsent: Unsent[]): string {
  const causes = new Set(unsent.map(({ error }) => error.message))
  const lines = [...causes].map((cause) => {
    const files = unsent.filter(({ error }) => error.message === cause).map(({ file }) => file)
    return t('We could not add {files}. {cause}.', { files: namesOf(files), cause })
  })
  return lines.join('\n')
}

function ReadingProgress({ total, state: { progress, error } }: { total: number; state: ReadingState }) {
  const done = total - (progress?.waiting ?? total)
  const label = progress?.ahead
    ? t('Waiting behind {count, plural, one {# picture} other {# pictures}} of other matches', {
        count: progress.ahead,
      })
    : t('Reading picture {number} of {total}', { number: done + 1, total })
  return <Progress done={done} total={total} label={error ? error.message : label} />
}
