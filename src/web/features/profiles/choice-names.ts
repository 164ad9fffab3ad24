import type { EDUCATION_LEVELS, GENDERS, PLATFORMS, SERVERS } from '#contract/profile-details.ts'
import { skillLevelName } from '#rules/skill-levels.ts'
import { say, t } from '#ui/language.tsx'

type Choice = (typeof GENDERS | typeof EDUCATION_LEVELS | typeof PLATFORMS | typeof SERVERS)[number]

const NAMES: Record<string, string> = {
  Male: t('Male'),
  Female: t('Female'),
  'Prefer not to say': t('Prefer not to say'),
  'High School': t('High School'),
  'Associate Degree': t('Associate Degree'),
  "Bachelor's Degree": t("Bachelor's Degree"),
  "Master's Degree": t("Master's Degree"),
  Doctorate: t('Doctorate'),
  Mobile: t('Mobile'),
  PC: t('PC'),
  Console: t('Console##device'),
  All: t('All'),
  Asia: t('Asia'),
  Europe: t('Europe'),
  'North America': t('North America'),
  'South America': t('South America'),
} satisfies Record<Choice, string>

/** A detail that is chosen from a list is stored in English. */
export const choiceName = (value: string) => NAMES[value] ?? say(skillLevelName(value))
