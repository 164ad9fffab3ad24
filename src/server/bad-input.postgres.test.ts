import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { expect, onTestFinished } from 'vitest'
import { calls } from '#contract/calls.ts'
import { seededRandom, shuffled } from '#rules/random.ts'
import { inSafeOrder, whoMay } from '#testing/access-table.ts'
import { watch } from '#testing/client.ts'
import { choicesOf, operationsOf } from '#testing/openapi.ts'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'
import { published, signUp } from '#testing/story.ts'
import { inputFor, oneOfEverything, sampleOf } from '#testing/world.ts'

const site = siteForFile()
const SEED = process.env.BAD_INPUT_SEED ?? 'bad input'
const TRIES_A_FIELD = Number(process.env.BAD_INPUT_TRIES ?? 8)

/** As JSON, since some of them are more than a value can hold or `stringify` can write. */
const BAD = [
  '\0',
  'a\0b',
  '\ud800',
  '',
  ' ',
  '%',
  '\\',
  "'",
  '__proto__',
  'constructor',
  '\r\nx: y',
  '😀'.repeat(30),
  'x'.repeat(9000),
  '9'.repeat(30),
  '2147483648',
  '0000-00-00',
  '2027-02-30',
  '2999-12-31T23:59:59-23:59',
  '2000-01-01T00:00:00Z',
  '24:00',
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  1e308,
  -1,
  0,
  0.5,
  true,
  null,
  [],
  [null],
  {},
  { toString: 1 },
  undefined,
]
  .map((value) => JSON.stringify(value))
  .concat('1e999', `${'['.repeat(5000)}${']'.repeat(5000)}`, `${'{"a":'.repeat(2000)}1${'}'.repeat(2000)}`)

/** What passes the schema by a hair reaches the database. */
function edgesOf(world, schema, name) {
  const strayIds = [randomUUID(), world.entered.entry._id, world.cups.draft._id, world.cups.over._id, world.invitee.id]
  return choicesOf(schema)
    .flatMap(({ minimum, maximum, maxLength, maxItems, items, pattern, enum: choices = [] }) => [
      ...[minimum, maximum].filter((limit) => limit !== undefined),
      ...(maxLength ? ['क'.repeat(maxLength)] : []),
      ...(items && maxItems ? [Array(Math.min(maxItems, 100)).fill(sampleOf(world, items, name))] : []),
      ...(pattern?.includes('{12}') ? strayIds : []),
      ...choices.slice(-2),
    ])
    .map((value) => JSON.stringify(value))
}

const HERE = '<here>'

/** Each field of a schema, optional ones too, with a copy of `value` that has HERE in its place. */
function fieldsOf(world, schema, value, name) {
  const inner = choicesOf(schema).flatMap(({ properties = {}, items }) => [
    ...Object.entries(properties).flatMap(([key, field]) =>
      fieldsOf(world, field, value?.[key] ?? sampleOf(world, field, key), key).map((found) => ({
        ...found,
        value: { ...value, [key]: found.value },
      })),
    ),
    ...(items ? fieldsOf(world, items, value?.[0] ?? sampleOf(world, items, name), name) : []).map((found) => ({
      ...found,
      value: [found.value],
    })),
  ])
  return [{ name, schema, value: HERE }, ...inner]
}

function* spoiled(world, name, operation) {
  const sound = inputFor(world, name, operation)
  const random = seededRandom(`${SEED} ${name}`)
  for (const [part, schema] of Object.entries(operation.input)) {
    const isForm = sound[part] instanceof FormData
    const fields = isForm ? fieldsOf(world, schema.properties.options ?? {}, {}) : fieldsOf(world, schema, sound[part])
    for (const field of part === 'body' ? fields : fields.slice(1)) {
      const bad = [
        BAD[1],
        ...shuffled(random, BAD).slice(0, TRIES_A_FIELD),
        ...edgesOf(world, field.schema, field.name),
      ]
      for (const json of bad) {
        const text = JSON.stringify(field.value).replace(`"${HERE}"`, () => json ?? 'null')
        const plain = json?.startsWith('"') ? JSON.parse(json).toWellFormed() : (json ?? '')
        if (isForm) sound.body.set('options', text)
        const inAddress = { ...sound[part], [field.name]: part === 'params' ? encodeURIComponent(plain) : plain }
        const changed = isForm
          ? {}
          : part === 'body'
            ? { body: new Blob([text], { type: 'application/json' }) }
            : { [part]: inAddress }
        yield { input: { ...sound, ...changed }, what: `${part} ${field.name ?? ''} = ${json?.slice(0, 40)}` }
      }
    }
  }
}

