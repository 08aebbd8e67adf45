import { installPeers, runPeer } from '../python'
import {
  answerByScores,
  bm25Answer,
  formatJudged,
  judge,
  QUESTION_SETS,
  readQuestions,
  sumoAnswers,
  type Answer,
  type Question,
} from '../rankers'
import { formatTime, printTable } from '../table'

/** The cross-encoder reads every sentence with the question, which for all the questions would take hours. */
const QUESTIONS_A_SET = 25

export async function run(): Promise<void> {
  const questions: Question[] = []
  for (const set of Object.values(QUESTION_SETS).flat()) {
    const all = await readQuestions(set)
    if (!all) return
    questions.push(
      ...Array.from(
        { length: QUESTIONS_A_SET },
        (_, at) => all[Math.floor((at * all.length) / QUESTIONS_A_SET)],
      ),
    )
  }
  installPeers(['torch==2.16.0', 'transformers==5.27.1'])
  const rowOf = (name: string, answers: Answer[], milliseconds: number): string[] => [
    name,
    formatJudged([answers.map((answer, at) => judge(questions[at], answer))]),
    formatTime(milliseconds / questions.length),
  ]
  const rows: string[][] = []
  for (const [name, method] of Object.entries({ BM25: bm25Answer, default: await sumoAnswers() })) {
    const [answers, start]: [Answer[], number] = [[], performance.now()]
    for (const question of questions) answers.push(await method(question))
    rows.push(rowOf(name, answers, performance.now() - start))
  }
  const { scores, milliseconds } = runPeer<{ scores: number[][]; milliseconds: number }>(
    'cross-encoder.py',
    questions.map(({ query, sentences }) => ({ query, sentences: sentences.map(({ text }) => text) })),
  )
  rows.push(
    rowOf(
      'ms-marco-MiniLM-L6-v2',
      questions.map((question, at) => answerByScores(question, scores[at])),
      milliseconds,
    ),
  )
  printTable(
    [
      `${questions.length} questions`,
      'Top sentence is evidence / evidence kept at a quarter, %',
      'Time a question',
    ],
    rows,
  )
}
