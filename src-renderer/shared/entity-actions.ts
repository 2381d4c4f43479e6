import type { EntityKind } from '../../src-main/api/entities'
import { pendingDeletion, textPrompt } from './dialogs'
import type { MenuEntry } from './OverflowMenu.vue'
import { runMutation } from './use-data'

export function promptForName(kind: EntityKind, id: number, value: string): void {
  const save = (name: string): Promise<void> => runMutation('rename', { kind, id, name })
  textPrompt.value = { title: 'Rename', label: 'Name', value, allowsEmpty: kind === 'run', save }
}

export function promptForNote(kind: EntityKind, id: number, value: string | null | undefined): void {
  const save = (note: string): Promise<void> => runMutation('setNote', { kind, id, note })
  textPrompt.value = { title: 'Note', label: 'Note', value: value ?? '', allowsEmpty: true, save }
}

export function buildEntityMenu(
  kind: EntityKind,
  entity: { id: number; name: string; note?: string | null }
): MenuEntry[] {
  return [
    { title: 'Rename…', run: () => promptForName(kind, entity.id, entity.name) },
    { title: entity.note ? 'Edit the note…' : 'Add a note…', run: () => promptForNote(kind, entity.id, entity.note) },
    { title: 'Delete…', run: () => (pendingDeletion.value = { kind, ids: [entity.id] }) }
  ]
}
