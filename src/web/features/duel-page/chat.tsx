import clsx from 'clsx'
import { Flag, SendHorizontal } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { z } from 'zod'
import { MOST_MESSAGE_LENGTH } from '#contract/duels.ts'
import { line } from '#contract/fields.ts'
import { msg } from '#rules/messages.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { LOCALE, t } from '#ui/language.tsx'
import { CONTROL } from '#ui/select.tsx'
import { tabStore } from '#ui/storage.ts'
import { changeDuel, type Duel, type DuelProps, nameOf } from './use-duel.ts'

const callInput = z.object({ text: line(msg('A message'), MOST_MESSAGE_LENGTH, msg('Say what is wrong')) })
const timeOfDay = new Intl.DateTimeFormat(LOCALE, { hour: 'numeric', minute: '2-digit' })

/** A message that got no answer keeps its key, so that sending it again does not show it twice. */
async function sendMessage(duel: Duel, text: string, callsReferee = false): Promise<void> {
  const storedAs = `unanswered message ${duel._id} ${callsReferee}`
  const unanswered = tabStore.read<{ text: string; key: string }>(storedAs)
  const key = unanswered?.text === text ? unanswered.key : crypto.getRandomValues(new Uint32Array(4)).join('-')
  tabStore.write(storedAs, { text, key })
  await changeDuel(duel, 'POST /duels/:id/messages', { body: { text, callsReferee, key } })
  tabStore.write(storedAs, undefined)
}

export default function Chat({ duel }: DuelProps) {
  const { side, isStaff } = duel.viewer
  const mayWrite = isStaff || !duel.isClosed
  const mayCall = side !== null && !duel.isClosed
  return (
    <Section title={t('Chat')} action={mayCall && <CallReferee duel={duel} />}>
      <Card className="stack gap-3">
        <Messages duel={duel} />
        {mayWrite && <MessageBox duel={duel} />}
      </Card>
    </Section>
  )
}

function Messages({ duel }: DuelProps) {
  const log = useRef<HTMLDivElement>(null)
  const latest = duel.messages.at(-1)?.number
  useEffect(() => {
    if (latest) log.current?.scrollTo({ top: log.current.scrollHeight })
  }, [latest])
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={log} role="log" aria-label={t('Messages')} tabIndex={0} className="stack max-h-80 gap-2 overflow-y-auto">
      {!latest && (
        <p className="text-muted text-sm">{t('No messages yet. Only the two sides and the staff can read this.')}</p>
      )}
      {duel.messages.map(({ number, side, author, text, isCall, sentAt }) => {
        const from = side === null ? author : nameOf(duel, side)
        return (
          <div
            key={number}
            className={clsx(
              'max-w-[90%] rounded-md px-3 py-2',
              side === duel.viewer.side ? 'justify-self-end bg-link/10' : 'justify-self-start bg-raised',
            )}
          >
            <p className={clsx('text-xs', side === null ? 'text-accent' : 'text-muted')}>
              <bdi className="font-semibold">{author}</bdi>
              {author !== from && <bdi> · {from}</bdi>} ·{' '}
              <time dateTime={sentAt} className="whitespace-nowrap">
                {timeOfDay.format(new Date(sentAt))}
              </time>
            </p>
            <p dir="auto">{text}</p>
            {isCall && <Badge tone="accent">{t('Called a referee')}</Badge>}
          </div>
        )
      })}
    </div>
  )
}

/** Not a `Form`, since it is sent again and again, and keeps the focus. */
function MessageBox({ duel }: DuelProps) {
  const draftKey = `draft message ${duel._id}`
  const [text, setText] = useState(tabStore.read<string>(draftKey) ?? '')
  const [isSending, setSending] = useState(false)
  const [fault, setFault] = useState<string>()
  useEffect(() => tabStore.write(draftKey, text || undefined), [draftKey, text])

  async function send(): Promise<void> {
    if (isSending || !text.trim()) return
    setSending(true)
    setFault(undefined)
    try {
      await sendMessage(duel, text)
      // What was typed meanwhile stays.
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed))
    } catch (error) {
      setFault((error as Error).message)
    }
    setSending(false)
  }

  return (
    <form
      className="stack gap-2"
      onSubmit={(event) => {
        event.preventDefault()
        void send()
      }}
    >
      <div className="flex gap-2">
        <input
          aria-label={t('Message')}
          placeholder={t('Write a message')}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={MOST_MESSAGE_LENGTH}
          className={`${CONTROL} min-w-0`}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" icon={SendHorizontal} aria-label={t('Send')} busy={isSending} />
      </div>
      {fault && (
        <p role="alert" className="text-live text-sm">
          {fault}
        </p>
      )}
    </form>
  )
}

function CallReferee({ duel }: DuelProps) {
  return (
    <FormButton
      button={{ icon: Flag, label: t('Call a referee'), title: t('Call a referee') }}
      schema={callInput}
      draft={`referee call ${duel._id}`}
      submit={t('Call the referee')}
      onSubmit={({ text }) => sendMessage(duel, text, true)}
    >
      <TextField
        name="text"
        label={t('What is wrong?')}
        hint={t('It goes in the chat, so the other side sees it too.')}
      />
    </FormButton>
  )
}
