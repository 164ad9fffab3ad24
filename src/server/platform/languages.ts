import type { FastifyRequest } from 'fastify'
import { LRUCache } from 'lru-cache'
import Negotiator from 'negotiator'
import { createReader, ENGLISH, ENGLISH_READER, LANGUAGE_COOKIE, type Reader } from '#rules/reader.ts'
import { LANGUAGES, readCatalogue, TRANSLATED_LANGUAGES } from './catalogues.ts'

const readers = new Map<string, Reader>()

/** English for a language that the site does not have, or no longer has. */
export function readerIn(language: string | null | undefined): Reader {
  if (!language || !TRANSLATED_LANGUAGES.includes(language)) return ENGLISH_READER
  const known = readers.get(language)
  if (known) return known
  const catalogue = readCatalogue(language)
  const reader = createReader(language, (key) => catalogue.get(key))
  readers.set(language, reader)
  return reader
}

/** Read from the header itself, since a request can be refused before its cookies are parsed. */
const CHOICE = new RegExp(`(?:^|;\\s*)${LANGUAGE_COOKIE}=([a-z]+)`)

export function chosenLanguageOf({ headers }: Pick<FastifyRequest, 'headers'>): string | undefined {
  const chosen = headers.cookie?.match(CHOICE)?.[1]
  return LANGUAGES.find((language) => language === chosen)
}

/** Nearly every request asks this, with one of a few headers. */
const negotiated = new LRUCache<string, string>({
  max: 500,
  memoMethod: (accepted) => new Negotiator({ headers: { 'accept-language': accepted } }).language(LANGUAGES) ?? ENGLISH,
})

export function browserLanguageOf({ headers }: Pick<FastifyRequest, 'headers'>): string {
  const accepted = headers['accept-language']
  return accepted ? negotiated.memo(accepted) : ENGLISH
}

/** A signed-in page names the language that it is in. That holds until it loads again, though the cookie has changed. */
function pageLanguageOf({ headers }: Pick<FastifyRequest, 'headers'>): string | undefined {
  return headers.authorization ? LANGUAGES.find((language) => language === headers['accept-language']) : undefined
}

/** In the language that the visitor has chosen, or else in their browser's. */
export function readerOf(request: Pick<FastifyRequest, 'headers'>): Reader {
  return readerIn(pageLanguageOf(request) ?? chosenLanguageOf(request) ?? browserLanguageOf(request))
}

/** For a file whose address can name its language. */
export function readerAskedFor(request: Pick<FastifyRequest, 'headers'>, language: string | undefined): Reader {
  return language ? readerIn(language) : readerOf(request)
}
