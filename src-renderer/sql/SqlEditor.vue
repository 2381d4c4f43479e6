<script setup lang="ts">
import { PostgreSQL, sql } from '@codemirror/lang-sql'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { Compartment, type Extension, Prec } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { basicSetup } from 'codemirror'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { useTheme } from 'vuetify'

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName], color: 'rgb(var(--v-theme-primary))' },
  { tag: tags.string, color: 'rgb(var(--v-theme-success))' },
  { tag: [tags.number, tags.bool, tags.null], color: 'rgb(var(--v-theme-warning))' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' }
])
const THEME_RULES = {
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '13px/1.6 var(--mono)' },
  '.cm-gutters': { background: 'none', border: 'none', color: 'var(--muted)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' }
}

const props = defineProps<{ schema: Readonly<Record<string, string[]>> }>()
const emit = defineEmits<{ run: [] }>()
const text = defineModel<string>({ required: true })
const element = useTemplateRef('element')
const theme = useTheme()
const compartment = new Compartment()
let editor: EditorView | undefined

function createExtensions(): Extension {
  const language = sql({ dialect: PostgreSQL, schema: props.schema, upperCaseKeywords: true })
  // Also completes unqualified column names.
  const columns = [...new Set(Object.values(props.schema).flat())].map((label) => ({ label, type: 'property' }))
  return [
    language,
    language.language.data.of({ autocomplete: columns }),
    EditorView.theme(THEME_RULES, { dark: theme.current.value.dark })
  ]
}

onMounted(() => {
  const extensions = [
    Prec.highest(keymap.of([{ key: 'Mod-Enter', run: () => (emit('run'), true) }])),
    ...[basicSetup, syntaxHighlighting(COLOURS), compartment.of(createExtensions()), EditorView.lineWrapping],
    EditorView.contentAttributes.of({ 'aria-label': 'Query', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && (text.value = state.doc.toString()))
  ]
  editor = new EditorView({ doc: text.value, parent: element.value ?? undefined, extensions })
})
onBeforeUnmount(() => editor?.destroy())

watch([() => props.schema, () => theme.current.value.dark], () =>
  editor?.dispatch({ effects: compartment.reconfigure(createExtensions()) })
)
watch(text, (insert) => {
  if (insert !== editor?.state.doc.toString())
    editor?.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } })
})
</script>

<template>
  <div ref="element" class="fill" />
</template>
