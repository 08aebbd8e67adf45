export function checkChoice(caller: string, name: string, value: unknown, choices: readonly string[]): void {
  if (choices.includes(value as string)) return
  throw new RangeError(
    `${caller}: ${name} must be one of ${choices.join(', ')}, got ${JSON.stringify(value)}`,
  )
}
