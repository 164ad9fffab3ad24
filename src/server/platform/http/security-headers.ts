import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http'
import { Socket } from 'node:net'
import helmet from 'helmet'
import type { Config } from '../config.ts'
import { WAKING_SCRIPT_SOURCE } from '../pages/waking-script.ts'
import { googleScript } from './site-facts.ts'

/** It names no `frame-ancestors`, since even `*` would refuse a page that is opened from a file. */
const EMBED_POLICY = [
  "default-src 'self'",
  `script-src 'self' ${WAKING_SCRIPT_SOURCE}`,
  "img-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  "frame-src 'none'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join(';')

/** Worked out once. Data gets only those that bear on it, since a player pays for every byte of every answer. */
export function securityHeaders(config: Config): Record<'page' | 'embed' | 'data', OutgoingHttpHeaders> {
  const { google, razorpay } = config
  const ofRazorpay = razorpay ? [razorpay.checkoutUrl, 'https://*.razorpay.com'] : []
  const ofGoogle = google ? [`${google.url}/gsi/`] : []
  const sample = new ServerResponse(new IncomingMessage(new Socket()))
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': ["'self'"],
        'script-src': ["'self'", WAKING_SCRIPT_SOURCE, ...(google ? [googleScript(google.url)] : []), ...ofRazorpay],
        'connect-src': ["'self'", ...ofGoogle, ...ofRazorpay],
        'frame-src': ["'self'", ...ofGoogle, ...ofRazorpay],
        'img-src': ["'self'", 'data:', 'blob:', ...ofRazorpay],
        // The page has style elements for before its files arrive, and for a browser without script.
        'style-src': ["'self'", "'unsafe-inline'", ...ofGoogle],
        'object-src': ["'none'"],
        'base-uri': ["'none'"],
        // To redirect, Checkout sends a form from our page to Razorpay or to the payer's bank, which can be any.
        'form-action': ["'self'", ...(razorpay ? ['https:', razorpay.checkoutUrl] : [])],
        'frame-ancestors': ["'none'"],
      },
    },
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    // Google and Razorpay check our origin against the ones that the operator has registered.
    referrerPolicy: { policy: google || razorpay ? 'strict-origin-when-cross-origin' : 'no-referrer' },
    strictTransportSecurity: config.https && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
    // These are for Flash and for browsers that cannot run the app.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  })(sample.req, sample, () => {})
  const page = { ...sample.getHeaders() }
  const forData = [
    'x-content-type-options',
    'x-frame-options',
    'cross-origin-resource-policy',
    'strict-transport-security',
  ]
  const data = Object.fromEntries(Object.entries(page).filter(([name]) => forData.includes(name)))
  const { 'x-frame-options': _refusal, ...frameable } = page
  return {
    page,
    embed: { ...frameable, 'content-security-policy': EMBED_POLICY },
    data: { ...data, 'content-security-policy': "default-src 'none'" },
  }
}
