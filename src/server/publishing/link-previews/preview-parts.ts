import { addressOf } from '#contract/base.ts'
import type { PosterKind } from '#contract/posters.ts'
import { versionOfSponsors } from '#hosting/sponsors/index.ts'
import type { Ask } from '#platform/pages/preview.ts'
import { ENGLISH } from '#rules/reader.ts'
import type { Sponsor } from '#rules/sponsors.ts'

/** The link that was followed, and the means to read what it leads to. */
export interface Link {
  url: URL
  ask: Ask
  language: string
}

interface Shown {
  _id: string
  sponsors?: Sponsor[]
}

/** A chat app fetches the image by itself, so its address has to name the page's language. */
export const languageOfImage = ({ language }: Link) => (language === ENGLISH ? undefined : language)

/** Chat apps keep an image by its address, so `version` and `sponsors` give a changed table or poster a new one. */
export function imageOf(
  link: Link,
  kind: PosterKind,
  subject: Shown,
  scope?: { version: string; [name: string]: unknown },
) {
  const sponsors = subject.sponsors?.length ? versionOfSponsors(subject.sponsors) : undefined
  const query = { size: 'preview', ...scope, sponsors, language: languageOfImage(link) }
  return addressOf('/posters/:kind/:id/image.png', { params: { kind, id: subject._id }, query })
}

export const leadersOf = (rows: { rank: number; name: string; total: number }[]) =>
  rows
    .slice(0, 3)
    .map(({ rank, name, total }) => `${rank}. ${name} ${total}`)
    .join(', ')

export const tableVersion = (matches: number, rows: { total: number }[]) =>
  `${matches}-${rows.reduce((sum, { total }, index) => sum + total * (index + 1), 0)}`
