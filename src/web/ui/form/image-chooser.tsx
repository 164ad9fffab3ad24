import { type ReactNode, use, useRef, useState } from 'react'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { say } from '../language.tsx'
import { toast } from '../toast.tsx'
import { ReportUpload } from './uploads.ts'

interface ImageChooserProps {
  /** A form around the chooser waits for it. A failure becomes a toast: resolve to `false` for one that you show. */
  onChoose: (file: File, ...more: File[]) => unknown
  multiple?: boolean
  /** For a caller that shrinks the picture before it is sent. */
  anySize?: boolean
  children: (control: { onClick: () => void; busy: boolean }) => ReactNode
}

/** Opens the phone's picture chooser from a control of yours. A file over the limit is refused before it costs data. */
export function ImageChooser({ onChoose, multiple, anySize, children }: ImageChooserProps) {
  const input = useRef<HTMLInputElement>(null)
  const [busy, setBusy] = useState(false)
  const reportUpload = use(ReportUpload)

  async function add(file: File, more: File[]): Promise<boolean> {
    setBusy(true)
    try {
      if (!anySize && file.size > MOST_IMAGE_BYTES)
        throw new Error(say(refusalMessage('too_large', { limit: '10 MB' })))
      return (await onChoose(file, ...more)) !== false
    } catch (error) {
      toast.error((error as Error).message)
      return false
    } finally {
      setBusy(false)
    }
  }

  function onFileChosen(chooser: HTMLInputElement): void {
    const [file, ...more] = chooser.files ?? []
    // Otherwise choosing the same file again, after a failure, is no change.
    chooser.value = ''
    if (file) reportUpload(add(file, more))
  }

  return (
    <>
      {children({ onClick: () => input.current?.click(), busy })}
      <input
        ref={input}
        type="file"
        accept="image/*"
        multiple={multiple}
        hidden
        onChange={(event) => onFileChosen(event.target)}
      />
    </>
  )
}
