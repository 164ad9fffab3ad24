import { type Random, seededRandom } from '../random.ts'
import { drawAvatar } from './avatar.ts'
import { drawBanner } from './banner.ts'
import { drawLogo } from './logo.ts'

export const ARTWORK_KINDS = ['avatar', 'logo', 'banner'] as const
export type ArtworkKind = (typeof ARTWORK_KINDS)[number]

const PAINTERS: Record<ArtworkKind, (random: Random) => string> = {
  avatar: drawAvatar,
  logo: drawLogo,
  banner: drawBanner,
}

/** A complete SVG document. The name only seeds the choices, so nothing a user typed can reach the markup. */
export function drawArtwork(kind: ArtworkKind, name: string): string {
  return PAINTERS[kind](seededRandom(`${kind}:${name}`))
}

/** What stands in for an image that is not an upload of ours: the artwork that its address names, or that of `name`. */
export function artworkFor(kind: ArtworkKind, name: string | null, url?: string | null): string {
  const query = url && /^\/[^?]*\/artwork\/\w+\?(.*)/.exec(url)?.[1]
  return drawArtwork(kind, (query ? new URLSearchParams(query).get('name') : name) ?? 'Player')
}
