import { relative } from 'node:path'
import MagicString from 'magic-string'
import { type ESTree, type Plugin, parseSync, Visitor } from 'vite'
import { packagePath } from '#platform/package.ts'

const NOTED_CODE = packagePath('src/web/on-server/noted-code.tsx')

export const fromRoot = (file: string) => relative(packagePath('.'), file)

/** For the server's build of the app: has each `lazy` and `import` say which file it loads, and adds those to `lazyFiles`. */
export function noteLazyCode(lazyFiles: Set<string>): Plugin {
  return {
    name: 'note-lazy-code',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\/src\/web\/(app|ui|features)\/.*\.tsx?$/ }, code: /\b(lazy|import)\(/ },
      async handler(source, file) {
        const edited = new MagicString(source)
        const imports: ESTree.ImportExpression[] = []
        const visitor = new Visitor({
          ImportExpression: (node) => void imports.push(node),
          CallExpression({ callee }) {
            if (callee.type === 'Identifier' && callee.name === 'lazy')
              edited.update(callee.start, callee.end, 'notedLazy')
          },
        })
        visitor.visit(parseSync(file, source).program)
        for (const { source: path, start, end } of imports) {
          const imported = path.type === 'Literal' && (await this.resolve(String(path.value), file))
          if (!imported) continue
          lazyFiles.add(imported.id)
          edited.appendRight(start, `notedImport(${JSON.stringify(fromRoot(imported.id))}, `)
          edited.appendLeft(end, ')')
        }
        edited.prepend(`import { notedImport, notedLazy } from ${JSON.stringify(NOTED_CODE)};`)
        return { code: edited.toString(), map: edited.generateMap() }
      },
    },
  }
}
