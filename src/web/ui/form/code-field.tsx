import { OTPField } from '@base-ui/react/otp-field'
import { plainDigits } from '#rules/phones.ts'
import { t } from '../language.tsx'
import { CONTROL } from '../select.tsx'
import { Field, type FieldProps } from './fields.tsx'

type BoxesProps = OTPField.Root.Props & { invalid: boolean }

/** One box for each digit. It takes a paste, and the code that a phone offers from a message. */
export function CodeBoxes({ invalid, length, ...root }: BoxesProps) {
  return (
    <OTPField.Root
      {...root}
      length={length}
      validationType="none"
      inputMode="numeric"
      normalizeValue={(text) => plainDigits(text).replace(/\D/g, '')}
      className="flex gap-2"
    >
      {[...Array(length).keys()].map((box) => (
        <OTPField.Input
          key={box}
          autoFocus={box === 0}
          aria-invalid={invalid}
          aria-label={box === 0 ? undefined : t('Digit {place} of {length}', { place: box + 1, length })}
          className={`${CONTROL} heading h-14 px-0! text-center text-3xl!`}
        />
      ))}
    </OTPField.Root>
  )
}

interface CodeFieldProps extends FieldProps {
  length: number
  /** The last digit submits the form. */
  autoSubmit?: boolean
}

export function CodeField({ length, autoSubmit, ...field }: CodeFieldProps) {
  return (
    <Field {...field}>
      {({ id, value, onChange, 'aria-invalid': invalid, 'aria-describedby': note }) => (
        <CodeBoxes
          id={id}
          length={length}
          value={value}
          autoSubmit={autoSubmit}
          invalid={invalid}
          onValueChange={(code) => onChange(code)}
          aria-describedby={note}
        />
      )}
    </Field>
  )
}
