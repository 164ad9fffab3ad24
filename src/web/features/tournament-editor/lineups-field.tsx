import { SelectField } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'

const OPTIONS = [
  { value: 'yes', label: t('Typed line-ups') },
  { value: '', label: t('Accounts only') },
]
const TYPED = t("The captain types each player's name and game ID, and is in within a minute.")
const ACCOUNTS_ONLY = t('Each player makes an account, saves their game ID and joins the team first.')

/** Holds `yes` for typed line-ups. */
export function LineupsField({ className }: { className?: string }) {
  const hint = useValue('typedLineups') ? TYPED : ACCOUNTS_ONLY
  return <SelectField name="typedLineups" label={t('Line-ups')} options={OPTIONS} hint={hint} className={className} />
}
