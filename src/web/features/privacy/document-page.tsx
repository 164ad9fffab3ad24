import clsx from 'clsx'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import { DOCUMENT_TITLES, type DocumentName } from '#contract/documents.ts'
import { say } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'

const PROSE = [
  'stack gap-3 wrap-anywhere leading-relaxed [&_:is(h1,h2,h3)]:heading [&_:is(h1,h2,h3)]:mt-3 [&_:is(h1,h2,h3)]:text-2xl',
  '[&_:is(p,li)]:text-muted [&_a]:text-link [&_a]:underline [&_li]:mt-1 [&_li]:ml-5 [&_ol]:list-decimal [&_pre]:whitespace-pre-wrap [&_strong]:text-text [&_ul]:list-disc',
].join(' ')

export function DocumentPage({ name }: { name: DocumentName }) {
  // An address is typed a line at a time, and Markdown would run the lines together.
  const look = clsx(PROSE, name === 'contact' && '[&_p]:whitespace-pre-line [&_br]:hidden')
  return (
    <Page title={say(DOCUMENT_TITLES[name])} narrow>
      <h2 className="heading text-4xl">{say(DOCUMENT_TITLES[name])}</h2>
      <Loaded query={useCall('GET /documents/:name', { params: { name } })}>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the server makes it from Markdown, and escapes HTML */}
        {({ html }) => <article className={look} dangerouslySetInnerHTML={{ __html: html }} />}
      </Loaded>
    </Page>
  )
}
