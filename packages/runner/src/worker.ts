import { workerData } from 'piscina'
import { summarizeTask } from './batch/summarize-task'
import { scoreTask } from './evaluation/score-task'
import { setUpTask, type Task } from './parallel/task'
import { prepareTask } from './prepare/prepare-task'

const task = [summarizeTask, prepareTask, scoreTask].find(({ name }) => name === workerData.name)

// Piscina waits for an exported promise before it sends work.
export default setUpTask(task as Task<unknown, never, unknown>, workerData.settings)
