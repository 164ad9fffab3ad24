import { Check, Copy } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Button } from './button.tsx'
import { t } from './language.tsx'
import { toast } from './toast.tsx'

export function CopyButton({ what, text, shownMs = 1500 }: { what: string; text: string; shownMs?: number }) {
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), shownMs) : undefined
    return () => clearTimeout(timer)
  }, [copied, shownMs])

  async function copy() {
    try {
      await navigator.clipboard.writeText(text)
      setCopied(true)
    } catch {
      toast.error(t('This browser does not allow copying. Select the text instead'))
    }
  }

  return (
    <span className="relative inline-flex">
      <Button
        variant="quiet"
        icon={copied ? Check : Copy}
        aria-label={t('Copy {what}', { what })}
        onClick={() => void copy()}
      />
      <span
        role="status"
        className="caption absolute -top-3 right-0 whitespace-nowrap rounded-sm bg-raised px-1 text-success empty:p-0"
      >
        {copied && t('Copied!')}
      </span>
    </span>
  )
}
