import { createServer } from 'vite'
import { anyone } from '#platform/http/access.ts'
import { siteFactsOf, withSiteFacts } from '#platform/http/site-facts.ts'
import { packagePath } from '#platform/package.ts'
import { serve } from '#server/main.ts'
import { buildServer } from './build-server.ts'

// Threads run built files.
await buildServer()

// The real server, with Vite in place of the built files. Vite swaps web modules in the open page, and `tsx watch`
// restarts this script when a server file changes.
await serve({
  async web(app, { config }) {
    const vite = await createServer({
      configFile: packagePath('vite.config.ts'),
      configLoader: 'native',
      server: { middlewareMode: true, hmr: { server: app.server } },
      plugins: [{ name: 'site-facts', transformIndexHtml: (html) => withSiteFacts(html, siteFactsOf(config)) }],
    })
    app.addHook('preClose', () => vite.close())
    app.get('/*', { config: { access: anyone.name } }, (request, reply) => {
      if (request.url.startsWith('/api/')) return reply.callNotFound()
      // Hot reloading needs an inline script.
      reply.hijack().raw.removeHeader('content-security-policy')
      vite.middlewares(request.raw, reply.raw, () => reply.raw.writeHead(404).end())
    })
  },
})
