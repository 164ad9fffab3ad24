// npm runs this after installing in a checkout, before packing, and when it installs from a git URL.
import { buildIfStale } from './stale.js'

buildIfStale()
