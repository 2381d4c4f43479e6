import { createApp } from 'vue'
import { showError } from './shared/notices'
import AppWindow from './shell/AppWindow.vue'
import { vuetify } from './shell/vuetify'
import './shell/styles.css'

const app = createApp(AppWindow).use(vuetify)
app.config.errorHandler = showError
window.addEventListener('unhandledrejection', ({ reason }) => showError(reason))
app.mount('#app')
