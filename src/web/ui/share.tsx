import { Share2 } from 'lucide-react'
import type { ComponentProps } from 'react'
import { Button } from './button.tsx'
import { t } from './language.tsx'
import { toast } from './toast.tsx'

interface ShareProps extends ComponentProps<typeof Button> {
  title: string
  path: string
  /** Goes along with the link, on a phone that can share files. */
  file?: () => Promise<File>
}

/** Opens the phone's share sheet, or else copies the link. */
export function ShareButton({ title, path, file, ...button }: ShareProps) {
  async function share(): Promise<void> {
    const url = location.origin + path
    if (navigator.share) {
      const files = file && [await file()]
      const data = files && navigator.canShare?.({ files }) ? { title, text: url, files } : { title, url }
      // Closing the sheet is no failure. A slow download can outlast the press that allows sharing, and that is.
      const failure = await navigator.share(data).catch((error: Error) => error)
      if (!failure || failure.name === 'AbortError') return
    }
    await navigator.clipboard.writeText(url)
    toast.success(t('Link copied'))
  }
  return <Button icon={Share2} {...button} onClick={share} />
}

export function download(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
