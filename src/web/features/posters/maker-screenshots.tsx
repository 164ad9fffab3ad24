import { ScanText } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { Button } from '#ui/button.tsx'
import { TextArea } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { t } from '#ui/language.tsx'

const ReadMatchDialog = lazy(() => import('./read-match-dialog.tsx'))

/** One more than the last match that the text names. */
function nextMatchNumber(text: string): number {
  const numbers = [...text.matchAll(/^\W*match\W*(\d+)/gim)].map(([, number]) => Number(number))
  return Math.max(0, ...numbers) + 1
}

/** Reads matches from their screenshots into a list of their own, which can be mended, and counts after the rest. */
export function MakerScreenshots({ files, onFiles }: { files: File[]; onFiles: (files: File[]) => void }) {
  const [{ text = '', readText = '' }, set] = useValues()
  // It stays while it is being emptied, or that could not be undone.
  const [hasList, setHasList] = useState(Boolean(readText))

  function addMatch(lines: string[]): void {
    const added = [`Match ${nextMatchNumber(`${text}\n${readText}`)}`, ...lines].join('\n')
    set({ readText: `${readText.trim()}\n\n${added}`.trim() })
    setHasList(true)
    onFiles([])
  }

  return (
    <>
      {hasList && <TextArea name="readText" label={t('From screenshots')} rows={7} />}
      <ImageChooser multiple anySize onChoose={(...chosen) => onFiles(chosen)}>
        {(control) => (
          <Button icon={ScanText} {...control}>
            {t('Read a match from screenshots')}
          </Button>
        )}
      </ImageChooser>
      <Suspense>{files.length > 0 && <ReadMatchDialog files={files} onFiles={onFiles} onAdd={addMatch} />}</Suspense>
    </>
  )
}
