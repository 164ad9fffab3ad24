import { desc, eq } from 'drizzle-orm'
import { createTransport } from 'nodemailer'
import type { Db } from '../db/db.ts'
import type { Job } from '../jobs.ts'
import { inboxMessages } from './tables.ts'

export interface Mail {
  to: string
  subject: string
  /** Plain paragraphs. The HTML part is made from them. */
  text: string
  code?: string
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 }

export const sendMail: Job<Mail> = {
  name: 'send-mail',
  async run({ config, db, clock }, mail, jobId) {
    if (config.local) {
      await db
        .insert(inboxMessages)
        .values({ ...mail, id: jobId, channel: 'email', sentAt: clock() })
        .onConflictDoNothing()
    }
    if (config.smtpUrl) {
      const { to, subject, text } = mail
      const transport = createTransport({ url: config.smtpUrl, ...TIMEOUTS })
      await transport.sendMail({ from: config.mailFrom, to, subject, text, html: toHtml(text) })
    }
  },
}

export function readInbox(db: Db, to?: string) {
  return db
    .select()
    .from(inboxMessages)
    .where(to ? eq(inboxMessages.to, to.toLowerCase()) : undefined)
    .orderBy(desc(inboxMessages.sentAt), desc(inboxMessages.sequence))
    .limit(100)
}

function toHtml(text: string): string {
  const escaped = text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
  const paragraphs = escaped.split('\n\n').map((paragraph) => `<p>${paragraph}</p>`)
  return `<div style="font:16px/1.5 sans-serif;max-width:32em"><h2>Assemble</h2>${paragraphs.join('')}</div>`
}
