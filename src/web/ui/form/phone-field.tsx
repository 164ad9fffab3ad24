import { nationalPart, PHONE_PREFIX, plainDigits, readPhoneOrLandline } from '#rules/phones.ts'
import { CONTROL } from '../select.tsx'
import { Field, type FieldProps } from './fields.tsx'

/** Digits only, but a leading + stays until the number is whole, so that another country's is not read as ours. */
function cleanPhoneInput(text: string): string {
  const phone = readPhoneOrLandline(text)
  return phone ? nationalPart(phone) : plainDigits(text).replace(/(?!^\+)\D/g, '')
}

export function PhoneField(field: FieldProps) {
  return (
    <Field {...field}>
      {({ value, onChange, ...control }) => (
        <div className="relative">
          <span className="pointer-events-none absolute inset-y-2.5 left-0 flex items-center border-line border-r px-3 text-muted">
            {PHONE_PREFIX}
          </span>
          <input
            {...control}
            value={cleanPhoneInput(value)}
            onChange={(event) => onChange(cleanPhoneInput(event.target.value))}
            type="tel"
            autoComplete="tel-national"
            className={`${CONTROL} pl-16`}
          />
        </div>
      )}
    </Field>
  )
}
