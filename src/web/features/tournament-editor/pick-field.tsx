import { Field, type FieldProps } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { type Option, Select } from '#ui/select.tsx'

interface Props extends FieldProps {
  options: readonly Option[]
  /** What changes in other controls when the person picks this. */
  following: (picked: string, values: Values) => Values
}

export function PickField({ options, following, ...field }: Props) {
  const [values, set] = useValues()
  const pick = (picked: string) => set({ ...following(picked, values), [field.name]: picked })
  return (
    <Field {...field}>
      {(control) => <Select {...control} options={options} onChange={(event) => pick(event.target.value)} />}
    </Field>
  )
}
