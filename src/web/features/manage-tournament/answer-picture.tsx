import { useQuery } from '@tanstack/react-query'
import { ImageOff, Maximize2 } from 'lucide-react'
import { useEffect, useState } from 'react'
import { isRefusal, request } from '#app/api.ts'
import { ANSWER_IMAGE_DAYS } from '#rules/admission.ts'
import { buttonClass } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'

/** It is fetched and not linked, since an `img` cannot send the admin's token. */
export function AnswerPicture({ id }: { id: string }) {
  const query = useQuery({
    queryKey: ['GET /answer-images/:id', id],
    queryFn: async () => {
      const response = await request('GET /answer-images/:id', { params: { id } })
      return response.blob()
    },
    staleTime: Infinity,
  })
  if (isRefusal('not_found', query.error)) {
    const text = t("A picture goes {days} days after its tournament ends, or with its owner's account.", {
      days: ANSWER_IMAGE_DAYS,
    })
    return <Empty icon={ImageOff} title={t('This picture was deleted')} text={text} />
  }
  return (
    <Loaded query={query} skeleton={<Skeleton rows={1} className="h-64" />}>
      {(blob) => <BlobPicture blob={blob} />}
    </Loaded>
  )
}

function BlobPicture({ blob }: { blob: Blob }) {
  const [url, setUrl] = useState<string>()
  useEffect(() => {
    const objectUrl = URL.createObjectURL(blob)
    setUrl(objectUrl)
    return () => URL.revokeObjectURL(objectUrl)
  }, [blob])
  return (
    <>
      <img
        src={url}
        alt={t('What the entrant sent')}
        className="max-h-[55dvh] w-full rounded-md bg-page object-contain"
      />
      <a href={url} target="_blank" rel="noopener" className={buttonClass()}>
        <Maximize2 size={18} />
        {t('Open full size')}
      </a>
    </>
  )
}

/** The picture that the address names, as the links in an export do. */
export function LinkedPicture() {
  const [id, setId] = useParam('picture')
  if (!id) return null
  return (
    <Dialog title={t('Picture')} onClose={() => setId('')}>
      <AnswerPicture id={id} />
    </Dialog>
  )
}
