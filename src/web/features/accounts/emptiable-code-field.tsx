import { type Ref, useImperativeHandle } from 'react'
import { CODE_LENGTH } from '#contract/accounts.ts'
import { CodeField } from '#ui/form/code-field.tsx'
import { useValues } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'

export interface Emptiable {
  empty(): void
}

/** The surrounding form's `otp`, which its last digit submits. */
export function EmptiableCodeField({ ref }: { ref: Ref<Emptiable> }) {
  const [, setValues] = useValues()
  useImperativeHandle(ref, () => ({ empty: () => setValues({ otp: '' }) }))
  return <CodeField name="otp" label={t('Six-digit code')} length={CODE_LENGTH} autoSubmit />
}
