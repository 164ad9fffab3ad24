import { t } from '#ui/language.tsx'

/** Goes beside whatever makes an entry. */
export function ContactNotice() {
  return <p className="text-muted text-sm">{t("The organizer's admins see your phone and email. Nobody else does.")}</p>
}
