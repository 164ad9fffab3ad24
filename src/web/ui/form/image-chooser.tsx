import { type ReactNode, useRef, useState } from 'react'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { toast } from '../toast.tsx'

interface ImageChooserProps {
  /** A failure becomes a toast. */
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

  async function onFileChosen(chooser: HTMLInputElement): Promise<void> {
    const [file, ...more] = chooser.files ?? []
    // Otherwise choosing the same file again, after a failure, is no change.
    chooser.value = ''
    if (!file) return
    if (!anySize && file.size > MOST_IMAGE_BYTES) return toast.error(refusalMessage('too_large', { limit: '10 MB' }))
    setBusy(true)
    await Promise.resolve(onChoose(file, ...more)).catch((error: Error) => toast.error(error.message))
    setBusy(false)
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
