import { DOCUMENT_TITLES, type DocumentName } from '#contract/documents.ts'
import { say } from './language.tsx'
import { Link } from './link.tsx'
import { SITE } from './site.ts'

/** In a tab of its own, since it is followed from the middle of a form. */
export function DocumentLink({ name, className = 'text-link' }: { name: DocumentName; className?: string }) {
  return (
    <Link to={`/${name}`} target="_blank" className={`${className} underline underline-offset-4`}>
      {say(DOCUMENT_TITLES[name])}
    </Link>
  )
}

/** Follows a sentence that sends someone to the operator. Nothing where the site has no Contact page. */
export function ContactLink() {
  if (!SITE.pages.includes('contact')) return null
  return (
    <>
      {' '}
      <DocumentLink name="contact" />
    </>
  )
}

export function SiteLinks({ target }: { target?: '_blank' }) {
  const documents: DocumentName[] = [...SITE.pages, 'privacy', 'terms']
  return (
    <p className="flex flex-wrap justify-center gap-x-6 text-muted text-sm">
      {documents.map((name) => (
        <Link key={name} to={`/${name}`} target={target} className="py-3 underline underline-offset-4">
          {say(DOCUMENT_TITLES[name])}
        </Link>
      ))}
    </p>
  )
}
