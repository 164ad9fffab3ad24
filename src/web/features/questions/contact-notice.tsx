/** Goes beside whatever makes an entry. */
export function ContactNotice() {
  return <p className="text-muted text-sm">The organizer's admins see your phone and email. Nobody else does.</p>
}
