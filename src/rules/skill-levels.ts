import { msg, type Words } from './messages.ts'

export const SKILL_LEVELS = ['Beginner', 'Intermediate', 'Advanced', 'Professional'] as const

const SKILL_LEVEL_NAMES: Record<string, Words> = {
  Beginner: msg('Beginner'),
  Intermediate: msg('Intermediate'),
  Advanced: msg('Advanced##skill'),
  Professional: msg('Professional'),
}

export const skillLevelName = (level: string): Words => SKILL_LEVEL_NAMES[level] ?? level
