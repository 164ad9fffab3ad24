import { use, useEffect, useEffectEvent, useState } from 'react'
import { api, worthRetrying } from '#app/api.ts'
import { reload } from '#app/queries.ts'
import { forgetSharedPictures, readSharedPictures } from '#app/shared-pictures.ts'
import { MOST_PAGES } from '#rules/screens/cards.ts'
import { shrinkScreenshot } from '#ui/form/shrink-picture.ts'
import { ReportUpload } from '#ui/form/uploads.ts'
import { t } from '#ui/language.tsx'
import { useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'

interface PageList {
  count: number
  add: (url: string) => void
  /** How many are yet to be sent, for the draft, in case the page is left meanwhile. */
  noteToCome: (count: number) => void
  onSending: (isSending: boolean) => void
}

export interface Unsent {
  file: File
  error: Error
}

/** Sends a match's pages one after another, so that the first is being read while the rest are on their way. */
export function usePageSender(matchId: string, pages: PageList) {
  const [progress, setProgress] = useState<{ done: number; total: number }>()
  const [unsent, setUnsent] = useState<Unsent[]>([])
  const [shared, setShared] = useParam('shared')
  const reportUpload = use(ReportUpload)

  /** Resolves to whether all arrived. */
  async function send(files: File[]): Promise<boolean> {
    const total = pages.count + files.length
    if (total > MOST_PAGES) {
      toast.error(t('A match can have {most} screenshots, and these make {total}', { most: MOST_PAGES, total }))
      return false
    }
    const failures: Unsent[] = []
    setUnsent([])
    pages.onSending(true)
    for (const [done, file] of files.entries()) {
      pages.noteToCome(files.length - done)
      setProgress({ done, total: files.length })
      try {
        const small = await shrinkScreenshot(file)
        const { url } = await api('POST /matches/:id/screenshots', { params: { id: matchId }, file: small })
        pages.add(url)
      } catch (error) {
        failures.push({ file, error: error as Error })
      }
    }
    pages.noteToCome(0)
    // A page that is added again, after a fault, has the address that it had.
    await reload('GET /matches/:id/reading')
    setUnsent(failures)
    setProgress(undefined)
    pages.onSending(false)
    return failures.length === 0
  }

  /** For pictures that did not come through the chooser, which tells the form itself. */
  function sendAndReport(files: File[]): Promise<boolean> {
    const upload = send(files)
    reportUpload(upload)
    return upload
  }

  const sendShared = useEffectEvent(async () => {
    setShared('')
    await sendAndReport(await readSharedPictures())
    await forgetSharedPictures()
  })
  useEffect(() => {
    if (shared) void sendShared()
  }, [shared])

  const toRetry = unsent.filter(({ error }) => worthRetrying(error)).map(({ file }) => file)
  return { send, progress, unsent, retry: toRetry.length > 0 ? () => sendAndReport(toRetry) : undefined }
}