test('the sound input that each call starts from passes its schema', async () => {
  const world = await oneOfEverything(site)
  const faults = Object.entries(operationsOf(site.app.swagger())).flatMap(([name, operation]) =>
    Object.entries(inputFor(world, name, operation)).flatMap(([part, value]) =>
      (calls[name][part]?.safeParse(value).error?.issues ?? []).map(
        ({ path, message }) => `${name} ${path}: ${message}`,
      ),
    ),
  )
  expect(faults).toEqual([])
})

test.for(['GET', 'POST', 'PUT', 'DELETE'])('no malformed %s gets a 5xx', { timeout: 900_000 }, async (method) => {
  const operations = operationsOf(site.app.swagger())
  const faults = []
  const statuses = new Set()
  let world
  for (const [index, name] of inSafeOrder(
    Object.keys(operations).filter((name) => name.startsWith(method)),
  ).entries()) {
    // What is accepted changes the world, and later calls should find it whole.
    if (index % (method === 'GET' ? Infinity : 10) === 0) world = await oneOfEverything(site)
    for (const { input, what } of spoiled(world, name, operations[name])) {
      const { status, code } = await (world[whoMay(name)] ?? world.leader).try(name, input)
      statuses.add(status)
      // Google is not set up here, and says so.
      if (status >= 500 && code !== 'option_unavailable') faults.push(`${name}: ${what}`)
    }
  }
  const causes = site.logs
    .splice(0)
    .flatMap((line) => (line.includes('the request failed') ? JSON.parse(line).err.message : []))
  expect(faults, [...new Set(causes)].join('\n')).toEqual([])
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]))
})

test.for([
  ['/user/login', 'application/json', 1],
  ['/image/updateImage', 'multipart/form-data; boundary=x', 10],
  ['/points-table', 'multipart/form-data; boundary=x', 5],
])('a body for %s that is past the limit is refused before it ends', async ([path, type, megabytes]) => {
  const headers = { 'content-type': type, authorization: `Bearer ${(await signUp(site)).token}` }
  const start = '--x\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\n'
  // Once by its stated length alone, and once without one.
  for (const [stated, sent] of [
    [{ 'content-length': 2 ** 30 }, ''],
    [{}, 'x'.repeat((megabytes + 0.1) * 2 ** 20)],
  ]) {
    const endless = request(`${site.url}/api/v1${path}`, { method: 'POST', headers: { ...headers, ...stated } }).on(
      'error',
      () => {},
    )
    endless.write(start + sent)
    const [answer] = await once(endless, 'response')
    endless.destroy()
    expect(answer.statusCode).toBe(413)
  }
})

test('a viewer who stops reading is dropped, and the others go on', async () => {
  const cup = await published(site)
  const reader = await watch(site.url, cup._id)
  onTestFinished(reader.stop)
  const accepted = once(site.app.server, 'connection')
  const stalled = connect(new URL(site.url).port, '127.0.0.1').on('error', () => {})
  onTestFinished(() => stalled.destroy())
  stalled.write(`GET /api/v1/tournaments/${cup._id}/events HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n`)
  const [[ourEnd]] = await Promise.all([accepted, once(stalled, 'readable')])

  // The system's own buffers take some megabytes first.
  const long = 'x'.repeat(7000)
  let sent = 0
  for (; sent < 5000 && !ourEnd.destroyed; sent++)
    await site.ctx.db.transact((tx) => site.ctx.events.publish(tx, long, [cup._id]))
  expect(ourEnd.destroyed).toBe(true)
  await expect.poll(() => reader.names().length).toBe(sent)
  expect(reader.ended).toBe(false)
})
