import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { JobEvent } from '../api/workspace'
import { CHANNELS, type MenuCommand } from './channels'
import type { Bridge } from './contract'

const bridge: Bridge = {
  call: (id, name, request) => ipcRenderer.invoke(CHANNELS.call, id, name, request),
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  onEvent: (listener) => void ipcRenderer.on(CHANNELS.event, (_, id: number, event: JobEvent) => listener(id, event)),
  onMenu: (listener) => void ipcRenderer.on(CHANNELS.menu, (_, command: MenuCommand) => listener(command)),
  pathOf: (dropped) => webUtils.getPathForFile(dropped)
}

contextBridge.exposeInMainWorld('crosslex', bridge)
