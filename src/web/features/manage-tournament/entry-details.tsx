import { Image } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Answer } from '#contract/admission.ts'
import type { Wire } from '#contract/calls.ts'
import { readPhone, showPhone } from '#rules/phones.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { AnswerPicture } from './answer-picture.tsx'

export type EntryWithForm = Wire<'GET /tournaments/:id/entry-forms'>['entries'][number]

const LINK = '-my-2 inline-flex min-h-11 items-center text-link underline underline-offset-4'

/** What the admins decide on: who plays, what they answered, and how to reach the captain. */
export function EntryDetails({ entry: { name, players, answers, phone, email } }: { entry: EntryWithForm }) {
  if (players.length + answers.length === 0 && !phone && !email) return null
  return (
    <div className="stack relative basis-full items-start gap-3 rounded-md bg-raised p-3 text-sm xl:grid-cols-2 xl:gap-8">
      {players.length > 0 && (
        <ul aria-label={t('Players of {team}', { team: name })} className="stack gap-1">
          {players.map(({ inGameName, gameUid, substitute }) => (
            <li key={gameUid} className="flex justify-between gap-3">
              <span className="min-w-0">
                <bdi>{inGameName}</bdi> {substitute && <span className="text-muted">{t('(substitute)')}</span>}
              </span>
              <span className="max-w-1/2 shrink-0 text-muted tabular-nums">{gameUid}</span>
            </li>
          ))}
        </ul>
      )}
      <dl className="stack gap-2 empty:hidden">
        {answers.map((answer) => (
          <Labelled key={answer.key} label={answer.label}>
            <AnswerValue answer={answer} entryName={name} />
          </Labelled>
        ))}
        {(phone || email) && (
          <Labelled label={t("Captain's contact")}>
            <span className="flex flex-wrap gap-4">
              {phone && <PhoneLink phone={phone} />}
              {email && (
                <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`} className={LINK}>
                  {email}
                </a>
              )}
            </span>
          </Labelled>
        )}
      </dl>
    </div>
  )
}

function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt className="text-muted">{label}</dt>
      <dd className="whitespace-pre-line">{children}</dd>
    </div>
  )
}

function AnswerValue({ answer: { kind, label, value }, entryName }: { answer: Answer; entryName: string }) {
  if (kind === 'phone') return <PhoneLink phone={value} />
  if (kind !== 'image') return value
  return (
    <DialogButton icon={Image} label={t('See the picture')} title={entryName} className="mt-1 bg-card!">
      {() => (
        <>
          <p className="text-muted">{label}</p>
          <AnswerPicture id={value} />
        </>
      )}
    </DialogButton>
  )
}

function PhoneLink({ phone: text }: { phone: string }) {
  const phone = readPhone(text)
  if (!phone) return text
  return (
    <a href={`tel:${phone}`} className={LINK}>
      {showPhone(phone)}
    </a>
  )
}
