import clsx from 'clsx'
import { type CSSProperties, useMemo } from 'react'
import { API_BASE } from '#contract/base.ts'
import { type ArtworkKind, artworkFor } from '#rules/artwork/index.ts'
import type { Mode } from '#rules/games.ts'

const SHAPES: Record<ArtworkKind, string> = { avatar: 'rounded-full', logo: 'rounded-md', banner: 'w-full' }

export function generatedUrl(kind: ArtworkKind, name: string): string {
  return `${API_BASE}/artwork/${kind}?${new URLSearchParams({ name })}`
}

interface PictureProps {
  kind: ArtworkKind
  name: string | null
  url?: string | null
  /** At the top of its page, so that it loads ahead of the page's script. */
  first?: boolean
  className?: string
  style?: CSSProperties
}

/**
 * An uploaded image, or else one drawn here from the name, which costs no request. An image on another site is never
 * loaded: it would tell that site who is looking.
 */
export function Picture({ kind, name, url, first, className, style }: PictureProps) {
  const src = useMemo(() => {
    if (url?.startsWith(`${API_BASE}/images/`)) return url
    return `data:image/svg+xml,${encodeURIComponent(artworkFor(kind, name, url))}`
  }, [kind, name, url])
  return (
    <img
      src={src}
      alt=""
      loading="lazy"
      fetchPriority={first ? 'high' : undefined}
      style={style}
      className={clsx('shrink-0 object-cover', SHAPES[kind], className)}
    />
  )
}

export function EntryPicture({
  entry,
  mode,
  className,
}: {
  entry: { name: string; logoUrl: string | null }
  mode: Mode
  className: string
}) {
  return (
    <Picture kind={mode === 'solo' ? 'avatar' : 'logo'} name={entry.name} url={entry.logoUrl} className={className} />
  )
}
