import { MapPinOff } from 'lucide-react'
import { LinkButton } from '#ui/button.tsx'
import { Empty } from '#ui/states.tsx'
import { Page } from './page.tsx'

export function NotFound({ thing = 'page' }: { thing?: string }) {
  return (
    <Page title="Not found" narrow>
      <Empty
        icon={MapPinOff}
        title="Outside the zone"
        text={`We could not find that ${thing}. The link may be incomplete.`}
      >
        <LinkButton to="/" variant="primary">
          Go To Homepage
        </LinkButton>
      </Empty>
    </Page>
  )
}
