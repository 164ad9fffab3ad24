import { readdirSync, readFileSync } from 'node:fs'
import { type ESTree, parseSync, Visitor } from 'vite'
import { packagePath } from '#platform/package.ts'

/** The functions whose first argument is a message's key. */
const MARKERS = ['msg', 'template', 'fault', 't', 'rich']

export interface Use {
  key: string
  marker: string
  /** From the root of the package. */
  file: string
  /** Where the key is written. */
  start: number
  end: number
  valueNames: string[]
}

function writtenKey(node: ESTree.Argument): string | undefined {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked ?? undefined
  return undefined
}

function writtenNames(node: ESTree.Argument | undefined): (string | undefined)[] {
  if (!node) return []
  if (node.type !== 'ObjectExpression') return [undefined]
  return node.properties.map((part) =>
    part.type === 'Property' && part.key.type === 'Identifier' ? part.key.name : undefined,
  )
}

export function findMessagesIn(file: string, source: string): Use[] {
  const uses: Use[] = []
  const { program, module } = parseSync(file, source)
  const imported = module.staticImports.flatMap(({ entries }) => entries.map(({ localName }) => localName.value))
  const markers = file.endsWith('rules/messages.ts') ? ['msg'] : MARKERS.filter((name) => imported.includes(name))
  const visitor = new Visitor({
    CallExpression({ callee, arguments: [first, second] }) {
      if (callee.type !== 'Identifier' || !markers.includes(callee.name) || !first) return
      const key = writtenKey(first)
      const names = writtenNames(second)
      const valueNames = names.filter((name) => name !== undefined)
      if (key === undefined || valueNames.length < names.length) {
        const line = source.slice(0, first.start).split('\n').length
        throw new Error(`${file}:${line}: ${callee.name}() needs its key and the names of its values written out`)
      }
      uses.push({ key, marker: callee.name, file, start: first.start, end: first.end, valueNames })
    },
  })
  visitor.visit(program)
  return uses
}

export function findMessages(): Use[] {
  const files = readdirSync(packagePath('src'), { recursive: true, encoding: 'utf8' })
  const sources = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file)).map((file) => `src/${file}`)
  return sources.sort().flatMap((file) => findMessagesIn(file, readFileSync(packagePath(file), 'utf8')))
}
