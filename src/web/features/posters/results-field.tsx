import { FileSpreadsheet, X } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { Button } from '#ui/button.tsx'
import { TextArea } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { SheetButton } from '#ui/sheet-button.tsx'
import { MakerScreenshots } from './maker-screenshots.tsx'

/** Takes text or files, also those that are dropped anywhere on the page, where the browser would otherwise open them. */
export function ResultsField({ files, onFiles }: { files: File[]; onFiles: (files: File[]) => void }) {
  const [pictures, setPictures] = useState<File[]>([])

  /** A file that is chosen again, once it has been mended, keeps its place in the order. */
  function add(chosen: File[]): void {
    const arePictures = chosen.every(({ type }) => type.startsWith('image/'))
    const kept = files.map((file) => chosen.find(({ name }) => name === file.name) ?? file)
    if (arePictures) setPictures([...pictures, ...chosen])
    else onFiles([...new Set([...kept, ...chosen])])
  }

  const onDrop = useEffectEvent(add)
  useEffect(() => {
    const watching = new AbortController()
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      if (event.type === 'drop') onDrop([...event.dataTransfer.files])
    }
    for (const name of ['dragover', 'drop'] as const) addEventListener(name, take, { signal: watching.signal })
    return () => watching.abort()
  }, [])

  return (
    <>
      {files.length > 0 ? (
        <ol className="stack gap-2">
          {[...files.entries()].map(([index, file]) => (
            <li key={index} className="flex items-center gap-3 rounded-md bg-raised pl-3">
              <FileSpreadsheet size={20} className="shrink-0 text-success" />
              <span className="min-w-0 flex-1 py-2">{file.name}</span>
              <Button
                variant="quiet"
                icon={X}
                aria-label={t('Remove {name}', { name: file.name })}
                onClick={() => onFiles(files.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ol>
      ) : (
        <TextArea
          name="text"
          label={t('Results')}
          rows={7}
          placeholder={t(
            'Match 1\n1. Thar Vipers - 12 kills\n2. Chai Clutch - 7 kills\n\nMatch 2\n1. Chai Clutch - 9 kills',
          )}
          hint={t(
            "Paste from a sheet or a chat, or drop Excel, CSV or observer log files. Each match needs every team's place and kills. Other columns, such as penalties, are not counted.",
          )}
        />
      )}
      <SheetButton multiple onChoose={(...chosen) => add(chosen)}>
        {files.length > 0 ? t('Add more files') : t('Choose files')}
      </SheetButton>
      <MakerScreenshots files={pictures} onFiles={setPictures} />
    </>
  )
}
