import 'vuetify/styles'
import '@fontsource-variable/inter/wght.css'
import { createVuetify } from 'vuetify'
import { VAlert } from 'vuetify/components/VAlert'
import { VApp } from 'vuetify/components/VApp'
import { VAutocomplete } from 'vuetify/components/VAutocomplete'
import { VBtn } from 'vuetify/components/VBtn'
import { VBtnToggle } from 'vuetify/components/VBtnToggle'
import { VCard } from 'vuetify/components/VCard'
import { VCheckbox } from 'vuetify/components/VCheckbox'
import { VChip } from 'vuetify/components/VChip'
import { VCombobox } from 'vuetify/components/VCombobox'
import { VDialog } from 'vuetify/components/VDialog'
import { VIcon } from 'vuetify/components/VIcon'
import { VList, VListItem } from 'vuetify/components/VList'
import { VMenu } from 'vuetify/components/VMenu'
import { VProgressLinear } from 'vuetify/components/VProgressLinear'
import { VSelect } from 'vuetify/components/VSelect'
import { VSnackbar } from 'vuetify/components/VSnackbar'
import { VTab, VTabs } from 'vuetify/components/VTabs'
import { VTextField } from 'vuetify/components/VTextField'
import { VVirtualScroll } from 'vuetify/components/VVirtualScroll'
import { aliases, mdi } from 'vuetify/iconsets/mdi-svg'

const FIELD = { variant: 'outlined', density: 'compact', hideDetails: 'auto', color: 'primary', bgColor: 'surface' }
const EMPHASIS = { 'medium-emphasis-opacity': 0.74, 'high-emphasis-opacity': 0.92 }

const light = {
  ...{ background: '#f5f6f8', surface: '#ffffff', primary: '#2456c4' },
  ...{ success: '#17693a', error: '#b3261e', warning: '#8a5300', info: '#2456c4', heat: '#2f80ed' }
}
const dark = {
  ...{ background: '#14171c', surface: '#1d2128', primary: '#93b4ff', 'on-primary': '#0d1730' },
  ...{
    success: '#72d69a',
    error: '#ffa39b',
    'on-error': '#330a06',
    warning: '#f2bd66',
    info: '#93b4ff',
    heat: '#3f86f0'
  }
}

export const vuetify = createVuetify({
  components: {
    ...{ VAlert, VApp, VAutocomplete, VBtn, VBtnToggle, VCard, VCheckbox, VChip, VCombobox },
    ...{ VDialog, VIcon, VList, VListItem, VMenu, VProgressLinear, VSelect, VSnackbar },
    ...{ VTab, VTabs, VTextField, VVirtualScroll }
  },
  icons: { defaultSet: 'mdi', aliases, sets: { mdi } },
  theme: {
    defaultTheme: 'system',
    themes: { light: { colors: light, variables: EMPHASIS }, dark: { colors: dark, variables: EMPHASIS } }
  },
  defaults: {
    global: { ripple: false },
    VAlert: { variant: 'tonal', density: 'compact' },
    VAutocomplete: { ...FIELD, autoSelectFirst: true },
    VBtn: { variant: 'flat' },
    VBtnToggle: { mandatory: true, density: 'compact', variant: 'outlined', divided: true, color: 'primary' },
    VCheckbox: { density: 'compact', hideDetails: 'auto', color: 'primary' },
    VChip: { size: 'small', label: true },
    VCombobox: FIELD,
    VList: { density: 'compact' },
    VProgressLinear: { color: 'primary', rounded: true, height: 6 },
    VSelect: FIELD,
    VTabs: { color: 'primary', density: 'compact' },
    VTextField: { ...FIELD, persistentHint: true }
  }
})
