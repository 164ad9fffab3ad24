// One download for these small screens. The code steps come apart from them, because the code boxes are heavy.
export { PasswordLogin } from './login.tsx'
export { ResetDone, ResetStep } from './recovery.tsx'
export { NameStep, PasswordStep } from './registration.tsx'
export { SignInLayout } from './sign-in-layout.tsx'
