import { z } from 'zod'
import { fault } from './faults.ts'
import { id } from './fields.ts'

export const tierIdsInput = z
  .array(id('tier'), 'tierIds must be a list')
  .max(20, fault('That is more tiers than there are'))
  .overwrite((ids) => [...new Set(ids)].sort())
  .optional()
  .describe('If there are any, only teams of these tiers may enter by themselves. Left out, it stays as it is')

export const tierIds = z.array(id('tier')).describe('If there are any, only teams of these tiers may enter')
