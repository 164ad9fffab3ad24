import { UNWORDED } from './words.ts'

/** Somebody at the other end of the API, with their own token and cookies. */
export class Client {
  cookies = new Map()
  token = undefined

  constructor(public url) {}

  /** Makes a call by its name in the contract, and returns the whole answer. */
  async try(name, { params = {}, query = {}, body = undefined, headers = {} } = {}) {
    const [method, pattern] = name.split(' ')
    const path = pattern.replace(/:(\w+)/g, (_, param) => params[param])
    const json = body !== undefined && !(body instanceof FormData || body instanceof Blob)
    const response = await fetch(`${this.url}/api/v1${path}?${new URLSearchParams(query)}`, {
      method,
      body: json ? JSON.stringify(body) : body,
      headers: {
        ...(json && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
        ...headers,
      },
    })
    for (const cookie of response.headers.getSetCookie()) this.cookies.set(...cookie.split(';')[0].split('='))
    // An event stream has no end to wait for.
    const endless = response.headers.get('content-type') === 'text/event-stream'
    const text = endless ? await response.body.cancel().then(() => '') : await response.text()
    if (UNWORDED.test(text)) throw new Error(`${name} answered a message that is not in words: ${text}`)
    return {
      status: response.status,
      headers: response.headers,
      text,
      ...(text && response.headers.get('content-type')?.includes('json') && JSON.parse(text)),
    }
  }

  /** Makes a call that must succeed, and returns its data. */
  async call(name, input = {}) {
    const answer = await this.try(name, input)
    if (answer.status !== 200) throw new Error(`${name} answered ${answer.status}: ${answer.text}`)
    return answer.data
  }

  /** The same person, talking to another process. */
  at(url) {
    return Object.assign(new Client(url), this, { url })
  }
}

export const watch = (url, tournamentId) => listen(`${url}/api/v1/tournaments/${tournamentId}/events`)

export const watchEntry = (url, entryId) => listen(`${url}/api/v1/entries/${entryId}/events`)

export const watchOwn = ({ url, token }) =>
  listen(`${url}/api/v1/notifications/events`, { authorization: `Bearer ${token}` })

/** The one stream of a tab. */
export const watchPage = ({ url, token }, followed = {}) =>
  listen(`${url}/api/v1/events?${new URLSearchParams(followed)}`, token && { authorization: `Bearer ${token}` })

/** Collects server-sent events until the stream ends. */
async function listen(address, headers = {}) {
  const abort = new AbortController()
  const response = await fetch(address, { headers, signal: abort.signal })
  const viewer = {
    status: response.status,
    headers: response.headers,
    text: '',
    ended: false,
    stop: () => abort.abort(),
    names: () => viewer.text.match(/(?<=^event: ).*/gm) ?? [],
  }
  const collect = new WritableStream({
    write(chunk) {
      viewer.text += chunk
    },
  })
  const end = () => Object.assign(viewer, { ended: true })
  response.body.pipeThrough(new TextDecoderStream()).pipeTo(collect).then(end, end)
  return viewer
}
