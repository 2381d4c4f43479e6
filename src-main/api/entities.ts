export type { EntityKind } from '../workspace/entities'
export { ENTITY_TABLES } from '../workspace/entities'
export { deleteEntities, type DeletionImpact, planDeletion, type EntitySelection } from '../experiments/manage/delete'
export { setNote, resolveId, listEntities, rename } from '../experiments/manage/names'
