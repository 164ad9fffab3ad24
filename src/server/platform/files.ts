/** Says why a file could not be opened, in words for whoever named it. */
export function whyUnreadable(error: Error & { code?: unknown }, missing = 'There is no such file'): string {
  const reasons: Record<string, string> = {
    ENOENT: missing,
    EISDIR: 'This is a folder, not a file',
    EACCES: 'There is no permission for this file',
    ENOSPC: 'The disk is full',
  }
  return reasons[String(error.code)] ?? error.message
}
