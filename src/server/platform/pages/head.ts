import { LANGUAGE_PARAM } from '#contract/pages.ts'
import { ENGLISH, type Reader } from '#rules/reader.ts'
import { LANGUAGES } from '../catalogues.ts'
import { escapeHtml } from '../html.ts'
import type { Preview } from './preview.ts'

/** No text in it can close its element. */
export function jsonElement(attributes: string, value: unknown): string {
  return `<script ${attributes}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`
}

/** A crawler sends no language, so each has an address of its own. */
function addressIn(language: string, origin: string, path: string): string {
  const url = new URL(origin + path)
  if (language !== ENGLISH) url.searchParams.set(LANGUAGE_PARAM, language)
  return url.href
}

function tagsForSearch({ path, noindex, subject }: Preview, origin: string, reader: Reader): string[] {
  if (noindex) return ['<meta name="robots" content="noindex">']
  const hrefIn = (language: string) => `href="${escapeHtml(addressIn(language, origin, path))}"`
  return [
    `<link rel="canonical" ${hrefIn(reader.language)}>`,
    ...LANGUAGES.map((language) => `<link rel="alternate" hreflang="${language}" ${hrefIn(language)}>`),
    subject ? jsonElement('type="application/ld+json"', { '@context': 'https://schema.org', ...subject }) : '',
  ]
}

/** What tells chat apps and search engines of a page. */
export function previewTags(preview: Preview, origin: string, reader: Reader): string {
  const graph = {
    type: 'website',
    site_name: 'Assemble',
    title: reader.say(preview.title),
    description: reader.say(preview.description),
    url: addressIn(reader.language, origin, preview.path),
    image: origin + preview.image,
  }
  const tags = Object.entries(graph).map(([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}">`)
  tags.push(...tagsForSearch(preview, origin, reader), '<meta name="twitter:card" content="summary_large_image">')
  return tags.join('')
}
