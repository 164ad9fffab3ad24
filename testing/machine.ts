import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => BROWSERS.map((name) => join(folder, name)))
const installed = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
]
const samples = resolve(import.meta.dirname, '..', process.env.SAMPLES_DIR ?? '../shared/samples')

/** What this machine has of the things that some tests need. */
export const CHROMIUM = (process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : [...onPath, ...installed]).find(
  existsSync,
)
export const POSTGRES_URL = process.env.TEST_DATABASE_URL
export const SAMPLES = existsSync(samples) ? samples : undefined
