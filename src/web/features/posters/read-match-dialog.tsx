import { CircleAlert, ImagePlus, RotateCw } from 'lucide-react'
import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import { ApiError, api, isRefusal, worthRetrying } from '#app/api.ts'
import { type Card, MOST_PAGES } from '#rules/screens/cards.ts'
import { describeMissing, mergePages } from '#rules/screens/merge-pages.ts'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import type { Values } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { shrinkScreenshot } from '#ui/form/shrink-picture.ts'
import { say, t } from '#ui/language.tsx'
import { Progress } from '#ui/progress.tsx'
import { Notice } from '#ui/states.tsx'
import { NameTeams } from './name-teams.tsx'

interface Props {
  files: File[]
  onFiles: (files: File[]) => void
  onAdd: (lines: string[]) => void
}

/** A file that is no picture of a result has no cards. Any other failure stops the reading, which can go on from there. */
async function readCards(file: File, signal: AbortSignal): Promise<Card[]> {
  try {
    const { cards } = await api('POST /points-table/screenshot', { file: await shrinkScreenshot(file), signal })
    return cards
  } catch (error) {
    const isOfThisFile = !(error instanceof ApiError) || (!worthRetrying(error) && error.status !== 429)
    if (isOfThisFile && !isRefusal('too_large', error)) return []
    throw error
  }
}

export default function ReadMatchDialog({ files, onFiles, onAdd }: Props) {
  const [pages, setPages] = useState<Card[][]>([])
  const [fault, setFault] = useState<string>()
  // Kept here, since the form goes while a further page is read.
  const [typed, setTyped] = useState<Values>({})
  const isTooMany = files.length > MOST_PAGES
  const next = fault || isTooMany ? undefined : files[pages.length]

  const onRead = useEffectEvent((cards: Card[]) => setPages([...pages, cards]))
  useEffect(() => {
    if (!next) return
    const closing = new AbortController()
    readCards(next, closing.signal).then(
      (cards) => closing.signal.aborted || onRead(cards),
      (error: Error) => closing.signal.aborted || setFault(error.message),
    )
    return () => closing.abort()
  }, [next])

  const merged = useMemo(() => mergePages(pages), [pages])
  const reading = pages.length === files.length ? merged : undefined
  const tooMany = isTooMany
    ? [t('A match can have {most} screenshots, and you chose {count}.', { most: MOST_PAGES, count: files.length })]
    : []
  const faults = [
    ...tooMany,
    ...(fault ? [t('{sentence}.', { sentence: fault })] : []),
    ...(reading?.notices ?? []),
    ...describeMissing(reading?.missingPlaces ?? []),
  ]
  return (
    <Dialog title={t('Read a match')} onClose={() => onFiles([])}>
      {next && (
        <Progress
          done={pages.length}
          total={files.length}
          label={t('Reading picture {number} of {count}', { number: pages.length + 1, count: files.length })}
        />
      )}
      {faults.length > 0 && (
        <Notice tone="live" icon={CircleAlert}>
          {faults.map(say).join('\n')}
        </Notice>
      )}
      {fault && (
        <Button icon={RotateCw} onClick={() => setFault(undefined)}>
          {t('Try again')}
        </Button>
      )}
      {reading?.rows.length === 0 && (
        <p className="text-muted text-sm">
          {t('Use the screen of BGMI or Free Fire that lists each team with its kills.')}
        </p>
      )}
      {reading && (
        <ImageChooser multiple anySize onChoose={(...more) => onFiles([...files, ...more])}>
          {(control) => (
            <Button icon={ImagePlus} {...control}>
              {t('Add more screenshots')}
            </Button>
          )}
        </ImageChooser>
      )}
      {reading && reading.rows.length > 0 && (
        <NameTeams rows={reading.rows} typed={typed} onTyped={setTyped} onAdd={onAdd} />
      )}
    </Dialog>
  )
}
