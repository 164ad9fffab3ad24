import type { z } from 'zod'
import { messageOf } from '#app/api.ts'
import { Form, type FormProps } from '#ui/form/form.tsx'
import { toast } from '#ui/toast.tsx'

/**
 * A short form whose refusals are toasts as well, since a phone's keyboard covers the rest of the page. `failure` is
 * the toast when the server says nothing.
 */
export function StepForm<Schema extends z.ZodType>({ failure, ...form }: FormProps<Schema> & { failure: string }) {
  return (
    <Form
      {...form}
      clearOnFocus
      onSubmit={(input, values) =>
        form.onSubmit(input, values).catch((error) => {
          toast.error(messageOf(error, failure))
          throw error
        })
      }
    />
  )
}
