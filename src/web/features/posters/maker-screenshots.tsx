import { ScanText } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { Button } from '#ui/button.tsx'
import { useValues } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'

const ReadMatchDialog = lazy(() => import('./read-match-dialog.tsx'))

const NOT_UNDER_A_TABLE = 'A match from screenshots is added to a list, and not to a table.'

/** By its first line, which has three headings or more, and is no line of a list. */
const isTable = (text: string) => /^\s*\D[^\n]*([,;\t|])[^\n]*\1/.test(text)

/** One more than the last match that the text names. */
function nextMatchNumber(text: string): number {
  const numbers = [...text.matchAll(/^\W*match\W*(\d+)/gim)].map(([, number]) => Number(number))
  return Math.max(0, ...numbers) + 1
}

/** Reads one match from its screenshots, and adds it to the maker's text, where it can be mended like any other. */
export function MakerScreenshots({ files, onFiles }: { files?: File[]; onFiles: (files?: File[]) => void }) {
  const [{ text = '' }, set] = useValues()

  function addMatch(lines: string[]): void {
    const typed = text.trim()
    // Lines without a heading are a match too.
    const earlier = typed && nextMatchNumber(typed) === 1 ? `Match 1\n${typed}` : typed
    const added = [`Match ${nextMatchNumber(earlier)}`, ...lines].join('\n')
    set({ text: earlier ? `${earlier}\n\n${added}` : added })
    onFiles()
  }

  return (
    <>
      <ImageChooser multiple anySize onChoose={(...chosen) => onFiles(chosen)}>
        {(control) => (
          <Button icon={ScanText} whyNot={isTable(text) ? NOT_UNDER_A_TABLE : undefined} {...control}>
            Read a match from screenshots
          </Button>
        )}
      </ImageChooser>
      <Suspense>
        {files && <ReadMatchDialog files={files} onFiles={onFiles} onAdd={addMatch} onClose={() => onFiles()} />}
      </Suspense>
    </>
  )
}
