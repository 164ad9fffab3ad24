import { Link } from 'react-router'

export const DOCUMENT_TITLES = { privacy: 'Privacy Policy', terms: 'Terms & Conditions' }

export type DocumentName = keyof typeof DOCUMENT_TITLES

/** In a tab of its own, since it is followed from the middle of a form. */
export function DocumentLink({ name, className = 'text-link' }: { name: DocumentName; className?: string }) {
  return (
    <Link to={`/${name}`} target="_blank" className={`${className} underline underline-offset-4`}>
      {DOCUMENT_TITLES[name]}
    </Link>
  )
}

export function LegalLinks() {
  return (
    <p className="flex justify-center gap-6 text-muted text-sm">
      <DocumentLink name="privacy" className="py-3" />
      <DocumentLink name="terms" className="py-3" />
    </p>
  )
}

/** Goes with each button that signs someone in, whose call then records their consent. */
export function TermsLine() {
  return (
    <p className="text-muted text-sm">
      By continuing, you accept the <DocumentLink name="terms" /> and the <DocumentLink name="privacy" />. If you are
      under 18, you confirm that your parent or guardian agrees.
    </p>
  )
}
