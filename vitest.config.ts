import { defineConfig } from 'vitest/config'

const SERVER_TESTS = 'src/server/**/*.test.ts'
/** Races and several processes, which one embedded connection cannot show. */
const NEEDS_A_SERVER = '**/*.postgres.test.ts'

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude,
    env: { TEST_DATABASE: name === 'postgres' ? 'postgres' : 'embedded' },
    // Generous, because a timeout here only catches a hang. Speed is not tested by the clock.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
})

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: 'testing/global-setup.ts',
    projects: [
      project('rules', ['src/{rules,contract}/**/*.test.ts']),
      project('cli', ['src/cli/**/*.test.ts']),
      project('embedded', [SERVER_TESTS], [NEEDS_A_SERVER]),
      project('postgres', [SERVER_TESTS]),
      project('browser', ['e2e/**/*.test.ts']),
    ],
  },
})
