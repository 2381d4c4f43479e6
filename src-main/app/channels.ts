export const CHANNELS = { call: 'call', cancel: 'cancel', event: 'event', menu: 'menu' } as const

export type WorkspaceChoice = 'new' | 'ask' | 'sample' | { readonly file: string; readonly create?: boolean }

export type ScreenName =
  | 'start'
  | 'corpora'
  | 'experiment'
  | 'jobs'
  | 'grid'
  | 'buckets'
  | 'side-by-side'
  | 'word'
  | 'topics'
  | 'lexicon'
  | 'sql'

export type MenuCommand =
  | { readonly type: 'go'; readonly screen: ScreenName }
  | { readonly type: 'open'; readonly choice: WorkspaceChoice }
  | { readonly type: 'close' | 'copy' | 'compact' | 'import' | 'back' }
