/** An unopened pass is mailed again only after this long, so that pressing twice mails nobody twice. */
export const MAIL_AGAIN_MINUTES = 10

/** What goes before the link, in a chat or a mail. */
export function passMessage(team: string, { name, headToHead }: { name: string; headToHead: boolean }): string {
  if (headToHead) {
    return `Here is the pass of ${team} for ${name}. It shows your duels, and the lobby code of each. Share it only with your team.`
  }
  return `Here is the pass of ${team} for ${name}. It shows your slot, your matches, and the room ID and password when they are released. Share it only with your team.`
}

/** Without a number, WhatsApp asks whom to send it to. */
export function whatsAppLink(text: string, phone?: string | null): string {
  const digits = phone?.replace(/\D/g, '') ?? ''
  return `https://wa.me/${digits}?text=${encodeURIComponent(text)}`
}
