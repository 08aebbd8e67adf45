// The weights are imported here, and not on demand, because Vite by default refuses a worker that has several chunks.
import { files } from '../model/embedded/default'
import { decodeModel } from '../model/model'
import type { Request } from './messages'
import { serve } from './serve'

const listen = serve((reply) => postMessage(reply))
addEventListener('message', ({ data }: MessageEvent<Request>) =>
  listen(
    data.type === 'start' ? { ...data, model: data.model ?? decodeModel(files, 'the bundled model') } : data,
  ),
)
