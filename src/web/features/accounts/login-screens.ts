// The first download: the login by password, and what surrounds every step.
export { PasswordLogin } from './login.tsx'
export { SignInLayout } from './sign-in-layout.tsx'
