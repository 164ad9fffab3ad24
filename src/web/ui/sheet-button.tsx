import { FileSpreadsheet } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Button } from './button.tsx'

/** Opens the device's file chooser. The same file can be chosen again, once it has been mended. */
export function SheetButton({ onChoose, children }: { onChoose: (file: File) => unknown; children: ReactNode }) {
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
        onChange={({ target }) => {
          const file = target.files?.[0]
          if (file) onChoose(file)
          target.value = ''
        }}
      />
    </>
  )
}
