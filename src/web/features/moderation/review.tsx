import { ScanEye } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import type { ContentPart, SubjectKind } from '#rules/moderation.ts'
import { Rows } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { ReasonButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'

export type Content = Wire<'GET /operator/content/:kind/:id'>
type Item = Content['items'][number]

interface Reviewed {
  kind: SubjectKind
  id: string
}

export function ReviewButton({ name, ...reviewed }: Reviewed & { name: string }) {
  return (
    <DialogButton icon={ScanEye} label={t('Review')} title={t('Review {name}', { name })}>
      {() => <Review {...reviewed} />}
    </DialogButton>
  )
}

export function Review({ kind, id }: Reviewed) {
  return (
    <Loaded query={useCall('GET /operator/content/:kind/:id', { params: { kind, id } })}>
      {({ items }) => <Items kind={kind} id={id} items={items} />}
    </Loaded>
  )
}

function consequenceOf(kind: SubjectKind, part: ContentPart, standIn?: string): string {
  if (standIn) return t('It becomes {standIn}. The owner reads your reason, and can choose another.', { standIn })
  if (part !== 'name') return t('It is deleted. The owner is told, and reads your reason.')
  return kind === 'player' || kind === 'team'
    ? t('A neutral name takes its place, in past tables too. The owner reads your reason, and can choose another.')
    : t(
        'It gets a neutral name and a new address, so links to the old address stop working. The owner reads your reason.',
      )
}

export function Items({ kind, id, items }: Reviewed & { items: Item[] }) {
  if (items.length === 0) return <p className="text-muted">{t('Nothing is left to remove.')}</p>
  const remove = (key: string, body: { reason: string }) =>
    change('DELETE /operator/content/:kind/:id/items/:key', { params: { kind, id, key }, body }).then(toast.answer)
  return (
    <Rows>
      {items.map(({ key, part, label, value, standIn }) => (
        <li key={key} className="flex items-start gap-3 py-3">
          <div className="stack min-w-0 flex-1 gap-1">
            <p className="caption text-muted">{label}</p>
            {part === 'picture' ? (
              <img
                src={value}
                alt={label}
                className="h-32 max-w-full justify-self-start rounded-md bg-muted object-contain"
              />
            ) : (
              <p className="whitespace-pre-line">{value}</p>
            )}
          </div>
          <ReasonButton
            label={t('Remove')}
            aria-label={t('Remove the {label}', { label })}
            title={t('Remove the {label}?', { label })}
            consequence={consequenceOf(kind, part, standIn)}
            confirm={t('Remove it')}
            onConfirm={(body) => remove(key, body)}
          />
        </li>
      ))}
    </Rows>
  )
}
