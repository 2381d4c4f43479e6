export {
  type ExperimentPlan,
  type Failure,
  planExperiment,
  runExperiment,
  type CacheCounts
} from '../experiments/experiment'
export { exportExperimentFile, readPresetText } from '../experiments/definition/export-file'
export { listPresets } from '../experiments/definition/presets'
export { readExperimentFile } from '../experiments/definition/read-file'
export { buildExperimentSchema } from '../experiments/definition/schema'
export { PRESET_NAMES } from '../experiments/definition/schema'
