import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { micromark } from 'micromark'
import { DOCUMENT_TITLES, type DocumentName, SITE_PAGES, type SitePage } from '#contract/documents.ts'
import { decodeBytes } from '#rules/encodings.ts'
import { inEnglish } from '#rules/reader.ts'
import { type Config, SetupError } from './config.ts'
import { packagePath } from './package.ts'

type Settings = Pick<Config, 'legalDir'>
type Reading = { bytes: Buffer; html: string; flaw?: string } | { why: string }

export interface MissingPage {
  name: SitePage
  title: string
  /** The cause and its cure, for the operator. */
  why: string
}

/** What a word processor saves: a zip, RTF or PDF. */
const NOT_TEXT = /^(PK\p{Cc}|\{\\rtf|%PDF)|\0/u

function flawOf(file: string, text: string): string | undefined {
  if (NOT_TEXT.test(text)) return `${file} is not plain text. Save it as text, in UTF-8`
  return text.trim() ? undefined : `${file} is empty`
}

function readMarkdown(file: string): Reading {
  const bytes = readFileSync(file)
  const text = decodeBytes(bytes)
  return { bytes, html: micromark(text.replace(/\r\n?/g, '\n')), flaw: flawOf(file, text) }
}

/** The name may be in any letter case, as it may on Windows. */
function readFrom(folder: string, name: DocumentName): Reading {
  const wanted = `${name}.md`
  if (existsSync(join(folder, wanted))) return readMarkdown(join(folder, wanted))
  const files = readdirSync(folder).sort()
  const found = files.find((file) => file.toLowerCase() === wanted)
  if (found) return readMarkdown(join(folder, found))
  const stem = name.replace(/s$/, '')
  const similar = files.find((file) => file.toLowerCase().startsWith(stem))
  if (similar) return { why: `${folder} has ${similar}, but no ${wanted}. Save it as plain text under that name` }
  return { why: `There is no ${join(folder, wanted)}` }
}

/** The operator's document, or else ours. HTML in it is shown as text. */
function readDocument({ legalDir }: Settings, name: DocumentName): Reading {
  try {
    return readFrom(legalDir || packagePath('assets/legal'), name)
  } catch (error) {
    return { why: `${name}.md cannot be read: ${(error as Error).message}` }
  }
}

function readAgreement(settings: Settings, name: DocumentName) {
  const reading = readDocument(settings, name)
  if ('why' in reading) throw new SetupError(`LEGAL_DIR must hold ${name}.md. ${reading.why}`)
  return reading
}

function readPage(settings: Settings, name: SitePage): Reading {
  if (!settings.legalDir) return { why: `Set LEGAL_DIR to a folder that holds ${name}.md` }
  const reading = readDocument(settings, name)
  return 'html' in reading && reading.flaw ? { why: reading.flaw } : reading
}

/** The HTML of each document that the site has. `version` and `warnings` are of the terms and the privacy policy alone. */
export function readDocuments(settings: Settings) {
  const terms = readAgreement(settings, 'terms')
  const privacy = readAgreement(settings, 'privacy')
  const version = createHash('sha256').update(terms.bytes).update(privacy.bytes).digest('hex').slice(0, 16)
  const html: Partial<Record<DocumentName, string>> = { terms: terms.html, privacy: privacy.html }
  for (const name of SITE_PAGES) {
    const page = readPage(settings, name)
    if ('html' in page) html[name] = page.html
  }
  const warnings = [terms, privacy].flatMap(({ flaw }) =>
    flaw ? [`Players are asked to accept a text that they cannot read. ${flaw}`] : [],
  )
  return { html, version, warnings }
}

export const suppliedPages = (settings: Settings) => SITE_PAGES.filter((name) => 'html' in readPage(settings, name))

/** Those of the About, Contact, Pricing and Refunds pages that the site does not show. */
export function missingPages(settings: Settings): MissingPage[] {
  return SITE_PAGES.flatMap((name) => {
    const page = readPage(settings, name)
    return 'why' in page ? [{ name, title: inEnglish(DOCUMENT_TITLES[name]), why: page.why }] : []
  })
}
