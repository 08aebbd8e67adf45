/** The end of a command's help: `.addHelpText('after', examples('sumo …'))`. */
export function examples(...commandLines: string[]): string {
  return `\nExamples:\n${commandLines.map((line) => `  $ ${line}`).join('\n')}`
}
