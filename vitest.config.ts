import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { PSEUDO_CATALOGUES } from './scripts/messages/pseudo-language.ts'

const SERVER_TESTS = 'src/server/**/*.test.ts'
/** What only the embedded database can show. */
const ON_EMBEDDED = 'src/server/**/*.embedded.test.ts'
/** It needs a build and a catalogue of its own. */
const IN_PSEUDO_LANGUAGE = 'e2e/pseudo-language.test.ts'

/** Vitest goes by a file's size until it has timed it, and these are short to read. */
const LONG_FILES = /(simulation|bad-input|release|backup|screens|routes|tournament)(\.postgres)?\.test\.ts$/

/** Starts each project's long files first, so that one worker does not finish long after the other. */
class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const sorted = await super.sort(files)
    const projects = [...new Set(sorted.map(({ project }) => project))]
    return projects.flatMap((project) => {
      const own = sorted.filter((file) => file.project === project)
      const long = own.filter(({ moduleId }) => LONG_FILES.test(moduleId))
      return [...long, ...own.filter((file) => !long.includes(file))]
    })
  }
}

const everyProject = {
  // A worker keeps its modules from one file to the next, since importing the server takes longer than most files do.
  isolate: false,
  // Generous, because a timeout here only catches a hang. Speed is not tested by the clock.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
}

export default defineConfig({
  test: {
    // One more than two cores, which would otherwise stand idle while tests wait for a browser or a database.
    maxWorkers: 3,
    sequence: { sequencer: LongFilesFirst },
    globalSetup: 'testing/global-setup.ts',
    coverage: { include: ['src/{rules,contract,server,cli}/**/*.ts'], reporter: ['text-summary', 'html'] },
    projects: [
      {
        test: {
          ...everyProject,
          name: 'rules',
          include: ['src/{rules,contract,web}/**/*.test.ts', 'scripts/**/*.test.ts'],
        },
      },
      { test: { ...everyProject, name: 'cli', include: ['src/cli/**/*.test.ts'] } },
      { test: { ...everyProject, name: 'server', include: [SERVER_TESTS], exclude: [ON_EMBEDDED] } },
      { test: { ...everyProject, name: 'embedded', include: [ON_EMBEDDED], env: { TEST_DATABASE: 'embedded' } } },
      {
        test: {
          ...everyProject,
          name: 'browser',
          include: ['e2e/**/*.test.ts'],
          exclude: [IN_PSEUDO_LANGUAGE],
          env: { TEST_SCHEDULER: 'running' },
        },
      },
      {
        test: {
          ...everyProject,
          name: 'pseudo-language',
          include: [IN_PSEUDO_LANGUAGE],
          globalSetup: 'testing/pseudo-language/global-setup.ts',
          env: { TEST_SCHEDULER: 'running', TEST_CATALOGUES: PSEUDO_CATALOGUES },
        },
      },
    ],
  },
})
