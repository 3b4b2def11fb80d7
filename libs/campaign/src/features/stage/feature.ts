import type { Feature } from '../../state/feature.js';
import { calledOnStage, callOnStage, sendOffStage, sentOffStage } from './stage.js';

export const stage: Feature = { rules: [callOnStage, sendOffStage], events: [calledOnStage, sentOffStage] };
