import type { z } from 'zod'

/** One call of the API. Its key in the table of calls is its method and path, such as `GET /tournaments/:id`. */
export interface Call {
  summary: string
  params?: z.ZodType
  query?: z.ZodType
  body?: z.ZodType
  /** The body is a multipart form with one `file`. */
  upload?: true
  /** What that form may carry, as JSON, in a field called `options`. */
  options?: z.ZodType
  /** What a success carries under `data`. */
  data?: z.ZodType
  /** Fields beside `data`, where the specification reads an answer at the top level. */
  beside?: z.ZodRawShape
  /** The media type of an answer that is not `{ data }`. */
  produces?: string
}

export type Calls = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Call>
