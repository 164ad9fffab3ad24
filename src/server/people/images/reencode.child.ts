import type { ResizeOptions } from 'sharp'
import { reencode } from './reencode.ts'

// A program that writes one picture to its standard output, or ends by SIGKILL if that takes too much memory.

export interface Order {
  path: string
  size: ResizeOptions
  mostBytes: number
}

const { path, size, mostBytes }: Order = JSON.parse(process.argv[2] ?? '')

function stopIfTooLarge(): void {
  // An exit would wait for the decoder.
  if (process.memoryUsage.rss() > mostBytes) process.kill(process.pid, 'SIGKILL')
}

setInterval(stopIfTooLarge, 5).unref()
process.stdout.write(await reencode(path, size))
