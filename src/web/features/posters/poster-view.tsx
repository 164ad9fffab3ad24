import { useQuery } from '@tanstack/react-query'
import { ClipboardCopy, Download, Share2, TriangleAlert } from 'lucide-react'
import { useEffect, useState } from 'react'
import { lostLettersWarning, readIncompleteNames } from '#rules/incomplete-names.ts'
import { fileNameOf } from '#rules/names.ts'
import { POSTER_DESIGNS, type PosterDesign, type PosterSize } from '#rules/posters.ts'
import { Button } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { Picker } from '#ui/select.tsx'
import { download } from '#ui/share.tsx'
import { Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { deviceStore } from '#ui/storage.ts'
import { toast } from '#ui/toast.tsx'

const SIZES = [
  { value: 'square', label: t('Square') },
  { value: 'story', label: t('Story') },
  { value: 'wide', label: '16:9' },
]
const DESIGN_NAMES: Record<PosterDesign, string> = { arena: t('Arena'), paper: t('Paper'), blaze: t('Blaze') }
export const DESIGNS = POSTER_DESIGNS.map((value) => ({ value, label: DESIGN_NAMES[value] }))
const SIZE = 'imageSize'

interface Props {
  name: string
  /** The same, for a chat. */
  text: string
  pages: Record<PosterSize, number>
  design: PosterDesign
  /** Changes with the content. */
  version: string
  draw: (look: { size: PosterSize; design: PosterDesign; page: number }) => Promise<Response>
}

/** An image from the server, in the shape and design that the viewer picks, and the ways to pass it on. */
export function PosterView({ name, text, pages, version, draw, design: usual }: Props) {
  const [size, setSize] = useState(deviceStore.read<PosterSize>(SIZE) ?? 'square')
  const [design, setDesign] = useState(usual)
  const [wanted, setPage] = useState(1)
  const page = Math.min(wanted, pages[size])
  const query = useQuery({
    queryKey: ['poster', version, size, design, page],
    async queryFn() {
      const answer = await draw({ size, design, page })
      const png = await answer.blob()
      const file = new File([png], `${fileNameOf(name) || 'points-table'}${pages[size] > 1 ? `-${page}` : ''}.png`, {
        type: 'image/png',
      })
      return { file, incompleteNames: readIncompleteNames(answer.headers) }
    },
    staleTime: 'static',
    gcTime: 60_000,
  })
  const files = query.data && [query.data.file]
  const incompleteNames = query.data?.incompleteNames ?? []

  async function save(): Promise<void> {
    const { data } = query.data ? query : await query.refetch({ throwOnError: true })
    if (data) download(data.file)
  }

  async function copy(): Promise<void> {
    await navigator.clipboard
      .writeText(text)
      .catch(() => Promise.reject(new Error(t('This browser does not allow copying'))))
    toast.success(t('Copied!'))
  }
  return (
    <>
      <div className="flex gap-2 *:flex-1">
        <Picker
          label={t('Shape')}
          value={size}
          options={SIZES}
          onPick={(picked) => {
            setSize(picked as PosterSize)
            deviceStore.write(SIZE, picked)
          }}
        />
        <Picker
          label={t('Design')}
          value={design}
          options={DESIGNS}
          onPick={(picked) => setDesign(picked as PosterDesign)}
        />
        {pages[size] > 1 && (
          <Picker
            label={t('Page')}
            value={String(page)}
            options={Array.from({ length: pages[size] }, (_, index) => ({
              value: String(index + 1),
              label: t('{page} of {pages}', { page: index + 1, pages: pages[size] }),
            }))}
            onPick={(picked) => setPage(Number(picked))}
          />
        )}
      </div>
      <div className="grid aspect-square w-full shrink-0 grid-cols-1 grid-rows-1 items-center rounded-md bg-page">
        <Loaded query={query} skeleton={<Skeleton rows={1} className="aspect-square" />}>
          {({ file }) => <Preview file={file} name={name} />}
        </Loaded>
      </div>
      {incompleteNames.length > 0 && (
        <Notice tone="live" icon={TriangleAlert}>
          {say(lostLettersWarning(incompleteNames))}
        </Notice>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        {files && navigator.canShare?.({ files }) && (
          // Closing the sheet is no failure.
          <Button
            icon={Share2}
            onClick={() =>
              navigator.share({ files }).catch((error: Error) => error.name === 'AbortError' || Promise.reject(error))
            }
          >
            {t('Share')}
          </Button>
        )}
        <Button variant="primary" icon={Download} busy={query.isPending} onClick={save}>
          {t('Download')}
        </Button>
        <Button icon={ClipboardCopy} onClick={copy}>
          {t('Copy as text')}
        </Button>
      </div>
    </>
  )
}

function Preview({ file, name }: { file: File; name: string }) {
  const [src, setSrc] = useState<string>()
  useEffect(() => {
    const url = URL.createObjectURL(file)
    setSrc(url)
    return () => URL.revokeObjectURL(url)
  }, [file])
  return <img src={src} alt={name} className="size-full rounded-md object-contain" />
}
