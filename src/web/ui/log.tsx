import { ScrollText } from 'lucide-react'
import type { ComponentProps } from 'react'
import { Row, RowCard } from './card.tsx'
import { t } from './language.tsx'
import { Empty, PagedRows } from './states.tsx'
import { Time } from './time.tsx'

type Line = Record<'_id' | 'by' | 'text' | 'createdAt', string>

/** Who did what, and when. */
export function Log({
  query,
  whenEmpty,
}: {
  query: ComponentProps<typeof PagedRows<{ actions: Line[] }, Line>>['query']
  whenEmpty: string
}) {
  return (
    <PagedRows
      query={query}
      rowsOf={(page) => page.actions}
      as={RowCard}
      empty={<Empty icon={ScrollText} title={t('Nothing yet')} text={whenEmpty} />}
    >
      {({ _id, by, text, createdAt }) => (
        <Row
          key={_id}
          title={text}
          detail={
            <>
              {by} · <Time at={createdAt} />
            </>
          }
        />
      )}
    </PagedRows>
  )
}
