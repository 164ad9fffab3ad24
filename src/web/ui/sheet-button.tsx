import { FileSpreadsheet } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Button } from './button.tsx'

interface Props {
  onChoose: (file: File, ...more: File[]) => unknown
  multiple?: boolean
  children: ReactNode
}

/** Opens the device's file chooser. The same file can be chosen again, once it has been mended. */
export function SheetButton({ onChoose, multiple, children }: Props) {
  const chooser = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={FileSpreadsheet} onClick={() => chooser.current?.click()}>
        {children}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const [file, ...more] = target.files ?? []
          if (file) onChoose(file, ...more)
          target.value = ''
        }}
      />
    </>
  )
}
