import { shallowRef } from 'vue'
import type { EntitySelection } from '../../src-main/api/entities'

/** The initial paths of the import dialog; undefined while it is closed. */
export const importPaths = shallowRef<readonly string[]>()

/** The entities in the delete confirmation dialog; undefined while it is closed. */
export const pendingDeletion = shallowRef<EntitySelection>()

export interface TextPrompt {
  readonly title: string
  readonly label: string
  readonly value: string
  readonly allowsEmpty?: boolean
  save(text: string): Promise<unknown>
}

export const textPrompt = shallowRef<TextPrompt>()
