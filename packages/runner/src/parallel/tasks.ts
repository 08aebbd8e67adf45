import { messageOf } from '@sumo/internal/errors'
import type { Example } from '@sumo/text'
import { createSummarizeTask } from '../batch/summarize-task'
import { createScoreTask } from '../evaluation/score-task'
import { createPrepareTask } from '../prepare/prepare-task'

/** What threads can do. A function cannot be sent to one, so it gets a name and settings, and builds its own. */
const TASKS = { summarize: createSummarizeTask, prepare: createPrepareTask, score: createScoreTask }

export type TaskName = keyof typeof TASKS
export type TaskSettings<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0]
type TaskFunction<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>
export type TaskInput<Name extends TaskName> = Parameters<TaskFunction<Name>>[0] & { example: Example }

/** One document's result, or why it has none. */
export type Outcome<Name extends TaskName> =
  | { value: Awaited<ReturnType<TaskFunction<Name>>>; problem?: undefined }
  | { value?: undefined; problem: string }

export type ChunkFunction<Name extends TaskName> = (chunk: TaskInput<Name>[]) => Promise<Outcome<Name>[]>

export async function setUpTask<Name extends TaskName>(
  name: Name,
  settings: TaskSettings<Name>,
): Promise<ChunkFunction<Name>> {
  const create = TASKS[name] as (settings: unknown) => Promise<(input: unknown) => unknown>
  const run = await create(settings)
  return async (chunk) => {
    const outcomes: Outcome<Name>[] = []
    for (const input of chunk) {
      try {
        outcomes.push({ value: await run(input) } as Outcome<Name>)
      } catch (error) {
        outcomes.push({ problem: `document ${input.example.id}: ${messageOf(error)}` })
      }
    }
    return outcomes
  }
}
