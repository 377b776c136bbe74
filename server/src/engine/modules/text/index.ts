import type { TauModule } from '#tau';

export const TEXT_MODULES: readonly TauModule[] = [];
