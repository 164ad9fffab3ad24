import { existsSync, readdirSync } from 'node:fs'
import { join, parse } from 'node:path'
import type { SiteFacts } from '#contract/site.ts'
import { LANGUAGES } from '../catalogues.ts'
import { type Config, SetupError } from '../config.ts'
import { suppliedPages } from '../documents.ts'
import { escapeHtml } from '../html.ts'
import { canSendSms } from '../sms.ts'

export const OWN_ARTWORK = /^artwork\/(heroes|games)\/\w[\w.-]*\.(avif|jpe?g|png|svg|webp)$/i

export const googleScript = (origin: string) => `${origin}/gsi/client`

export function siteFactsOf(config: Config): SiteFacts {
  const { local, google, razorpay, artworkDir, socialLinks } = config
  if (artworkDir && !existsSync(artworkDir)) throw new SetupError(`ARTWORK_DIR does not exist: ${artworkDir}`)
  return {
    local,
    socialLinks,
    languages: LANGUAGES.map((code) => ({ code, name: ownNameOf(code) })),
    pages: suppliedPages(config),
    sms: canSendSms(config),
    google: google && { clientId: google.clientId, script: googleScript(google.url) },
    checkoutScript: razorpay && `${razorpay.checkoutUrl}/v1/checkout.js`,
    heroes: picturesIn(artworkDir, 'heroes'),
    gameLogos: Object.fromEntries(picturesIn(artworkDir, 'games').map((url) => [parse(url).name.toLowerCase(), url])),
  }
}

export function withSiteFacts(html: string, site: SiteFacts): string {
  return html.replace('<html', () => `<html data-site="${escapeHtml(JSON.stringify(site))}"`)
}

const ownNameOf = (language: string) => new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language

function picturesIn(root: string | undefined, folder: string): string[] {
  const files = root && existsSync(join(root, folder)) ? readdirSync(join(root, folder)).sort() : []
  return files.map((file) => `/artwork/${folder}/${file}`).filter((url) => OWN_ARTWORK.test(url.slice(1)))
}
