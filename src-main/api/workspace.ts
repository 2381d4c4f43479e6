export { checkOutput, listWorkspaceInputs } from '../experiments/check-output'
export { type JobEvent, Session, type SessionOptions, type Watcher } from '../pipeline/session'
export { hasStages } from '../workspace/lookup'
export { compactWorkspace, copyClosedWorkspace, copyWorkspace } from '../experiments/manage/copy-workspace'
