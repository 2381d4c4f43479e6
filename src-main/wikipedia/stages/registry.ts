import type { Stage } from '../../core/stage'
import { fetchStage } from './fetch-stage'
import { joinStage } from './join-stage'
import { linksStage } from './links-stage'
import { scanStage } from './scan-stage'
import { writeStage } from './write-stage'

/** In the order in which they run. */
export const MINING_STAGES: readonly Stage[] = [linksStage, scanStage, joinStage, fetchStage, writeStage]
