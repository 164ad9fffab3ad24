#!/usr/bin/env node
import { buildIfStale } from './stale.js'

buildIfStale()
await import('../dist/cli/main.js')
