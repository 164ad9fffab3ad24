import { type MailList, ONE_CLICK_PATH, unsubscriptionPath, whatStops } from '#rules/mail-lists.ts'
import { msg, type Words } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'
import { escapeHtml } from './html.ts'
import { keepInInbox } from './inbox/inbox.ts'
import type { Job } from './jobs.ts'
import { readerIn } from './languages.ts'
import { sendBySmtp } from './smtp.ts'

export interface Mail {
  to: string
  /** For a reader who may have no account: `inAccountsLanguage` knows the others'. Without one it is in English. */
  language?: string
  subject: Words
  /** Plain paragraphs. The HTML part is made from them. */
  text: Words
  code?: string
  /** A page of the site, linked at the end. */
  path?: string
  /** For mail that its reader can stop. A code, a receipt or an operator's alert has none. */
  list?: MailList
  /** Added as a mail of a list leaves, by `unlessUnsubscribed`. */
  unsubscribeCode?: string
}

interface Footer {
  text: string
  label: string
  link: string
  headers: Record<string, string | { prepared: true; value: string }>
}

export const sendMail: Job<Mail> = {
  name: 'send-mail',
  async run(ctx, mail, id) {
    const reader = readerIn(mail.language)
    const { say } = reader
    const subject = say(mail.subject)
    const link = mail.path && ctx.origin + mail.path
    const footer = footerOf(ctx.origin, mail, reader)
    const paragraphs = [say(mail.text), link, footer && `${footer.text}\n${footer.label}: ${footer.link}`]
    const text = paragraphs.filter(Boolean).join('\n\n')
    await keepInInbox(ctx, { ...mail, subject, text, id, channel: 'email' })
    const { smtpUrl: url, mailFrom: from } = ctx.config
    if (!url) return
    const { to } = mail
    const html = toHtml(reader, say(mail.text), link, footer)
    await sendBySmtp(url, { from, to, subject, text, html, headers: footer?.headers })
  },
}

// Mail that goes out by the thousand has queues of its own, so that a code waits behind none of it, and an alert behind
// no pass.
const inBulk = { ...sendMail, givesWayTo: sendMail.name }
export const sendAlertMail: Job<Mail> = { ...inBulk, name: 'send-alert-mail' }
export const sendPassMail: Job<Mail> = { ...inBulk, name: 'send-pass-mail', atOnce: 5 }

function footerOf(origin: string, { list, unsubscribeCode }: Mail, { say }: Reader): Footer | undefined {
  if (!list || !unsubscribeCode) return undefined
  return {
    text: say(whatStops(list)),
    label: say(msg('Unsubscribe')),
    link: origin + unsubscriptionPath(unsubscribeCode),
    headers: {
      // Prepared, so that Nodemailer leaves the long line unfolded.
      'List-Unsubscribe': { prepared: true, value: `<${origin}${ONE_CLICK_PATH}?code=${unsubscribeCode}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  }
}

function toHtml({ locale }: Reader, text: string, link?: string, footer?: Footer): string {
  const paragraphs = escapeHtml(text)
    .split('\n\n')
    .map((paragraph) => `<p>${paragraph}</p>`)
  if (link) paragraphs.push(`<p><a href="${escapeHtml(link)}">${escapeHtml(link)}</a></p>`)
  if (footer) {
    const style = 'margin-top:2em;padding-top:1em;border-top:1px solid #ccc;font-size:14px;color:#555'
    const anchor = `<a href="${escapeHtml(footer.link)}">${escapeHtml(footer.label)}</a>`
    paragraphs.push(`<p style="${style}">${anchor}<br>${escapeHtml(footer.text)}</p>`)
  }
  return `<div lang="${locale}" style="font:16px/1.5 sans-serif;max-width:32em;overflow-wrap:anywhere"><h2>Assemble</h2>${paragraphs.join('')}</div>`
}
