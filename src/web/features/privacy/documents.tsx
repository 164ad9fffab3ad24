import { rich } from '#ui/language.tsx'
import { DocumentLink } from '#ui/site-links.tsx'

/** Goes with each button that signs someone in, whose call then records their consent. */
export function TermsLine() {
  return (
    <p className="text-muted text-sm">
      {rich(
        'By continuing, you accept the {terms} and the {privacy}. If you are under 18, you confirm that your parent or guardian agrees.',
        { terms: <DocumentLink name="terms" />, privacy: <DocumentLink name="privacy" /> },
      )}
    </p>
  )
}
