export default function textRank(
  document: { text: string },
  length: { sentences?: number; words?: number },
): string
