import { expect, test } from 'vitest'
import { z } from 'zod'
import { calls } from './calls.ts'

/** Every schema of a text or a choice inside `schema`, with the way to it. */
function* textsIn(schema, path) {
  const { type, shape, element, innerType, options, in: first, out } = schema.def
  if (shape) for (const [name, field] of Object.entries(shape)) yield* textsIn(field, `${path}.${name}`)
  else if (element ?? innerType) yield* textsIn(element ?? innerType, path)
  else if (first?.def.type === 'transform') yield* textsIn(out, path)
  else if (type === 'string' || type === 'pipe' || options) yield [path, schema]
}

test('no call takes a text of 30,000 characters', () => {
  const inputs = Object.entries(calls).flatMap(([name, { params, query, body }]) =>
    [params, query, body].flatMap((part) => (part ? [...textsIn(part, name)] : [])),
  )
  const unlimited = (fields) =>
    fields.filter(([, schema]) => ['a', '1'].some((letter) => schema.safeParse(letter.repeat(30_000)).success))

  expect(unlimited([...textsIn(z.object({ list: z.array(z.string().optional()) }), 'control')])).toHaveLength(1)
  expect(inputs.length).toBeGreaterThan(300)
  expect(unlimited(inputs).map(([path]) => path)).toEqual([])
})
