import { fromConllHeads } from '@sumo/mst-decoder'

export interface Token {
  word: string
  tag: string
}

export interface ParsedSentence {
  tokens: Token[]
  heads: Int32Array
}

/** Reads `word/TAG word/TAG …`. */
export function readTokens(line: string): Token[] {
  return (line.match(/\S+/g) ?? []).map((token) => {
    const parts = /^(.+)\/([A-Z]+)$/.exec(token)
    if (parts === null) throw new Error(`expected word/TAG, got ${JSON.stringify(token)}`)
    return { word: parts[1], tag: parts[2] }
  })
}

/** Heads are numbered as in CoNLL: words count from 1, and 0 is the root. */
function sentence(line: string, conllHeads: number[]): ParsedSentence {
  return { tokens: readTokens(line), heads: fromConllHeads(conllHeads) }
}

// Invented sentences, model-labelled in the style of Universal Dependencies.
export const trainingSentences = [
  sentence('birds/NOUN sing/VERB', [2, 0]),
  sentence('the/DET baker/NOUN sells/VERB bread/NOUN', [2, 3, 0, 3]),
  sentence('she/PRON opened/VERB the/DET heavy/ADJ door/NOUN', [2, 0, 5, 5, 2]),
  sentence('a/DET small/ADJ boat/NOUN drifted/VERB slowly/ADV', [3, 3, 4, 0, 4]),
  sentence('we/PRON walked/VERB to/ADP the/DET harbour/NOUN', [2, 0, 5, 5, 2]),
  sentence('the/DET roof/NOUN of/ADP the/DET barn/NOUN leaks/VERB', [2, 6, 5, 5, 2, 0]),
  sentence('they/PRON will/AUX paint/VERB the/DET fence/NOUN', [3, 3, 0, 5, 3]),
  sentence('he/PRON drank/VERB a/DET cup/NOUN of/ADP tea/NOUN', [2, 0, 4, 2, 6, 4]),
  sentence('the/DET children/NOUN ate/VERB soup/NOUN in/ADP the/DET garden/NOUN', [2, 3, 0, 3, 7, 7, 3]),
  sentence('old/ADJ clocks/NOUN often/ADV need/VERB new/ADJ springs/NOUN', [2, 4, 4, 0, 6, 4]),
  sentence('in/ADP winter/NOUN the/DET lake/NOUN freezes/VERB', [2, 5, 4, 5, 0]),
  sentence('the/DET farmer/NOUN has/AUX sold/VERB it/PRON', [2, 4, 4, 0, 4]),
  sentence('she/PRON drew/VERB a/DET map/NOUN of/ADP the/DET island/NOUN', [2, 0, 4, 2, 7, 7, 4]),
  // The last arcs of these two cross others.
  sentence('a/DET letter/NOUN arrived/VERB today/ADV about/ADP the/DET rent/NOUN', [2, 3, 0, 3, 7, 7, 2]),
  sentence('a/DET rumour/NOUN spread/VERB quickly/ADV about/ADP the/DET mayor/NOUN', [2, 3, 0, 3, 7, 7, 2]),
]

export const testSentences = [
  sentence('the/DET tired/ADJ nurse/NOUN closed/VERB a/DET window/NOUN', [3, 3, 4, 0, 6, 4]),
  sentence('they/PRON have/AUX found/VERB a/DET box/NOUN of/ADP coins/NOUN', [3, 3, 0, 5, 3, 7, 5]),
  sentence('the/DET cat/NOUN sleeps/VERB in/ADP a/DET basket/NOUN', [2, 3, 0, 6, 6, 3]),
  sentence('a/DET report/NOUN appeared/VERB later/ADV about/ADP the/DET flood/NOUN', [2, 3, 0, 3, 7, 7, 2]),
]
