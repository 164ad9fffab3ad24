import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import { Loaded } from '#ui/states.tsx'
import { DOCUMENT_TITLES, type DocumentName } from './documents.tsx'

const PROSE = [
  'stack gap-3 leading-relaxed [&_:is(h1,h2,h3)]:heading [&_:is(h1,h2,h3)]:mt-3 [&_:is(h1,h2,h3)]:text-2xl',
  '[&_:is(p,li)]:text-muted [&_a]:text-link [&_a]:underline [&_li]:mt-1 [&_li]:ml-5 [&_ol]:list-decimal [&_strong]:text-text [&_ul]:list-disc',
].join(' ')

export function DocumentPage({ name }: { name: DocumentName }) {
  return (
    <Page title={DOCUMENT_TITLES[name]} narrow>
      <h2 className="heading text-4xl">{DOCUMENT_TITLES[name]}</h2>
      <Loaded query={useCall('GET /documents/:name', { params: { name } })}>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the server makes it from Markdown, and escapes HTML */}
        {({ html }) => <article className={PROSE} dangerouslySetInnerHTML={{ __html: html }} />}
      </Loaded>
    </Page>
  )
}
