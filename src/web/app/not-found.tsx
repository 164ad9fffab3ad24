import { MapPinOff } from 'lucide-react'
import { LinkButton } from '#ui/button.tsx'
import { Empty } from '#ui/states.tsx'
import { ApiError } from './api.ts'
import { Page } from './page.tsx'

export const isNotFound = (error: Error | null) => error instanceof ApiError && error.status === 404

export function NotFound({ thing = 'page', text }: { thing?: string; text?: string }) {
  return (
    <Page title="Not found" narrow>
      <Empty
        icon={MapPinOff}
        title="Outside the zone"
        text={text ?? `We could not find that ${thing}. The link may be incomplete.`}
      >
        <LinkButton to="/" variant="primary">
          Go To Homepage
        </LinkButton>
      </Empty>
    </Page>
  )
}
