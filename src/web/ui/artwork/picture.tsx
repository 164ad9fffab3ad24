import clsx from 'clsx'
import { useMemo } from 'react'
import { API_BASE } from '#contract/base.ts'
import { type ArtworkKind, drawArtwork } from '#rules/artwork/index.ts'

const SHAPES: Record<ArtworkKind, string> = { avatar: 'rounded-full', logo: 'rounded-md', banner: 'w-full' }
const GENERATED = `${API_BASE}/artwork/`

export function generatedUrl(kind: ArtworkKind, name: string): string {
  return `${GENERATED}${kind}?${new URLSearchParams({ name })}`
}

interface PictureProps {
  kind: ArtworkKind
  name: string | null
  url?: string | null
  className: string
}

/**
 * An uploaded image, or else one drawn here from the name, which costs no request. An image on another site is never
 * loaded: it would tell that site who is looking.
 */
export function Picture({ kind, name, url, className }: PictureProps) {
  const src = useMemo(() => {
    if (url?.startsWith(`${API_BASE}/images/`)) return url
    const seed = url?.startsWith(GENERATED) ? new URLSearchParams(url.split('?')[1]).get('name') : name
    return `data:image/svg+xml,${encodeURIComponent(drawArtwork(kind, seed ?? 'Player'))}`
  }, [kind, name, url])
  return <img src={src} alt="" loading="lazy" className={clsx('shrink-0 object-cover', SHAPES[kind], className)} />
}
