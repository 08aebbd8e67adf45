import { workerData } from 'piscina'
import { setUpTask } from './tasks'

// Piscina waits for an exported promise before it sends work.
export default setUpTask(workerData.name, workerData.settings)
