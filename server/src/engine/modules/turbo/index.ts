import type { TauModule } from '#tau';
import { OUTPUT_MODULE } from './output';

export const TURBO_MODULES: readonly TauModule[] = [OUTPUT_MODULE];
