import { msg, type Words } from './messages.ts'

/** An unopened pass is mailed again only after this long, so that pressing twice mails nobody twice. */
export const MAIL_AGAIN_MINUTES = 10

/** What goes before the link, in a chat or a mail. */
export function passMessage(team: string, { name, headToHead }: { name: string; headToHead: boolean }): Words {
  if (headToHead) {
    return msg(
      'Here is the pass of {team} for {tournament}. It shows your duels, and the lobby code of each. Share it only with your team.',
      { team, tournament: name },
    )
  }
  return msg(
    'Here is the pass of {team} for {tournament}. It shows your slot, your matches, and the room ID and password when they are released. Share it only with your team.',
    { team, tournament: name },
  )
}

/** Without a number, WhatsApp asks whom to send it to. */
export function whatsAppLink(text: string, phone?: string | null): string {
  const digits = phone?.replace(/\D/g, '') ?? ''
  return `https://wa.me/${digits}?text=${encodeURIComponent(text)}`
}
