// Reads an OpenAPI document, for the tests that are derived from it.

/** By name, such as `GET /tournaments/:id`, with every reference filled in and each part of the input as one schema. */
export function operationsOf({ paths, components }) {
  const resolved = JSON.parse(JSON.stringify(paths), function fill(_, value) {
    return value?.$ref ? JSON.parse(JSON.stringify(components.schemas[value.$ref.split('/').at(-1)]), fill) : value
  })
  const operations = Object.entries(resolved).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody, responses, security }]) => {
      function given(place) {
        const own = parameters.filter((parameter) => parameter.in === place)
        const properties = Object.fromEntries(own.map(({ name, schema }) => [name, schema]))
        return { type: 'object', properties, required: own.filter(({ required }) => required).map(({ name }) => name) }
      }
      const [takes, body] = Object.entries(requestBody?.content ?? {})[0] ?? []
      const [gives, answer] = Object.entries(responses[200].content)[0]
      const input = { params: given('path'), query: given('query'), ...(body && { body: body.schema }) }
      const operation = { input, takes, gives, answer: answer.schema, needsToken: security.length > 0 }
      return [`${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`, operation]
    }),
  )
  return Object.fromEntries(operations)
}

/** The alternatives of a schema, which may be just the one. */
export function choicesOf(schema) {
  if (schema.anyOf) return schema.anyOf.flatMap(choicesOf)
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema]
}

/** Each way in which a program written against `released` could fail against `current`. */
export function breakingChanges(released, current) {
  const now = operationsOf(current)
  return Object.entries(operationsOf(released)).flatMap(([name, was]) => {
    const is = now[name]
    if (!is) return `${name} is gone`
    return [
      ...(is.needsToken && !was.needsToken ? ['needs a token'] : []),
      ...(is.gives !== was.gives || (was.takes && is.takes !== was.takes) ? ['has another media type'] : []),
      ...Object.entries(is.input).flatMap(([part, schema]) =>
        misfits(was.input[part] ?? { type: 'object' }, schema, part, true),
      ),
      ...misfits(is.answer, was.answer, 'answer', false),
    ].map((fault) => `${name}: ${fault}`)
  })
}

const MOST = ['maximum', 'maxLength', 'maxItems']
const LEAST = ['minimum', 'minLength', 'minItems']

/** Where a value made by one schema may not fit the other. An answer may gain fields and choices, and outgrow limits. */
function misfits(made, taken, at, isInput) {
  return choicesOf(made).flatMap((value) => {
    const fitting = choicesOf(taken).filter(
      ({ type }) => !type || type === value.type || (type === 'number' && value.type === 'integer'),
    )
    const faults = fitting.map((slot) => [
      ...(isInput ? narrowings(value, slot, at) : []),
      ...innerMisfits(value, slot, at, isInput),
    ])
    return faults.find(({ length }) => length === 0) ?? faults[0] ?? `${at} has another type`
  })
}

function narrowings(was, is, at) {
  const allowed = ({ enum: choices, const: only }) => choices ?? (only === undefined ? undefined : [only])
  return [
    ...MOST.filter((key) => is[key] < (was[key] ?? Infinity)),
    ...LEAST.filter((key) => is[key] > (was[key] ?? -Infinity)),
    ...['pattern', 'format', 'allOf'].filter((key) => is[key] && JSON.stringify(is[key]) !== JSON.stringify(was[key])),
    ...(was.default !== undefined && JSON.stringify(is.default) !== JSON.stringify(was.default) ? ['default'] : []),
    ...(allowed(is) && !allowed(was)?.every((choice) => allowed(is).includes(choice)) ? ['choice'] : []),
  ].map((key) => `${at} has a narrower ${key}`)
}

function innerMisfits(made, taken, at, isInput) {
  const [old, current] = isInput ? [made, taken] : [taken, made]
  const both = (key) => typeof made[key] === 'object' && typeof taken[key] === 'object'
  return [
    ...['items', 'additionalProperties']
      .filter(both)
      .flatMap((key) => misfits(made[key], taken[key], `${at}[]`, isInput)),
    ...Object.keys(old.properties ?? {}).flatMap((key) =>
      current.properties?.[key]
        ? misfits(made.properties[key], taken.properties[key], `${at}.${key}`, isInput)
        : `${at}.${key} is gone`,
    ),
    ...(taken.required ?? [])
      .filter((key) => current.properties?.[key] && !made.required?.includes(key))
      .map((key) => `${at}.${key} ${isInput ? 'is now required' : 'may now be left out'}`),
  ]
}
