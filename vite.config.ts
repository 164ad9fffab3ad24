import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'

// Left alone, each module that two screens share is a file of its own, and on a phone's signal every file costs a round trip.

/** Nearly every first page needs these. */
const COMMON_PARTS = /(ui\/badge\.tsx|ui\/tabs\.tsx|rules\/games\.ts)$/
/** A file of its own costs more than one of these does. */
const SMALL_ICONS = /icons\/(check|chevron-(down|left|right))\.m?js$/
const SIGN_IN_PARTS = [
  /icons\/(eye-off|key-round|mail|pause|play|shield-check|smartphone)\.m?js$/,
  /(\/sign-in-messages|accounts\/repeatable)\.ts$/,
]
/** No first page needs these, and the first script would name each. */
const STAFF_ICONS =
  /icons\/(bot|calendar-clock|ellipsis|landmark|repeat|rotate-ccw-clock|scan-text|shuffle|trash|upload|user-check|user-x)\.m?js$/
/** What a tournament's page shares with other screens. */
const TOURNAMENT_PARTS = [
  /icons\/(ban|clock|hourglass|lock|search-x|undo-2)\.m?js$/,
  /rules\/(check-in|money|own-entries|rotation|scoring)\.ts$/,
  /(contract\/first-inputs|rules\/duels\/duel|rules\/formats\/names)\.ts$/,
  /features\/tournaments\/(cancelled|facts|live-updates|tournament|tournament-frame)\.tsx?$/,
  /(ui\/share\.tsx|entries\/own-entry\.ts|matches\/queries\.ts)$/,
]

/** React Router makes its links and forms with side effects, which would keep them in the first script: 4 KB, unused. */
const unusedRouterParts: Plugin = {
  name: 'unused-router-parts',
  transform: {
    filter: { id: /node_modules\/react-router\// },
    handler: (code) =>
      code.replace(/^\w+\.displayName = .*$/gm, '').replace(/\b\w+\.(forwardRef|memo)\(/g, '/* @__PURE__ */ $&'),
  },
}

export default defineConfig({
  root: `${import.meta.dirname}/src/web`,
  plugins: [react(), tailwindcss(), unusedRouterParts],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // The first script names every other one with its hash, and hexadecimal hashes compress best.
        hashCharacters: 'hex',
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'] },
            { name: 'small-icons', test: SMALL_ICONS },
            { name: 'common-parts', test: COMMON_PARTS },
            { name: 'sign-in-parts', test: (id) => SIGN_IN_PARTS.some((part) => part.test(id)) },
            { name: 'staff-icons', test: STAFF_ICONS },
            { name: 'tournament-parts', test: (id) => TOURNAMENT_PARTS.some((part) => part.test(id)) },
          ],
        },
      },
    },
  },
})
